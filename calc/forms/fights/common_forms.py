"""The forms that every game has, apart from Edit."""

from typing import Any, ClassVar

from calc.combat.common_commands import AddUnit, AdvanceTurn, NewTurn, RemoveEntity
from calc.combat.roster import RosterEntry
from calc.combat.state import AnyFight, Entity, Unit
from calc.forms.context import CalculationContext
from calc.forms.fights.definition import AnyDefinition, report_added_unit
from calc.forms.fights.form import CommandForm, Report, Subject
from calc.results import Result
from calc.rules.rule_set import RuleSet


class CommonForm[Outcome](CommandForm[AnyFight, Outcome]):
    """A form that serves any game, through its definition."""

    def __init__(
        self, definition: AnyDefinition, fight: AnyFight, entity_id: str, rules: RuleSet
    ) -> None:
        self.definition = definition
        super().__init__(fight, entity_id, rules)


class NextTurnForm(CommonForm[NewTurn]):
    label = "Next turn"
    subject = "fight"

    def read_command(self, context: CalculationContext) -> AdvanceTurn:
        return AdvanceTurn(self.definition.model)

    def present_outcome(self, context: CalculationContext, outcome: NewTurn) -> Report:
        fight, presenter = outcome.fight, self.definition.presenter
        notes = presenter.describe_new_turn(fight, outcome.game_outcome, self.labels)
        for unit, note in outcome.expired_notes:
            text = presenter.format_note(note._replace(last_turn=None))
            notes.append(f"{unit.name}: “{text}” has expired.")
        return Report(f"Turn {fight.turn} begins.", Result((), notes=notes))


class CopyUnitForm(CommonForm[Unit[Any, Any]]):
    label = "Add a fresh copy"
    subject = "unit"
    is_in_menu = True
    is_offered_when_destroyed = True

    def read_command(self, context: CalculationContext) -> AddUnit:
        unit = self.fight.units[self.entity_id]
        return AddUnit(self.definition.model, unit.name, unit.design, unit.side_id)

    def present_outcome(self, context: CalculationContext, outcome: Unit[Any, Any]) -> Report:
        return report_added_unit(outcome)


class AddFromRosterForm(CommonForm[Unit[Any, Any]]):
    label = "Add"
    subject = "fight"

    def __init__(
        self,
        definition: AnyDefinition,
        fight: AnyFight,
        entry: RosterEntry,
        side_id: str,
        rules: RuleSet,
    ) -> None:
        self.entry = entry
        super().__init__(definition, fight, side_id, rules)

    def read_command(self, context: CalculationContext) -> AddUnit:
        return AddUnit(self.definition.model, self.entry.name, self.entry.design, self.entity_id)

    def present_outcome(self, context: CalculationContext, outcome: Unit[Any, Any]) -> Report:
        return report_added_unit(outcome)


class RemoveUnitForm(CommonForm[Entity]):
    label = "Remove"
    subject: ClassVar[Subject] = "unit"
    is_in_menu = True
    is_offered_when_destroyed = True

    def read_command(self, context: CalculationContext) -> RemoveEntity:
        return RemoveEntity(self.entity_id)

    def present_outcome(self, context: CalculationContext, outcome: Entity) -> Report:
        return Report(f"{outcome.name} is removed.")


class RemoveSalvoForm(RemoveUnitForm):
    subject = "salvo"
