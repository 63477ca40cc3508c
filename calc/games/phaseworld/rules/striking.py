"""The number that a missile needs to strike, and the target's dodge."""

from collections.abc import Callable, Collection
from fractions import Fraction
from typing import Literal, NamedTuple

from calc.dice.notation import Roll, parse_roll
from calc.dice.rollers import Roller
from calc.games.phaseworld.rules import ftl
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact

type DodgeMode = Literal["never", "roll", "always"]


class Aim(NamedTuple):
    """What modifies every roll to strike in a volley."""

    unpowered_target: str | None = None  # for unpowered missiles, a row of `unpowered`
    ftl_speed_change: int = 0
    other_modifier: int = 0


def get_strike_modifiers(
    rules: RuleSet, aim: Aim, guidance: str | None, *, is_beam: bool
) -> dict[str, int]:
    modifiers = {}
    if aim.unpowered_target:
        rules.cite_ruling("R9")
        row = rules.get_row("unpowered", aim.unpowered_target)
        modifiers["unpowered"] = row.get_integer("beam" if is_beam else "ordinary")
    else:
        if guidance and not is_beam:
            row = rules.get_row("guidance", guidance)
            modifiers[f"{row.label.lower()} guidance"] = row.get_integer("strike")
        if aim.ftl_speed_change:
            modifiers["FTL speed"] = ftl.compute_strike_penalty(rules, aim.ftl_speed_change)
    return modifiers | {"other": aim.other_modifier}


def get_attacks_per_turn(rules: RuleSet, guidance: str | None, *, in_air: bool) -> int:
    if guidance is None:
        return 1
    return rules.get_row("guidance", guidance).get_integer("air" if in_air else "space")


def can_move(rules: RuleSet, target_kind: str) -> bool:
    return rules.get_row("unpowered", target_kind).get_flag("moves")


def get_dodge_mode(
    rules: RuleSet, target_kind: str | None, get_tons: Callable[[], Exact], *, is_powered: bool
) -> DodgeMode:
    """A `target_kind` of None is assumed to move. `get_tons` is called only if it matters."""
    if target_kind and not can_move(rules, target_kind):
        return "never"
    if is_powered:
        return "roll"
    rules.cite_ruling("R9")
    return "always" if get_tons() < rules.get_constant("dodge-tons") else "roll"


def get_strike_die(rules: RuleSet) -> Roll:
    return parse_roll(rules.get_ruling_constant("R13", "strike-die"))


def roll_strike(
    rules: RuleSet, roller: Roller, required_roll: int, attacker_label: str, group: str
) -> Fraction:
    purpose = f"Strike by {attacker_label}"
    return roller.roll_at_least(get_strike_die(rules), required_roll, purpose, group)


def roll_shared_strike(
    rules: RuleSet, roller: Roller, required_rolls: Collection[int], group: str
) -> dict[frozenset[int], Fraction]:
    """One roll. Returns the chance of each subset of `required_rolls` that it meets."""
    numbers = sorted(set(required_rolls))
    purpose = f"Strike by the volley, needing {' or '.join(f'{n}+' for n in numbers)}"
    weights = roller.roll_weights(get_strike_die(rules), purpose, group)
    total_weight, chances = sum(weights.values()), dict[frozenset[int], Fraction]()
    for result, weight in weights.items():
        met_rolls = frozenset(number for number in numbers if result >= number)
        chances[met_rolls] = chances.get(met_rolls, 0) + Fraction(weight, total_weight)
    met_count = max(map(len, chances))
    verdict = "hit" if met_count == len(numbers) else "some hit" if met_count else "miss"
    roller.record_verdict(verdict, succeeded=met_count > 0)
    return chances


def roll_dodge(
    rules: RuleSet, roller: Roller, required_roll: int, attacker_label: str, group: str
) -> Fraction:
    rules.cite_ruling("R21")
    purpose, verdicts = f"Dodge against {attacker_label}", ("dodged", "not dodged")
    return roller.roll_at_least(get_strike_die(rules), required_roll, purpose, group, verdicts)
