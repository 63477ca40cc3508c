"""A record sheet, as data. Each game composes one, and the views draw it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from calc.combat.attributes import Attribute

type Facing = Literal["front", "back", "left", "right", "top", "under"]


class SheetItem(NamedTuple):
    """An attribute and how to draw it. Too many boxes or pips are drawn as a bar."""

    attribute: Attribute
    style: Literal["boxes", "pips", "bar", "text"]
    row_lengths: Sequence[int] = ()  # of boxes, which are crossed off from the first row on
    facing: Facing | None = None  # its position around the outline of a vehicle


class SheetSection(NamedTuple):
    """A section with any `facing` is drawn around an outline, with its other items inside."""

    title: str
    items: Sequence[SheetItem]


class SheetTrack(NamedTuple):
    """Markers by the number of turns until they arrive, where 0 is this turn."""

    title: str
    markers: Sequence[tuple[int, str]]


type Sheet = Sequence[SheetSection | SheetTrack]


class RecordSheet(NamedTuple):
    """All that is drawn for one entity. With its parts, it is also the format of a snapshot."""

    sections: Sheet
    remarks: str = ""
    notes: Sequence[str] = ()


def create_default_item(attribute: Attribute) -> SheetItem:
    if attribute.capacity is None:
        return SheetItem(attribute, "text")
    return SheetItem(attribute, "bar" if attribute.kind in ("pool", "measure") else "pips")
