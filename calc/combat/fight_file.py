"""A fight as a versioned JSON file."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from calc.combat.attributes import Attribute
from calc.combat.changes import copy_json
from calc.combat.codec import encode_value
from calc.combat.descriptions import AnyPresenter
from calc.combat.events import MAX_HISTORY_BYTES, Event
from calc.combat.history import FightHistory, load_history
from calc.combat.migration import AnyMigration
from calc.combat.model import AnyModel
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import FORMAT_VERSION, StateData, read_format_version
from calc.combat.state import AnyFight
from calc.text.errors import ValidationError
from calc.text.json_file import parse_json

MAX_FILE_BYTES = MAX_HISTORY_BYTES + 20_000_000  # room for the largest state


class FightFile(NamedTuple):
    """Parsed, but not yet validated."""

    game_id: str
    state: Any
    events: list[Any]


def export_state(fight: AnyFight, stored: StateData, presenter: AnyPresenter) -> dict[str, Any]:
    """Each piece gains its derived `figures`, for other programs. An import ignores them."""
    data, labels = copy_json(stored), RowLabels(fight.row_labels)
    for entity_id, entity in fight.entities.items():
        attributes = presenter.describe_entity(fight, entity, labels).attributes
        data["pieces"][entity_id]["figures"] = list(map(_encode_attribute, attributes))
    return dict(data)


def format_fight_file(
    fight: AnyFight, stored: StateData, presenter: AnyPresenter, events: Sequence[Event]
) -> str:
    """One event to a line."""
    header = {"salvo": "fight", "version": FORMAT_VERSION, "game": fight.game_id}
    header_text = json.dumps(header | {"state": export_state(fight, stored, presenter)})
    event_lines = ",\n".join(map(json.dumps, events))
    return f'{header_text[:-1]},\n"events": [\n{event_lines}\n]}}\n'


def parse_fight_file(content: bytes) -> FightFile:
    data = parse_json(content, max_bytes=MAX_FILE_BYTES)
    if not isinstance(data, dict) or data.get("salvo") != "fight":
        raise ValidationError("That file is not a fight exported from Salvo.")
    version = read_format_version(data)
    for key, expected_type in (("game", str), ("state", dict), ("events", list)):
        if not isinstance(data.get(key), expected_type):
            raise ValidationError(f"That file is damaged: it lacks “{key}”.")
    state = data["state"]
    if state.get("version") != version:
        raise ValidationError("That file is damaged: it states two different format versions.")
    if version > 1 and isinstance(state.get("pieces"), dict):
        for piece in state["pieces"].values():
            if isinstance(piece, dict):
                piece.pop("figures", None)
    return FightFile(data["game"], state, data["events"])


def load_fight_file(file: FightFile, model: AnyModel, migration: AnyMigration) -> FightHistory:
    try:
        return load_history(model, migration, file.state, file.events, len(file.events))
    except ValidationError as error:
        raise ValidationError(f"That file is damaged: {error}.") from None


def _encode_attribute(attribute: Attribute) -> Any:
    capacity = attribute.value if attribute.capacity is None else attribute.capacity
    return encode_value(
        {
            "key": attribute.key,
            "label": attribute.label,
            "kind": attribute.kind,
            "value": attribute.value,
            "start": capacity,
            "unit": attribute.unit or None,
            "paused": attribute.is_paused or None,
        }
    )
