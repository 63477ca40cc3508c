"""Missile points and magazines in the first edition of High Guard."""

from fractions import Fraction
from typing import NamedTuple

from calc.games.magazines.rules.variants import POINTS_COUNTED
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count


class Warship(NamedTuple):
    tons: Fraction
    bay_points: int
    turret_points: int

    @property
    def points(self) -> int:
        return self.bay_points + self.turret_points


class Magazine(NamedTuple):
    tons: Fraction
    bombing_factor: int
    price_per_ton: int

    @property
    def cost(self) -> Fraction:
        return self.tons * self.price_per_ton


def compute_averaging_divisor(rules: RuleSet, ship: Warship) -> Fraction:
    divisor = max(ship.tons / rules.get_constant("hg-average"), Fraction(1))
    rules.cite_ruling("M6")
    return divisor


def compute_magazine(rules: RuleSet, ship: Warship) -> Magazine | None:
    """None for a ship that may not have one."""
    if not ship.bay_points:
        rules.cite_ruling("M5")
        return None
    points = ship.points
    if ship.turret_points and rules.get_variant(POINTS_COUNTED) == "bay":
        points = ship.bay_points
    tons = points * rules.get_constant("hg-size")
    if tons >= ship.tons:
        raise ValidationError(
            f"These points need a magazine of {format_count(tons, 'ton')}, which leaves no "
            "room for "
            "the rest of the ship. Enter a larger ship, or fewer points."
        )
    return Magazine(tons, points, rules.get_integer("hg-price"))
