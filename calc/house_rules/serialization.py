"""Parses and serializes the house rules file, independently of any game."""

import json
import re
from decimal import Decimal
from typing import Any, NamedTuple

from calc.text.errors import InputError, ValidationError, quote_text
from calc.text.json_file import parse_json
from calc.text.parsing import normalize_key, normalize_text

FORMAT_NAME = "house-rules"
VERSION = 1
MAX_FILE_BYTES = 200_000
TOP_LEVEL_KEYS = ("salvo", "version", "game", "rows", "readings")


class HouseRules(NamedTuple):
    """Names and cells are as they were typed."""

    game: str
    rows: dict[str, dict[str, dict[str, str]]]  # by table, row and column
    readings: dict[str, str]


class _JsonPairs(list[tuple[str, Any]]):
    """A JSON object with every key kept, so that a duplicate can be reported with its location."""


def create_house_rules_error(message: str) -> InputError:
    return InputError("house", message)


def format_location(table: str, row: str = "", column: str = "") -> str:
    names_by_kind = {"table": table, "row": row, "column": column}
    return ", ".join(f"{kind} {quote_text(name)}" for kind, name in names_by_kind.items() if name)


def parse_house_rules(source: str | bytes) -> HouseRules:
    """Raises `InputError` unless it has the shape of a house rules file."""
    fields = _parse_object(_parse_json(source), "the file")
    if _normalize_keyword(fields.get("salvo")) != normalize_key(FORMAT_NAME):
        raise create_house_rules_error(
            f'This is not a house rules file: it lacks "salvo": "{FORMAT_NAME}".'
        )
    if _normalize_keyword(fields.get("version")) not in (f"{VERSION}", f"{VERSION}.0"):
        raise create_house_rules_error(
            f'This Salvo reads only "version": {VERSION}. A later one needs an upgrade.'
        )
    for name in fields:
        if name not in TOP_LEVEL_KEYS:
            raise create_house_rules_error(
                f"{quote_text(name)} is not a part of the file. Use: {', '.join(TOP_LEVEL_KEYS)}."
            )
    if "game" not in fields:
        raise create_house_rules_error('The file does not say which "game" it is for.')
    rows = {
        table: {
            key: _parse_row(cells, table, key)
            for key, cells in _parse_object(keys, format_location(table)).items()
        }
        for table, keys in _parse_object(fields.get("rows", _JsonPairs()), "“rows”").items()
    }
    readings = {
        name: _parse_text(option, f"reading {quote_text(name)}")
        for name, option in _parse_object(
            fields.get("readings", _JsonPairs()), "“readings”"
        ).items()
    }
    return HouseRules(
        normalize_text(_parse_text(fields["game"], "“game”")).casefold(), rows, readings
    )


def serialize_house_rules(rules: HouseRules, *, compact: bool = False) -> str:
    """`compact` omits whitespace and empty fields."""
    content = {"salvo": FORMAT_NAME, "version": VERSION, **rules._asdict()}
    if compact:
        nonempty_fields = {name: value for name, value in content.items() if value}
        return json.dumps(nonempty_fields, ensure_ascii=False, separators=(",", ":"))
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


def _parse_json(source: str | bytes) -> Any:
    """Numbers are kept as text, so that an ambiguous one such as 2.360 can be reported."""
    try:
        return parse_json(
            source,
            max_bytes=MAX_FILE_BYTES,
            object_pairs_hook=_JsonPairs,
            parse_int=str,
            parse_float=_expand_exponent,
        )
    except ValidationError as error:
        raise create_house_rules_error(str(error)) from None


def _expand_exponent(number: str) -> str:
    """A program may write 0.00007 as 7e-05. Validation rejects a larger exponent."""
    return f"{Decimal(number):f}" if re.search(r"[eE][+-]?[0-9]{1,2}$", number) else number


def _parse_object(content: Any, location: str) -> dict[str, Any]:
    if not isinstance(content, _JsonPairs):
        raise create_house_rules_error(
            f'In {location}, write names and values in braces: {{"name": …}}.'
        )
    items = {}
    for name, item in content:
        if name in items:
            raise create_house_rules_error(
                f"In {location}, {quote_text(name)} is given twice. Give it once."
            )
        items[name] = item
    return items


def _parse_row(content: Any, table: str, key: str) -> dict[str, str]:
    cells = _parse_object(content, format_location(table, key))
    return {
        column: _parse_text(cell, format_location(table, key, column))
        for column, cell in cells.items()
    }


def _parse_text(content: Any, location: str) -> str:
    if isinstance(content, bool):
        return "yes" if content else "no"
    if not isinstance(content, str):
        raise create_house_rules_error(f"In {location}, write one value, in quotes.")
    return content


def _normalize_keyword(content: Any) -> str:
    return normalize_key(normalize_text(content)) if isinstance(content, str) else ""
