"""One missile from launch to the roll to hit, or to whatever stops it first."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from calc.games.tne.rules import flight as flight_rules
from calc.games.tne.rules.difficulty import compute_shifts, find_final_level
from calc.games.tne.rules.missiles import Missile, format_missile_name, get_g_turns
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError
from calc.text.formatting import (
    format_number,
    format_number_near_threshold,
    format_signed,
    format_with_unit,
)

SHIP, MICRO, MISSILE = "ship", "micro", "missile"


class Launch(NamedTuple):
    range: flight_rules.Range
    target_g: Exact  # for a missile, the G-turns that it has left
    target: str = SHIP
    ships_closing: Exact = 0  # adds to the missile's own speed
    closing_speed: Exact | None = None  # from the plot: stands for both of those
    burn: Exact | None = None  # None burns all that can be spared
    director: int = 0
    base: str | None = None  # a stock missile's level on the ladder


class Approach(NamedTuple):
    flight: flight_rules.Flight
    burn: Exact
    speed: Exact
    shift: Mapping[str, int]  # levels of difficulty, by cause
    level: str | None  # None if no base was given


class Obstacle(Enum):
    CANNOT_FIRE = auto()
    FUEL_UNKNOWN = auto()
    NO_INTERCEPT = auto()
    OFF_THE_LADDER = auto()


class FailedApproach(NamedTuple):
    """`flight` and `approach` are set if they were computed before the obstacle."""

    obstacle: Obstacle
    reason: str
    flight: flight_rules.Flight | None = None
    approach: Approach | None = None


def can_aim_at(rules: RuleSet, kind: str, target: str) -> bool | None:
    """None where the article does not say."""
    row = rules.get_row("traits", kind)
    if target == SHIP:
        return True
    return row.get_flag("anti-missile") if row.has_value("anti-missile") else None


def compute_approach(rules: RuleSet, missile: Missile, launch: Launch) -> Approach | FailedApproach:
    if not flight_rules.is_armed(rules, launch.range):
        return FailedApproach(Obstacle.CANNOT_FIRE, flight_rules.describe_minimum_range(rules))
    if can_aim_at(rules, missile.kind, launch.target) is False:
        return FailedApproach(Obstacle.CANNOT_FIRE, "This type cannot hit so small a target.")
    fuel = get_g_turns(rules, missile)
    if fuel is None:
        return FailedApproach(Obstacle.FUEL_UNKNOWN, "Enter its G-turns, from the core book.")
    return compute_intercept(
        rules, missile, launch, flight_rules.create_flight(rules, fuel, launch.range)
    )


def compute_intercept(
    rules: RuleSet, missile: Missile, launch: Launch, flight: flight_rules.Flight
) -> Approach | FailedApproach:
    """For a missile that has been launched."""
    fuel, burn = flight.fuel - flight.manoeuvres, _get_burn(rules, missile, flight, launch)
    if launch.target == MISSILE:
        rules.cite_ruling("T23")
    if not flight_rules.can_intercept(rules, fuel - burn, launch.target_g):
        fuel_left = format_with_unit(
            format_number_near_threshold(fuel - burn, launch.target_g), "G-turns"
        )
        reason = (
            f"It has {fuel_left} left, and needs more than the target's "
            f"{format_number(launch.target_g)} G."
        )
        return FailedApproach(Obstacle.NO_INTERCEPT, reason, flight)
    return compute_terminal_approach(rules, missile, launch, flight, burn)


def compute_terminal_approach(
    rules: RuleSet, missile: Missile, launch: Launch, flight: flight_rules.Flight, burn: Exact
) -> Approach | FailedApproach:
    """The speed and difficulty of a missile that has the fuel to intercept."""
    speed = burn + launch.ships_closing if launch.closing_speed is None else launch.closing_speed
    if speed <= 0:
        rules.cite_ruling("T12")
        reason = _explain_no_closing_speed(burn, launch)
        return FailedApproach(Obstacle.NO_INTERCEPT, reason, flight)
    shift = compute_shifts(rules, missile, launch.director, is_short=flight.is_short)
    levels = sum(shift.values())
    level = find_final_level(rules, launch.base, levels) if launch.base else None
    approach = Approach(flight, burn, speed, shift, level)
    if launch.base and level is None:
        base = rules.get_row("ladder", launch.base).label
        ladder = rules.without_trace().list_rows("ladder")
        hardest = min(ladder, key=lambda row: row.get_number("asset")).label
        reason = f"{base} {format_signed(levels)} is harder than {hardest}, so it always misses."
        return FailedApproach(Obstacle.OFF_THE_LADDER, reason, flight, approach)
    return approach


def _get_burn(
    rules: RuleSet, missile: Missile, flight: flight_rules.Flight, launch: Launch
) -> Exact:
    if launch.burn is None:
        return flight_rules.compute_max_burn(rules, flight, launch.target_g)
    if launch.burn > flight.usable:
        name, maximum = format_missile_name(rules, missile), format_number(flight.usable)
        raise ValidationError(
            f"At this range the {name} missile can burn at most {maximum} G-turns."
        )
    return launch.burn


def _explain_no_closing_speed(burn: Exact, launch: Launch) -> str:
    if launch.closing_speed is not None:
        return "With no closing speed it never arrives."
    if launch.ships_closing < 0:
        parting = format_number(-launch.ships_closing)
        return (
            f"It never arrives: its speed is {format_number(burn)}, and the ships part at "
            f"{parting}."
        )
    return "It burns no fuel for speed, so it arrives only if the ships are closing."
