from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Count
from calc.games.carwars.fields import (
    CONSOLE,
    CRUISE,
    LAUNCH,
    LINKS,
    TARGETING,
    WARHEAD,
    WARHEAD_COST,
    read_installation,
)
from calc.games.carwars.presenters.totals import create_cost_value, create_total_value
from calc.games.carwars.rules import cruise_building as building
from calc.games.carwars.rules.design import MISSILE_COUNT_BOUNDS
from calc.results import Result, Value

COUNT = Count("count", "Missiles", "1", maximum=MISSILE_COUNT_BOUNDS.maximum)
VEHICLE = Count(
    "vehicle-spaces", "Vehicle spaces", "50", maximum=10**6, shared_key="vehicle-spaces"
)


def solve(context: CalculationContext) -> Result:
    installation = read_installation(context, CRUISE)
    battery = building.Battery(context[COUNT], int(context[CONSOLE]), context[LINKS])
    with context.attribute_errors_to(CRUISE):
        missile_totals = building.compute_missile_totals(context.rules, installation)
        battery_totals = building.compute_battery_totals(context.rules, installation, battery)
    totals = [
        create_cost_value("cost", "Total cost", battery_totals.cost),
        create_total_value("weight", "Weight", battery_totals.weight, "lb"),
        create_total_value("spaces", "Spaces inside", battery_totals.spaces),
    ]
    details = [
        create_cost_value("missile_cost", "Each missile's cost", missile_totals.cost),
        create_total_value("missile_weight", "Each missile's weight", missile_totals.weight, "lb"),
        create_total_value("missile_spaces", "Each missile's spaces", missile_totals.spaces),
    ]
    links = [context.create_link("Roll to hit", "cruise-strike")]
    if building.get_mount_location(context.rules, installation.launch) == "roof":
        mount_count = building.count_roof_mounts(context.rules, context[VEHICLE])
        capacity = Value("roof_mounts", "The roof can carry", mount_count, "missiles")
        if battery.missile_count > mount_count:
            note = (
                f"Each missile on the roof needs {context.rules.get_integer('roof-spaces')} "
                "vehicle spaces."
            )
            fits = Value("fits", "Fits on the roof", False)
            return Result([fits, capacity], [*totals, *details], [note], links=links)
        details.append(capacity)
    return Result(totals, details, links=links, is_unit_design=True)


CALCULATOR = Calculator(
    title="Cruise missile builder",
    question="What do my cruise missiles cost and weigh?",
    summary="Cost, weight and spaces of cruise missiles with their warhead and launch gear.",
    rule="cruise#missile-and-warhead",
    fields=(CRUISE, WARHEAD, WARHEAD_COST, TARGETING, LAUNCH, VEHICLE, COUNT, CONSOLE, LINKS),
    solve=solve,
    example={"warhead": "fuel-air"},
)
