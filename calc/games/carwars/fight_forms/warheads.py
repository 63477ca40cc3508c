"""The Release warheads form, and the Attack form of falling warheads."""

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Choice, Count
from calc.forms.fights.form import CommandForm, DiceCommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.games.carwars.combat.flights import BallisticFlight
from calc.games.carwars.combat.state import Fight, get_flight
from calc.games.carwars.combat.warheads import AttackWithWarheads, ReleaseWarheads, WarheadStrike
from calc.games.carwars.fields import STRIKE_MODIFIER
from calc.games.carwars.fight_forms.targets import create_target_field
from calc.games.carwars.presenters.labels import WARHEAD_KIND_LABELS, format_target_name
from calc.games.carwars.presenters.strike import present_ballistic_strike
from calc.games.carwars.rules.design import WARHEAD_COUNT_BOUNDS, WARHEAD_KINDS, BallisticMissile
from calc.games.carwars.rules.variants import LOWEST_ROLL, NEAR_HITS
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

COUNT = Count(
    "count",
    "Warheads",
    minimum=1,
    maximum=WARHEAD_COUNT_BOUNDS.maximum,
    hint="Leave empty for all",
)


class ReleaseForm(CommandForm[Fight, BallisticMissile]):
    label = "Release warheads"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        flight = fight.salvos[entity_id].flight
        return flight.stage in ("launch", "burnout") and flight.has_arrived

    def read_command(self, context: CalculationContext) -> ReleaseWarheads:
        return ReleaseWarheads(self.entity_id)

    def present_outcome(self, context: CalculationContext, outcome: BallisticMissile) -> Report:
        radius = context.rules.get_row("payload", outcome.model).get_integer("radius")
        note = f"Each may attack any target within {format_count(radius, 'mile')} of that point."
        name = self.fight.salvos[self.entity_id].name
        warheads = format_count(outcome.warhead_count, "warhead")
        title = f"{name} releases {warheads} at its reference point."
        return Report(title, Result((), notes=[note]))


class WarheadAttackForm(DiceCommandForm[Fight, WarheadStrike, WarheadStrike]):
    label = "Attack"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return fight.salvos[entity_id].flight.stage == "warhead"

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.salvos[self.entity_id]
        self.flight = get_flight(self.fight, self.entity_id, BallisticFlight)
        self.kinds = [kind for kind in WARHEAD_KINDS if self.flight.list_warheads(kind)]
        options: dict[str, str] = {kind: WARHEAD_KIND_LABELS[kind] for kind in self.kinds}
        self.kind_field = Choice("kind", "Kind", options, self.kinds[0])
        self.target_field = create_target_field(self.fight, self.salvo, self.flight.target_id)
        self.fields = (
            *(self.target_field, self.kind_field, COUNT, STRIKE_MODIFIER),
            *(*DICE_FIELDS, NEAR_HITS, LOWEST_ROLL),
        )

    def read_command(self, context: CalculationContext) -> AttackWithWarheads:
        target_id, kind = self.target_field.read_optional_id(context), self.kinds[0]
        if len(self.kinds) > 1:
            kind = next(other for other in self.kinds if other == context[self.kind_field])
        modifier = context[STRIKE_MODIFIER]
        count = read_count(context, COUNT, len(self.flight.list_warheads(kind)))
        return AttackWithWarheads(self.entity_id, target_id, kind, count, modifier)

    def present_preview(self, dice: DicePresenter, preview: WarheadStrike) -> Result:
        return present_ballistic_strike(dice, preview.strike, preview.missile)

    def present_outcome(self, dice: DicePresenter, outcome: WarheadStrike) -> Report:
        target = format_target_name(self.fight, outcome.target_id)
        warheads = format_count(outcome.strike.warhead_count, "warhead")
        title = f"{self.salvo.name} attacks {target} with {warheads}."
        return Report(title, self.present_preview(dice, outcome))
