"""A fight's record sheet and log as plain text, for a terminal or a chat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from calc.combat.attributes import Attribute
from calc.combat.descriptions import AnyPresenter
from calc.combat.events import Event, RollData
from calc.combat.row_labels import RowLabels
from calc.combat.state import AnyFight, Entity, FightState, Salvo, Unit
from calc.forms.fights.definition import AnyDefinition
from calc.text.plain_text import isolate_rtl_text

MAX_NAME_COUNT = 3
MAX_FACE_COUNT = 12  # a larger roll shows only its total


def format_fight_name(fight: AnyFight) -> str:
    if fight.name:
        return fight.name
    names = [unit.name for unit in fight.units.values()]
    if len(names) > MAX_NAME_COUNT:
        names[MAX_NAME_COUNT - 1 :] = [f"{len(names) - MAX_NAME_COUNT + 1} more"]
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]}"
    return names[0] if names else "No units yet"


def format_remarks(fight: AnyFight, entity: Entity, status: str) -> str:
    owner = fight.find_entity(entity.owner_id) if isinstance(entity, Salvo) else None
    return " · ".join(filter(None, (f"From {owner.name}" if owner else "", status)))


def list_visible_attributes(entity: Entity, attributes: Sequence[Attribute]) -> list[Attribute]:
    """Leaves out what a unit does not have, such as a screen of 0."""
    return [
        attribute
        for attribute in attributes
        if attribute.is_visible
        and (attribute.value or attribute.capacity or not isinstance(entity, Unit))
    ]


def describe_new_unit(definition: AnyDefinition, unit: Unit[Any, Any], labels: RowLabels) -> str:
    """In one line, for a unit that is in no fight."""
    blank: AnyFight = FightState(definition.model.game_id)
    attributes, status = definition.presenter.describe_unit(blank, unit, labels)
    values = [
        # A colon keeps a numbered label, such as Armour 1, apart from its value.
        f"{a.label}{':' if a.label[-1].isdigit() else ''} {a.format_value()}"
        for a in list_visible_attributes(unit, attributes)
    ]
    return " · ".join(filter(None, (status, *values)))


def list_side_totals(fight: AnyFight, presenter: AnyPresenter, side_id: str) -> dict[str, str]:
    side, labels = fight.sides[side_id], RowLabels(fight.row_labels)
    spent_counts = Counter[str]()
    for unit in fight.units.values():
        if unit.side_id == side_id:
            spent_counts.update(presenter.count_spent_missiles(fight, unit, labels))
    spent = [f"{count:,} × {label}" for label, count in spent_counts.items() if count > 0]
    return {
        "Missiles fired": f"{side.fired_count:,}",
        "Stopped": f"{side.stopped_count:,}",
        "Hit": f"{side.hit_count:,}",
        "Damage dealt": f"{side.damage:,}",
        "Spent from stores": "; ".join(spent) or "nothing",
    }


def is_turn_start(event: Event) -> bool:
    """By its title, because an event of format 1 does not name its command."""
    return event["title"] == f"Turn {event['turn']} begins."


def shorten_roll(roll: RollData) -> RollData:
    if roll["faces"].count(" ") < MAX_FACE_COUNT:
        return roll
    return roll | {"faces": f"={roll['result']:,}"}


def format_dice(event: Event) -> list[str]:
    """One line, or none. Each roll has its purpose and its total."""
    entries = []
    for roll in map(shorten_roll, event["dice"]):
        total, faces = f"{roll['result']:,}", roll["faces"].lstrip("=")
        outcome = total if faces == total else f"{faces} → {total}"
        verdict = f", {roll['verdict']}" if roll["verdict"] else ""
        entries.append(f"{roll['purpose']} ({roll['roll']}): {outcome}{verdict}")
    return [f"Dice. {'; '.join(entries)}."] if entries else []


def list_outcome_lines(event: Event) -> list[str]:
    lines = [*event["effects"], *event["notes"]]
    if event["values"]:
        lines.insert(0, ", ".join(f"{label}: {shown}" for label, shown in event["values"]) + ".")
    return lines


def format_input_lines(event: Event) -> list[str]:
    """One line, or none. Inputs of 0 and “no” are stored, but say nothing to a reader."""
    entries = [
        f"{entry['label']}: {entry['shown']}"
        for entry in event["inputs"]
        if entry["value"] not in ("0", "no")
    ]
    return [f"Inputs. {'; '.join(entries)}."] if entries else []


def format_record(fight: AnyFight, presenter: AnyPresenter, events: Sequence[Event]) -> str:
    lines = [f"{format_fight_name(fight)}: turn {fight.turn}"]
    labels = RowLabels(fight.row_labels)
    for side_id, entities in fight.group_by_side().items():
        lines += ["", f"Side {side_id}: {fight.sides[side_id].name}" if side_id else "No side"]
        for entity in entities:
            lines += _list_entity_lines(fight, presenter, entity, labels)
    lines += ["", f"Missiles spent: {fight.spent_count:,}"]
    for turn, turn_events in groupby(events, key=lambda event: event["turn"]):
        lines += ["", f"Turn {turn}"]
        for event in turn_events:
            lines += _list_event_lines(event)
    for side_id, side in fight.sides.items():
        if side.fired_count:
            totals = list_side_totals(fight, presenter, side_id)
            lines += ["", f"Totals for {side.name}"]
            lines += [f"    {label}: {total}" for label, total in totals.items()]
    return "\n".join(map(isolate_rtl_text, lines))


def _list_entity_lines(
    fight: AnyFight, presenter: AnyPresenter, entity: Entity, labels: RowLabels
) -> Iterator[str]:
    attributes, status = presenter.describe_entity(fight, entity, labels)
    remarks = format_remarks(fight, entity, status)
    yield f"- {entity.name} ({remarks})" if remarks else f"- {entity.name}"
    for attribute in list_visible_attributes(entity, attributes):
        value = f"{attribute.format_value()} {attribute.format_qualifier()}"
        yield f"    {attribute.label}: {value}".rstrip()
    for note in entity.notes if isinstance(entity, Unit) else ():
        yield f"    Note: {presenter.format_note(note)}"


def _list_event_lines(event: Event) -> Iterator[str]:
    lines = [*list_outcome_lines(event), *format_input_lines(event), *format_dice(event)]
    if is_turn_start(event):
        yield from (f"- {line}" for line in lines)
    else:
        yield f"- {event['title']}"
        yield from (f"    {line}" for line in lines)
