"""The values that describe a salvo when it is launched or changes course."""

from calc.games.phaseworld.combat.state import FtlDrive, MissileFlight
from calc.games.phaseworld.presenters.values import create_distance_value, create_linger_turns_value
from calc.games.phaseworld.rules import ftl, sensors
from calc.games.phaseworld.rules.flight import compute_flight_seconds
from calc.results import Value, create_modifier_value
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_number


def create_launch_values(rules: RuleSet, turn: int, flight: MissileFlight) -> list[Value]:
    values, drive = create_course_values(rules, turn, flight), flight.drive
    if isinstance(drive, FtlDrive):
        endurance = ftl.compute_endurance(rules, drive.speed, rules.get_integer("ftl-fuel"))
        values.append(Value("turns", "Turns of fuel", endurance.turns))
        if flight.targeting:
            penalty = ftl.compute_strike_penalty(rules, abs(drive.speed - drive.launcher_speed))
            values.append(create_modifier_value("modifier", "To strike", penalty))
    elif drive:
        values.append(Value("power", "Power for", drive.turns_left, "turns"))
    if flight.emission:
        missile, kind = flight.missile_type.missile, flight.missile_type.payload.kind
        values.append(create_linger_turns_value(flight.emission.linger_turns))
        if kind == "jammers":
            area = sensors.get_jammed_area(rules, missile, in_air=flight.environment == "air")
            values.append(create_distance_value("diameter", "Width of the jammed area", *area))
    return values


def create_course_values(rules: RuleSet, turn: int, flight: MissileFlight) -> list[Value]:
    if not flight.targeting or not (course := flight.targeting.course):
        return []
    seconds = compute_flight_seconds(
        rules,
        flight.missile_type.propulsion,
        flight.environment,
        course.distance,
        course.powered_range,
    )
    launch_turn = flight.targeting.launch_turn
    formula = f"launched on turn {launch_turn}, flying {format_number(seconds)} seconds"
    return [
        Value("arrives", "Arrives on turn", turn + course.arrival_turns, formula=formula),
        Value("powered", "Arrives under power", flight.arrives_powered),
    ]
