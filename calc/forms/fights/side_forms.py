"""Naming a fight and its sides, and giving a side to the units that have none."""

from calc.combat.referee_commands import AssignSides, NameSides
from calc.combat.sides import SIDE_IDS
from calc.combat.state import AnyFight
from calc.forms.context import CalculationContext
from calc.forms.fields import Name
from calc.forms.fights.common_forms import CommonForm
from calc.forms.fights.form import Report
from calc.forms.fights.shared_fields import create_side_choice
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

FIGHT_NAME = Name("name", "Name of the fight")
NEW_SIDE = Name("new-side", "Another side", hint="Type its name to add it")


class NameAndSidesForm(CommonForm[AnyFight]):
    label = "Name and sides"
    subject = "fight"
    confirm_label = "Save"

    def declare_fields(self, rules: RuleSet) -> None:
        self.name_fields = [
            Name(f"side-{side_id.lower()}", f"Side {side_id}", side.name)
            for side_id, side in self.fight.sides.items()
        ]
        if len(self.fight.sides) < len(SIDE_IDS):
            self.name_fields.append(NEW_SIDE)
        self.fields = (FIGHT_NAME, *self.name_fields)
        self.defaults = {FIGHT_NAME.name: self.fight.name}

    def read_command(self, context: CalculationContext) -> NameSides:
        side_names = filter(None, map(context.get_optional, self.name_fields))
        return NameSides(context.get(FIGHT_NAME, ""), tuple(side_names))

    def present_outcome(self, context: CalculationContext, outcome: AnyFight) -> Report:
        sides = ", ".join(f"{side.name} ({side_id})" for side_id, side in outcome.sides.items())
        return Report(f"{outcome.name or 'The fight'} has these sides: {sides}.")


class AssignSidesForm(CommonForm[int]):
    label = "Assign sides"
    subject = "fight"

    @classmethod
    def is_offered(cls, fight: AnyFight, entity_id: str) -> bool:
        return any(unit.side_id is None for unit in fight.units.values())

    def declare_fields(self, rules: RuleSet) -> None:
        """Sides were usually added one after the other, so the units start evenly divided."""
        units = [unit for unit in self.fight.units.values() if unit.side_id is None]
        side_ids = list(self.fight.sides)
        self.side_fields = {
            unit.id: create_side_choice(
                self.fight,
                side_ids[index * len(side_ids) // len(units)],
                f"side-of-{unit.id}",
                unit.name,
            )
            for index, unit in enumerate(units)
        }
        self.fields = list(self.side_fields.values())

    def read_command(self, context: CalculationContext) -> AssignSides:
        return AssignSides({unit_id: context[field] for unit_id, field in self.side_fields.items()})

    def present_outcome(self, context: CalculationContext, outcome: int) -> Report:
        return Report(f"Sides are assigned to {format_count(outcome, 'unit')}.")
