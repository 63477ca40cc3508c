"""A vehicle's price, and its cruise missiles as the salvo calculator's inputs."""

from collections import Counter
from collections.abc import Collection, Sequence

from calc.combat.force import UnitInputs
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count
from calc.forms.forces.definition import (
    Cost,
    ForceDefinition,
    MatchupDefinition,
    create_base_price_field,
    read_price,
    sum_costs,
)
from calc.forms.inputs import Inputs, format_rows
from calc.games.carwars import fields
from calc.games.carwars.fight_forms import definition
from calc.games.carwars.fight_forms.add_unit import CARRIES, COUNT, DP
from calc.games.carwars.rules import cruise_building
from calc.games.carwars.rules.ballistic_building import compute_ballistic_totals
from calc.games.carwars.rules.design import SIDES, CruiseMissile, UnitDesign, list_loads
from calc.games.carwars.rules.totals import Sum
from calc.games.carwars.rules.variants import LOWEST_ROLL, PEDESTRIAN_RING
from calc.results import Result
from calc.rules.rule_set import RuleSet

BASE_PRICE = create_base_price_field("Rest of the unit", "$", "All but missiles and launch gear")
# Both builders have an input of this name, each with a hint that names its own book.
WARHEAD_COST = Count(
    fields.WARHEAD_COST.name, "Cost of one warhead", maximum=fields.WARHEAD_COST.maximum, unit="$"
)
FACING = Choice("facing", "Side struck", {side: side.title() for side in SIDES}, SIDES[0])


def count_cruise_missiles(designs: Sequence[UnitDesign]) -> Counter[CruiseMissile]:
    counts = Counter[CruiseMissile]()
    for missile, quantity in (load for design in designs for load in list_loads(design)):
        if missile.kind == "cruise":
            counts[missile] += quantity
    return counts


class CarWarsMatchup(MatchupDefinition[UnitDesign]):
    calculator_id = "cruise-salvo"
    fields = (fields.MILES, FACING, fields.SPEED, fields.RADAR_JAMMED, LOWEST_ROLL, PEDESTRIAN_RING)
    local_names = (FACING.name,)
    assumptions = (
        "A vehicle fires all its cruise missiles, none is shot down, and a miss does no damage. "
        "The kill of a vehicle is a breach of the side struck. Ballistic warheads have no stated "
        "damage, so they are left out."
    )

    def is_armed(self, rules: RuleSet, design: UnitDesign) -> bool:
        return bool(count_cruise_missiles([design]))

    def create_attack_inputs(
        self, context: CalculationContext, attackers: Sequence[UnitDesign], target: UnitDesign
    ) -> dict[str, str]:
        rows = format_rows(
            {"missile": model, "warhead": warhead, "targeting": targeting, "count": count}
            for (model, warhead, targeting, _), count in count_cruise_missiles(attackers).items()
        )
        rows[fields.SIZE.name] = str(target.size)
        if target.kind == "pedestrian":
            return rows | {"target": "pedestrian", "dp": str(target.dp)}
        armour = target.armour[SIDES.index(context[FACING])]
        return rows | {"target": "large" if target.is_large else "vehicle", "armour": str(armour)}

    def list_remarks(self, result: Result) -> Sequence[str]:
        return result.notes


def convert_builder(inputs: Inputs, kind: str) -> UnitInputs:
    """The builders' other inputs have the names of a unit's."""
    return inputs.texts | {CARRIES.name: kind, kind: inputs.texts["missile"]}


class CarWarsForces(ForceDefinition[UnitDesign]):
    fight = definition.DEFINITION
    currency = "$"
    extra_fields = (fields.CONSOLE, fields.LINKS, BASE_PRICE)
    extra_row_fields = (fields.LAUNCH, fields.BASING, WARHEAD_COST)
    matchup = CarWarsMatchup()
    converters = {  # noqa: RUF012
        "cruise-builder": lambda inputs: convert_builder(inputs, "cruise"),
        "ballistic-builder": lambda inputs: convert_builder(inputs, "ballistic"),
    }

    def get_form_id(self, input_names: Collection[str]) -> str:
        is_pedestrian = DP.name in map(str.lower, input_names)
        return "add-pedestrian" if is_pedestrian else "add-vehicle"

    def read_cost(self, context: CalculationContext, design: UnitDesign) -> Cost:
        costs = [read_price(context, BASE_PRICE, f"the {design.kind} itself")]
        is_first_battery = True
        for row in context.list_row_contexts() if list_loads(design) else ():
            if row[CARRIES] == "none" or not row[COUNT]:
                continue
            if row[CARRIES] == "cruise":
                total = _read_cruise_cost(row, has_controls=is_first_battery)
                is_first_battery = False
            else:
                total = _read_ballistic_cost(row)
            if total is None:
                costs.append(Cost(0, (f"{row[CARRIES]} missiles whose warhead has no price",)))
            else:
                costs.append(Cost(total.total, total.omitted_labels))
        return sum_costs(costs)


def _read_cruise_cost(row: CalculationContext, *, has_controls: bool) -> Sum | None:
    """One console and one set of links serve every row, so only one row `has_controls`."""
    installation = fields.read_installation(row, fields.EITHER_CRUISE)
    battery = cruise_building.Battery(row[COUNT], console_count=0)
    if has_controls:
        battery = cruise_building.Battery(row[COUNT], int(row[fields.CONSOLE]), row[fields.LINKS])
    with row.attribute_errors_to(fields.EITHER_CRUISE):
        return cruise_building.compute_battery_totals(row.rules, installation, battery).cost


def _read_ballistic_cost(row: CalculationContext) -> Sum | None:
    missile = fields.read_ballistic_missile(row, fields.EITHER_BALLISTIC)
    warhead_cost = row.get_optional(WARHEAD_COST) if missile.nuclear_count else None
    count, basing = row[COUNT], row[fields.BASING]
    return compute_ballistic_totals(row.rules, missile, warhead_cost, count, basing).overall.cost


DEFINITION = CarWarsForces()
