"""The Launch and Change target forms."""

from collections.abc import Collection

from calc.combat.row_labels import RowLabels
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.fights.target_choice import TargetChoice
from calc.forms.inputs import format_inputs
from calc.games.tne.combat import targets
from calc.games.tne.combat.launch import LaunchOutcome, LaunchSalvo, Retarget
from calc.games.tne.combat.mounts import count_ready_missiles
from calc.games.tne.combat.state import Fight, Ship
from calc.games.tne.fields.shot import BURST, RANGE, RANGE_UNIT, format_range_inputs, read_range
from calc.games.tne.presenters.fight import format_missile_label
from calc.games.tne.rules import variants
from calc.games.tne.rules.approach import FailedApproach
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.games.tne.rules.missiles import BOMBS, format_missile_name
from calc.results import Result, Value, create_modifier_total
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count

COUNT = Count(
    "count",
    "How many",
    minimum=1,
    maximum=MAX_MISSILE_COUNT,
    hint="Leave empty to fire all that it can",
)


def create_missile_choice(ship: Ship, indexes: Collection[int], labels: RowLabels) -> Choice:
    """Each option is a missile index plus 1."""
    options = {str(index + 1): format_missile_label(ship, index, labels) for index in indexes}
    return Choice("missile", "Missile", options, next(iter(options)))


class LaunchForm(CommandForm[Fight, LaunchOutcome]):
    label = "Launch"
    subject = "unit"
    error_field = RANGE

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(count_ready_missiles(fight.units[entity_id]))

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = ship = self.fight.get_unit(self.entity_id)
        self.ready_counts, gunnery = count_ready_missiles(ship), ship.state.gunnery
        missiles = ship.design.missiles
        bomb_kinds = {row.key for row in rules.filter_rows("traits", effect=BOMBS)}
        indexes = [i for i in self.ready_counts if missiles[i].kind not in bomb_kinds]
        if not indexes:
            raise ValidationError(
                f"{ship.name} has only bombs ready. Tap its row, then choose Surface strike."
            )
        self.missile_field = create_missile_choice(ship, indexes, self.labels)
        candidates = targets.list_targets(self.fight, ship.id)
        last_target = self.fight.units.get(gunnery.target_id or "")
        is_killed = last_target and last_target.state.direct_kill_count
        default_id = None if is_killed else gunnery.target_id
        self.target_field = TargetChoice(ship, candidates, default_id)
        shot_fields = (self.missile_field, COUNT, BURST, self.target_field, RANGE, RANGE_UNIT)
        self.fields = (*shot_fields, variants.SHORT_RANGE, variants.VELOCITY_SOURCE)
        defaults = format_inputs({BURST.name: gunnery.burst})
        if launch_range := gunnery.launch_range:
            defaults |= format_range_inputs(launch_range)
        self.defaults = defaults

    def read_command(self, context: CalculationContext) -> LaunchSalvo:
        missile_index = int(context[self.missile_field]) - 1
        missile = self.ship.design.missiles[missile_index]
        burst = context[BURST] if missile.warhead else ""
        count = read_count(context, COUNT, min(self.ready_counts[missile_index], MAX_MISSILE_COUNT))
        launch_range = read_range(context)
        with context.attribute_errors_to(self.target_field):
            target = targets.get_target(self.fight, self.target_field.read_id(context))
            targets.check_target_size(context.rules, missile, target)
        return LaunchSalvo(self.ship.id, missile_index, count, burst, target.id, launch_range)

    def present_outcome(self, context: CalculationContext, outcome: LaunchOutcome) -> Report:
        flight, forecast = outcome.salvo.flight, outcome.forecast
        name = format_missile_name(context.rules, flight.missile)
        missiles = format_count(outcome.salvo.missile_count, f"{name} missile")
        target_name = self.fight.entities[flight.target_id].name
        headline = [
            Value("short_range", "Short range", flight.is_short),
            Value("range", RANGE.label, flight.launch_range.distance, flight.launch_range.unit),
        ]
        if isinstance(forecast, FailedApproach):
            result = Result(headline, notes=[f"It may not intercept. {forecast.reason}"])
        else:
            shift = create_modifier_total("shift", "Difficulty", forecast.shift)
            result = Result([shift, *headline])
        title = f"{self.ship.name} launches {missiles} at {target_name}, as {outcome.salvo.label}."
        return Report(title, result)


class RetargetForm(CommandForm[Fight, targets.Target]):
    label = "Change target"
    subject = "salvo"
    is_in_menu = True

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return fight.salvos[entity_id].flight.terminal is None

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        candidates = targets.list_targets(self.fight, self.salvo.owner_id)
        self.target_field = TargetChoice(self.salvo, candidates)
        self.fields = (self.target_field,)
        self.error_field = self.target_field

    def read_command(self, context: CalculationContext) -> Retarget:
        return Retarget(self.salvo.id, self.target_field.read_id(context))

    def present_outcome(self, context: CalculationContext, outcome: targets.Target) -> Report:
        notes = ["Use Update range to give its range to the new target."]
        return Report(f"{self.salvo.name} is now aimed at {outcome.name}.", Result((), notes=notes))
