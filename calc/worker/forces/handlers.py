"""The forces page's commands. A response's `state` replaces the stored forces."""

from collections.abc import Callable, Mapping

from calc.combat.force import Force, decode_force
from calc.combat.force_collection import revert_changes
from calc.combat.sides import SIDE_IDS
from calc.forms.forces.fight_start import deploy_forces, start_fight
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.views.forces import controls
from calc.views.forces.page import ForceListView
from calc.worker.fight.handout_actions import print_sides
from calc.worker.fight.session import FightRequest, FightSession
from calc.worker.forces import force_actions, matchup, transfer, unit_actions
from calc.worker.forces.session import ForcesRequest, ForcesSession, Response

type Handler = Callable[[ForcesSession], Response]

_list_views: dict[str, ForceListView] = {}  # by game id, for the house rules last used


def handle_request(game: Game, request: ForcesRequest) -> Response:
    try:
        return COMMAND_HANDLERS[request.command](ForcesSession(game, request))
    except ValidationError as error:
        return {"notice": str(error), "is_error": True}


def show_forces(session: ForcesSession) -> Response:
    forces: dict[str, Force | ValidationError] = {}
    for force_id, data in session.stored.items():
        try:
            forces[force_id] = decode_force(data)
        except ValidationError as error:
            forces[force_id] = error
    view = _list_views.get(session.game["id"])
    if view is None or view.game is not session.game:
        view = _list_views[session.game["id"]] = ForceListView(session.definition, session.game)
    return {"html": view.render_forces(forces, session.chosen_ids), "chosen": session.chosen_ids}


def undo_changes(session: ForcesSession) -> Response:
    return session.commit_collection(revert_changes(session.stored, session.request.changes), "")


def create_fight(session: ForcesSession) -> Response:
    """The response is that of the fight page to a new fight."""
    forces = [session.load_force(force_id) for force_id in session.chosen_ids]
    result = start_fight(session.definition.fight, session.game, forces)
    assert result.event
    fight_session = FightSession(
        session.game,
        {},
        FightRequest("start", session.request.root, row_names=session.request.row_names),
    )
    return fight_session.create_new_fight_response(result.after, [result.event], "")


def print_force(session: ForcesSession) -> Response:
    force = session.load_force(session.request.force_id)
    state = deploy_forces(session.definition.fight, session.game, [force]).after.data
    request = FightRequest("print_sides", state=state, piece=SIDE_IDS[0])
    return print_sides(FightSession(session.game, {}, request))


def handle_action(session: ForcesSession) -> Response:
    if session.request.action not in ACTION_HANDLERS:
        raise ValidationError("That action is from another release. Reload the page.")
    return ACTION_HANDLERS[session.request.action](session)


ACTION_HANDLERS: Mapping[str, Handler] = {
    controls.NEW_FORCE: force_actions.create_force,
    controls.RENAME_FORCE: force_actions.rename_force,
    controls.DUPLICATE_FORCE: force_actions.duplicate_force,
    controls.DELETE_FORCE: force_actions.delete_force,
    controls.FORCE_MENU: force_actions.show_force_menu,
    controls.ROSTER: unit_actions.show_roster,
    controls.ADD_FROM_ROSTER: unit_actions.add_from_roster,
    controls.ADD_UNIT: unit_actions.add_unit,
    controls.ADD_FROM_CALCULATOR: unit_actions.add_from_calculator,
    controls.EDIT_UNIT: unit_actions.edit_unit,
    controls.COPY_UNIT: unit_actions.copy_unit,
    controls.REMOVE_UNIT: unit_actions.remove_unit,
    controls.UNIT_MENU: unit_actions.show_unit_menu,
}
COMMAND_HANDLERS: Mapping[str, Handler] = {
    "show": show_forces,
    "act": handle_action,
    "undo": undo_changes,
    "fight": create_fight,
    "print": print_force,
    "import": transfer.import_force,
    "export": transfer.export_force,
    "merge": transfer.merge_forces,
    "example": transfer.load_example,
    "matchup": matchup.plan_matchup,
    "cells": matchup.calculate_cells,
}
