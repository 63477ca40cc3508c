"""The Attack form."""

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Count
from calc.forms.fights.form import DiceCommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.inputs import format_inputs
from calc.games.magazines.combat.attack import (
    Attack,
    AttackPreview,
    AttackResolution,
    get_last_hit_percent,
)
from calc.games.magazines.combat.state import PERCENT_BOUNDS, Fight
from calc.games.magazines.fight_forms.targets import (
    create_salvo_target_choice,
)
from calc.games.magazines.presenters.attack import present_attack
from calc.games.magazines.presenters.fight import describe_destruction
from calc.games.magazines.rules.attack import MAX_ROLLED_MISSILES
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

COUNT = Count(
    "count",
    "Missiles that attack",
    minimum=1,
    maximum=10**9,
    hint="Leave empty for all. Any others fly on",
)
HITS = Count("hits", "How many hit", "0", maximum=10**9, hint="By your edition's combat rules")
DAMAGE = Count("damage", "Damage from those hits", "0", maximum=10**9)
CHANCE = Count(
    "chance",
    "Or each one's chance to hit",
    maximum=PERCENT_BOUNDS.maximum,
    unit="%",
    hint="For odds and a roll. Leave empty to enter the hits",
    is_user_supplied=True,
)


class AttackForm(DiceCommandForm[Fight, AttackPreview, AttackResolution]):
    label = "Attack"
    subject = "salvo"

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.target_field = create_salvo_target_choice(self.fight, self.salvo)
        self.fields = (self.target_field, HITS, DAMAGE, CHANCE, COUNT, *DICE_FIELDS)
        self.defaults = format_inputs({CHANCE.name: get_last_hit_percent(self.fight, self.salvo)})

    def read_command(self, context: CalculationContext) -> Attack:
        count = read_count(context, COUNT, self.salvo.missile_count)
        hit_percent = context.get_optional(CHANCE)
        target_id = self.target_field.read_optional_id(context)
        if hit_percent is None:
            hit_count = read_count(context, HITS, count)
            damage = context[DAMAGE] if hit_count else 0
            return Attack(self.salvo.id, target_id, count, None, hit_count, damage)
        if count > MAX_ROLLED_MISSILES:
            raise context.create_input_error(
                COUNT,
                f"{count:,} is too many to roll for. Enter 1 to {MAX_ROLLED_MISSILES}, "
                "or enter the hits instead of a chance.",
            )
        return Attack(self.salvo.id, target_id, count, hit_percent)

    def present_preview(self, dice: DicePresenter, preview: AttackPreview) -> Result:
        return present_attack(dice, preview)

    def present_outcome(self, dice: DicePresenter, outcome: AttackResolution) -> Report:
        hits = format_count(outcome.hit_count, "hit")
        missiles = format_count(outcome.missile_count, "missile")
        result = present_attack(dice, outcome.attack) if outcome.attack else Result(())
        if outcome.target:
            hits += f" on {outcome.target.name}"
            result = result._replace(notes=describe_destruction(outcome.target))
        return Report(f"{outcome.salvo.name} scores {hits} with {missiles}.", result)
