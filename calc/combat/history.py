"""Validates a stored fight by replaying its events, and migrates one of format 1."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from calc.combat.changes import Change, apply_changes, copy_json, list_changes
from calc.combat.codec import decode_value
from calc.combat.events import MAX_EVENT_COUNT, Event, LegacyEvent, get_end_offset
from calc.combat.migration import AnyMigration
from calc.combat.model import AnyModel
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import (
    FORMAT_VERSION,
    StateData,
    check_header,
    create_blank_data,
    decode_entity,
    encode_entity,
    read_format_version,
)
from calc.text.errors import ValidationError


class FightHistory(NamedTuple):
    """`state` follows from the first `length` events. The rest were undone, and can be redone."""

    state: StateData
    events: list[Event]
    length: int


def load_history(
    model: AnyModel, migration: AnyMigration, state: Any, events: list[Any], length: int
) -> FightHistory:
    """Checks every state that undo and redo can reach. The result is in the current format."""
    if len(events) > MAX_EVENT_COUNT:
        raise ValidationError(
            f"it has {len(events):,} events, and the limit is {MAX_EVENT_COUNT:,}"
        )
    if read_format_version(state) == FORMAT_VERSION:
        replay = Replay(model)
    else:
        replay = LegacyReplay(model, migration)
    loaded_events: list[Event] = []
    loaded_state = None
    for index in range(len(events) + 1):
        if index == length and replay.stored_data == state:
            loaded_state = copy_json(replay.data)
        if index < len(events):
            try:
                event = replay.apply_stored_event(events[index])
            except ValidationError as error:
                raise ValidationError(f"events[{index}]: {error}") from None
            event["offset"] = get_end_offset(loaded_events)
            loaded_events.append(event)
    if loaded_state is None:
        raise ValidationError("its events do not lead to the state that it gives")
    return FightHistory(loaded_state, loaded_events, length)


class Replay:
    def __init__(self, model: AnyModel) -> None:
        self.model = model
        self.data = create_blank_data(model.game_id)
        self.stored_data: Any = self.data  # the same state, in the format being read

    def apply_stored_event(self, stored_event: object) -> Event:
        event: Event = _decode_event(Event, stored_event)
        apply_changes(self.data, event["changes"])
        check_header(self.data, self.model.game_id)
        for entity_id in _list_changed_ids(event["changes"], self.data):
            decode_entity(self.model, entity_id, self.data["pieces"][entity_id])
        return event


class LegacyReplay(Replay):
    """Converts each state of format 1, and records the difference from the one before."""

    def __init__(self, model: AnyModel, migration: AnyMigration) -> None:
        super().__init__(model)
        self.migration = migration
        self.stored_data = create_blank_data(model.game_id) | {"version": 1}
        del self.stored_data["row_labels"]

    def apply_stored_event(self, stored_event: object) -> Event:
        event: LegacyEvent = _decode_event(LegacyEvent, stored_event)
        legacy = self.stored_data
        apply_changes(legacy, event["changes"])
        check_header(legacy, self.model.game_id, version=1)
        labels = RowLabels(self.data["row_labels"])
        pieces = {key: data for key, data in self.data["pieces"].items() if key in legacy["pieces"]}
        for entity_id in _list_changed_ids(event["changes"], legacy):
            entity = self.migration.convert_piece(entity_id, legacy["pieces"][entity_id], labels)
            pieces[entity_id] = encode_entity(entity)
            decode_entity(self.model, entity_id, pieces[entity_id])
        before = self.data
        self.data = legacy | {
            "version": FORMAT_VERSION,
            "pieces": pieces,
            "row_labels": labels.by_table,
        }
        changes = list(list_changes(before, self.data))
        return {**event, "changes": changes, "command": "", "inputs": [], "offset": 0}


def _decode_event(event_type: Any, stored_event: object) -> Any:
    event = decode_value(event_type, stored_event, "event")
    if any(len(pair) != 2 for pair in event["values"]):
        raise ValidationError("each of event.values must be a label and a value")
    return event


def _list_changed_ids(changes: list[Change], data: StateData) -> Iterator[str]:
    """Of the entities that still exist."""
    prefixes = {tuple(change["at"][:2]) for change in changes}
    for entity_id in data["pieces"]:
        if ("pieces", entity_id) in prefixes or ("pieces",) in prefixes:
            yield entity_id
