"""Normalizes typed names and cell values to the form that a table stores."""

import re
from collections.abc import Mapping
from fractions import Fraction

from calc.dice.notation import parse_roll
from calc.rules.cells import MAX_NUMBER_LENGTH, matches_type
from calc.rules.tables import (
    BLANK_VALUES,
    NOT_APPLICABLE,
    Column,
    Table,
    get_row_label,
    parse_cell_number,
)
from calc.text.parsing import normalize_key, normalize_text, parse_number
from calc.text.plain_text import parse_plain_text

MAX_TEXT_LENGTH = 200
DEFAULT_MAXIMUM = "1000000"  # so large that any point may be a thousands separator
FLAG_ALIASES = {"y": "yes", "true": "yes", "n": "no", "false": "no"}


def get_row_labels(table: Table) -> dict[str, str]:
    return {key: get_row_label(table, key) for key in table["rows"]}


def resolve_name(text: str, labels: Mapping[str, str]) -> str | None:
    """Returns the only key that matches `text`, or else the key of the only matching label."""
    if text in labels:
        return text
    normalized_text = normalize_key(normalize_text(text))
    matches = [key for key in labels if normalize_key(key) == normalized_text]
    matches = matches or [
        key for key, label in labels.items() if normalize_key(label) == normalized_text
    ]
    return matches[0] if len(matches) == 1 else None


def parse_cell(column: Column, typed_text: str, printed: str) -> str:
    """An invalid value is returned as typed, for validation to report the allowed values.

    A value equal to `printed` is returned as `printed`, so that it is not an override.
    """
    text, cell_type = parse_plain_text(typed_text, MAX_TEXT_LENGTH), column["type"]
    if text.casefold() in BLANK_VALUES:
        return text.casefold()
    if text == "—":  # as the pages show it
        return NOT_APPLICABLE
    if "options" in column:
        return resolve_name(text, column["options"]) or text
    if cell_type == "text":
        return text
    text = normalize_text(parse_plain_text(text, MAX_NUMBER_LENGTH))
    if cell_type == "flag":
        return FLAG_ALIASES.get(text.casefold(), text.casefold())
    if cell_type == "band":
        return re.sub(r" ?([-+]) ?", r"\1", text)
    text = _strip_unit(column, text)
    if cell_type != "number" and matches_type(text, "dice"):
        if matches_type(printed, "dice") and parse_roll(text) == parse_roll(printed):
            return printed
        return str(parse_roll(text)).replace("×", "x").replace(",", "")
    if cell_type == "dice" or not re.fullmatch(r"[-+0-9 .,/]+", text):
        return text
    return _normalize_number(column, text, printed)


def _strip_unit(column: Column, text: str) -> str:
    unit = re.escape(column.get("unit", ""))
    stripped = re.sub(f"^{unit}|{unit}$", "", text, flags=re.IGNORECASE).strip()
    return stripped.removeprefix(column.get("prefix", "")) or text


def _normalize_number(column: Column, text: str, printed: str) -> str:
    value = parse_number(text, int(Fraction(column.get("most", DEFAULT_MAXIMUM))))
    if matches_type(printed, "number") and value == parse_cell_number(printed):
        return printed
    sign = "+" if value > 0 and printed.startswith("+") else ""
    if value.denominator == 1 or "/" in text:
        return f"{sign}{value}"
    decimal_digits = re.split("[.,]", text)[-1]  # the last 0 of 2.1250 keeps it unambiguous
    return f"{'-' if value < 0 else sign}{int(abs(value))}.{decimal_digits}"
