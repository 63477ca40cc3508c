"""Resolves the names in a house rules file to a game's tables, rows and columns."""

from calc.house_rules.cell_parsing import get_row_labels, parse_cell, resolve_name
from calc.house_rules.serialization import HouseRules
from calc.rules.cells import matches_type
from calc.rules.tables import BLANK_VALUES, Game, Table, get_cell_settings, get_key_column
from calc.rules.validation import Diagnostic
from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import normalize_text
from calc.text.plain_text import parse_plain_text

COPY_KEY = "copy"
MAX_KEY_LENGTH = 40
RowId = tuple[str, str]  # table and key


class RowEntry:
    """The house rules for one row."""

    def __init__(self) -> None:
        self.source_key = ""
        self.cells: dict[str, str] = {}
        self.links: dict[str, str] = {}  # the row that each look-up column refers to


def parse_entries(
    game: Game, rules: HouseRules, diagnostics: list[Diagnostic]
) -> dict[RowId, RowEntry]:
    entries: dict[RowId, RowEntry] = {}
    titles = {table_id: table["title"] for table_id, table in game["tables"].items()}
    for typed_table, rows in rules.rows.items():
        table_id = resolve_name(typed_table, titles)
        for typed_key, cells in rows.items():
            try:
                if table_id is None:
                    raise ValidationError(f"There is no such table. Use: {', '.join(titles)}.")
                key = resolve_row_key(game["tables"][table_id], typed_key)
                if (table_id, key) in entries:
                    raise ValidationError("This row is given twice. Give it once.")
            except ValidationError as error:
                diagnostics.append(Diagnostic(table_id or typed_table, typed_key, "", str(error)))
            else:
                entries[table_id, key] = _parse_entry(game, (table_id, key), cells, diagnostics)
    return entries


def resolve_row_key(table: Table, typed_text: str) -> str:
    """Returns the key of the printed row that `typed_text` names, or else a key for a new row."""
    if typed_text in table["rows"]:
        return typed_text
    text = normalize_text(parse_plain_text(typed_text, MAX_KEY_LENGTH))
    if not text:
        raise ValidationError("A row needs a name.")
    if not table.get("numbered"):
        return resolve_name(text, get_row_labels(table)) or text
    settings = table["columns"][get_key_column(table)]
    for key in table["rows"]:
        if parse_cell(settings, text, key) == key:
            return key
    return parse_cell(settings, text, next(iter(table["rows"])))


def _parse_entry(
    game: Game, row: RowId, cells: dict[str, str], diagnostics: list[Diagnostic]
) -> RowEntry:
    table, entry = game["tables"][row[0]], RowEntry()
    labels = {COPY_KEY: COPY_KEY} | {
        name: settings["label"] for name, settings in table["columns"].items()
    }
    columns = [resolve_name(typed_text, labels) for typed_text in cells]
    for column, (typed_column, text) in zip(columns, cells.items(), strict=True):
        try:
            if column is None:
                raise ValidationError(
                    f"There is no such column. Use: {', '.join(table['columns'])}."
                )
            if columns.count(column) > 1:
                raise ValidationError("This column is given twice. Give it once.")
            if column == COPY_KEY:
                entry.source_key = resolve_row_key(table, text)
            else:
                _add_cell(game, row, entry, column, text)
        except ValidationError as error:
            diagnostics.append(Diagnostic(*row, column or typed_column, str(error)))
    return entry


def _add_cell(game: Game, row: RowId, entry: RowEntry, column: str, typed_text: str) -> None:
    table_id, key = row
    table = game["tables"][table_id]
    if table.get("numbered") and column == get_key_column(table):
        if resolve_row_key(table, typed_text) != key:
            raise ValidationError(
                f"A row's number is its name. Add {quote_text(typed_text)} as a copy instead."
            )
        return
    if game["figures"].get(key) == table_id and column != "value":
        raise ValidationError("Only a figure's value can be changed.")
    settings, printed = get_cell_settings(table, key, column), table["rows"].get(key, {})
    if "unit" in printed and column == "value":
        settings = settings | {"unit": printed["unit"]}
    text = parse_cell(settings, typed_text, printed.get(column, ""))
    if "lookup" in settings and text and text not in BLANK_VALUES:
        source = game["tables"][settings["lookup"].partition(".")[0]]
        is_literal = settings["type"] != "text" and matches_type(text, settings["type"])
        if not is_literal:
            entry.links[column] = resolve_name(text, get_row_labels(source)) or text
            return
    entry.cells[column] = text
