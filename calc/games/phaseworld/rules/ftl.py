"""Faster-than-light missiles, and the gravity wells that keep a ship from going that fast."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from calc.dice.mixtures import LazyDistribution, MissileGroup
from calc.dice.notation import Roll
from calc.dice.rollers import Roller
from calc.dice.shots import create_shots
from calc.rules.rule_set import RuleSet

SECONDS_PER_MINUTE = 60
SECONDS_PER_HOUR = 3600


class FuelEndurance(NamedTuple):
    fuel_per_turn: int
    turns: int
    fuel_left: int
    seconds: int
    light_years: Fraction


def compute_endurance(rules: RuleSet, speed: int, fuel: int) -> FuelEndurance:
    """How long `fuel` points last at `speed`, in light years per hour."""
    rules.cite_ruling("R1" if speed == rules.get_integer("ftl-top-speed") else "R2")
    fuel_per_turn = speed * rules.get_integer("ftl-burn")
    turns, fuel_left = divmod(fuel, fuel_per_turn)
    seconds = turns * rules.get_integer("turn")
    return FuelEndurance(
        fuel_per_turn, turns, fuel_left, seconds, Fraction(seconds * speed, SECONDS_PER_HOUR)
    )


def compute_strike_penalty(rules: RuleSet, speed_change: int) -> int:
    return speed_change * rules.get_integer("ftl-penalty")


def get_damage_fraction(rules: RuleSet, family: str, facing: str) -> Fraction:
    rules.cite_ruling("R14")
    return rules.get_row("ftl-facing", family).get_number(facing)


def compute_max_stock(rules: RuleSet, cruise_missile_count: int) -> int:
    return cruise_missile_count * rules.get_integer("ftl-share") // 100


def count_wells_to_hold(rules: RuleSet, tons: Fraction) -> int:
    rules.cite_ruling("R11")
    return ceil(tons / rules.get_constant("hold-tons"))


def can_wide_well_hold(rules: RuleSet, tons: Fraction) -> bool:
    rules.cite_ruling("R11")
    return tons <= rules.get_constant("wide-tons")


def can_hold_ships(rules: RuleSet, warhead: str) -> bool:
    return rules.has_row("gravity", warhead) and rules.get_row("gravity", warhead).get_flag("holds")


def count_reset_turns(rules: RuleSet) -> int:
    return ceil(rules.get_constant("reset-time") * SECONDS_PER_MINUTE / rules.get_constant("turn"))


def compute_tearing_damage(rules: RuleSet, damage_taken: int) -> int:
    """The further damage to a ship that tears free, after `damage_taken` from the wells."""
    rules.cite_ruling("R24")
    return damage_taken * (rules.get_integer("tear-free") - 1)


def get_well_roll(rules: RuleSet, warhead: str, *, tears_free: bool) -> Roll:
    roll = rules.get_row("gravity", warhead).get_roll("damage")
    return roll.multiply_by(rules.get_integer("tear-free")) if tears_free else roll


def resolve_well_damage(roller: Roller, roll: Roll, hit_count: int) -> LazyDistribution:
    groups = []
    for well in create_shots(roller, [("well", hit_count)]):
        dice = roll.pool
        if roller.is_rolled:
            dice = [(roller.roll_damage(roll, f"Damage from missile {well.number}", "Damage"), 1)]
        groups.append(MissileGroup(dice, well.chance, well.missile_count))
    return LazyDistribution([(Fraction(1), groups)])
