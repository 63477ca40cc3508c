"""Traveller magazines pieces of fight format 1."""

from typing import Any

from calc.combat.codec import decode_value
from calc.combat.migration import FightMigration, LegacyPiece
from calc.combat.reloading import ReloadClock
from calc.combat.row_labels import RowLabels
from calc.games.magazines.combat.state import (
    GROUP_COUNT_BOUNDS,
    MissileFlight,
    MountState,
    RefillMethod,
    ShipState,
)
from calc.games.magazines.rules.design import (
    CARGO,
    FITTING_KINDS,
    EditionId,
    Mount,
    MountKind,
    ShipDesign,
    UserFigures,
    create_fittings,
)
from calc.games.magazines.rules.loading import split_total
from calc.text.errors import ValidationError, quote_text

REFILL_METHODS: dict[str, RefillMethod] = {
    "plain": "none",
    "reloads": "reload",
    "restocks": "restock",
}
# Format 1 left the edition's name out of a copy's status, and a migration has no tables.
EDITION_LABELS = {
    "book2": "Book 2",
    "ss3": "Special Supp. 3",
    "hg1": "High Guard 1",
    "hg2": "High Guard 2",
    "striker": "Striker",
    "megatraveller": "MegaTraveller",
    "brilliant-lances": "Brilliant Lances",
    "ffs": "FF&S",
    "t4": "T4 Starships",
    "gurps": "GURPS Traveller",
}


class MagazinesMigration(FightMigration[ShipDesign, ShipState, MissileFlight]):
    def convert_unit(self, piece: LegacyPiece, labels: RowLabels) -> tuple[ShipDesign, ShipState]:
        design = _convert_design(piece)
        labels.merge({"editions": {design.edition: EDITION_LABELS[design.edition]}})
        if piece.status:
            labels.set_label("editions", design.edition, piece.status)
        mount_count = sum(name.startswith("mount ") for name in piece.facts)
        state = ShipState(
            mounts=tuple(_convert_mount(piece, number) for number in range(1, mount_count + 1)),
            hold_count=piece.get_integer("hold", 0),
            hold_capacity=piece.get_figure("hold").capacity if piece.has_figure("hold") else None,
            last_salvo_size=int(piece.facts.get("salvo", "1")),
            last_hit_percent=_convert_hit_percent(piece),
        )
        return design, state

    def convert_flight(self, piece: LegacyPiece, labels: RowLabels) -> MissileFlight:
        modifier = int(piece.status.rpartition(" ")[2]) if piece.status else None
        return MissileFlight(modifier, _convert_hit_percent(piece))


def _convert_hit_percent(piece: LegacyPiece) -> int | None:
    return int(piece.facts["chance"]) if piece.facts.get("chance") else None


def _convert_design(piece: LegacyPiece) -> ShipDesign:
    """Each "input" fact is the text of an input that the add form read."""
    counts = {kind: int(piece.facts.get(f"input {kind}", "0")) for kind in FITTING_KINDS}
    aboard_count = None
    if piece.has_figure("hold"):
        hold = piece.get_figure("hold")
        if hold.label == "Missiles aboard":
            aboard_count = hold.capacity
        elif hold.label == "In cargo":
            counts[CARGO] = max(counts[CARGO], hold.capacity)
    figures: dict[str, Any] = {}
    for name in UserFigures._fields:
        if text := piece.facts.get(f"input {name.replace('_', '-')}"):
            figures[name] = int(text) if text.isdecimal() else text
    return ShipDesign(
        edition=decode_value(EditionId, piece.get_fact("edition"), "edition"),
        fittings=create_fittings(counts, int(piece.facts.get("input launchers", "0"))),
        user_figures=decode_value(UserFigures, figures, "input"),
        crew_restocks=piece.facts.get("input restocker") == "crew",
        aboard_count=aboard_count,
    )


def _convert_mount(piece: LegacyPiece, number: int) -> MountState:
    method, kind, *count_texts = piece.get_fact(f"mount {number}").split()
    mount_count, group_count, launchers, reloaders, cradles = map(int, count_texts)
    if not GROUP_COUNT_BOUNDS.minimum <= group_count <= GROUP_COUNT_BOUNDS.maximum:
        raise ValidationError(
            f"mount {number} of {quote_text(piece.name)} must have 1 to "
            f"{GROUP_COUNT_BOUNDS.maximum} launchers, got {group_count}"
        )
    return MountState(
        mount=Mount(decode_value(MountKind, kind, "mount"), launchers, reloaders, cradles),
        refill_method=REFILL_METHODS[method],
        mount_count=mount_count,
        ready_capacity=_get_start(piece, f"ready {number}"),
        stored_capacity=_get_start(piece, f"stored {number}"),
        ready_counts=_convert_group_counts(piece, f"ready {number}", group_count),
        fired_counts=_convert_group_counts(piece, f"fired {number}", group_count),
        stored_count=piece.get_integer(f"stored {number}", 0),
        clock=ReloadClock(piece.get_integer(f"busy {number}", 0)),
    )


def _get_start(piece: LegacyPiece, key: str) -> int | None:
    """A mount's capacity decides what a reload adds, so a corrected value does not raise it."""
    return int(piece.get_figure(key).start) if piece.has_figure(key) else None


def _convert_group_counts(piece: LegacyPiece, key: str, group_count: int) -> tuple[int, ...]:
    """The fact with the figure's key had the counts by group, valid while they matched its sum."""
    total = piece.get_integer(key, 0)
    counts = tuple(map(int, piece.facts.get(key, "").split()))
    if counts and sum(counts) == total:
        return counts
    return split_total(total, group_count)
