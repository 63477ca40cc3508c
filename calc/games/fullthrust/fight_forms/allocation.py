"""Giving salvos their targets, one salvo at a time or all at once."""

from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.target_choice import TargetChoice
from calc.games.fullthrust.combat.attack import AllocateSalvos
from calc.games.fullthrust.combat.model import MODEL
from calc.games.fullthrust.combat.state import Fight, MissileSalvo
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

NO_TARGET_LABEL = "None yet"


class AllocateForm(CommandForm[Fight, Sequence[MissileSalvo]]):
    label = "Allocate salvos"
    subject = "fight"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(fight.salvos)

    def declare_fields(self, rules: RuleSet) -> None:
        self.target_fields = {
            salvo.id: TargetChoice(
                salvo,
                MODEL.list_targets(self.fight, salvo.owner_id),
                salvo.flight.target_id,
                no_target_label=NO_TARGET_LABEL,
                name=f"target-of-{salvo.id}",
                label=salvo.name,
            )
            for salvo in self.fight.salvos.values()
        }
        self.fields = list(self.target_fields.values())

    def read_command(self, context: CalculationContext) -> AllocateSalvos:
        return AllocateSalvos(
            {
                salvo_id: field.read_optional_id(context)
                for salvo_id, field in self.target_fields.items()
            }
        )

    def present_outcome(
        self, context: CalculationContext, outcome: Sequence[MissileSalvo]
    ) -> Report:
        return Report(f"The targets of {format_count(len(outcome), 'salvo')} are set.")
