"""Many missiles through the phases of an attack, in the order of play.

A rule calls `create_shots`, then `filter_shots` for each phase. For odds, identical missiles share
one `Shot`. For rolled dice each has its own, so a phase is rolled for all before the next.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from calc.dice.distributions import Distribution, Weights
from calc.dice.odds import Pool, compute_weights, sum_pool
from calc.dice.rollers import Roller


class Shot[K](NamedTuple):
    """Identical missiles, numbered from `number`, each still in flight with this `chance`."""

    kind: K
    number: int
    missile_count: int = 1
    chance: Fraction = Fraction(1)


def create_shots[K](
    roller: Roller, kinds: Iterable[tuple[K, int]], first_number: int = 1
) -> list[Shot[K]]:
    """`kinds` has each kind of missile, with its count."""
    shots: list[Shot[K]] = []
    for kind, count in kinds:
        if roller.is_rolled:
            shots += [Shot(kind, first_number + index) for index in range(count)]
        elif count:
            shots.append(Shot(kind, first_number, count))
        first_number += count
    return shots


def filter_shots[K](
    shots: Iterable[Shot[K]], get_survival_chance: Callable[[Shot[K]], Fraction]
) -> list[Shot[K]]:
    """Applies one phase, and returns the shots whose chance is still above 0."""
    updated_shots = (
        shot._replace(chance=shot.chance * get_survival_chance(shot)) for shot in shots
    )
    return [shot for shot in updated_shots if shot.chance]


def create_score_pool[K](
    shots: Iterable[Shot[K]], get_score_pool: Callable[[Shot[K]], Pool]
) -> Pool:
    """The pool of the total score. `get_score_pool` gives that of one missile that arrives."""
    pool: list[tuple[Weights, int]] = []
    for shot in shots:
        dice = get_score_pool(shot)
        if shot.chance == 1:
            pool += [(weights, count * shot.missile_count) for weights, count in dice]
        else:
            pool.append((mix_with_zero(compute_weights(dice), shot.chance), shot.missile_count))
    return pool


def count_shots[K](shots: Iterable[Shot[K]]) -> Distribution:
    """The distribution of the number of missiles that arrive."""
    return sum_pool(create_score_pool(shots, lambda shot: [({1: 1}, 1)]))


def mix_with_zero(weights: Weights, chance: Fraction) -> Weights:
    """The mixture of `weights`, with probability `chance`, and the constant 0."""
    mixed = defaultdict(int, {total: w * chance.numerator for total, w in weights.items()})
    mixed[0] += sum(weights.values()) * (chance.denominator - chance.numerator)
    divisor = gcd(*mixed.values())
    return {total: weight // divisor for total, weight in mixed.items() if weight}
