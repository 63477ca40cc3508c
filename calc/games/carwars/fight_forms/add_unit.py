"""A vehicle's or pedestrian's design as a form."""

from collections import Counter

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Flag, Name, Rows
from calc.forms.fights.definition import AddUnitForm
from calc.forms.fights.shared_fields import read_count
from calc.forms.inputs import format_inputs, format_rows
from calc.games.carwars import fields
from calc.games.carwars.combat.model import MODEL
from calc.games.carwars.presenters.labels import format_armour_label
from calc.games.carwars.rules.design import (
    ARMOUR_BOUNDS,
    MISSILE_COUNT_BOUNDS,
    PEDESTRIAN_DP_BOUNDS,
    SIDES,
    VEHICLE_DP_BOUNDS,
    Armour,
    Missile,
    MissileLoad,
    PedestrianDesign,
    UnitDesign,
    VehicleDesign,
)
from calc.rules.rule_set import RuleSet

ARMOUR_FIELDS = [
    Count(
        side, format_armour_label(side), "30", maximum=ARMOUR_BOUNDS.maximum, is_user_supplied=True
    )
    for side in SIDES
]
LARGE = Flag("large", "Rig or larger", "no")
DP = Count(
    "dp",
    "DP",
    "3",
    minimum=PEDESTRIAN_DP_BOUNDS.minimum,
    maximum=PEDESTRIAN_DP_BOUNDS.maximum,
    hint="Count any body armour in",
    is_user_supplied=True,
)
VEHICLE_DP = Count(
    "vehicle-dp",  # in a force file, the key "dp" marks a pedestrian
    "DP",
    maximum=VEHICLE_DP_BOUNDS.maximum,
    hint="Inside the armour. With none, you apply what goes through",
    is_user_supplied=True,
)
CARRIES = Choice(
    "carries",
    "Carries",
    {"cruise": "Cruise missiles", "ballistic": "Ballistic missiles", "none": "No missiles"},
    "cruise",
)
COUNT = Count("count", "Missiles", "2", maximum=MISSILE_COUNT_BOUNDS.maximum)
LOAD_FIELDS = (
    *(CARRIES, fields.EITHER_CRUISE, fields.EITHER_BALLISTIC),
    *(fields.WARHEAD, fields.TARGETING, fields.HICAP, fields.NUCLEAR, COUNT),
)


class AddVehicleForm(AddUnitForm[UnitDesign]):
    label = "Add a vehicle"
    model = MODEL
    design_type = VehicleDesign
    name_field = Name("name", "Name", "Vehicle")

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields = (
            self.name_field,
            *ARMOUR_FIELDS,
            VEHICLE_DP,
            fields.SIZE,
            LARGE,
            *LOAD_FIELDS,
        )
        self.rows = Rows("missile type", LOAD_FIELDS)

    def read_design(self, context: CalculationContext, edited: UnitDesign | None) -> VehicleDesign:
        armour = Armour(*(context[field] for field in ARMOUR_FIELDS))
        size, is_large, dp = context[fields.SIZE], context[LARGE], context.get(VEHICLE_DP, 0)
        return VehicleDesign(armour, size, is_large, _read_loads(context), dp)

    def format_design(self, design: UnitDesign, rules: RuleSet) -> dict[str, str]:
        assert design.kind == "vehicle"
        values = {
            VEHICLE_DP.name: design.dp or "",
            fields.SIZE.name: design.size,
            LARGE.name: design.is_large,
            CARRIES.name: "none",
        }
        rows = format_rows(map(_get_load_values, design.loads))
        return format_inputs(design.armour._asdict() | values) | rows


class AddPedestrianForm(AddUnitForm[UnitDesign]):
    label = "Add a pedestrian"
    model = MODEL
    design_type = PedestrianDesign
    name_field = Name("name", "Name", "Pedestrian")

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields = (self.name_field, DP, fields.SIZE)

    def read_design(
        self, context: CalculationContext, edited: UnitDesign | None
    ) -> PedestrianDesign:
        return PedestrianDesign(context[DP], context[fields.SIZE])

    def format_design(self, design: UnitDesign, rules: RuleSet) -> dict[str, str]:
        assert design.kind == "pedestrian"
        return {DP.name: str(design.dp), fields.SIZE.name: str(design.size)}


def _read_loads(context: CalculationContext) -> tuple[MissileLoad, ...]:
    """Rows with the same missile become one load."""
    quantities = Counter[Missile]()
    for row in context.list_row_contexts():
        if row[CARRIES] != "none":
            missile = _read_missile(row)
            available = MISSILE_COUNT_BOUNDS.maximum - quantities[missile]
            quantities[missile] += read_count(row, COUNT, available)
    return tuple(MissileLoad(missile, count) for missile, count in quantities.items() if count)


def _read_missile(row: CalculationContext) -> Missile:
    if row[CARRIES] == "cruise":
        return fields.read_cruise_missile(row, fields.EITHER_CRUISE)
    missile = fields.read_ballistic_missile(row, fields.EITHER_BALLISTIC)
    if not missile.warhead_count:
        message = "It has no warheads. Enter at least 1, of either kind."
        raise row.create_input_error(fields.HICAP, message)
    return missile


def _get_load_values(load: MissileLoad) -> dict[str, object]:
    missile = load.missile
    values: dict[str, object] = {CARRIES.name: missile.kind, COUNT.name: load.quantity}
    if missile.kind == "cruise":
        values[fields.EITHER_CRUISE.name] = missile.model
        values[fields.WARHEAD.name] = missile.warhead
        values[fields.TARGETING.name] = missile.targeting
    else:
        values[fields.EITHER_BALLISTIC.name] = missile.model
        values[fields.HICAP.name] = missile.hicap_count
        values[fields.NUCLEAR.name] = missile.nuclear_count
    return values
