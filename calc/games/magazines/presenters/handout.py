"""What a side's page and snapshot show in Traveller, whose statistics are those of the mounts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calc.combat.handout_presenter import HandoutPresenter
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.games.magazines.combat.state import MissileFlight, Ship, ShipState
from calc.games.magazines.rules.design import (
    FITTING_LABELS,
    EditionId,
    Mount,
    ShipDesign,
    UserFigures,
)
from calc.games.magazines.rules.editions import describe_mount
from calc.text.formatting import format_count

# The tables that only one edition uses.
EDITION_TABLE_IDS: dict[EditionId, Sequence[str]] = {
    "book2": ("book2-figures",),
    "ss3": ("ss3-figures",),
    "hg1": ("high-guard-figures",),
    "hg2": ("high-guard-figures",),
    "striker": ("striker-figures", "striker-mounts"),
    "megatraveller": ("megatraveller-figures", "megatraveller-storage"),
    "brilliant-lances": ("lances-mounts",),
    "ffs": ("new-era-figures", "ffs-components", "ffs-sockets"),
    "t4": ("t4-figures",),
    "gurps": ("gurps-figures", "gurps-mounts"),
}


class MountType(NamedTuple):
    edition: EditionId
    mount: Mount
    user_figures: UserFigures


class MagazinesHandoutPresenter(HandoutPresenter[ShipDesign, ShipState, MissileFlight]):
    has_public_salvo_details = True

    def list_unit_missiles(self, unit: Ship) -> Iterable[MountType]:
        design = unit.design
        return [MountType(design.edition, m.mount, design.user_figures) for m in unit.state.mounts]

    def list_flight_missiles(self, flight: MissileFlight) -> Iterable[MountType]:
        return ()

    def format_missile_name(self, missile: MountType, labels: RowLabels) -> str:
        return (
            f"{FITTING_LABELS[missile.mount.kind]}, {labels.get_label('editions', missile.edition)}"
        )

    def list_missile_figures(self, missile: MountType, selection: RuleSelection) -> Sequence[str]:
        profile = describe_mount(selection.rules, *missile)
        counts = {
            "Ready in each": profile.ready_capacity,
            "Stored in each": profile.stored_capacity,
            "Shots a turn": profile.shots_per_turn,
            "Fed a turn": profile.feed_per_turn,
        }
        figures = [f"{label}: {count:,}" for label, count in counts.items() if count]
        for verb, task in (("Reloads", profile.reload), ("Restocks", profile.restock)):
            if task:
                duration = format_count(task.duration_turns, "turn")
                figures.append(
                    f"{verb} {format_count(task.missile_count, 'missile')} in {duration}"
                )
        return figures + selection.format_row("editions", missile.edition, "missile")

    def include_unit_rules(self, unit: Ship, selection: RuleSelection) -> None:
        selection.include_constants("most-launchers")
        for table_id in EDITION_TABLE_IDS[unit.design.edition]:
            selection.include_rule(table_id)

    def describe_visible_damage(self, unit: Ship) -> str:
        """The survey has no damage rules."""
        return ""


HANDOUT_PRESENTER = MagazinesHandoutPresenter()
