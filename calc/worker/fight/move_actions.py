"""Moves a fight to another device, with the house rules that it uses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from calc import registry
from calc.combat.changes import list_changes
from calc.combat.events import create_plain_event
from calc.combat.fight_file import format_fight_file
from calc.combat.serialization import (
    StateData,
    create_blank_data,
    decode_fight,
    encode_fight,
    read_format_version,
)
from calc.rules.overrides import describe_base_rules
from calc.rules.tables import Game
from calc.text.documents import create_document, read_document
from calc.text.errors import InputError, ValidationError
from calc.text.packing import pack_link, unpack_json
from calc.worker.fight.session import FightSession, Response

DOCUMENT_KIND = "moved fight"
DOCUMENT_VERSION = 1
MOVE_COMMAND = "move"  # of the first event of a moved fight, which cannot be undone


def share_fight(session: FightSession) -> Response:
    state = _attach_house_rules(session)
    if not state["pieces"]:
        raise ValidationError("The fight has no units yet, so there is nothing to move.")
    document = create_document(DOCUMENT_KIND, DOCUMENT_VERSION, state["game"], {"state": state})
    return pack_link(document) | {"filename": f"salvo-{state['game']}-turn-{state['turn']}.json"}


def export_moved_fight(session: FightSession) -> Response:
    """An export whose first event also attaches the house rules."""
    definition, _, fight, data = session.loaded
    events = list(session.request.events)
    # A fight that was itself moved attaches them in its own history, and may detach them later.
    is_attached_earlier = any(c["at"] == ["house_rules"] for e in events for c in e["changes"])
    state = _attach_house_rules(session)
    if is_attached_earlier and state != data:
        events.append(create_plain_event(data, state, "", "House rules are attached."))
    elif events:
        events[0] = events[0] | {"changes": [*list_changes(data, state), *events[0]["changes"]]}
    return {"file": format_fight_file(fight, state, definition.presenter, events)}


def open_moved_fight(session: FightSession) -> Response:
    """`session.game` must be the printed game."""
    game = session.game
    document = unpack_json(session.request.token)
    stored: Any = read_document(document, DOCUMENT_KIND, DOCUMENT_VERSION, game["id"]).get("state")
    read_format_version(stored)
    try:
        fight = decode_fight(session.definition.model, stored)
    except ValidationError as error:
        raise ValidationError(f"The fight in that link is damaged: {error}.") from None
    fight = replace(fight, house_rules=fight.house_rules or "")
    loaded = session.load_state(encode_fight(fight))
    if fight.house_rules:
        loaded = loaded._replace(game=_apply_house_rules(game, fight.house_rules))
    title = f"The fight is moved here, in turn {fight.turn:,}."
    event = create_plain_event(create_blank_data(game["id"]), loaded.data, MOVE_COMMAND, title)
    rules = "its own house rules" if fight.house_rules else describe_base_rules(game)
    event["notes"].append(f"It plays under {rules}. Yours are unchanged.")
    notice = f"Opened as a new fight. {event['notes'][0]}"
    return session.create_new_fight_response(loaded, [event], notice)


def follow_house_rules(session: FightSession) -> Response:
    fight = replace(session.loaded.fight, house_rules=None)
    return session.commit_change(fight, "house-rules", "The fight now uses your house rules.")


def _attach_house_rules(session: FightSession) -> StateData:
    data, game = session.loaded.data, session.full_game
    if "house_rules" in data:
        return data
    if session.warning:  # the attached rules would give the fight's keys to other rows
        raise ValidationError("The fight cannot be moved yet.")
    if not any(game["house"].values()):
        return data | {"house_rules": ""}
    from calc.house_rules.cache import find_applied_rules
    from calc.house_rules.minimization import remove_unused_rows
    from calc.house_rules.serialization import serialize_house_rules

    applied = find_applied_rules(game)
    assert applied
    rules = remove_unused_rows(applied, set(_iterate_strings(data["pieces"])))
    text = serialize_house_rules(rules, compact=True) if rules.rows or rules.readings else ""
    return data | {"house_rules": text}


def _iterate_strings(data: object) -> Iterator[str]:
    """An entity refers to a table row by its key, as a value or as a key of its own."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _iterate_strings(item)


def _apply_house_rules(printed: Game, text: str) -> Game:
    from calc.house_rules.apply import format_diagnostic
    from calc.house_rules.cache import apply_cached

    try:
        applied = apply_cached(printed, text, registry)
        if not applied.diagnostics:
            return applied.game
        cause = format_diagnostic(applied.diagnostics[0])
    except InputError as error:
        cause = error.message
    raise ValidationError(f"The house rules in that link cannot apply here. {cause}")
