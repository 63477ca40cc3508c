from fractions import Fraction

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, use_dice
from calc.forms.fields import Choice, Count, Flag
from calc.games.phaseworld.rules import sensors
from calc.results import Result, Value, create_chance_value, create_modifier_total

SKILL = Count("skill", "Sensor skill", "85", maximum=200, unit="%", shared_key="sensor-skill")
DECOYS = Count("decoys", "Decoys", "4", minimum=1, maximum=200)
REAL = Count("real", "Real targets", "1", minimum=1, maximum=200)
METHOD = Choice("method", "Roll", {"once": "Once for all", "each": "For each decoy"}, "once")
JAMMED = Flag("jammed", "Inside jamming", "no")


def solve(context: CalculationContext) -> Result:
    decoy_count, real_count, is_single_roll = (
        context[DECOYS],
        context[REAL],
        context[METHOD] == "once",
    )
    modifiers = sensors.get_skill_modifiers(
        context.rules, decoy_count, is_single_roll=is_single_roll, is_jammed=context[JAMMED]
    )
    skill = max(0, context[SKILL] + sum(modifiers.values()))
    with use_dice(context) as dice:
        believed = sensors.resolve_believed_count(
            context.rules, dice.roller, decoy_count, skill, is_single_roll=is_single_roll
        )
        hit = sensors.resolve_target_selection(dice.roller, real_count, believed)
    headline = [
        dice.create_predicate_value(
            "spot", "Sees through every decoy", believed, lambda count: count == 0
        ),
        Value("needs", "Roll at most", skill, "%"),
        dice.create_predicate_value("real_hit", "Picks a real target", hit, bool),
    ]
    details = [
        dice.create_amount_value("believed", "Decoys still believed", believed),
        create_modifier_total("penalty", "Penalty to skill", modifiers, "%"),
        create_chance_value(
            "blind_chance",
            "Picks a real target even if fooled by every decoy",
            Fraction(real_count, real_count + decoy_count),
        ),
    ]
    return Result(headline, details, visualizations=dice.visualizations)


CALCULATOR = Calculator(
    title="Spotting decoys",
    question="Does the sensor operator see through the decoys?",
    summary="The odds of seeing through decoys, and of firing at a real target.",
    rule="countermeasures#seeing-through-decoys",
    fields=(SKILL, DECOYS, REAL, METHOD, JAMMED, *DICE_FIELDS),
    solve=solve,
)
