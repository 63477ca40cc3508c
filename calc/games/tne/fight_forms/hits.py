"""The forms that record what the core rules make of a ship's hits."""

from calc.forms.context import CalculationContext
from calc.forms.fields import Count, Flag
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.games.tne.combat.hits import ResolveHits
from calc.games.tne.combat.state import Fight, Ship
from calc.games.tne.fight_forms.current_values import COUNTER_BOUNDS
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

RESOLVED = Count(
    "count", "Hits resolved", maximum=COUNTER_BOUNDS.maximum, hint="Leave empty for all"
)


class ResolveHitsForm(CommandForm[Fight, Ship]):
    label = "Resolve hits"
    confirm_label = "Mark resolved"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        state = fight.units[entity_id].state
        return state.unresolved_hit_count + state.direct_kill_count > 0

    def declare_fields(self, rules: RuleSet) -> None:
        self.state = self.fight.units[self.entity_id].state
        default, hint = "no", ""
        if self.state.direct_kill_count:
            default, hint = "yes", "By a direct kill, which is an optional rule"
        self.destroyed_field = Flag("destroyed", "The ship is destroyed", default, hint=hint)
        self.fields = (RESOLVED, self.destroyed_field)

    def read_command(self, context: CalculationContext) -> ResolveHits:
        count = read_count(context, RESOLVED, self.state.unresolved_hit_count)
        return ResolveHits(self.entity_id, count, context[self.destroyed_field])

    def present_outcome(self, context: CalculationContext, outcome: Ship) -> Report:
        count = self.state.unresolved_hit_count - outcome.state.unresolved_hit_count
        ending = ", and is destroyed" if outcome.state.is_destroyed else ""
        return Report(f"{outcome.name} resolves {format_count(count, 'hit')}{ending}.")


class DestroyShipForm(CommandForm[Fight, Ship]):
    label = "Mark as destroyed"
    subject = "unit"
    is_in_menu = True
    is_destroyed = True

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return fight.units[entity_id].state.is_destroyed != cls.is_destroyed

    def read_command(self, context: CalculationContext) -> ResolveHits:
        return ResolveHits(self.entity_id, 0, self.is_destroyed)

    def present_outcome(self, context: CalculationContext, outcome: Ship) -> Report:
        ending = "is destroyed" if self.is_destroyed else "returns to the fight"
        return Report(f"{outcome.name} {ending}.")


class RestoreShipForm(DestroyShipForm):
    label = "Return to the fight"
    is_offered_when_destroyed = True
    is_destroyed = False
