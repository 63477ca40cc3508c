"""The Jam and Roll the pull-up forms."""

from icepool import Die

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Flag
from calc.forms.fights.form import DiceCommandForm, Report
from calc.games.carwars.combat.jamming import (
    JammingResolution,
    RollJamming,
    can_be_jammed,
    needs_pull_up_roll,
)
from calc.games.carwars.combat.state import Fight
from calc.games.carwars.rules.jamming import CLIMBING, DESTROYED, RECOVERED, UNAFFECTED
from calc.games.carwars.rules.variants import BREAK_UP
from calc.results import Result
from calc.rules.rule_set import RuleSet

FOLLOW = Flag("to-the-end", "Follow a climb to its end", "no", hint="No: roll this turn only")
STATE_PHRASES = {
    UNAFFECTED: "shrugs off the jamming",
    CLIMBING: "is pulling up, out of control",
    RECOVERED: "pulls up, and recovers",
    DESTROYED: "pulls up, and breaks apart",
}


class JamForm(DiceCommandForm[Fight, Die[str], JammingResolution]):
    label = "Jam"
    subject = "salvo"
    error_field = FOLLOW

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return can_be_jammed(fight.salvos[entity_id].flight)

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.fields = (FOLLOW, *DICE_FIELDS, BREAK_UP)

    def read_command(self, context: CalculationContext) -> RollJamming:
        return RollJamming(self.entity_id, context[FOLLOW])

    def present_preview(self, dice: DicePresenter, preview: Die[str]) -> Result:
        headline = [
            dice.create_predicate_value("destroyed", "Destroyed", preview, DESTROYED.__eq__),
            dice.create_predicate_value("recovered", "Recovered", preview, RECOVERED.__eq__),
        ]
        if self.salvo.flight.is_climbing:
            return Result(headline)
        affected = dice.create_predicate_value(
            "affected", "Missile affected", preview, UNAFFECTED.__ne__
        )
        return Result([affected, *headline])

    def present_outcome(self, dice: DicePresenter, outcome: JammingResolution) -> Report:
        title = f"{self.salvo.name} {STATE_PHRASES[outcome.state]}."
        return Report(title, self.present_preview(dice, outcome.states))


class PullUpForm(JamForm):
    label = "Roll the pull-up"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return needs_pull_up_roll(fight.salvos[entity_id].flight)
