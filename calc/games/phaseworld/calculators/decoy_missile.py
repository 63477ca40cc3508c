from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.games.phaseworld.fields import MISSILE
from calc.games.phaseworld.presenters.values import create_linger_values
from calc.results import Result, Value


def solve(context: CalculationContext) -> Result:
    row = context.rules.get_row("decoys", context[MISSILE])
    turns, seconds = create_linger_values(context.rules, "decoys", row.key)
    with use_dice(context) as dice:
        damage = dice.roller.roll_die(
            row.get_roll("self-destruct"), "Self-destruct damage", "Decoy"
        )
    headline = [turns, seconds, dice.create_amount_value("damage", "Self-destruct", damage)]
    details = [
        Value("imitates", "Can imitate", row.get_text("imitates")),
        *dice.create_range_values("damage", "Self-destruct", damage),
    ]
    return Result(headline, details, visualizations=dice.visualizations)


CALCULATOR = Calculator(
    title="Decoy missile",
    question="What can this decoy pass for, and for how long?",
    summary="What a decoy imitates, how long it lasts, and its self-destruct damage.",
    rule="countermeasures#decoy-missiles",
    fields=(MISSILE, *DICE_FIELDS, AT_LEAST),
    solve=solve,
)
