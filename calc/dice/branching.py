"""Rolls that depend on earlier rolls. A separate module, because icepool is slow to import."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from icepool import Die, Reroll

from calc.dice.odds import Pool, compute_weights
from calc.dice.rollers import Roller


def flat_map[T: (int, str)](die: Die[T], transform: Callable[[T], Any]) -> Die[Any]:
    return Die([transform(outcome) for outcome in die], times=list(die.values()))


def create_constant[T: (int, str)](outcome: T) -> Die[T]:
    return Die([outcome])


def create_bernoulli(chance: Fraction) -> Die[int]:
    """1 with probability `chance`, or else 0."""
    return Die({1: chance.numerator, 0: chance.denominator - chance.numerator})


def create_sum_die(pool: Pool) -> Die[int]:
    return Die(compute_weights(pool))


def repeat_until_decided(roller: Roller, trial: Callable[[], Die[str]], undecided: str) -> Die[str]:
    """Repeats `trial` until its outcome is not `undecided`."""
    if not roller.is_rolled:
        return flat_map(trial(), lambda outcome: Reroll if outcome == undecided else outcome)
    while undecided in (outcome := trial()):
        pass
    return outcome
