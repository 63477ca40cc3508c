"""A salvo's optional target: its field, and the form that changes it."""

from calc.forms.context import CalculationContext
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.target_choice import TargetChoice
from calc.games.magazines.combat.attack import Retarget
from calc.games.magazines.combat.model import MODEL
from calc.games.magazines.combat.state import Fight, MissileSalvo, Ship
from calc.rules.rule_set import RuleSet

NO_TARGET_LABEL = "None on the board"


def create_salvo_target_choice(fight: Fight, salvo: MissileSalvo) -> TargetChoice:
    targets = MODEL.list_targets(fight, salvo.owner_id)
    return TargetChoice(salvo, targets, salvo.flight.target_id, no_target_label=NO_TARGET_LABEL)


class RetargetForm(CommandForm[Fight, Ship | None]):
    label = "Change target"
    subject = "salvo"
    is_in_menu = True

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(MODEL.list_targets(fight, fight.salvos[entity_id].owner_id))

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.target_field = create_salvo_target_choice(self.fight, self.salvo)
        self.fields = (self.target_field,)

    def read_command(self, context: CalculationContext) -> Retarget:
        return Retarget(self.salvo.id, self.target_field.read_optional_id(context))

    def present_outcome(self, context: CalculationContext, outcome: Ship | None) -> Report:
        return Report(f"{self.salvo.name} is aimed at {outcome.name if outcome else 'nothing'}.")
