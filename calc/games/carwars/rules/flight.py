"""A missile's range, speed and airframe."""

from fractions import Fraction
from typing import NamedTuple

from calc.games.carwars.rules.design import MissileKind
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact

MINUTES_PER_HOUR = 60
MAX_RANGE_MILES = 100_000


class FlightProfile(NamedTuple):
    """In miles, and miles per hour."""

    min_range: int
    max_range: int
    speed: Fraction

    def is_in_range(self, miles: Exact) -> bool:
        return self.min_range <= miles <= self.max_range

    def compute_minutes(self, miles: Exact) -> Fraction:
        return miles / self.speed * MINUTES_PER_HOUR


class Airframe(NamedTuple):
    armour: int
    dp: int

    @property
    def total_points(self) -> int:
        return self.armour + self.dp

    def apply_damage(self, damage: int) -> Airframe:
        penetration = max(0, damage - self.armour)
        return Airframe(max(0, self.armour - damage), max(0, self.dp - penetration))


def get_flight_profile(rules: RuleSet, kind: MissileKind, model: str) -> FlightProfile:
    row = rules.get_row(kind, model)
    if kind == "ballistic":
        return FlightProfile(0, row.get_integer("range"), rules.get_constant("ballistic-speed"))
    min_range, max_range = row.get_integer("min-range"), row.get_integer("max-range")
    return FlightProfile(min_range, max_range, row.get_number("speed"))


def get_airframe(rules: RuleSet, kind: MissileKind, model: str) -> Airframe:
    rules.cite_ruling("C17")
    row = rules.get_row(kind, model)
    return Airframe(row.get_integer("armour") if kind == "cruise" else 0, row.get_integer("dp"))
