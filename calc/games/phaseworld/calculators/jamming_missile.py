from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.games.phaseworld.fields import MISSILE, SENSOR_RANGE, WHERE, is_in_air
from calc.games.phaseworld.presenters.values import create_distance_value, create_linger_values
from calc.games.phaseworld.rules import sensors
from calc.results import Result, create_modifier_value


def solve(context: CalculationContext) -> Result:
    area = sensors.get_jammed_area(context.rules, context[MISSILE], in_air=is_in_air(context))
    sensor_range = sensors.compute_jammed_range(context.rules, context[SENSOR_RANGE])
    headline = [
        create_distance_value("diameter", "Width of the jammed area", area.diameter, area.unit),
        create_distance_value("sensor_range", "Sensor range inside", sensor_range, "miles"),
        create_modifier_value(
            "skill", "Sensor skill inside", context.rules.get_integer("jammed-skill"), "%"
        ),
    ]
    return Result(headline, create_linger_values(context.rules, "jammers", context[MISSILE]))


CALCULATOR = Calculator(
    title="Jamming missile",
    question="How much does this jammer blind, and for how long?",
    summary="The area that a jammer covers, for how long, and what it does to sensors.",
    rule="countermeasures#jamming",
    fields=(MISSILE, WHERE, SENSOR_RANGE),
    solve=solve,
)
