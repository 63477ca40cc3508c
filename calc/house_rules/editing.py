"""Edits to house rules. Each returns a new set, and preserves the rules that cannot apply."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from calc.house_rules.apply import AppliedHouseRules
from calc.house_rules.cell_parsing import resolve_name
from calc.house_rules.entries import COPY_KEY, RowId, resolve_row_key
from calc.house_rules.options import OptionCatalog
from calc.house_rules.serialization import HouseRules
from calc.rules.tables import Game, Table
from calc.text.errors import ValidationError

# Table, row and column. A rule variant has only its name, in the position of the row.
RuleLocation = tuple[str, str, str]


def normalize_names(printed: Game, rules: HouseRules, catalog: OptionCatalog) -> HouseRules:
    """Replaces labels with keys. A file may use either, but an edit looks up keys."""
    titles = {table_id: table["title"] for table_id, table in printed["tables"].items()}
    tables = _rename_keys(rules.rows, partial(resolve_name, labels=titles))
    for table_id in tables.keys() & titles.keys():
        table = printed["tables"][table_id]
        labels = {COPY_KEY: COPY_KEY} | {
            column: settings["label"] for column, settings in table["columns"].items()
        }
        tables[table_id] = {
            key: _rename_keys(cells, partial(resolve_name, labels=labels))
            for key, cells in _rename_keys(tables[table_id], partial(_find_row_key, table)).items()
        }
    variants = catalog.get_variants(printed) if rules.readings else {}
    labels = {name: variant.label for name, variant in variants.items()}
    return HouseRules(
        rules.game, tables, _rename_keys(rules.readings, partial(resolve_name, labels=labels))
    )


def replace_row(rules: HouseRules, row: RowId, cells: Mapping[str, str]) -> HouseRules:
    """Empty `cells` remove the row's rule."""
    table_id, key = row
    table = rules.rows.get(table_id, {}) | {key: dict(cells)}
    if not cells:
        del table[key]
    tables = rules.rows | {table_id: table}
    return rules._replace(rows={table_id: rows for table_id, rows in tables.items() if rows})


def get_cells(rules: HouseRules, row: RowId) -> dict[str, str]:
    return dict(rules.rows.get(row[0], {}).get(row[1], {}))


def replace_variant(rules: HouseRules, name: str, option: str | None) -> HouseRules:
    readings = rules.readings | {name: option or ""}
    if option is None:
        del readings[name]
    return rules._replace(readings=readings)


def remove_rule(
    applied: AppliedHouseRules, rules: HouseRules, location: RuleLocation
) -> HouseRules:
    """Removing an added row also removes the rules for the related rows that it generated."""
    table_id, key, column = location
    if not table_id:
        return replace_variant(rules, key, None)
    if column:
        cells = get_cells(rules, (table_id, key))
        cells.pop(column, None)
        return replace_row(rules, (table_id, key), cells)
    for row, origin in applied.origins.items():
        if origin.entry == (table_id, key):
            rules = replace_row(rules, row, {})
    return replace_row(rules, (table_id, key), {})


def flatten_rules(rules: HouseRules) -> dict[RuleLocation, str]:
    return {
        (table_id, key, column): text
        for table_id, rows in rules.rows.items()
        for key, cells in rows.items()
        for column, text in cells.items()
    } | {("", name, ""): option for name, option in rules.readings.items()}


def _find_row_key(table: Table, typed_name: str) -> str | None:
    with suppress(ValidationError):
        return resolve_row_key(table, typed_name)
    return None


def _rename_keys[T](
    items: Mapping[str, T], resolve_key: Callable[[str], str | None]
) -> dict[str, T]:
    """If two names resolve to one key, the second is left as typed."""
    renamed: dict[str, T] = {}
    for typed_name, item in items.items():
        name = resolve_key(typed_name) or typed_name
        renamed[typed_name if name in renamed or name in items else name] = item
    return renamed
