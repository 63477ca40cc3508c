"""Finds the minimum missile count, given a kill chance that increases with the count."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

MAX_ESTIMATED_CHANCE = 1 - 1e-12

type ChanceBounds = tuple[Fraction, Fraction]  # lower and upper, both inclusive
# For a count, yields exact bounds on the kill chance that are quicker to compute than it is.
type BoundsIterator = Callable[[int], Iterable[ChanceBounds]]


class Plan(NamedTuple):
    """`required_count` is None if `max_count` missiles do not reach the target chance."""

    required_count: int | None
    max_count: int
    get_kill_chance: Callable[[int], Fraction]
    iterate_bounds: BoundsIterator


def find_required_count(
    get_kill_chance: Callable[[int], Fraction],
    estimate_chance: Callable[[int], float],
    target_chance: Fraction,
    max_count: int,
    iterate_bounds: BoundsIterator = lambda _: (),
) -> Plan:
    """`estimate_chance` only selects the start of the search."""
    get_kill_chance = cache(get_kill_chance)

    @cache
    def is_sufficient(count: int) -> bool:
        if count == 0:
            return False
        for lower_bound, upper_bound in iterate_bounds(count):
            if not lower_bound < target_chance <= upper_bound:
                return lower_bound >= target_chance
        return get_kill_chance(count) >= target_chance

    def is_estimated_sufficient(count: int) -> bool:
        return min(estimate_chance(count), MAX_ESTIMATED_CHANCE) >= target_chance

    low = high = bisect_left(range(max_count), True, 1, key=is_estimated_sufficient)
    step = 1
    while not is_sufficient(high):
        if high == max_count:
            return Plan(None, max_count, get_kill_chance, iterate_bounds)
        low, high, step = high, min(high + step, max_count), 2 * step
    while is_sufficient(low):
        low, high, step = max(low - step, 0), low, 2 * step
    required_count = bisect_left(range(high), True, low + 1, key=is_sufficient)
    return Plan(required_count, max_count, get_kill_chance, iterate_bounds)
