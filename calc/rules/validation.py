"""Validates a game's tables. The build and house rules use the same checks."""

from collections.abc import Iterator
from typing import NamedTuple

from calc.rules.cells import get_cell_error, list_allowed_blanks, matches_type, parse_bounds
from calc.rules.relations import get_parent_table, get_referenced_table
from calc.rules.tables import (
    BLANK_VALUES,
    Game,
    RuledCell,
    Table,
    get_cell_settings,
    get_key_column,
    parse_cell_number,
)
from calc.text.errors import quote_text


class Diagnostic(NamedTuple):
    """`row` and `column` are empty if the error is not in a single row or column."""

    table: str
    row: str
    column: str
    message: str


def validate_settings(game: Game) -> Iterator[Diagnostic]:
    """Reports references to unknown tables and columns, which `validate_game` assumes valid."""
    tables = game["tables"]
    for name, table in tables.items():
        if get_parent_table(table) and get_parent_table(table) not in tables:
            yield Diagnostic(name, "", "", f"unknown table “{get_parent_table(table)}”")
        for column in table.get("unique", []):
            if column not in table["columns"]:
                yield Diagnostic(name, "", "", f"unique: unknown column “{column}”")
        for column, settings in table["columns"].items():
            source, _, source_column = settings.get("lookup", "").partition(".")
            table_ids = (source, get_referenced_table(settings), settings.get("column_of"))
            for table_id in (*table_ids, *settings.get("one_table_of", [])):
                if table_id and table_id not in tables:
                    yield Diagnostic(name, "", column, f"unknown table “{table_id}”")
            if source in tables and source_column not in tables[source]["columns"]:
                yield Diagnostic(name, "", column, f"unknown column “{source_column}” of {source}")
            if settings.get("not_below", column) not in table["columns"]:
                yield Diagnostic(name, "", column, f"unknown column “{settings['not_below']}”")
            for other_column in sorted(settings.get("negative_if", {}).keys() - table["columns"]):
                yield Diagnostic(name, "", column, f"unknown column “{other_column}”")
            if "hidden" in settings and column == get_key_column(table):
                yield Diagnostic(
                    name, "", column, "the first column names the row: it cannot be hidden"
                )


def validate_game(game: Game) -> Iterator[Diagnostic]:
    """Requires that `resolve_relations` has been called on `game`."""
    for name in game["tables"]:
        yield from validate_table(game, name)


def validate_table(game: Game, table_id: str) -> Iterator[Diagnostic]:
    table = game["tables"][table_id]
    for key in table["rows"]:
        for column in table["columns"]:
            if message := _get_error_at(game, table, key, column):
                yield Diagnostic(table_id, key, column, message)
    yield from _validate_rows(game, table_id)
    yield from _validate_uniqueness(table_id, table)
    if table.get("numbered"):
        yield from _validate_key_order(table_id, table)


def get_ruled_cell_error(game: Game, cell: RuledCell) -> str:
    if cell["table"] not in game["tables"]:
        return f"unknown table “{cell['table']}”"
    table = game["tables"][cell["table"]]
    if cell["row"] not in table["rows"]:
        return f"unknown row “{cell['row']}” of {cell['table']}"
    if cell["column"] not in table["columns"]:
        return f"unknown column “{cell['column']}” of {cell['table']}"
    settings = get_cell_settings(table, cell["row"], cell["column"])
    if "corrected" in cell and (message := get_cell_error(settings, cell["corrected"])):
        return f"the correction {message}"
    return ""


def _get_error_at(game: Game, table: Table, key: str, column: str) -> str:
    settings, row = get_cell_settings(table, key, column), table["rows"][key]
    text = row[column]
    if column == "unit" and not text and key in game["figures"]:
        return ""
    if column == get_key_column(table) and text in BLANK_VALUES:
        return "names the row, so it cannot be blank"
    if target := table.get("links", {}).get(key, {}).get(column):
        source, _, source_column = settings["lookup"].partition(".")
        source_table = game["tables"][source]
        if target not in source_table["rows"]:
            return f"is an unknown reference: no {quote_text(target)} in {settings['lookup']}"
        if text not in list_allowed_blanks(settings) and get_cell_error(
            get_cell_settings(source_table, target, source_column), text
        ):
            return ""  # reported at the source cell
    if message := get_cell_error(settings, text):
        return message
    lower_bound = row[settings["not_below"]] if "not_below" in settings else ""
    if (
        matches_type(lower_bound, "number")
        and matches_type(text, "number")
        and parse_bounds(text) < parse_bounds(lower_bound)
    ):
        return f"is {text}, but cannot be less than {settings['not_below']}, which is {lower_bound}"
    return ""


def _validate_rows(game: Game, table_id: str) -> Iterator[Diagnostic]:
    table = game["tables"][table_id]
    rows, parent = table["rows"], get_parent_table(table)
    for key in (*table.get("needs_rows", []), *table.get("limits", {})):
        if key not in rows:
            yield Diagnostic(table_id, "", "", f"the rules need the row “{key}”: put it back")
    for key in rows:
        if key not in table.get("only_rows", rows):
            allowed_keys = ", ".join(table["only_rows"])
            yield Diagnostic(
                table_id, key, "", f"no row can be added, as the rules know only: {allowed_keys}"
            )
        if parent and key not in game["tables"][parent]["rows"]:
            yield Diagnostic(table_id, key, "", f"the table {parent} has no such row")
    if "rows_match" in table:
        for key in game["tables"][parent]["rows"]:
            if key not in rows:
                yield Diagnostic(parent, key, "", f"it needs a row in the table {table_id} too")


def _validate_uniqueness(table_id: str, table: Table) -> Iterator[Diagnostic]:
    columns = table.get("unique", [])
    keys_by_cells: dict[tuple[str, ...], str] = {}
    for key, row in table["rows"].items():
        cells = tuple(row[column] for column in columns)
        if set(cells) - set(BLANK_VALUES) and keys_by_cells.setdefault(cells, key) != key:
            yield Diagnostic(
                table_id,
                key,
                "",
                f"row {keys_by_cells[cells]} has the same {' and '.join(columns)}",
            )


def _validate_key_order(table_id: str, table: Table) -> Iterator[Diagnostic]:
    """Look-ups take the row at or below a value, which requires ascending keys."""
    highest = None
    for key in table["rows"]:
        if not (matches_type(key, "number") or matches_type(key, "band")):
            yield Diagnostic(
                table_id, key, "", "a listed row starts with a number; give other rows names"
            )
        elif highest is not None and parse_cell_number(key) <= highest:
            yield Diagnostic(table_id, key, "", "keys must rise from row to row")
        else:
            highest = parse_bounds(key)[1]
