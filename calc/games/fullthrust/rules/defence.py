"""A salvo passing through point defence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from calc.dice.rollers import Roller
from calc.dice.shots import Shot, create_shots, filter_shots
from calc.games.fullthrust.rules.variants import FIGHTER_DICE
from calc.rules.rule_set import RuleSet

AUTOMATIC_KILL_SCORE = 1

# Each missile type and its count, in the defender's order of priority.
type MissileCounts = Sequence[tuple[str, int]]


class Defences(NamedTuple):
    counts: Mapping[str, int]  # by row key in the defences table
    fighter_groups: int = 1


class DefenceDie(NamedTuple):
    score: int
    label: str
    defence: str


class EngagedMissile(NamedTuple):
    missile: str
    dice: tuple[DefenceDie, ...]


class Assignment(NamedTuple):
    automatic_kills: MissileCounts
    engagements: Sequence[tuple[EngagedMissile, int]]
    used_counts: Mapping[str, int]  # by defence, without those that had no target


def format_defence_label(row_label: str) -> str:
    """The plural, for a count."""
    return row_label if row_label.lower().endswith("s") else f"{row_label}s"


def flies_in_groups(rules: RuleSet, defence: str) -> bool:
    return rules.get_row("defences", defence).get_flag("grouped")


def rolls_by_group(rules: RuleSet, counts: Mapping[str, int]) -> bool:
    has_fighters = any(count and flies_in_groups(rules, key) for key, count in counts.items())
    return has_fighters and rules.get_variant(FIGHTER_DICE) == "group"


def assign_defences(rules: RuleSet, salvo: MissileCounts, defences: Defences) -> Assignment:
    dice = _list_defence_dice(rules, defences)
    if dice and len({missile for missile, _ in salvo}) > 1:
        rules.cite_ruling("F7")
    rolled = sorted(
        (die for die in dice if die.score > AUTOMATIC_KILL_SCORE), key=lambda die: die.score
    )
    missiles = [missile for missile, count in salvo for _ in range(count)]
    automatic = [die for die in dice if die.score <= AUTOMATIC_KILL_SCORE][: len(missiles)]
    killed, remaining = missiles[: len(automatic)], missiles[len(automatic) :]
    assigned = (
        (missile, rolled[index :: len(remaining)]) for index, missile in enumerate(remaining)
    )
    engagements = [
        (EngagedMissile(missile, tuple(assigned_dice)), len(list(run)))
        for (missile, assigned_dice), run in groupby(assigned)
    ]
    used_counts = Counter(die.defence for die in automatic)
    if remaining:
        used_counts.update({die.defence: defences.counts[die.defence] for die in rolled})
    return Assignment(list(Counter(killed).items()), engagements, used_counts)


def resolve_defence(
    rules: RuleSet, roller: Roller, assignment: Assignment
) -> list[Shot[EngagedMissile]]:
    def get_survival_chance(missile: Shot[EngagedMissile]) -> Fraction:
        chance = Fraction(1)
        for die in create_shots(roller, Counter(missile.kind.dice).items()):
            kill_chance = roller.roll_at_least(
                rules.get_roll("defence-die"),
                die.kind.score,
                f"{die.kind.label} at missile {missile.number}",
                format_missile_title(rules, missile),
                verdicts=("shot down", "miss"),
            )
            chance *= (1 - kill_chance) ** die.missile_count
        return chance

    first_number = 1 + sum(count for _, count in assignment.automatic_kills)
    return filter_shots(
        create_shots(roller, assignment.engagements, first_number), get_survival_chance
    )


def format_missile_title(rules: RuleSet, missile: Shot[EngagedMissile]) -> str:
    return f"Missile {missile.number}, {rules.get_row('missiles', missile.kind.missile).label}"


def _list_defence_dice(rules: RuleSet, defences: Defences) -> list[DefenceDie]:
    dice, by_group = [], rolls_by_group(rules, defences.counts)
    for key, count in defences.counts.items():
        if count:
            rules.cite_ruling("F4")
            row = rules.get_row("defences", key)
            if by_group and flies_in_groups(rules, key):
                count = min(count, defences.fighter_groups)
            dice += [DefenceDie(row.get_integer("kills"), row.label, key)] * count
    return dice
