"""Reads a force file, or a Ship Builder file, from disk."""

from pathlib import Path
from typing import Any

from build_tools.project import list_game_ids
from calc.combat.force import MAX_FILE_BYTES, decode_force, is_salvo_file, parse_force_json
from calc.text.errors import ValidationError, quote_text

SHIP_BUILDER_GAME_ID = "fullthrust"


def read_force_file(path: Path) -> Any:
    try:
        with path.open("rb") as stream:
            return parse_force_json(stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise ValidationError(f"{error.strerror}.") from None


def get_force_game_id(project: Path, data: Any) -> str:
    game_id = decode_force(data).game_id if is_salvo_file(data) else SHIP_BUILDER_GAME_ID
    if game_id not in (game_ids := list_game_ids(project)):
        raise ValidationError(
            f"The game {quote_text(game_id)} is not one of: {', '.join(game_ids)}."
        )
    return game_id
