"""A ship's price, where its edition has one. The survey has no damage rules, so no matchup."""

from calc.combat.force import UnitInputs
from calc.forms.context import CalculationContext
from calc.forms.forces.definition import (
    Cost,
    ForceDefinition,
    create_base_price_field,
    read_price,
    sum_costs,
)
from calc.forms.inputs import Inputs
from calc.games.magazines.fields import SHIP_FIELDS
from calc.games.magazines.fight_forms import definition
from calc.games.magazines.fight_forms.add_ship import EDITION
from calc.games.magazines.rules.design import ShipDesign
from calc.games.magazines.rules.editions import compute_inventory

BASE_PRICE = create_base_price_field("Rest of the ship", "Cr", "All that the survey does not price")


def convert_capacity(inputs: Inputs) -> UnitInputs:
    texts = {field.name: inputs.texts[field.name] for field in SHIP_FIELDS}
    if (edition := inputs.texts[EDITION.name]) in EDITION.get_options(inputs.game):
        texts[EDITION.name] = edition
    return texts


class MagazinesForces(ForceDefinition[ShipDesign]):
    fight = definition.DEFINITION
    currency = "Cr"
    extra_fields = (BASE_PRICE,)
    converters = {"magazine-capacity": convert_capacity}  # noqa: RUF012

    def read_cost(self, context: CalculationContext, design: ShipDesign) -> Cost:
        stock_cost = compute_inventory(context.rules, design).stock.cost
        if stock_cost is None:
            omission = "hull, drives, mounts and missiles"
        elif design.edition == "ffs":
            omission = "hull, drives, workstations, communicators and missiles"
        else:
            omission = "hull, drives and mounts"
        return sum_costs([read_price(context, BASE_PRICE, omission), Cost(stock_cost or 0)])


DEFINITION = MagazinesForces()
