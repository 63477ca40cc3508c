"""Which missiles of a volley are shot down, when decoys fly with it."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from calc.dice.notation import create_roll
from calc.dice.rollers import Roller
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

MAX_CASE_COUNT = 600  # cases multiplied by rows


class Survivors(NamedTuple):
    """One outcome of the interception, with its probability."""

    chance: Fraction
    missile_counts: Sequence[int]  # by row
    decoy_count: int


def resolve_interception(
    rules: RuleSet, roller: Roller, missile_counts: Sequence[int], decoy_count: int, kill_count: int
) -> list[Survivors]:
    counts = [*missile_counts, decoy_count]
    kill_count = min(kill_count, sum(counts))
    if kill_count:
        rules.cite_ruling("R22")
    is_random = 0 < kill_count < sum(counts) and sum(map(bool, counts)) > 1
    if roller.is_rolled and is_random:
        return [_roll_survivors(roller, counts, kill_count)]
    return _enumerate_survivors(counts, kill_count)


def _roll_survivors(roller: Roller, counts: list[int], kill_count: int) -> Survivors:
    """Each face selects one survivor: the missiles in row order, and then the decoys."""
    for kill_number in range(1, kill_count + 1):
        purpose = f"Target of kill {kill_number} of {kill_count} (missiles in order, then decoys)"
        [face] = roller.roll_weights(create_roll(1, sum(counts)), purpose, "Shot down")
        row_index = 0
        while face > counts[row_index]:
            face, row_index = face - counts[row_index], row_index + 1
        counts[row_index] -= 1
        is_real = row_index < len(counts) - 1
        roller.record_verdict(
            f"a missile of row {row_index + 1}" if is_real else "a decoy", succeeded=is_real
        )
    return Survivors(Fraction(1), counts[:-1], counts[-1])


def _enumerate_survivors(counts: Sequence[int], kill_count: int) -> list[Survivors]:
    cases: list[tuple[int, list[int], int]] = [(1, [], kill_count)]
    for row_index, count in enumerate(counts):
        later_count = sum(counts[row_index + 1 :])
        cases = [
            (
                weight * comb(count, lost_count),
                [*survivor_counts, count - lost_count],
                unassigned_count - lost_count,
            )
            for weight, survivor_counts, unassigned_count in cases
            for lost_count in range(
                max(0, unassigned_count - later_count), min(count, unassigned_count) + 1
            )
        ]
        if len(cases) * len(counts) > MAX_CASE_COUNT:
            raise ValidationError(
                "These losses can fall in too many ways for exact odds. "
                "Roll the dice, or take the losses off each row yourself."
            )
    total_weight = comb(sum(counts), kill_count)
    return [
        Survivors(Fraction(weight, total_weight), survivor_counts[:-1], survivor_counts[-1])
        for weight, survivor_counts, _ in cases
    ]
