from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import Choice, Flag, create_row_options
from calc.games.phaseworld.fields import SENSOR_MODE, SENSOR_RANGE
from calc.games.phaseworld.presenters.values import create_distance_value
from calc.games.phaseworld.rules import sensors
from calc.results import Result, Value

SEEKER = Choice("sensor", "Sought by", create_row_options("probe-detection"), "radar")
DESTRUCT = Flag("self-destruct", "Self-destruct", "no")


def solve(context: CalculationContext) -> Result:
    minutes = context.rules.get_row("probe-endurance", context[SENSOR_MODE]).get_integer("minutes")
    detection_range = sensors.compute_detection_range(
        context.rules, context[SEEKER], context[SENSOR_RANGE]
    )
    headline = [
        Value("minutes", "Lasts after burnout", minutes, "minutes"),
        create_distance_value(
            "detected_at", "With its drive off, found within", detection_range, "miles"
        ),
    ]
    if not context[DESTRUCT]:
        return Result(headline)
    with use_dice(context) as dice:
        damage = sensors.roll_self_destruct(context.rules, dice.roller)
    headline.append(dice.create_amount_value("damage", "Self-destruct", damage))
    return Result(
        headline,
        dice.create_range_values("damage", "Self-destruct", damage),
        visualizations=dice.visualizations,
    )


CALCULATOR = Calculator(
    title="Sensor probe",
    question="How long does a probe last, and when is it found?",
    summary="How long a probe lasts, and how near it must be to be found.",
    rule="countermeasures#sensor-probes",
    fields=(SENSOR_MODE, SEEKER, SENSOR_RANGE, DESTRUCT, *DICE_FIELDS, AT_LEAST),
    solve=solve,
)
