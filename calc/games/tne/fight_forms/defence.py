"""The Defensive fire form, and its inputs, which Attack also has."""

from calc.dice.distributions import Distribution, ExplicitDistribution
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Count
from calc.forms.fights.form import DiceCommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.inputs import format_inputs
from calc.games.tne.combat.defence import Defence, DefensiveFire, get_terminal_approach
from calc.games.tne.combat.state import Fight, MissileSalvo
from calc.games.tne.combat.targets import Target, get_defence_chances, has_target
from calc.games.tne.fields.chances import SHOT_DOWN, SHOT_DOWN_FAST, read_shot_down_chances
from calc.games.tne.presenters.arrival import list_defence_shift_values
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.games.tne.rules.variants import HIGH_SPEED
from calc.results import Result
from calc.rules.rule_set import RuleSet

STOPPED = Count(
    "stopped",
    "Shot down",
    maximum=MAX_MISSILE_COUNT,
    hint="Leave empty if none are, or to roll against a chance given under More options",
)


def format_defence_chances(target: Target) -> dict[str, str]:
    normal, high_speed = get_defence_chances(target)
    return format_inputs({SHOT_DOWN.name: normal, SHOT_DOWN_FAST.name: high_speed})


def read_stopped_count(context: CalculationContext, salvo: MissileSalvo) -> int | None:
    """None if the phases that are left are still to be rolled."""
    if not get_terminal_approach(salvo).phases_left:
        return 0
    if context.get_optional(STOPPED) is None:
        return None
    return read_count(context, STOPPED, salvo.missile_count)


def read_defence(context: CalculationContext, salvo: MissileSalvo) -> Defence:
    if (stopped_count := read_stopped_count(context, salvo)) is not None:
        return Defence(stopped_count)
    [percent] = read_shot_down_chances(context, [get_terminal_approach(salvo).speed]).percents
    return Defence(shot_down=percent)


class DefensiveFireForm(DiceCommandForm[Fight, Distribution, int]):
    label = "Defensive fire"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        terminal = fight.salvos[entity_id].flight.terminal
        return has_target(fight, entity_id) and terminal is not None and terminal.phases_left > 0

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.fields = (STOPPED, *DICE_FIELDS, SHOT_DOWN, SHOT_DOWN_FAST, HIGH_SPEED)
        self.defaults = format_defence_chances(self.fight.entities[self.salvo.flight.target_id])

    def read_command(self, context: CalculationContext) -> DefensiveFire:
        return DefensiveFire(self.salvo.id, read_defence(context, self.salvo))

    def present_preview(self, dice: DicePresenter, preview: Distribution) -> Result:
        speed = get_terminal_approach(self.salvo).speed
        details = list_defence_shift_values(dice.context.rules, speed)
        return Result([dice.create_amount_value("through", "Still coming", preview)], details)

    def present_outcome(self, dice: DicePresenter, outcome: int) -> Report:
        title = f"Defensive fire stops {self.salvo.missile_count - outcome} of {self.salvo.name}."
        return Report(title, self.present_preview(dice, ExplicitDistribution({outcome: 1})))
