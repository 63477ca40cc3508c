"""Sums of rolls that may miss, over a volley with several possible scenarios.

A roll that may miss is one die with many faces, which is slow to sum when the roll is large. It
can be far quicker to condition on the number of hits, and sum only the plain dice of those hits.
Both strategies are exact; an estimate of their running times selects one.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from math import comb, gcd, inf, lcm, log2, perm
from typing import NamedTuple

from calc.dice import odds
from calc.dice.distributions import Distribution, ExplicitDistribution, Weights
from calc.dice.odds import (
    MAX_TERM_COUNT,
    MAX_TOTAL_COUNT,
    ComplexityLimitError,
    Pool,
    compute_weights,
    sum_pool,
)
from calc.dice.recurrence import QUOTIENT_TERM_COUNT
from calc.dice.shots import mix_with_zero

# Estimated seconds, outside a browser.
MAX_SECONDS = 0.6
MAX_SECONDS_FOR_IDENTICAL_MISSILES = 3  # enough for any volley of a printed warhead
SECONDS_PER_TERM = 1e-7
SECONDS_PER_DIGIT = 1e-9
BITS_PER_DIGIT = 30  # bits in one digit of a Python integer
MAX_BITS = 1_100_000
LOOKUPS_PER_CHART = 500

FrozenPool = tuple[tuple[tuple[tuple[int, int], ...], int], ...]  # a hashable pool


class MissileGroup(NamedTuple):
    """Identical missiles. Each rolls `dice` with probability `chance`, or else scores 0."""

    dice: Pool
    chance: Fraction
    missile_count: int


class MixtureDistribution(Distribution):
    """One of several distributions, each with its chance."""

    def __init__(self, components: Sequence[tuple[Fraction, Distribution]]) -> None:
        self.components = components
        self.minimum = min(component.minimum for _, component in components)
        self.maximum = max(component.maximum for _, component in components)
        strides = (
            component.stride for _, component in components if component.maximum > component.minimum
        )
        self.stride = (
            gcd(*strides, *(component.minimum - self.minimum for _, component in components)) or 1
        )
        self.total_weight = lcm(
            *(chance.denominator * component.total_weight for chance, component in components)
        )
        self._scaled_components = [
            (int(chance * (self.total_weight // component.total_weight)), component)
            for chance, component in components
        ]
        self._weights_below: dict[int, int] = {}  # a chart and its grid query many totals twice

    def get_weight_below(self, total: int) -> int:
        if total not in self._weights_below:
            self._weights_below[total] = sum(
                scale * component.get_weight_below(total)
                for scale, component in self._scaled_components
            )
        return self._weights_below[total]

    @cached_property
    def mean(self) -> Fraction:
        return sum((chance * component.mean for chance, component in self.components), Fraction(0))


class LazyDistribution(Distribution):
    """The range, the mean and single chances of a total that may be too large to enumerate.

    Each case is one scenario, with its chance. For `get_weight_below`, use `try_expand`.
    """

    def __init__(self, cases: Sequence[tuple[Fraction, Sequence[MissileGroup]]]) -> None:
        self.cases = [(chance, _Scenario(groups)) for chance, groups in cases if chance]
        self.minimum = min(scenario.cost.minimum for _, scenario in self.cases)
        self.maximum = max(scenario.cost.maximum for _, scenario in self.cases)

    @cached_property
    def mean(self) -> Fraction:
        return sum((chance * scenario.mean for chance, scenario in self.cases), Fraction(0))

    def get_chance_at_least(self, total: int) -> Fraction:
        strategies = [scenario.choose_strategy(total) for _, scenario in self.cases]
        costly_scenarios = [
            scenario
            for (_, scenario), strategy in zip(self.cases, strategies, strict=True)
            if strategy.seconds
        ]
        has_one_group = len(costly_scenarios) == 1 and len(costly_scenarios[0].groups) == 1
        seconds = sum(strategy.seconds for strategy in strategies)
        may_be_sparse = has_one_group and seconds == inf  # then `odds` decides
        if (
            seconds > (MAX_SECONDS_FOR_IDENTICAL_MISSILES if has_one_group else MAX_SECONDS)
            and not may_be_sparse
        ):
            raise ComplexityLimitError
        probability = Fraction(0)
        for (chance, scenario), strategy in zip(self.cases, strategies, strict=True):
            probability += chance * scenario.get_chance_at_least(total, by_hits=strategy.by_hits)
        return probability

    def estimate_chance_at_least(self, total: int) -> float:
        return sum(
            c * odds.estimate_chance_at_least(scenario.pool, total) for c, scenario in self.cases
        )

    def try_expand(self) -> Distribution | None:
        """The full distribution, or None if computing it would exceed `MAX_SECONDS`."""
        strategies = [scenario.choose_strategy(None) for _, scenario in self.cases]
        seconds = sum(strategy.seconds for strategy in strategies)
        is_small = sum(scenario.cost.bits for _, scenario in self.cases) < MAX_TOTAL_COUNT
        may_be_sparse = seconds == inf and is_small and len(self.cases) <= 2
        if seconds <= MAX_SECONDS or may_be_sparse:
            with suppress(ComplexityLimitError):
                components = [
                    (chance * share, sum_pool(pool))
                    for (chance, scenario), strategy in zip(self.cases, strategies, strict=True)
                    for share, pool in scenario.list_components(by_hits=strategy.by_hits)
                ]
                return components[0][1] if len(components) == 1 else MixtureDistribution(components)
        return None


class _SumCost(NamedTuple):
    """The parameters that determine the cost of summing a pool."""

    minimum: int = 0
    maximum: int = 0
    stride: int = 0
    dice_count: int = 0
    bits: float = 0  # of the total weight
    term_count: int = 1  # in a step of the recurrence, unless `width` allows fewer
    width: int = 0
    term_bits: float = 0
    sides: int = 0  # 0 unless all the dice are fair and identical

    def add_dice(self, other: _SumCost, count: int) -> _SumCost:
        if not count:
            return self
        sides = 0
        if not self.dice_count or not other.dice_count:
            sides = self.sides or other.sides
        return _SumCost(
            self.minimum + other.minimum * count,
            self.maximum + other.maximum * count,
            gcd(self.stride, other.stride),
            self.dice_count + other.dice_count * count,
            self.bits + other.bits * count,
            self.term_count * other.term_count,
            self.width + other.width,
            self.term_bits + other.term_bits,
            sides,
        )

    def estimate_seconds(self, target: int | None) -> float:
        """The time to compute the chance of `target`, or every total if it is None."""
        digits = self.bits / BITS_PER_DIGIT
        if target is None:
            lookup_seconds = LOOKUPS_PER_CHART * (
                5 * SECONDS_PER_TERM + digits**2 * SECONDS_PER_DIGIT / 8
            )
            return self._estimate_recurrence_seconds(self.maximum - self.minimum) + min(
                lookup_seconds, MAX_SECONDS / 4
            )
        if not self.minimum < target <= self.maximum:
            return 0
        distance = min(target - self.minimum, self.maximum - target + 1)
        reduction_seconds = 8 * digits**2 * SECONDS_PER_DIGIT
        if self.sides:
            steps = distance // self.stride
            seconds = reduction_seconds + steps * (
                2 * SECONDS_PER_TERM + 4 * digits * SECONDS_PER_DIGIT
            )
            return seconds if seconds <= MAX_SECONDS / 2 or steps <= MAX_TOTAL_COUNT else inf
        return reduction_seconds + self._estimate_recurrence_seconds(distance)

    def exceeds_limit(self, target: int) -> bool:
        """Covers the cases in which `odds` would not raise immediately."""
        seconds = self.estimate_seconds(target)
        return seconds == inf if self.sides else seconds > 0 and self.bits > MAX_BITS

    def _estimate_recurrence_seconds(self, distance: int) -> float:
        if self.dice_count <= 1:
            return self.term_count * 20 * SECONDS_PER_TERM
        steps, terms = distance // self.stride, min(self.term_count, self.width // self.stride)
        if steps > MAX_TOTAL_COUNT or steps * terms > MAX_TERM_COUNT:
            return inf
        products = self.bits / BITS_PER_DIGIT * (self.term_bits / BITS_PER_DIGIT + 2)
        return steps * (terms + 3) * (SECONDS_PER_TERM + products * SECONDS_PER_DIGIT)


class _Strategy(NamedTuple):
    seconds: float
    by_hits: bool


class _Missile:
    """One missile of a `MissileGroup`."""

    def __init__(self, dice: Pool, chance: Fraction) -> None:
        self.dice, self.chance = dice, chance
        self.pool = dice if chance == 1 else [(mix_with_zero(compute_weights(dice), chance), 1)]
        self.cost, self.hit_cost = _measure_pool(self.pool), _measure_pool(dice)
        self.mean = chance * sum(
            ExplicitDistribution(weights).mean * count for weights, count in dice
        )


class _Scenario:
    def __init__(self, groups: Sequence[MissileGroup]) -> None:
        """The last group is the widest that may miss. `by_hits` conditions on its hits."""
        missiles = [
            (_create_missile(_freeze_pool(group.dice), group.chance), group.missile_count)
            for group in groups
        ]
        self.groups = sorted(missiles, key=lambda entry: (entry[0].chance < 1, entry[0].cost.width))
        self.mean = sum(missile.mean * missile_count for missile, missile_count in self.groups)
        self.cost = self.cost_without_last_group = _SumCost()
        for missile, missile_count in self.groups:
            self.cost_without_last_group, self.cost = (
                self.cost,
                self.cost.add_dice(missile.cost, missile_count),
            )

    @property
    def pool(self) -> Pool:
        return _combine_pools(self.groups)

    def choose_strategy(self, target: int | None) -> _Strategy:
        direct = _Strategy(self.cost.estimate_seconds(target), by_hits=False)
        if not self.groups or self.groups[-1][0].chance == 1 or direct.seconds < MAX_SECONDS / 20:
            return direct
        seconds = sum(cost.estimate_seconds(target) for cost in self._list_costs_by_hits())
        # A planner evaluates several counts, which share the sums for each number of hits.
        is_better = seconds < (direct.seconds if target is None else 2 * direct.seconds)
        if is_better and (seconds <= MAX_SECONDS or direct.seconds < inf):
            return _Strategy(seconds, by_hits=True)
        return direct

    def list_components(self, *, by_hits: bool) -> list[tuple[Fraction, Pool]]:
        if not by_hits:
            return [(Fraction(1), self.pool)]
        missile, missile_count = self.groups[-1]
        hit, miss, other_dice = missile.chance, 1 - missile.chance, _combine_pools(self.groups[:-1])
        return [
            (
                comb(missile_count, k) * hit**k * miss ** (missile_count - k),
                [*other_dice, *_repeat_pool(missile.dice, k)],
            )
            for k in range(missile_count + 1)
        ]

    def get_chance_at_least(self, target: int, *, by_hits: bool) -> Fraction:
        if not by_hits and self.cost.exceeds_limit(target):
            raise ComplexityLimitError
        costs = self._list_costs_by_hits() if by_hits else [self.cost]
        probability = Fraction(0)
        for (share, pool), cost in zip(self.list_components(by_hits=by_hits), costs, strict=True):
            if target <= cost.minimum:
                probability += share
            elif target <= cost.maximum:
                probability += share * _compute_chance_at_least(_freeze_pool(pool), cost, target)
        return probability

    def _list_costs_by_hits(self) -> list[_SumCost]:
        missile, missile_count = self.groups[-1]
        return [
            self.cost_without_last_group.add_dice(missile.hit_cost, k)
            for k in range(missile_count + 1)
        ]


@lru_cache(maxsize=64)
def _create_missile(dice: FrozenPool, chance: Fraction) -> _Missile:
    return _Missile(_unfreeze_pool(dice), chance)


@lru_cache(maxsize=256)
def _compute_chance_at_least(pool: FrozenPool, cost: _SumCost, target: int) -> Fraction:
    if not cost.sides:
        return odds.compute_chance_at_least(_unfreeze_pool(pool), target)
    total_weight = cost.sides**cost.dice_count
    steps_from_maximum, steps_from_minimum = (
        (cost.maximum - target) // cost.stride,
        (target - 1 - cost.minimum) // cost.stride,
    )
    if steps_from_maximum < steps_from_minimum:
        return Fraction(
            _count_outcomes_within(cost.dice_count, cost.sides, steps_from_maximum), total_weight
        )
    return 1 - Fraction(
        _count_outcomes_within(cost.dice_count, cost.sides, steps_from_minimum), total_weight
    )


def _count_outcomes_within(dice_count: int, sides: int, steps: int) -> int:
    """Counts outcomes at most `steps` above the minimum total, by inclusion and exclusion."""
    outcome_count = term = comb(steps + dice_count, dice_count)
    for index, remaining_steps in enumerate(range(steps, sides - 1, -sides)):
        term *= (index - dice_count) * perm(remaining_steps, sides)
        term //= (index + 1) * perm(remaining_steps + dice_count, sides)
        outcome_count += term
    return outcome_count


def _measure_pool(pool: Pool) -> _SumCost:
    cost = _SumCost()
    for weights, count in pool:
        cost = cost.add_dice(_measure_die(weights), count)
    return cost


def _measure_die(weights: Weights) -> _SumCost:
    minimum, maximum, face_count = min(weights), max(weights), len(weights)
    if face_count == 1:
        return _SumCost(minimum, maximum)
    stride, bits = gcd(*(total - minimum for total in weights)), log2(sum(weights.values()))
    cost = _SumCost(minimum, maximum, stride, 1, bits, face_count, maximum - minimum, bits)
    if len(set(weights.values())) == 1 and maximum - minimum == stride * (face_count - 1):
        return cost._replace(term_count=min(face_count, QUOTIENT_TERM_COUNT), sides=face_count)
    return cost


def _repeat_pool(pool: Pool, repeat_count: int) -> Pool:
    return [(weights, count * repeat_count) for weights, count in pool]


def _combine_pools(groups: Sequence[tuple[_Missile, int]]) -> Pool:
    return [
        dice
        for missile, missile_count in groups
        for dice in _repeat_pool(missile.pool, missile_count)
    ]


def _freeze_pool(pool: Pool) -> FrozenPool:
    return tuple((tuple(weights.items()), count) for weights, count in pool)


def _unfreeze_pool(pool: FrozenPool) -> Pool:
    return [(dict(weights), count) for weights, count in pool]
