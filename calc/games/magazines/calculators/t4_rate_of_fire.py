from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Number
from calc.games.magazines.rules.t4 import compute_power_multiple
from calc.results import Result, Value
from calc.text.formatting import format_number

BASE_RATE = Number(
    "base-rof",
    "Base rate of fire",
    "10",
    minimum=1,
    maximum=900,
    unit_aliases=("ROF",),
    hint="The ROF in the book's turret table",
    is_user_supplied=True,
    shared_key="base-rof",
)
TARGET_RATE = Number(
    "rof", "Rate of fire wanted", "50", minimum=1, maximum=900, unit_aliases=("ROF",)
)


def solve(context: CalculationContext) -> Result:
    base_rate, target_rate = context[BASE_RATE], context[TARGET_RATE]
    with context.attribute_errors_to(TARGET_RATE):
        multiple = compute_power_multiple(context.rules, base_rate, target_rate)
    power = Value("power_multiple", "Multiply the turret's power by", multiple)
    if multiple is None:
        note = (
            f"No turret can go above a rate of fire of {context.rules.get_integer('t4-top-rate')}."
        )
        headline = [Value("allowed", "Within the limit", False), power._replace(text="—")]
        return Result(headline, notes=[note])
    formula = f"{format_number(target_rate)} ÷ {format_number(base_rate)}"
    return Result([power._replace(formula=formula), Value("allowed", "Within the limit", True)])


CALCULATOR = Calculator(
    title="T4 rate of fire",
    summary="The power that a faster-firing T4 turret needs.",
    rule="later#t4-starships",
    fields=(BASE_RATE, TARGET_RATE),
    solve=solve,
    question="How much more power does a faster T4 turret need?",
)
