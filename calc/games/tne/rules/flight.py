"""From launch to the target's band: range, fuel, and the time that the defender gets."""

from fractions import Fraction
from typing import Annotated, NamedTuple

from calc.games.tne.rules.variants import HIGH_SPEED, SHORT_RANGE, VELOCITY_SOURCE
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact, round_root
from calc.text.errors import ValidationError
from calc.text.formatting import format_number

VELOCITY_TABLE = "short-range-velocity"
RANGE_BOUNDS = Bounds(0, 1_000_000)
FUEL_BOUNDS = Bounds(0, 100)  # G-turns
SPEED_BOUNDS = Bounds(0, 1000)  # bands per turn


class Range(NamedTuple):
    """At launch. It is in bands, unless it is inside one."""

    distance: Annotated[int, RANGE_BOUNDS]
    is_in_km: bool = False

    @property
    def unit(self) -> str:
        return "km" if self.is_in_km else "bands"


class Flight(NamedTuple):
    fuel: int
    is_short: bool
    usable: Exact  # the G-turns that the range leaves room to burn
    formula_speed: Fraction | None = None
    manoeuvres: Exact = 0  # G-turns spent on anything but speed


def check_range(rules: RuleSet, launch_range: Range) -> None:
    max_km = max(map(int, rules.list_columns(VELOCITY_TABLE)))
    if launch_range.is_in_km and launch_range.distance > max_km:
        raise ValidationError(f"Past {max_km:,} km, give the range in bands.")
    if not launch_range.is_in_km and launch_range.distance == 0:
        raise ValidationError("Inside one band, give the range in km.")


def is_armed(rules: RuleSet, launch_range: Range) -> bool:
    return not launch_range.is_in_km or launch_range.distance >= rules.get_constant("minimum-range")


def describe_minimum_range(rules: RuleSet) -> str:
    minimum_range = format_number(rules.get_constant("minimum-range"))
    return f"Too near: a missile needs {minimum_range} km to arm."


def create_flight(rules: RuleSet, fuel: int, launch_range: Range) -> Flight:
    check_range(rules, launch_range)
    rules.cite_ruling("T6")
    if launch_range.is_in_km:
        return _create_flight_inside_band(rules, fuel, launch_range.distance)
    bands = launch_range.distance
    if bands == 1:
        rules.cite_ruling("T5")
    is_within_share = bands <= fuel * rules.get_constant("short-range-share")
    if is_within_share or (bands <= fuel and rules.get_variant(SHORT_RANGE) == "note"):
        return Flight(fuel, True, min(fuel, bands * rules.get_integer("short-range-burn")))
    return Flight(fuel, False, fuel)


def _create_flight_inside_band(rules: RuleSet, g: int, km: int) -> Flight:
    rules.cite_ruling("T5")
    row = rules.find_row_at_or_below(VELOCITY_TABLE, g)
    if row is None:
        raise ValidationError(f"The velocity table has no row for {g} G. Give the range in bands.")
    columns = [int(name) for name in rules.list_columns(VELOCITY_TABLE)]
    column = max((distance for distance in columns if distance <= km), default=min(columns))
    speed = row.get_number(str(column))
    if row.numeric_key == g and column == km:
        return Flight(g, True, speed)
    formula = round_root(
        g * km / Fraction(rules.get_ruling_constant("T8", "divisor")), 2, decimal_places=2
    )
    return Flight(
        g, True, formula if rules.get_variant(VELOCITY_SOURCE) == "formula" else speed, formula
    )


def can_intercept(rules: RuleSet, fuel_left: Exact, target_g: Exact) -> bool:
    rules.cite_ruling("T9")
    return fuel_left > target_g


def compute_reserve[G: (int, Exact)](rules: RuleSet, target_g: G) -> G:
    """The G-turns held back for the intercept."""
    return target_g + int(rules.get_ruling_constant("T9", "margin"))


def compute_max_burn(rules: RuleSet, flight: Flight, target_g: Exact) -> Exact:
    rules.cite_ruling("T9")
    spare: Exact = flight.fuel - flight.manoeuvres - compute_reserve(rules, target_g)
    return max(0, min(flight.usable, spare))


def get_phase_count(rules: RuleSet, speed: Exact) -> int:
    if speed.denominator != 1:
        rules.cite_ruling("T12")
    row = (
        rules.find_row_at_or_below("time-to-impact", speed) or rules.list_rows("time-to-impact")[0]
    )
    return row.get_integer("phases")


def get_defence_shift(rules: RuleSet, speed: Exact) -> int | None:
    """Levels added to defensive fire. None if the high-speed rule is not in use."""
    if not rules.is_enabled(HIGH_SPEED):
        return None
    return rules.get_integer("high-speed-shift") if speed > rules.get_constant("high-speed") else 0
