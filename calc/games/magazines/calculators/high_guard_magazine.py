from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Count, Number
from calc.games.magazines.rules.high_guard import (
    Warship,
    compute_averaging_divisor,
    compute_magazine,
)
from calc.games.magazines.rules.variants import POINTS_COUNTED
from calc.results import Result, Value, create_modifier_value, create_money_value
from calc.text.arithmetic import round_half_up
from calc.text.formatting import format_number, format_number_near_threshold


def _create_points_field(name: str, label: str, default: str) -> Count:
    hint = "Missile points, from the book's table"
    return Count(
        name,
        label,
        default,
        maximum=10**7,
        unit_aliases=("pts",),
        hint=hint,
        is_user_supplied=True,
        shared_key=name,
    )


BAY_POINTS = _create_points_field("bay-points", "Bay points", "50")
TURRET_POINTS = _create_points_field("turret-points", "Turret points", "12")
TONS = Number(
    "tons", "Ship's size", "5000", minimum=1, maximum=10**9, unit="tons", shared_key="ship-tons"
)


def solve(context: CalculationContext) -> Result:
    ship = Warship(context[TONS], context[BAY_POINTS], context[TURRET_POINTS])
    details = [
        _create_averaged_value(context, ship),
        create_modifier_value(
            "salvo_dm", "DM for firing everything at once", context.rules.get_integer("hg-salvo")
        ),
    ]
    with context.attribute_errors_to(TONS):
        magazine = compute_magazine(context.rules, ship)
    if magazine is None:
        note = "With no missile bay there is no magazine, and no bombing."
        return Result([Value("allowed", "Magazine allowed", False)], details, [note])
    formula = f"{format_number(magazine.tons)} × {magazine.price_per_ton:,}"
    headline = [
        Value("magazine_tons", "Magazine", magazine.tons, "tons"),
        Value("bombing_factor", "Bombing factor", magazine.bombing_factor),
        create_money_value("cost", "Cost", magazine.cost, "Cr", formula),
    ]
    return Result(headline, details)


def _create_averaged_value(context: CalculationContext, ship: Warship) -> Value:
    divisor = compute_averaging_divisor(context.rules, ship)
    points = ship.points / divisor
    formula = f"{ship.points:,} ÷ {format_number(divisor, decimal_places=6)}"
    # Any whole number may be a step on the book's rating chart.
    text = format_number_near_threshold(points, round_half_up(points))
    return Value("averaged", "Points for the rating chart", points, formula=formula, text=text)


CALCULATOR = Calculator(
    title="High Guard magazine",
    summary="A first-edition magazine's size and cost, and the ship's bombing factor.",
    rule="high-guard#magazine-and-bombing-factor",
    fields=(BAY_POINTS, TURRET_POINTS, TONS, POINTS_COUNTED),
    solve=solve,
    question="How big a magazine does my High Guard ship need to bomb a world?",
)
