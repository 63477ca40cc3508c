"""Converts one row's form to house rules, or to an error message for each invalid cell."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from calc.house_rules import editing
from calc.house_rules.apply import AppliedHouseRules, format_row_location, list_new_diagnostics
from calc.house_rules.cell_parsing import get_row_labels
from calc.house_rules.entries import COPY_KEY, MAX_KEY_LENGTH, RowId, resolve_row_key
from calc.house_rules.row_keys import create_row_key, list_row_keys
from calc.house_rules.serialization import HouseRules
from calc.rules.tables import Game, get_key_column
from calc.rules.validation import Diagnostic
from calc.text.errors import ValidationError
from calc.text.parsing import normalize_key, normalize_text
from calc.text.plain_text import parse_plain_text

ROW_ERROR_KEY = ""


class RowEditResult(NamedTuple):
    rules: HouseRules
    key: str
    errors: dict[str, str]  # by column


def list_editable_columns(game: Game, table_id: str, *, is_copy: bool) -> list[str]:
    table = game["tables"][table_id]
    if table_id in game["figures"].values():
        return ["value"]
    return [*table["columns"]][1:] if table.get("numbered") and not is_copy else [*table["columns"]]


def can_copy_rows(game: Game, table_id: str) -> bool:
    return table_id not in game["figures"].values() and "only_rows" not in game["tables"][table_id]


def edit_row(
    applied: AppliedHouseRules, rules: HouseRules, row: RowId, typed_cells: Mapping[str, str]
) -> RowEditResult:
    """A cell that is empty or equal to its printed value gets no rule."""
    table_id, key = row
    key_column = get_key_column(applied.game["tables"][table_id])
    if normalize_text(typed_cells.get(key_column, "")) and (
        error := _get_name_error(applied, table_id, typed_cells[key_column], key)
    ):
        return RowEditResult(rules, key, {key_column: error})
    cells = editing.get_cells(rules, row) | dict(typed_cells)
    cells = {
        column: text
        for column, text in cells.items()
        if column not in typed_cells or normalize_text(text)
    }
    return _validate_edit(applied, editing.replace_row(rules, row, cells), row, typed_cells)


def copy_row(
    applied: AppliedHouseRules,
    rules: HouseRules,
    source: RowId,
    typed_cells: Mapping[str, str],
    retired_keys: Iterable[str] = (),
) -> RowEditResult:
    """The copy gets none of `retired_keys`, which fights may still refer to."""
    table_id, table = source[0], applied.game["tables"][source[0]]
    key_column = get_key_column(table)
    label = typed_cells.get(key_column, "")
    if error := _get_name_error(applied, table_id, label, ""):
        return RowEditResult(rules, source[1], {key_column: error})
    cells = {column: text for column, text in typed_cells.items() if normalize_text(text)}
    key = (
        resolve_row_key(table, label)
        if table.get("numbered")
        else create_row_key(label, [*list_row_keys(applied.game, rules), *retired_keys])
    )
    after = editing.replace_row(rules, (table_id, key), {COPY_KEY: source[1]} | cells)
    result = _validate_edit(applied, after, (table_id, key), typed_cells)
    return result._replace(key=source[1]) if result.errors else result


def _get_name_error(applied: AppliedHouseRules, table_id: str, label: str, own_key: str) -> str:
    table = applied.game["tables"][table_id]
    try:
        if not normalize_text(parse_plain_text(label, MAX_KEY_LENGTH)):
            return f"Give your row a {'number' if table.get('numbered') else 'name'}."
        if table.get("numbered"):
            is_taken = resolve_row_key(table, label) in table["rows"]
        else:
            other_labels = (text for key, text in get_row_labels(table).items() if key != own_key)
            is_taken = normalize_key(normalize_text(label)) in map(normalize_key, other_labels)
    except ValidationError as error:
        return str(error)
    return "The table has that row already. Use another." if is_taken else ""


def _format_conflict(applied: AppliedHouseRules, diagnostic: Diagnostic) -> str:
    location = format_row_location(applied.game, (diagnostic.table, diagnostic.row))
    return f"Your rule for {location} would no longer apply. {diagnostic.message}"


def _validate_edit(
    applied: AppliedHouseRules, rules: HouseRules, row: RowId, typed_cells: Mapping[str, str]
) -> RowEditResult:
    after = applied.apply_other(rules)
    errors = {
        d.column: d.message for d in after.diagnostics if d[:2] == row and d.column in typed_cells
    }
    if not errors and (diagnostics := list_new_diagnostics(applied, after)):
        diagnostic = diagnostics[0]
        errors[ROW_ERROR_KEY] = (
            diagnostic.message if diagnostic[:2] == row else _format_conflict(applied, diagnostic)
        )
    if errors or row not in after.entries:
        return RowEditResult(rules, row[1], errors)
    entry, cells = after.entries[row], editing.get_cells(rules, row)
    table = applied.printed["tables"][row[0]]
    for column in typed_cells.keys() & cells.keys():
        cells[column] = (entry.cells | entry.links).get(column, cells[column])
        is_printed = cells[column] == table["rows"].get(row[1], {}).get(column)
        if is_printed and "lookup" not in table["columns"][column]:
            del cells[column]
    return RowEditResult(editing.replace_row(rules, row, cells), row[1], {})
