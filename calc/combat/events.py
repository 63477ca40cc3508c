"""An event records its inputs and its outcome, so undo, redo and the log need no rules."""

import json
from collections.abc import Sequence
from typing import Annotated, TypedDict

from calc.combat.changes import Change, apply_changes, copy_json, list_changes, reverse_changes
from calc.combat.codec import MAX_MAGNITUDE
from calc.combat.serialization import StateData
from calc.rules.bounds import Bounds
from calc.text.errors import ValidationError

MAX_EVENT_COUNT = 10_000
MAX_HISTORY_BYTES = 130_000_000


class InputData(TypedDict):
    name: str
    label: str
    value: str
    shown: str


class RollData(TypedDict):
    group: str
    purpose: str
    roll: str
    faces: str
    result: Annotated[int, Bounds(-MAX_MAGNITUDE, MAX_MAGNITUDE)]
    verdict: str
    succeeded: bool


class StepData(TypedDict, total=False):
    kind: str
    source: str
    text: str
    reference: str
    row: str
    column: str


class LegacyEvent(TypedDict):
    """An event of format 1."""

    turn: int
    title: str
    values: list[list[str]]  # each a label and its displayed value
    notes: list[str]
    effects: list[str]  # the changes, in words
    dice: list[RollData]
    steps: list[StepData]
    changes: list[Change]


class Event(LegacyEvent):
    """`command` and `inputs` are empty in an event that was migrated from format 1."""

    command: str
    inputs: list[InputData]
    offset: int  # the size in bytes of all earlier events


def create_plain_event(before: StateData, after: StateData, command: str, title: str) -> Event:
    """For a change that has no form and no dice."""
    return {
        "turn": after["turn"],
        "title": title,
        "command": command,
        "inputs": [],
        "values": [],
        "notes": [],
        "effects": [],
        "dice": [],
        "steps": [],
        "changes": list(list_changes(before, after)),
        "offset": 0,
    }


def apply_event(data: StateData, event: Event) -> StateData:
    data = copy_json(data)
    apply_changes(data, event["changes"])
    return data


def revert_event(data: StateData, event: Event) -> StateData:
    data = copy_json(data)
    apply_changes(data, reverse_changes(event["changes"]))
    return data


def get_end_offset(latest_events: Sequence[Event]) -> int:
    """The size of a whole history, from its last event alone."""
    if not latest_events:
        return 0
    return latest_events[-1]["offset"] + len(json.dumps(latest_events[-1]))


def append_event(latest_events: Sequence[Event], event_count: int, event: Event) -> list[Event]:
    """Refuses an event that would make the fight too large to import."""
    events = [*latest_events, event | {"offset": get_end_offset(latest_events)}]
    if event_count >= MAX_EVENT_COUNT:
        limit = f"{MAX_EVENT_COUNT:,} events"
    elif get_end_offset(events) > MAX_HISTORY_BYTES:
        limit = f"{MAX_HISTORY_BYTES:,} bytes of log"
    else:
        return events
    raise ValidationError(f"A fight may have {limit}. Export it, and start another.")
