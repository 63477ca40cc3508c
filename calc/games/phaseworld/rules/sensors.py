"""Seeing through decoys, and what jamming and stealth do to sensors."""

from fractions import Fraction
from typing import NamedTuple

from icepool import Die

from calc.dice.branching import create_bernoulli, create_sum_die, flat_map
from calc.dice.notation import create_roll, parse_roll
from calc.dice.rollers import Roller
from calc.dice.shots import Shot, create_score_pool, create_shots, filter_shots
from calc.rules.rule_set import RuleSet

SECONDS_PER_MINUTE = 60


class Area(NamedTuple):
    """`diameter` is None if the table does not state it."""

    diameter: Fraction | None
    unit: str


def get_skill_modifiers(
    rules: RuleSet, decoy_count: int, *, is_single_roll: bool, is_jammed: bool
) -> dict[str, int]:
    rules.cite_ruling("R15")
    modifiers = {"decoy": rules.get_integer("first-decoy")}
    if is_single_roll:
        modifiers["further decoys"] = (decoy_count - 1) * rules.get_integer("further-decoy")
    if is_jammed:
        modifiers["jamming"] = rules.get_integer("jammed-skill")
    return modifiers


def resolve_believed_count(
    rules: RuleSet, roller: Roller, decoy_count: int, skill: int, *, is_single_roll: bool
) -> Die[int]:
    """The number of decoys that the operator still believes to be real."""
    die = parse_roll(rules.get_ruling_constant("R15", "skill-die"))

    def roll_deception(decoy: Shot[str]) -> Fraction:
        purpose = "Sensor skill against " + (
            "all decoys" if is_single_roll else f"decoy {decoy.number}"
        )
        return 1 - roller.roll_at_most(die, skill, purpose, "Sensors", ("seen through", "fooled"))

    roll_count, decoys_per_roll = (1, decoy_count) if is_single_roll else (decoy_count, 1)
    believed_decoys = filter_shots(create_shots(roller, [("decoy", roll_count)]), roll_deception)
    return create_sum_die(
        create_score_pool(believed_decoys, lambda decoy: [({decoys_per_roll: 1}, 1)])
    )


def resolve_target_selection(
    roller: Roller, real_count: int, believed_counts: Die[int]
) -> Die[int]:
    def roll_selection(decoy_count: int) -> Die[int] | int:
        if not decoy_count:
            return 1
        die, verdicts = create_roll(1, real_count + decoy_count), ("real", "a decoy")
        return create_bernoulli(
            roller.roll_at_most(die, real_count, "Pick of a real target", "Target", verdicts)
        )

    return flat_map(believed_counts, roll_selection)


def get_jammed_area(rules: RuleSet, missile: str, *, in_air: bool) -> Area:
    row = rules.get_row("jammers", missile)
    if in_air and not row.has_value("air"):
        return Area(row.get_optional_number("air-feet"), "ft")
    return Area(row.get_number("air" if in_air else "space"), "miles")


def compute_jammed_range(rules: RuleSet, normal_range: Fraction) -> Fraction:
    return normal_range * rules.get_constant("jammed-range") / 100


def compute_detection_range(rules: RuleSet, sensor: str, normal_range: Fraction) -> Fraction:
    return normal_range * rules.get_row("probe-detection", sensor).get_number("share") / 100


def count_probe_turns(rules: RuleSet, sensor_mode: str) -> int:
    """The whole turns for which a probe works after burnout."""
    minutes = rules.get_row("probe-endurance", sensor_mode).get_integer("minutes")
    return minutes * SECONDS_PER_MINUTE // rules.get_integer("turn")


def roll_self_destruct(rules: RuleSet, roller: Roller) -> Die[int]:
    return roller.roll_die(rules.get_roll("probe-self-destruct"), "Self-destruct damage", "Probe")
