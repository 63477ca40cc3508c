"""A ship's design as a form."""

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Count, Name, Rows
from calc.forms.fights.definition import AddUnitForm
from calc.forms.inputs import format_rows
from calc.games.fullthrust import fields
from calc.games.fullthrust.combat.model import MODEL
from calc.games.fullthrust.rules.defence import flies_in_groups
from calc.games.fullthrust.rules.design import (
    DEFAULT_HULL_ROW_COUNT,
    FITTING_BOUNDS,
    HULL_ROW_BOUNDS,
    Armament,
    DefenceFitting,
    ShipDesign,
)
from calc.rules.rule_set import RuleSet

NAME = Name("name", "Name", "Ship")
HULL_ROWS = Count(
    "hull-rows",
    "Hull rows",
    str(DEFAULT_HULL_ROW_COUNT),
    minimum=HULL_ROW_BOUNDS.minimum,
    maximum=HULL_ROW_BOUNDS.maximum,
)
HML_TUBES = Count("tubes", "HML tubes", "1", maximum=FITTING_BOUNDS.maximum)
SML_TUBES = Count("sml", "SML tubes", "0", maximum=FITTING_BOUNDS.maximum, group=MORE_OPTIONS_GROUP)


class AddShipForm(AddUnitForm[ShipDesign]):
    label = "Add a ship"
    model = MODEL
    name_field = NAME

    def declare_fields(self, rules: RuleSet) -> None:
        protection = (
            fields.HULL,
            HULL_ROWS,
            fields.ARMOUR,
            fields.SCREEN,
            fields.DEFENCES,
            fields.GROUPS,
        )
        self.fields = (NAME, *protection, *fields.LOAD_FIELDS, HML_TUBES, SML_TUBES)
        self.rows = Rows("missile type", fields.LOAD_FIELDS)

    def read_design(self, context: CalculationContext, edited: ShipDesign | None) -> ShipDesign:
        hull, armour = context[fields.HULL], tuple(context[fields.ARMOUR])
        screen, counts = context[fields.SCREEN], context.get_row_counts(fields.DEFENCES)
        defences = [DefenceFitting(defence, count) for defence, count in counts.items() if count]
        fighter_groups = None
        if any(flies_in_groups(context.rules, defence) for defence, _ in defences):
            fighter_groups = context[fields.GROUPS]
        if edited:
            # A defence whose house rule is off has no input, and is kept.
            defences += [fitting for fitting in edited.defences if fitting.defence not in counts]
        armament = Armament(fields.read_loads(context), 0, 0)
        if armament.count_missiles("magazine"):
            armament = Armament(armament.loads, context[HML_TUBES], context[SML_TUBES])
        return ShipDesign(
            hull, armour, screen, tuple(defences), fighter_groups, armament, context[HULL_ROWS]
        )

    def format_design(self, design: ShipDesign, rules: RuleSet) -> dict[str, str]:
        texts = fields.format_defence_inputs(design, rules.game) | {
            fields.HULL.name: str(design.hull),
            HULL_ROWS.name: str(design.hull_row_count),
            fields.ARMOUR.name: fields.format_layers(design.armour),
            fields.SCREEN.name: str(design.screen),
            fields.RACKS.name: "0",
        }
        texts |= format_rows(load._asdict() for load in design.armament.loads)
        if design.armament.count_missiles("magazine"):
            texts[HML_TUBES.name] = str(design.armament.hml_tubes)
            texts[SML_TUBES.name] = str(design.armament.sml_tubes)
        return texts
