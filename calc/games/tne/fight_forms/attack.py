"""The Attack form."""

from calc.combat.commands import apply_command
from calc.combat.state import Salvo
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Count
from calc.forms.fights.form import DiceCommandForm, FormOutcome, Report
from calc.forms.fights.shared_fields import read_count
from calc.games.tne.combat.attack import Attack, AttackPreview, AttackResolution
from calc.games.tne.combat.defence import Defence
from calc.games.tne.combat.state import Fight, get_gunnery
from calc.games.tne.combat.targets import has_target
from calc.games.tne.fields.chances import CHANCE_FIELDS, TO_HIT, read_hit_chances
from calc.games.tne.fight_forms.defence import (
    STOPPED,
    format_defence_chances,
    read_defence,
    read_stopped_count,
)
from calc.games.tne.fight_forms.hit_count import create_hit_count_field, request_hit_count
from calc.games.tne.fight_forms.intercept import (
    format_intercept_defaults,
    list_intercept_fields,
    read_intercept,
    report_intercept,
)
from calc.games.tne.presenters.attack import present_attack
from calc.games.tne.rules.approach import FailedApproach
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

HIT = create_hit_count_field("Or give a difficulty and its chance to hit, under More options")
DESTROYED = Count(
    "destroyed",
    "Target missiles destroyed",
    "0",
    maximum=MAX_MISSILE_COUNT,
    hint="By this damage, under the core rules",
)


class AttackForm(DiceCommandForm[Fight, AttackPreview, AttackResolution]):
    label = "Attack"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return has_target(fight, entity_id)

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = salvo = self.fight.get_salvo(self.entity_id)
        result_fields = (STOPPED, HIT, DESTROYED, *DICE_FIELDS)
        self.fields = (*list_intercept_fields(self.fight, salvo), *result_fields, *CHANCE_FIELDS)
        defaults = format_intercept_defaults(self.fight, salvo)
        hit_chances = get_gunnery(self.fight, salvo.owner_id).hit_chances
        for level, field in TO_HIT.create_counts(rules.game, ()).items():
            defaults[field.name] = str(hit_chances.get(level, ""))
        target = self.fight.entities[salvo.flight.target_id]
        self.defaults = defaults | format_defence_chances(target)

    def execute(self, context: CalculationContext) -> FormOutcome:
        command = self.read_command(context)
        if not command.lacks_hit_count:
            return self.run_command(context, command)
        intercept = apply_command(self.fight, command.intercept, context.rules).outcome
        missile_count = self.salvo.missile_count - (command.defence.stopped_count or 0)
        return request_hit_count(report_intercept(context.rules, intercept).result, missile_count)

    def read_command(self, context: CalculationContext) -> Attack:
        intercept = read_intercept(context, self.fight, self.salvo)
        # The intercept's outcome decides which of the other inputs apply.
        outcome = apply_command(self.fight, intercept, context.rules).outcome
        if isinstance(outcome.approach, FailedApproach) or outcome.hit is None:
            return Attack(intercept, Defence(), landed_count=0)
        salvo, landed_count, to_hit, destroyed_count = outcome.salvo, None, None, 0
        if context.get_optional(HIT) is None:
            defence = read_defence(context, salvo)
            [to_hit] = read_hit_chances(context, [outcome.approach]).percents
            if defence.stopped_count == salvo.missile_count:
                landed_count = 0
        else:
            stopped_count = read_stopped_count(context, salvo) or 0
            defence = Defence(stopped_count)
            landed_count = read_count(context, HIT, salvo.missile_count - stopped_count)
        if isinstance(outcome.target, Salvo) and not outcome.hit.destroys_missile:
            destroyed_count = read_count(context, DESTROYED, outcome.target.missile_count)
        return Attack(intercept, defence, landed_count, to_hit, destroyed_count)

    def present_preview(self, dice: DicePresenter, preview: AttackPreview) -> Result:
        approach_result = report_intercept(dice.context.rules, preview.intercept).result
        if preview.outcome is None:
            return approach_result
        values = present_attack(dice, preview.outcome)
        # The salvo's sheet has the phases that are left.
        others = {value.name: value for value in approach_result.values if value.name != "phases"}
        headline = [values.missiles_hit._replace(caveat=values.any_hit.caveat)]
        if values.total:
            headline = [values.total, values.missiles_hit, values.hits_dealt]
        headline.append(others.pop("difficulty" if "difficulty" in others else "shift"))
        if "direct_kill" in others and preview.outcome.killing_shots:
            headline.append(others.pop("direct_kill") if dice.is_rolled else values.kill)
        elif not preview.outcome.landed:
            others.pop("direct_kill", None)
        details = [*([] if values.total else [values.hits_dealt]), *others.values()]
        return Result(headline, details, approach_result.notes if preview.outcome.landed else ())

    def present_outcome(self, dice: DicePresenter, outcome: AttackResolution) -> Report:
        intercept = outcome.attack.intercept
        if outcome.attack.outcome is None:
            return report_intercept(dice.context.rules, intercept)
        result, target_name = self.present_preview(dice, outcome.attack), intercept.target.name
        if outcome.destroyed_count:
            note = f"{target_name} loses {outcome.destroyed_count}."
            result = result._replace(notes=[*result.notes, note])
        missiles = format_count(outcome.landed_count, "missile")
        return Report(f"{self.salvo.name} attacks {target_name}, and hits with {missiles}.", result)
