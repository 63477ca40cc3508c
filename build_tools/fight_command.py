"""`salvo fight`: an exported fight, as a record sheet and log or as JSON."""

import json
import re
from pathlib import Path

from calc import InputError
from calc.combat.fight_file import MAX_FILE_BYTES, export_state, load_fight_file, parse_fight_file
from calc.combat.serialization import decode_fight
from calc.registry import load_fight_definition
from calc.text.errors import ValidationError
from calc.views.fight.text import format_record

# Control characters, direction overrides and lone surrogates, but not the line feed.
UNSAFE_PATTERN = "[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def format_fight_file(path: Path, *, as_json: bool) -> str:
    try:
        with path.open("rb") as stream:
            file = parse_fight_file(stream.read(MAX_FILE_BYTES + 1))
        definition = load_fight_definition(file.game_id)
        history = load_fight_file(file, definition.model, definition.migration)
    except OSError as error:
        raise InputError(str(path), f"{error.strerror}.") from None
    except ValidationError as error:
        raise InputError(str(path), str(error)) from None
    fight = decode_fight(definition.model, history.state)
    if as_json:
        state = export_state(fight, history.state, definition.presenter)
        return json.dumps({"state": state, "events": history.events}, indent=2)
    # A file from someone else must not be able to control the terminal.
    record = format_record(fight, definition.presenter, history.events)
    return re.sub(UNSAFE_PATTERN, "\ufffd", record)
