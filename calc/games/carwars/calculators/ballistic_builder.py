from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Count
from calc.games.carwars.fields import BALLISTIC, BASING, HICAP, NUCLEAR, read_ballistic_missile
from calc.games.carwars.presenters.totals import create_cost_value, create_total_value
from calc.games.carwars.rules.ballistic_building import compute_ballistic_totals
from calc.games.carwars.rules.design import MISSILE_COUNT_BOUNDS
from calc.results import Result, Value

COUNT = Count("count", "Missiles", "1", maximum=MISSILE_COUNT_BOUNDS.maximum)
NUCLEAR_COST = Count(
    "warhead-cost",
    "Nuclear warhead cost",
    maximum=10**10,
    unit="$",
    hint="For one, from the Catalog From Hell",
    is_user_supplied=True,
)


def solve(context: CalculationContext) -> Result:
    missile = read_ballistic_missile(context, BALLISTIC)
    nuclear_cost = context.get_optional(NUCLEAR_COST) if missile.nuclear_count else None
    count, basing = context[COUNT], context[BASING]
    totals = compute_ballistic_totals(context.rules, missile, nuclear_cost, count, basing)
    headline = [
        create_cost_value("cost", "Total cost", totals.overall.cost),
        create_total_value("weight", "Weight", totals.overall.weight, "lb"),
        create_total_value("spaces", "Spaces", totals.overall.spaces),
    ]
    details = [
        create_cost_value("missile_cost", "One armed missile", totals.missile_cost),
        create_cost_value("basing_cost", "Basing", totals.basing_cost),
    ]
    if basing != "vehicle":
        details += [Value(f"{row.key}s", f"{row.label}s", number) for number, row in totals.gear]
    if missile.nuclear_count:
        max_rating = context.rules.get_row("payload", missile.model).get_integer("rating")
        details.append(Value("largest_warhead", "Largest warhead", max_rating, "KT"))
    links = []
    if missile.warhead_count:
        details.append(
            Value("decoys", "Decoys with each warhead", context.rules.get_integer("decoys"))
        )
        inputs = {"warheads": missile.warhead_count, "nuclear": missile.nuclear_count}
        links.append(context.create_link("Roll to hit", "ballistic-strike", inputs))
    return Result(headline, details, links=links, is_unit_design=True)


CALCULATOR = Calculator(
    title="Ballistic missile builder",
    question="What do my ballistic missiles and their base cost?",
    summary="Cost, weight and spaces of ballistic missiles in a vehicle, submarine or silo.",
    rule="ballistic#basing",
    fields=(BALLISTIC, COUNT, BASING, HICAP, NUCLEAR, NUCLEAR_COST),
    solve=solve,
)
