"""Forces into and out of the stored collection: files, links, backups and the example."""

import json
import re
from binascii import a2b_base64
from typing import Any

from calc.combat.force import Force, decode_force, encode_force, is_salvo_file, parse_force_json
from calc.combat.force_collection import encode_collection
from calc.combat.roster import RosterEntry
from calc.forms.fights.scripts import create_blank_fight, run_script
from calc.forms.forces.evaluation import read_force
from calc.forms.forces.units import evaluate_unit, format_roster_entry
from calc.text.errors import ValidationError
from calc.text.formatting import format_count
from calc.text.packing import pack_link, unpack_json
from calc.worker.forces.session import ForcesSession, Response


def import_force(session: ForcesSession) -> Response:
    """A unit that is invalid under the rules in force is imported too, and shows its error."""
    definition, data = session.definition, _read_imported_data(session)
    force = read_force(definition, session.game, data)
    if force in session.intact_forces.values():
        return {"notice": f"You already have {force.name}.", "panel": None}
    sentences = [f"{force.name} is imported, with {format_count(len(force.units), 'unit')}."]
    if not is_salvo_file(data):
        sentences.append("Each lists what was taken and what is not tracked.")
    results = [evaluate_unit(definition, session.game, texts) for texts in force.units]
    if invalid_count := sum(result.force_unit is None for result in results):
        sentences.append(f"Edit {format_count(invalid_count, 'unit')} to correct an error.")
    return session.commit_forces({session.request.new_id: force}, " ".join(sentences))


def export_force(session: ForcesSession) -> Response:
    """The file and the link's token. A damaged force is exported as it is stored."""
    force_id = session.request.force_id
    data, force = session.get_stored_data(force_id), session.intact_forces.get(force_id)
    name = force.name if force else "damaged"
    stem = "-".join([session.game["id"], *re.findall(r"\w+", name.lower())])
    file = f"{json.dumps(data, indent=1, ensure_ascii=False)}\n"
    return pack_link(data) | {"name": name, "filename": f"salvo-force-{stem}.json", "file": file}


def merge_forces(session: ForcesSession) -> Response:
    """For a restore: adds each of `documents` that is not stored, and replaces nothing."""
    forces, items = dict(session.stored), []
    for index, data in enumerate(session.request.documents):
        try:
            force = decode_force(data)
        except ValidationError as error:
            items.append({"status": "invalid", "text": f"force: {error}"})
            continue
        is_present = force in session.intact_forces.values()
        items.append(
            {"status": "present" if is_present else "added", "text": f"force: {force.name}"}
        )
        if not is_present:
            forces[f"{session.request.new_id}-{index}"] = encode_force(force)
    return {
        "state": encode_collection(forces) if forces != session.stored else None,
        "items": items,
    }


def load_example(session: ForcesSession) -> Response:
    """The sides of the game's example fight."""
    definition, game = session.definition, session.game
    blank = create_blank_fight(definition.fight, game)
    fight = run_script(blank, definition.fight.example)[-1].after.fight
    forces = {}
    for side_id, side in fight.sides.items():
        entries = (
            RosterEntry(u.name, u.design) for u in fight.units.values() if u.side_id == side_id
        )
        units = tuple(format_roster_entry(definition, game, entry) for entry in entries)
        force = Force(game["id"], side.name, "", units)
        if units and force not in session.intact_forces.values():
            forces[f"{session.request.new_id}-{side_id}"] = force
    return session.commit_forces(forces, "The sides of the example fight, as forces.")


def _read_imported_data(session: ForcesSession) -> Any:
    request = session.request
    if request.documents:
        return request.documents[0]
    if request.token is not None:
        return unpack_json(request.token)
    return parse_force_json(a2b_base64(request.file_base64))
