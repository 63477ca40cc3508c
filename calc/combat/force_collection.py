"""A game's stored forces by id, and the changes from which an edit is undone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypedDict

from calc.text.errors import ValidationError

FORMAT_VERSION = 1
MAX_FORCE_COUNT = 200
DAMAGED_ID = "damaged"

# Each value is a force file's data. It is decoded on use, so one damaged force spares the others.
type ForceCollection = Mapping[str, Any]


class ForceChange(TypedDict):
    """None is a force that does not exist. `index` is its position before the change."""

    id: str
    index: int
    before: Any
    after: Any


def decode_collection(data: Any) -> ForceCollection:
    """None is empty. Data of any other shape is kept whole, as one damaged force."""
    match data:
        case None:
            return {}
        case {"version": int(version)} if version > FORMAT_VERSION:
            raise ValidationError("A newer Salvo has stored your forces. Update this one.")
        case {"forces": list(entries)} if all(map(_is_entry, entries)):
            return {entry["id"]: entry["force"] for entry in entries}
    return {DAMAGED_ID: data}


def encode_collection(forces: ForceCollection) -> dict[str, Any]:
    if len(forces) > MAX_FORCE_COUNT:
        raise ValidationError(f"A game may have {MAX_FORCE_COUNT} forces. Delete one first.")
    entries = [{"id": force_id, "force": force} for force_id, force in forces.items()]
    return {"version": FORMAT_VERSION, "forces": entries}


def iterate_changes(before: ForceCollection, after: ForceCollection) -> Iterator[ForceChange]:
    for index, force_id in enumerate({**before, **after}):
        old, new = before.get(force_id), after.get(force_id)
        if old != new:
            yield {"id": force_id, "index": index, "before": old, "after": new}


def revert_changes(forces: ForceCollection, changes: Sequence[ForceChange]) -> ForceCollection:
    """Keeps later changes to other forces, and refuses to overwrite one to the same force."""
    entries = list(forces.items())
    for change in changes:
        if forces.get(change["id"]) != change["after"]:
            raise ValidationError(
                "That cannot be undone, because another tab has changed the force."
            )
        ids = [force_id for force_id, _ in entries]
        index = ids.index(change["id"]) if change["id"] in ids else change["index"]
        entries = [entry for entry in entries if entry[0] != change["id"]]
        if change["before"] is not None:
            entries.insert(index, (change["id"], change["before"]))
    return dict(entries)


def _is_entry(entry: object) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("id"), str) and bool(entry.get("force"))
