from calc.dice.distributions import ExplicitDistribution
from calc.dice.odds import sum_pool
from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import Notation
from calc.results import Result, Value, create_chance_value

ROLL = Notation("roll", "Roll", "2D6x100")


def solve(context: CalculationContext) -> Result:
    roll, threshold = context[ROLL], context.get_optional(AT_LEAST)
    with use_dice(context, ROLL) as dice:
        totals = (
            ExplicitDistribution(dice.roller.roll_weights(roll, "The roll"))
            if dice.is_rolled
            else sum_pool(roll.pool)
        )
    threshold_label = f"{threshold:,} or more" if threshold is not None else "At least"
    notes = ["Division rounds down."] if roll.is_divided else []
    if dice.is_rolled:
        total = totals.get_rolled_total()
        values = [Value("result", "Result", total)]
        if threshold is not None:
            values.append(Value("reached", threshold_label, total >= threshold))
        return Result(values, notes=notes)
    minimum, maximum, *at_least = dice.create_range_values("total", str(roll), totals)
    chance = create_chance_value("chance", threshold_label, None)._replace(text="—")
    if at_least:
        chance = at_least[0]._replace(name="chance", label=threshold_label)
    mean = Value("mean", "Mean", totals.mean, formula=f"the average of {roll}")
    return Result([mean, chance], [minimum, maximum], notes, dice.visualizations)


CALCULATOR = Calculator(
    title="Dice",
    question="What are the odds on this roll?",
    summary="The exact odds of any roll, or the roll itself.",
    rule="index#any-roll",
    fields=(ROLL, AT_LEAST, *DICE_FIELDS),
    solve=solve,
    example={"at-least": "900"},
)
