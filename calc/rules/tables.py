"""A game's validated data. Cells are strings, so that it serializes to JSON for the browser."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NotRequired, TypedDict

from calc.text.errors import UnknownReferenceError
from calc.text.formatting import format_with_unit

NOT_STATED = "not stated"
NOT_APPLICABLE = "n/a"
BLANK_VALUES = (NOT_STATED, NOT_APPLICABLE)
NUMBER_PATTERN = r"[+-]?(0|[1-9][0-9]*)(\.[0-9]+|/[1-9][0-9]*)?"


class Column(TypedDict):
    """docs/develop/tables.md explains the settings."""

    label: str
    type: str
    unit: NotRequired[str]
    prefix: NotRequired[str]
    says: NotRequired[dict[str, str]]
    hidden: NotRequired[str]
    blank: NotRequired[str]
    whole: NotRequired[str]
    step: NotRequired[str]
    least: NotRequired[str]
    above: NotRequired[str]
    most: NotRequired[str]
    not_below: NotRequired[str]
    negative_if: NotRequired[dict[str, str]]  # the cells of a row that may be below 0
    lookup: NotRequired[str]
    row_of: NotRequired[str]
    part_of: NotRequired[str]
    column_of: NotRequired[str]
    one_table_of: NotRequired[list[str]]
    options: NotRequired[dict[str, str]]  # the allowed values, each with its label


class Table(TypedDict):
    title: str
    columns: dict[str, Column]
    rows: dict[str, dict[str, str]]
    numbered: NotRequired[bool]
    limits: NotRequired[dict[str, Column]]  # by the name of a constant
    links: NotRequired[dict[str, dict[str, str]]]  # the row that each look-up cell names
    rows_match: NotRequired[str]
    rows_within: NotRequired[str]
    needs_rows: NotRequired[list[str]]
    only_rows: NotRequired[list[str]]
    unique: NotRequired[list[str]]


class RuledCell(TypedDict):
    table: str
    row: str
    column: str
    corrected: NotRequired[str]


class Ruling(TypedDict):
    title: str
    cells: list[RuledCell]
    figures: dict[str, str]


class HouseRuleOverrides(TypedDict):
    """The cells and variants that house rules override."""

    cells: dict[str, dict[str, dict[str, str]]]  # the printed text, or "" in a new row
    readings: dict[str, str]


class Game(TypedDict):
    id: str
    tables: dict[str, Table]
    rulings: dict[str, Ruling]
    figures: dict[str, str]  # the table id of each constant
    calculators: list[str]
    # The title of each game that has a borrowed or lent table, by table and game id, owner first.
    shared_tables: dict[str, dict[str, str]]
    edition: HouseRuleOverrides  # relative to the articles; already applied in the published data
    house: HouseRuleOverrides  # the reader's, relative to the edition


GamesById = Mapping[str, Game]


def get_required[T](mapping: Mapping[str, T], key: str, kind: str) -> T:
    if key not in mapping:
        raise UnknownReferenceError(f"unknown {kind} “{key}”")
    return mapping[key]


def get_key_column(table: Table) -> str:
    return next(iter(table["columns"]))


def get_cell_settings(table: Table, row: str, column: str) -> Column:
    """The settings of the column, with any limits that apply to `row` alone."""
    if column == "value" and row in table.get("limits", {}):
        return table["limits"][row]
    settings, cells = table["columns"][column], table["rows"].get(row)
    if cells and not settings.get("negative_if", {}).items() <= cells.items():
        return settings | {"least": "0"}
    return settings


def get_row_label(table: Table, row: str) -> str:
    return format_cell(table, row, get_key_column(table))


def format_cell(table: Table, row: str, column: str) -> str:
    """The display text of a cell."""
    settings = get_required(table["columns"], column, f"column of {table['title']}")
    return format_cell_text(
        settings, get_required(table["rows"], row, f"row of {table['title']}")[column]
    )


def format_cell_text(column: Column, text: str) -> str:
    if text in BLANK_VALUES:
        return "—" if text == NOT_APPLICABLE else text
    if text in column.get("says", {}):
        return column["says"][text]
    if "options" in column:
        return column["options"].get(text, text)
    if "prefix" in column:
        return column["prefix"] + text
    if column["type"] in ("number", "figure", "dice", "amount"):
        grouped = re.sub(r"(?<![.0-9])[0-9]{4,}", lambda digits: f"{int(digits[0]):,}", text)
        return grouped.replace("x", "×")
    return text


def format_row_title(table: Table, key: str) -> str:
    """A numbered row's title includes the label of the key column."""
    settings, label = table["columns"][get_key_column(table)], get_row_label(table, key)
    return f"{settings['label']} {label}" if table.get("numbered") else label


def get_cell_unit(table: Table, key: str, column: str) -> str:
    row = table["rows"][key]
    if column == "value" and "unit" in row:
        return "" if row["unit"] in BLANK_VALUES else row["unit"]
    return table["columns"][column].get("unit", "")


def format_cell_with_unit(table: Table, key: str, column: str) -> str:
    text = table["rows"][key][column]
    unit = "" if text in BLANK_VALUES else get_cell_unit(table, key, column)
    return format_with_unit(format_cell_text(get_cell_settings(table, key, column), text), unit)


@lru_cache(maxsize=2048)
def parse_cell_number(text: str) -> Fraction:
    """A band such as 4-5 or 11+ counts as its lowest value."""
    match = re.match(NUMBER_PATTERN, text)
    if not match:
        raise UnknownReferenceError(f"a number is needed where the table has “{text}”")
    return Fraction(match[0])
