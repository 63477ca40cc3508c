"""The Launch, Reload and Restock forms, which each act on a choice of mounts."""

from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Flag, Name
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.fights.target_choice import TargetChoice
from calc.games.magazines.combat import launch, refill
from calc.games.magazines.combat.model import MODEL
from calc.games.magazines.combat.state import GROUP_COUNT_BOUNDS, Fight, Ship
from calc.games.magazines.fields import RESTOCKER, format_restocker
from calc.games.magazines.fight_forms.targets import NO_TARGET_LABEL
from calc.games.magazines.presenters.fight import list_mount_names
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count

COUNT = Count(
    "count", "Missiles", minimum=1, maximum=10**9, hint="Leave empty to fire all that it can"
)
HIGH_INTENSITY = Flag("high-intensity", "High-intensity fire", "no", hint="Every missile, at once")
TITLE = Name(
    "title", "Salvo's name", hint="Leave empty to name it after its ship", group=MORE_OPTIONS_GROUP
)
LAUNCHERS = Count(
    "launchers",
    "Launchers in each",
    minimum=1,
    maximum=GROUP_COUNT_BOUNDS.maximum,
    hint="Leave empty to reload every empty one",
)
UNCHECKED_RATE_NOTE = "The survey gives no rate of fire for this. Keep to the one in your book."


class MountChoice(Choice):
    """Its options are mount numbers, which count from 1."""

    def __init__(self, label: str, ship: Ship, mount_indexes: Sequence[int]) -> None:
        names = list_mount_names(ship)
        options = {str(index + 1): names[index] for index in mount_indexes}
        if len(options) > 1:
            options = {"all": "All that can", **options}
        super().__init__("mount", label, options, next(iter(options)))
        self.mount_indexes = mount_indexes

    def read_indexes(self, context: CalculationContext) -> Sequence[int]:
        return self.mount_indexes if context[self] == "all" else [int(context[self]) - 1]


class LaunchForm(CommandForm[Fight, launch.LaunchOutcome]):
    label = "Launch"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(launch.list_loaded_mounts(fight.units[entity_id].state))

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = ship = self.fight.get_unit(self.entity_id)
        loaded_indexes = launch.list_loaded_mounts(ship.state)
        indexes = [i for i in loaded_indexes if launch.count_available_shots(rules, ship, [i])]
        if not indexes:
            raise ValidationError(f"{ship.name} has fired all that it can this turn.")
        self.mount_field = MountChoice("From", ship, indexes)
        self.target_field = TargetChoice(
            ship,
            MODEL.list_targets(self.fight, ship.id),
            ship.state.last_target_id,
            no_target_label=NO_TARGET_LABEL,
        )
        self.fields = (self.target_field, self.mount_field, HIGH_INTENSITY, COUNT, TITLE)
        # With no rate of fire, a blank count would empty the ship.
        if not launch.has_stated_rate(rules, ship, indexes):
            available_count = launch.count_available_shots(rules, ship, indexes)
            self.defaults = {COUNT.name: str(min(ship.state.last_salvo_size, available_count))}

    def read_command(self, context: CalculationContext) -> launch.Launch:
        ship, indexes = self.ship, self.mount_field.read_indexes(context)
        available_count = launch.count_available_shots(context.rules, ship, indexes)
        is_high_intensity = ship.design.edition == "hg1" and context[HIGH_INTENSITY]
        count = (
            available_count if is_high_intensity else read_count(context, COUNT, available_count)
        )
        title = context.get(TITLE, f"{ship.name} salvo")
        target_id = self.target_field.read_optional_id(context)
        return launch.Launch(ship.id, indexes, count, title, target_id, is_high_intensity)

    def present_outcome(self, context: CalculationContext, outcome: launch.LaunchOutcome) -> Report:
        missiles = format_count(outcome.salvo.missile_count, "missile")
        notes = [UNCHECKED_RATE_NOTE] if outcome.is_rate_unchecked else []
        title = f"{self.ship.name} launches {missiles}"
        if target := self.fight.find_entity(outcome.salvo.flight.target_id):
            title += f" at {target.name}"
        return Report(f"{title} as {outcome.salvo.label}.", Result((), notes=notes))


class ReloadForm(CommandForm[Fight, refill.RefillOutcome]):
    label = "Reload"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(refill.list_reloadable_mounts(fight.units[entity_id].state))

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = ship = self.fight.get_unit(self.entity_id)
        self.mount_field = MountChoice("Mount", ship, refill.list_reloadable_mounts(ship.state))
        self.fields = (self.mount_field, LAUNCHERS)

    def read_command(self, context: CalculationContext) -> refill.Reload:
        indexes, mounts = self.mount_field.read_indexes(context), self.ship.state.mounts
        empty_count = max(len(refill.list_empty_groups(mounts[index])) for index in indexes)
        group_limit = read_count(context, LAUNCHERS, empty_count) if empty_count > 1 else None
        return refill.Reload(self.ship.id, indexes, group_limit)

    def present_outcome(self, context: CalculationContext, outcome: refill.RefillOutcome) -> Report:
        missiles = format_count(outcome.moved_count, "missile")
        return Report(f"{self.ship.name} reloads {missiles}.", _present_ready_turns(outcome))


class RestockForm(CommandForm[Fight, refill.RefillOutcome]):
    label = "Restock"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(refill.list_restockable_mounts(fight.units[entity_id].state))

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = ship = self.fight.get_unit(self.entity_id)
        self.mount_field = MountChoice("Mount", ship, refill.list_restockable_mounts(ship.state))
        default = format_restocker(ship.design)
        self.restocker_field = Choice(
            RESTOCKER.name, "By", RESTOCKER.option_source, default, hint="One person a turret"
        )
        self.fields = (self.mount_field, self.restocker_field)

    def read_command(self, context: CalculationContext) -> refill.Restock:
        indexes = self.mount_field.read_indexes(context)
        return refill.Restock(self.ship.id, indexes, context[self.restocker_field] == "crew")

    def present_outcome(self, context: CalculationContext, outcome: refill.RefillOutcome) -> Report:
        title = f"{self.ship.name} restocks {format_count(outcome.moved_count, 'missile')}"
        return Report(f"{title} from cargo.", _present_ready_turns(outcome))


def _present_ready_turns(outcome: refill.RefillOutcome) -> Result:
    names = list_mount_names(outcome.ship)
    notes = [f"{names[i]} can fire again in turn {turn}." for i, turn in outcome.ready_turns]
    return Result((), notes=notes)
