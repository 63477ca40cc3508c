"""The Reload form."""

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice
from calc.forms.fights.form import CommandForm, Report
from calc.games.tne.combat.mounts import Reload, ReloadOutcome, can_reload, list_empty_mounts
from calc.games.tne.combat.state import Fight
from calc.games.tne.presenters.fight import (
    format_missile_label,
    format_mount_key,
    format_mount_label,
)
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

USUAL_TYPE, ALL_MOUNTS = "usual", "all"


class ReloadForm(CommandForm[Fight, ReloadOutcome]):
    label = "Reload"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return can_reload(fight.units[entity_id])

    def declare_fields(self, rules: RuleSet) -> None:
        ship = self.fight.get_unit(self.entity_id)
        cargo, empty_indexes = ship.state.cargo, list_empty_mounts(ship)
        self.mount_indexes = {format_mount_key(ship, index): index for index in empty_indexes}
        mounts = {
            key: format_mount_label(ship, index, self.labels)
            for key, index in self.mount_indexes.items()
        }
        if len(mounts) > 1:
            mounts = {ALL_MOUNTS: "Every empty mount", **mounts}
        missiles = {
            str(index + 1): format_missile_label(ship, index, self.labels)
            for index, count in enumerate(cargo)
            if count
        }
        if any(cargo[ship.state.mounts[index].usual_missile_index] for index in empty_indexes):
            missiles = {USUAL_TYPE: "Its usual type", **missiles}
        self.mount_field = Choice("mount", "Mount", mounts, next(iter(mounts)))
        self.missile_field = Choice("missile", "With", missiles, next(iter(missiles)))
        self.fields = (self.mount_field, self.missile_field)
        self.error_field = self.missile_field

    def read_command(self, context: CalculationContext) -> Reload:
        mount, missile = context[self.mount_field], context[self.missile_field]
        indexes = [i for key, i in self.mount_indexes.items() if mount in (key, ALL_MOUNTS)]
        return Reload(self.entity_id, indexes, None if missile == USUAL_TYPE else int(missile) - 1)

    def present_outcome(self, context: CalculationContext, outcome: ReloadOutcome) -> Report:
        ship, notes = outcome.ship, []
        for index in outcome.mount_indexes:
            turn = ship.state.mounts[index].clock.get_ready_turn(self.fight.turn)
            notes.append(f"{format_mount_label(ship, index, self.labels)} can fire on turn {turn}.")
        mounts = format_count(len(notes), "mount")
        return Report(f"{ship.name} starts to reload {mounts}.", Result((), notes=notes))
