"""The sides of a fight. A side's id is its letter, which also starts its salvos' labels."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

SIDE_IDS = tuple("ABCDEFGH")
UNASSIGNED_PREFIX = "U"  # starts the label of a salvo whose owner has no side


class Side(NamedTuple):
    """The totals are of this side's own missiles."""

    name: str
    salvo_count: int = 0  # labels issued, so that none is reused
    fired_count: int = 0
    stopped_count: int = 0
    hit_count: int = 0
    damage: int = 0


class SideTotals(TypedDict, total=False):
    salvo_count: int
    fired_count: int
    stopped_count: int
    hit_count: int
    damage: int


DEFAULT_SIDES: Mapping[str, Side] = {"A": Side("Blue"), "B": Side("Red")}


def is_friendly(side_id: str | None, other_side_id: str | None) -> bool:
    """An entity with no side has no friends."""
    return side_id is not None and side_id == other_side_id
