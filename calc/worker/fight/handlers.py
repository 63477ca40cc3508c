"""The fight page's commands. A response's `add` and `length` say how the list of events changes."""

from binascii import a2b_base64
from collections.abc import Callable, Mapping

from calc.combat.events import Event, append_event, apply_event, revert_event
from calc.combat.fight_file import format_fight_file, load_fight_file, parse_fight_file
from calc.combat.history import load_history
from calc.forms.fights.scripts import create_blank_fight, run_script
from calc.rules.tables import Game
from calc.text.errors import ValidationError, quote_text
from calc.views.fight import controls, panels
from calc.views.fight.log import render_printed_entry
from calc.views.fight.printed import render_printed_state
from calc.views.fight.text import format_record
from calc.worker.fight import form_actions, handout_actions, move_actions, roster_actions
from calc.worker.fight.session import (
    LOG_ENTRY_COUNT,
    DamagedDataError,
    FightRequest,
    FightSession,
    Response,
    report_damage,
)

type Handler = Callable[[FightSession], Response]


def handle_request(
    game: Game, table_page_urls: Mapping[str, str], request: FightRequest
) -> Response:
    session = FightSession(game, table_page_urls, request)
    try:
        response = COMMAND_HANDLERS[request.command](session)
    except DamagedDataError as error:
        return {"notice": str(error), "is_error": True, "damaged": error.kind}
    except ValidationError as error:
        return {"notice": f"{error} {session.warning}".strip(), "is_error": True}
    return response | {"house_fault": session.warning} if session.warning else response


def show_fight(session: FightSession) -> Response:
    request = session.request
    return {"view": session.render_view(session.loaded, request.events, request.length)}


def print_state(session: FightSession) -> Response:
    return {"html": render_printed_state(session.loaded.fight, session.definition.presenter)}


def print_events(session: FightSession) -> Response:
    """One fragment for each event, so that the page can prepare the record as the fight grows."""
    entries, previous_turn = [], session.request.previous_turn
    for event in session.request.events:
        entries.append(render_printed_entry(event, previous_turn))
        previous_turn = event["turn"]
    return {"entries": entries}


def undo_event(session: FightSession) -> Response:
    *earlier_events, event = session.request.events
    if event.get("command") == move_actions.MOVE_COMMAND:
        raise ValidationError("Nothing to undo: this fight was moved here as it now stands.")
    data = session.loaded.data
    with report_damage("fight"):
        data = revert_event(data, event)
    return session.create_state_response(
        session.load_state(data),
        earlier_events,
        session.request.length - 1,
        f"Undone: {event['title']}",
    )


def redo_event(session: FightSession) -> Response:
    request, data = session.request, session.loaded.data
    if request.undone is None:
        raise ValidationError("There is nothing to redo.")
    with report_damage("fight"):
        data = apply_event(data, request.undone)
    events = [*request.events, request.undone]
    return session.create_state_response(
        session.load_state(data), events, request.length + 1, request.undone["title"]
    )


def start_fight(session: FightSession) -> Response:
    loaded = create_blank_fight(session.definition, session.game)
    return session.create_new_fight_response(loaded, [], "A new fight. Your others are kept.")


def load_example(session: FightSession) -> Response:
    blank = create_blank_fight(session.definition, session.game)
    results = run_script(blank, session.definition.example)
    events: list[Event] = []
    for result in results:
        assert result.event
        events = append_event(events, len(events), result.event)
    notice = "An example, as a new fight."
    return session.create_new_fight_response(results[-1].after, events, notice)


def import_fight(session: FightSession) -> Response:
    file = parse_fight_file(a2b_base64(session.request.file_base64))
    if file.game_id != session.game["id"]:
        raise ValidationError(
            f"That fight is for {quote_text(file.game_id)}. Import it on that game's page."
        )
    history = load_fight_file(file, session.definition.model, session.definition.migration)
    loaded = session.load_state(history.state)
    return session.create_new_fight_response(loaded, history.events, "Imported, as a new fight.")


def migrate_fight(session: FightSession) -> Response:
    """The request has every event, undone ones included. So does the response."""
    request, definition = session.request, session.definition
    with report_damage("fight"):
        state, events, length = load_history(
            definition.model, definition.migration, request.state, [*request.events], request.length
        )
    latest_events = events[max(0, length - LOG_ENTRY_COUNT) : length]
    view = session.render_view(session.load_state(state), latest_events, length)
    return {"state": state, "length": length, "view": view, "events": events}


def check_fight(session: FightSession) -> Response:
    return {"view": migrate_fight(session)["view"]}


def export_fight(session: FightSession) -> Response:
    definition, _, fight, data = session.loaded
    content = format_fight_file(fight, data, definition.presenter, session.request.events)
    return {"file": content, "name": f"salvo-{fight.game_id}-turn-{fight.turn}.json"}


def export_text(session: FightSession) -> Response:
    text = format_record(session.loaded.fight, session.definition.presenter, session.request.events)
    return {"text": f"{text}\n"}


def handle_action(session: FightSession) -> Response:
    return ACTION_HANDLERS.get(session.request.action, form_actions.handle_form)(session)


ACTION_HANDLERS: Mapping[str, Handler] = {
    controls.SHEET_ACTION: form_actions.show_sheet,
    controls.ROSTER_ACTION: roster_actions.show_roster,
    panels.SAVE_TO_ROSTER_ACTION: roster_actions.save_to_roster,
    panels.REPLACE_ON_ROSTER_ACTION: roster_actions.save_to_roster,
    panels.KEEP_BOTH_ACTION: roster_actions.save_to_roster,
    panels.ADD_FROM_ROSTER_ACTION: roster_actions.add_from_roster,
    panels.REMOVE_FROM_ROSTER_ACTION: roster_actions.remove_from_roster,
}
COMMAND_HANDLERS: Mapping[str, Handler] = {
    "show": show_fight,
    "print_state": print_state,
    "print_events": print_events,
    "undo": undo_event,
    "redo": redo_event,
    "start": start_fight,
    "example": load_example,
    "read": import_fight,
    "migrate": migrate_fight,
    "check": check_fight,
    "export": export_fight,
    "text": export_text,
    "act": handle_action,
    "merge_roster": roster_actions.merge_rosters,
    "list_sides": handout_actions.list_sides,
    "set_briefing": handout_actions.set_briefing,
    "print_sides": handout_actions.print_sides,
    "share_side": handout_actions.share_side,
    "open_snapshot": handout_actions.open_snapshot,
    "share_fight": move_actions.share_fight,
    "export_moved": move_actions.export_moved_fight,
    "open_moved": move_actions.open_moved_fight,
    "follow_house_rules": move_actions.follow_house_rules,
}
