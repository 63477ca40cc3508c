from fractions import Fraction
from typing import NamedTuple

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Number, create_row_options
from calc.games.phaseworld import fields
from calc.games.phaseworld.fields import AIR_RANGE, MACH
from calc.games.phaseworld.presenters.values import create_distance_value
from calc.games.phaseworld.rules import flight
from calc.games.phaseworld.rules.flight import DISTANCE_BOUNDS, MICRO, Environment, MicroMissile
from calc.results import CalculatorLink, Result, Value
from calc.text.formatting import format_number_near_threshold

MISSILE = Choice(
    "missile",
    "Missile",
    lambda game: {**create_row_options("performance")(game), MICRO: "Micro"},
    "cruise",
    aliases=fields.MISSILE_ALIASES,
    shared_key="missile",
)
TARGET = Number(
    "distance", "Target at", maximum=DISTANCE_BOUNDS.maximum, unit="miles", shared_key="distance"
)
PARTNER = Choice(
    "arrive-with",
    "Arrive together with",
    create_row_options("performance"),
    aliases=MISSILE.aliases,
)


class FlightEstimate(NamedTuple):
    """`seconds` is None if there is no target, or the missile never gets there."""

    powered_range: Fraction
    seconds: Fraction | None
    details: list[Value]


def solve(context: CalculationContext) -> Result:
    missile, environment = context[MISSILE], fields.read_environment(context)
    miles = context.get_optional(TARGET)
    is_target_in_air = (
        environment == "ground"
        and miles is not None
        and miles < context.rules.get_constant("edge-of-space")
    )
    if environment == "ground" and not flight.can_climb(context.rules, missile):
        if not is_target_in_air:
            context.rules.cite_ruling("R6")
            class_names = ", ".join(
                row.label.lower() for row in context.rules.list_rows("ground-launch")
            )
            note = f"Only these missiles can climb to space: {class_names}."
            return Result([Value("reaches_space", "Reaches space", False)], notes=[note])
        environment = "air"
    estimate = (
        _estimate_micro_flight(context, environment, miles)
        if missile == MICRO
        else _estimate_listed_flight(context, environment, miles)
    )
    headline, details = (
        [create_distance_value("range", "Powered range", estimate.powered_range, "miles")],
        estimate.details,
    )
    if miles is None:
        return Result(
            headline, details, links=_create_strike_links(context, environment, is_powered=True)
        )
    in_range = miles <= estimate.powered_range
    headline = [
        Value("in_range", "In range", in_range),
        headline[0]._replace(text=format_number_near_threshold(estimate.powered_range, miles)),
    ]
    notes = (
        ["The target is still in the air, so the missile flies at air speed."]
        if is_target_in_air
        else []
    )
    if estimate.seconds is None:
        return Result(headline, details, notes)
    headline.append(
        Value(
            "turns",
            "Flight, estimated",
            estimate.seconds / context.rules.get_constant("turn"),
            "turns",
        )
    )
    details = [Value("seconds", "Flight time", estimate.seconds, "seconds"), *details]
    if not in_range:
        notes.append("It coasts the rest of the way, and strikes unpowered.")
    if environment == "space" and missile != MICRO and (partner := context.get_optional(PARTNER)):
        details = [*_create_throttle_values(context, partner, miles, notes), *details]
    links = _create_strike_links(
        context, "air" if is_target_in_air else environment, is_powered=in_range
    )
    return Result(headline, details, notes, links=links)


def _estimate_micro_flight(
    context: CalculationContext, environment: Environment, miles: Fraction | None
) -> FlightEstimate:
    micro, seconds = MicroMissile(context[MACH], context[AIR_RANGE]), None
    if environment == "air":
        if miles is not None and micro.mach and miles <= micro.air_range:
            seconds = flight.compute_air_seconds(
                flight.compute_micro_speed(context.rules, micro), miles
            )
        return FlightEstimate(micro.air_range, seconds, [Value("mach", "Mach", micro.mach)])
    drive = flight.compute_micro_drive(context.rules, micro)
    if miles is not None and drive.acceleration and drive.powered_range:
        seconds = flight.compute_space_seconds(context.rules, drive, miles)
    return FlightEstimate(
        drive.powered_range,
        seconds,
        [Value("g", "Acceleration", flight.compute_micro_g(context.rules, micro), "G")],
    )


def _estimate_listed_flight(
    context: CalculationContext, environment: Environment, miles: Fraction | None
) -> FlightEstimate:
    rules, missile, seconds = context.rules, context[MISSILE], None
    row = rules.get_row("performance", missile)
    powered_range = flight.get_powered_range(rules, missile, environment)
    if miles is not None and (environment != "air" or miles <= powered_range):
        seconds = flight.compute_flight_seconds(rules, missile, environment, miles, powered_range)
    if environment == "air":
        speeds = [
            Value("mach", "Mach", row.get_integer("mach")),
            create_distance_value("speed", "Top speed", row.get_number("speed"), "mph"),
        ]
        return FlightEstimate(powered_range, seconds, speeds)
    details = [Value("thrust", "Speed gained each turn", row.get_integer("thrust"), "% of light")]
    if environment == "ground":
        climb_seconds = rules.get_row("ground-launch", missile).get_integer("seconds")
        details.append(Value("climb_seconds", "Clears the air in", climb_seconds, "seconds"))
    light_seconds = powered_range / flight.get_light_speed(rules)
    details.append(Value("light_seconds", "Powered range", light_seconds, "light seconds"))
    return FlightEstimate(powered_range, seconds, details)


def _create_throttle_values(
    context: CalculationContext, partner: str, miles: Fraction, notes: list[str]
) -> list[Value]:
    throttle = flight.compute_throttle(context.rules, (context[MISSILE], partner), miles)
    row, turns = (
        context.rules.get_row("performance", throttle.missile),
        throttle.seconds / context.rules.get_constant("turn"),
    )
    if miles > flight.get_drive(context.rules, partner).powered_range:
        notes.append(
            f"{context.rules.get_row('performance', partner).label} missiles arrive unpowered."
        )
    thrust = row.get_number("thrust") * throttle.thrust_fraction
    return [
        Value("throttled", "Throttle back", row.label),
        Value("throttle", "Throttled to", throttle.thrust_fraction * 100, "% of full"),
        Value("throttled_thrust", "Throttled gain each turn", thrust, "% of light"),
        Value("together_turns", "Both arrive in", turns, "turns"),
        Value("together_seconds", "Flight time of both", throttle.seconds, "seconds"),
    ]


def _create_strike_links(
    context: CalculationContext, environment: Environment, *, is_powered: bool
) -> list[CalculatorLink]:
    if context[MISSILE] == MICRO:
        return []
    inputs = {
        "where": "air" if environment == "air" else "space",
        "powered": is_powered,
    }
    return [context.create_link("Roll to strike", "phase-world-strike", inputs)]


CALCULATOR = Calculator(
    title="Phase World range",
    question="Can the missile reach, and when does it arrive?",
    summary="Range and flight time in air, in space and from the ground, coasting or throttled.",
    rule="flight#range-and-speed",
    fields=(MISSILE, fields.LAUNCH_ENVIRONMENT, TARGET, PARTNER, MACH, AIR_RANGE),
    solve=solve,
    example={"missile": "long", "where": "ground", "distance": "1,000,000"},
)
