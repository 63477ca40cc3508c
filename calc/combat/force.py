"""A force, and its versioned JSON file. A unit is the input texts of its game's add-unit form."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from calc.combat.state import MAX_UNIT_COUNT
from calc.text.errors import ValidationError, quote_text
from calc.text.json_file import parse_json
from calc.text.plain_text import parse_plain_text

FORMAT_VERSION = 1
MAX_FILE_BYTES = 5_000_000
MAX_NAME_LENGTH = 60
DEFAULT_NAME = "Force"
FILE_KEYS = ("salvo", "version", "game", "name", "budget", "units")

type UnitInputs = Mapping[str, str]


class Force(NamedTuple):
    """`budget` and `units` are text, because their validity depends on the rules in force."""

    game_id: str
    name: str = DEFAULT_NAME
    budget: str = ""
    units: tuple[UnitInputs, ...] = ()


def encode_force(force: Force) -> dict[str, Any]:
    header = {"salvo": "force", "version": FORMAT_VERSION, "game": force.game_id}
    budget = {"budget": force.budget} if force.budget else {}
    return header | {"name": force.name} | budget | {"units": list(map(dict, force.units))}


def parse_force_json(source: str | bytes) -> Any:
    """Parses a force file, or another program's. A number that is not an integer stays text."""
    return parse_json(
        source, max_bytes=MAX_FILE_BYTES, object_pairs_hook=_create_object, parse_float=str
    )


def is_salvo_file(data: object) -> bool:
    return isinstance(data, dict) and "salvo" in data


def decode_force(data: Any) -> Force:
    """Checks the structure. `calc.forms.forces` checks the units against the rules."""
    if not is_salvo_file(data) or data["salvo"] != "force":
        raise ValidationError("That file is not a force: its “salvo” must be “force”.")
    _check_version(data.get("version"))
    if unknown_keys := [key for key in data if key not in FILE_KEYS]:
        raise ValidationError(
            f"A force has no {quote_text(unknown_keys[0])}. Its keys are {', '.join(FILE_KEYS)}."
        )
    game_id, units = data.get("game"), data.get("units")
    if not isinstance(game_id, str):
        raise ValidationError("A force's “game” must be the id of a game, such as “fullthrust”.")
    if not isinstance(units, list):
        raise ValidationError("A force's “units” must be a list.")
    check_unit_count(len(units))
    return Force(
        game_id,
        parse_force_name(_decode_text(data.get("name"), "The force's name")),
        _decode_text(data.get("budget"), "The budget"),
        tuple(_decode_unit(unit, number) for number, unit in enumerate(units, 1)),
    )


def parse_force_name(text: str) -> str:
    try:
        return parse_plain_text(text, MAX_NAME_LENGTH) or DEFAULT_NAME
    except ValidationError as error:
        raise ValidationError(f"The force's name: {error}") from None


def check_unit_count(unit_count: int) -> None:
    if unit_count > MAX_UNIT_COUNT:
        raise ValidationError(
            f"A force may have {MAX_UNIT_COUNT} units at most, not {unit_count:,}."
        )


def _create_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValidationError(f"The file gives {quote_text(key)} twice in one object.")
    return data


def _check_version(version: object) -> None:
    if type(version) is int and version > FORMAT_VERSION:
        raise ValidationError(
            f"That force has format {version}, from a newer release. Update Salvo to open it."
        )
    if str(version) not in (str(FORMAT_VERSION), f"{FORMAT_VERSION}.0"):
        raise ValidationError(f"A force's “version” must be {FORMAT_VERSION}.")


def _decode_unit(data: object, number: int) -> UnitInputs:
    """A blank or null input counts as omitted."""
    if not isinstance(data, dict):
        raise ValidationError(f"Unit {number} must be an object of inputs.")
    texts = {
        key: _decode_text(value, f"Unit {number}'s {quote_text(key)}")
        for key, value in data.items()
    }
    return {key: text for key, text in texts.items() if text}


def _decode_text(value: object, subject: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        raise ValidationError(f"{subject} must be text or a number, not a list or an object.")
    return "" if value is None else str(value).strip()
