from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Flag
from calc.games.phaseworld.fields import PRICE, SMART_PRICE
from calc.games.phaseworld.rules.missiles import (
    Price,
    compute_guidance_price,
    compute_missile_price,
)
from calc.results import Result, Value

FTL = Flag("ftl", "FTL", "yes")
TACHYON = Flag("tachyon", "Tachyon beams", "no")
BRILLIANT = Flag("brilliant", "Brilliant guidance", "no")


def solve(context: CalculationContext) -> Result:
    missile = compute_missile_price(
        context.rules, context.get_optional(PRICE), is_ftl=context[FTL], is_tachyon=context[TACHYON]
    )
    factor, cost = _create_price_values("missile", missile)
    total = Value("total_cost", "Total cost", missile.cost, "credits")
    factors, costs = [factor], [cost]
    if context[BRILLIANT]:
        guidance = compute_guidance_price(
            context.rules, "brilliant", context.get_optional(SMART_PRICE)
        )
        guidance_factor, guidance_cost = _create_price_values("guidance", guidance)
        factors.append(guidance_factor)
        costs = [cost._replace(caveat="without guidance"), guidance_cost]
        if missile.cost is not None and guidance.cost is not None:
            formula = f"{missile.cost:,} + {guidance.cost:,}"
            total = total._replace(datum=missile.cost + guidance.cost, formula=formula)
        elif missile.cost is not None:
            total = total._replace(caveat="leaves out brilliant guidance: enter the smart price")
    if missile.cost is None:
        note = "The article gives no prices. Enter one from your own books."
        return Result([*factors, total], costs, [note], is_unit_design=True)
    return Result([total, *factors], costs, is_unit_design=True)


def _create_price_values(name: str, price: Price) -> tuple[Value, Value]:
    return (
        Value(f"{name}_factor", f"{name.title()} multiple", price.factor, text=f"×{price.factor}"),
        Value(f"{name}_cost", f"{name.title()} cost", price.cost, "credits"),
    )


CALCULATOR = Calculator(
    title="Phase World cost",
    question="What does this missile cost?",
    summary="What FTL, tachyon beams and brilliant guidance do to a missile's price.",
    rule="ftl#cost",
    fields=(FTL, TACHYON, BRILLIANT, PRICE, SMART_PRICE),
    solve=solve,
    example={"tachyon": "yes"},
)
