"""Showing and changing the roster. A response's `roster` replaces the stored one."""

from dataclasses import replace

from calc.combat.foreign_rows import LabelsByTable
from calc.combat.roster import Roster, RosterEntry, encode_roster
from calc.combat.row_labels import RowLabels
from calc.combat.state import Unit, get_existing
from calc.forms.fights.common_forms import AddFromRosterForm
from calc.forms.fights.definition import AnyDefinition
from calc.forms.fights.evaluation import evaluate_form
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import UnknownReferenceError, ValidationError
from calc.views.fight import panels
from calc.views.fight.text import describe_new_unit
from calc.worker.fight.session import FightSession, Response


def show_roster(session: FightSession) -> Response:
    roster = session.load_roster(session.request.roster)
    designs = {
        key: describe_design(
            session.definition, session.game, *session.load_roster_entry(roster, key)
        )
        for key in roster.entries
    }
    return {"panel": panels.render_roster_panel(roster, designs, session.loaded.fight)._asdict()}


def describe_design(
    definition: AnyDefinition, game: Game, entry: RosterEntry, row_labels: LabelsByTable
) -> str:
    try:
        state = definition.model.create_unit_state(entry.design, RuleSet(game))
    except UnknownReferenceError, ValidationError:
        return "It needs a house rule that is not in force."
    unit = Unit("", entry.name, entry.design, state)
    return describe_new_unit(definition, unit, RowLabels(row_labels, game))


def save_to_roster(session: FightSession) -> Response:
    """Asks first if the roster has another design of the same name."""
    fight, action = session.loaded.fight, session.request.action
    unit = get_existing(fight.units, session.request.piece)
    roster = session.load_roster(session.request.roster)
    incoming = Roster().add_entries([RosterEntry(unit.name, unit.design)], fight.row_labels)
    incoming = session.match_incoming_roster(incoming, roster)
    (entry,) = incoming.entries.values()
    namesakes = roster.list_namesakes(entry)
    if namesakes and action == panels.SAVE_TO_ROSTER_ACTION:
        return {"panel": panels.render_replace_panel(unit)._asdict()}
    is_replacing = action == panels.REPLACE_ON_ROSTER_ACTION
    for namesake in namesakes if is_replacing else ():
        roster = roster.remove_entry(namesake.id)
    return {
        "roster": encode_roster(roster.add_entries([entry], incoming.row_labels)),
        "notice": f"{unit.name} is on the roster.",
        "panel": None,
        "can_restore": is_replacing,
    }


def remove_from_roster(session: FightSession) -> Response:
    roster = session.load_roster(session.request.roster)
    entry = roster.get_entry(session.request.piece)
    return {
        "roster": encode_roster(roster.remove_entry(entry.id)),
        "notice": f"{entry.name} is off the roster.",
        "panel": None,
        "can_restore": True,
    }


def add_from_roster(session: FightSession) -> Response:
    roster = session.load_roster(session.request.roster)
    entry_id, _, side_id = session.request.piece.partition(":")
    entry, entry_labels = session.load_roster_entry(roster, entry_id)
    if side_id not in session.loaded.fight.sides:
        raise ValidationError("That side is no longer in the fight.")
    labels = RowLabels(session.loaded.fight.row_labels)
    labels.merge(entry_labels)
    fight = replace(session.loaded.fight, row_labels=labels.by_table)
    form = AddFromRosterForm(session.definition, fight, entry, side_id, RuleSet(session.game))
    return session.commit_event(
        evaluate_form(session.loaded, panels.ADD_FROM_ROSTER_ACTION, form, ())
    )


def merge_rosters(session: FightSession) -> Response:
    roster = session.load_roster(session.request.roster)
    other = session.match_incoming_roster(session.load_roster(session.request.other_roster), roster)
    added = [entry for entry in other.entries.values() if entry.id not in roster.entries]
    merged = roster.add_entries(added, other.row_labels)
    return {"roster": encode_roster(merged), "added": [entry.name for entry in added]}
