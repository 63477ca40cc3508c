"""A ship's design as a form."""

from typing import cast

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Name, create_row_options
from calc.forms.fights.definition import AddUnitForm, report_added_unit
from calc.forms.fights.form import Report
from calc.forms.inputs import format_inputs
from calc.games.magazines import fields
from calc.games.magazines.combat import building
from calc.games.magazines.combat.model import MODEL
from calc.games.magazines.combat.state import Ship
from calc.games.magazines.presenters.capacity import create_headline, list_omission_notes
from calc.games.magazines.rules.design import (
    CARGO,
    HULL_BOUNDS,
    SPARE_BOUNDS,
    EditionId,
    ShipDesign,
)
from calc.games.magazines.rules.editions import EDITIONS, compute_inventory
from calc.results import Result
from calc.rules.rule_set import RuleSet

NAME = Name("name", "Name", "Ship")
EDITION = Choice("edition", "Edition", create_row_options("editions"), "book2")
ABOARD = Count(
    "aboard",
    "Missiles aboard",
    maximum=SPARE_BOUNDS.maximum,
    hint="The survey does not say what these mounts hold",
    is_user_supplied=True,
)
HULL = Count(
    "hull",
    "Damage that destroys it",
    minimum=HULL_BOUNDS.minimum,
    maximum=HULL_BOUNDS.maximum,
    hint="From your rulebook. Leave empty to keep only a running total",
    is_user_supplied=True,
)
HAND_LOADING_NOTE = "Its cargo is loaded by hand, once a facility has no missile in a cradle."


class AddShipForm(AddUnitForm[ShipDesign]):
    label = "Add a ship"
    model = MODEL
    name_field = NAME

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields = (NAME, EDITION, ABOARD, *fields.SHIP_FIELDS, HULL)
        if ships := list(self.fight.units.values()):
            self.defaults = {EDITION.name: ships[-1].design.edition}

    def read_design(self, context: CalculationContext, edited: ShipDesign | None) -> ShipDesign:
        edition = cast(EditionId, context[EDITION])
        fittings = fields.read_fittings(context, [EDITIONS[edition]])
        if EDITIONS[edition].hand_loads_cargo:
            fittings = fittings._replace(cargo=context[fields.CARGO])
        design, inventory = fields.read_design(context, edition, fittings)
        design = design._replace(hull=context.get_optional(HULL))
        batteries = building.list_firing_batteries(design, inventory)
        with context.attribute_errors_to(fields.TURRETS):
            building.check_mount_count(batteries)
        with context.attribute_errors_to(fields.LAUNCHERS):
            building.check_launcher_count(batteries)
        if building.has_stated_capacity(batteries):
            return design
        aboard_count = context.get_optional(ABOARD)
        if aboard_count is None:
            raise context.create_input_error(
                ABOARD, "Enter how many missiles the ship carries for these mounts."
            )
        return design._replace(aboard_count=aboard_count)

    def format_design(self, design: ShipDesign, rules: RuleSet) -> dict[str, str]:
        values = {EDITION.name: design.edition, ABOARD.name: design.aboard_count}
        return format_inputs(values | {HULL.name: design.hull}) | fields.format_ship_inputs(design)

    def present_outcome(self, context: CalculationContext, outcome: Ship) -> Report:
        inventory = compute_inventory(context.rules, outcome.design)
        notes = [] if outcome.state.mounts else ["It has no mount that can fire."]
        headline = []
        if building.has_uncounted_cargo(outcome.design):
            context.rules.cite_ruling("M15")
            notes.append(HAND_LOADING_NOTE)
            omitted_fittings = [kind for kind in inventory.omitted_fittings if kind != CARGO]
            inventory = inventory._replace(omitted_fittings=omitted_fittings)
        elif outcome.design.aboard_count is None:
            headline = [value for value in create_headline(inventory) if value.datum is not None]
        result = Result(headline, notes=notes + list_omission_notes(inventory))
        return report_added_unit(outcome)._replace(result=result)
