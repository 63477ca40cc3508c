"""What one side's players are given, on paper or as a snapshot. It holds only what is displayed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from calc.combat.codec import decode_value, encode_value
from calc.combat.sheets import RecordSheet, SheetSection
from calc.combat.sides import SIDE_IDS
from calc.text.documents import create_document, read_document
from calc.text.errors import ValidationError

SNAPSHOT_KIND = "snapshot"
SNAPSHOT_VERSION = 1


class TitledSheet(NamedTuple):
    title: str
    sheet: RecordSheet


class MissileStatistics(NamedTuple):
    name: str
    figures: Sequence[str]


class OtherSide(NamedTuple):
    """`units` has each name with its visible damage, and `salvos` each label with its details."""

    side_id: str  # "" for the entities that have no side
    name: str
    units: Sequence[tuple[str, str]] = ()
    salvos: Sequence[tuple[str, str]] = ()


class Handout(NamedTuple):
    turn: int
    side_id: str
    side_name: str
    fight_name: str = ""
    briefing: str = ""
    units: Sequence[TitledSheet] = ()
    salvos: Sequence[TitledSheet] = ()
    missiles: Sequence[MissileStatistics] = ()
    house_rules: Sequence[str] = ()
    other_sides: Sequence[OtherSide] = ()


def encode_snapshot(handout: Handout, game_id: str) -> dict[str, Any]:
    return create_document(SNAPSHOT_KIND, SNAPSHOT_VERSION, game_id, _encode_compactly(handout))


def decode_snapshot(document: object, game_id: str) -> Handout:
    """Raises `ValidationError` unless `document` is a snapshot that can be drawn."""
    body = read_document(document, SNAPSHOT_KIND, SNAPSHOT_VERSION, game_id)
    try:
        handout: Handout = decode_value(Handout, body, SNAPSHOT_KIND)
        side_ids = {handout.side_id, *(side.side_id or "A" for side in handout.other_sides)}
        if not side_ids <= set(SIDE_IDS):
            raise ValidationError(f"a side must be a letter from A to {SIDE_IDS[-1]}")
        for _, sheet in (*handout.units, *handout.salvos):
            _check_drawings(sheet)
    except ValidationError as error:
        raise ValidationError(f"That snapshot is damaged: {error}.") from None
    return handout


def _encode_compactly(value: Any) -> Any:
    """Omits the fields that have their default, so that a QR code has fewer modules."""
    if hasattr(value, "_field_defaults"):
        fields = {name: _encode_compactly(item) for name, item in value._asdict().items()}
        defaults = encode_value(value._field_defaults)
        return {name: item for name, item in fields.items() if item != defaults.get(name)}
    if isinstance(value, list | tuple):
        return [_encode_compactly(item) for item in value]
    return encode_value(value)


def _check_drawings(sheet: RecordSheet) -> None:
    """The views limit a drawing by its capacity, so nothing else may add marks to it."""
    for section in sheet.sections:
        for item in section.items if isinstance(section, SheetSection) else ():
            is_counted = item.style in ("boxes", "pips")
            if is_counted and item.attribute.value < 0:
                raise ValidationError("a value that is drawn as boxes or pips must be 0 or more")
            if sum(item.row_lengths) > (item.attribute.capacity or 0):
                raise ValidationError("row_lengths must not exceed the capacity")
