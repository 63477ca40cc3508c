"""The keys of added rows. Fights and links refer to a row by key, so a key names only one row."""

import re
import zlib
from collections.abc import Iterable, Mapping
from itertools import count

from calc.house_rules.apply import AppliedHouseRules
from calc.house_rules.draft import RESERVED_KEYS, RowOrigin, replace_name
from calc.house_rules.entries import COPY_KEY, RowId
from calc.house_rules.serialization import HouseRules
from calc.rules.relations import get_referenced_table
from calc.rules.tables import Game, Table, get_key_column
from calc.text.parsing import normalize_key, normalize_text

MAX_SLUG_LENGTH = 24
# Earlier releases gave this key to any name without ASCII letters, so stored fights may use it.
LEGACY_KEY = "own"

# Every key that an added row has had, deleted rows included, with the row's normalized names.
RowNames = Mapping[str, list[str]]


def record_row_names(printed: Game, row_names: RowNames, *rule_sets: HouseRules) -> RowNames:
    """Returns `row_names` extended by the added rows of `rule_sets`."""
    extended = dict(row_names)
    for rules in rule_sets:
        for (_, key), name in _get_added_row_names(printed, rules).items():
            if name not in extended.get(key, []):
                extended[key] = [*extended.get(key, []), name]
    return extended


def create_row_key(name: str, used_keys: Iterable[str]) -> str:
    """Returns a URL-safe key that differs from `used_keys` and from the key of any other name."""
    normalized_name = _normalize_name(name)
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:MAX_SLUG_LENGTH].strip("-")
    if normalize_key(slug) != normalized_name or not slug:
        checksum = zlib.crc32(normalized_name.encode(errors="replace"))
        slug = f"{slug or 'row'}-x{checksum:08x}"
    unavailable_keys = {normalize_key(key) for key in (*used_keys, *RESERVED_KEYS, LEGACY_KEY)}
    # Not -2, which is the suffix of an input's second row.
    candidates = (slug if number == 1 else f"{slug}-v{number}" for number in count(1))
    return next(key for key in candidates if normalize_key(key) not in unavailable_keys)


def list_row_keys(game: Game, *rule_sets: HouseRules) -> list[str]:
    """Returns the ids and row keys of all tables, because a calculator's options can mix them."""
    tables = [table["rows"] for table in game["tables"].values()]
    tables += [rows for rules in rule_sets for rows in rules.rows.values()]
    return [*game["tables"], *(key for rows in tables for key in rows)]


def match_row_keys(
    printed: Game, existing: HouseRules, row_names: RowNames, incoming: HouseRules
) -> dict[RowId, str]:
    """Returns a new key for each added row of `incoming` that needs one beside `existing`.

    A row takes the key of the existing row with the same name. It gets an unused key if its own
    belongs, or once belonged, to a row with another name.
    """
    row_names = record_row_names(printed, row_names, existing)
    existing_names = _get_added_row_names(printed, existing)
    incoming_names = _get_added_row_names(printed, incoming)
    known_keys = set(map(normalize_key, row_names))
    used_keys = [*list_row_keys(printed, existing, incoming), *row_names]
    assigned_rows = {row for row, name in incoming_names.items() if existing_names.get(row) == name}
    new_keys: dict[RowId, str] = {}
    for row, name in incoming_names.items():
        if existing_names.get(row) == name:
            continue
        table_id, key = row
        candidates = [
            k for (t, k), other in existing_names.items() if (t, other) == (table_id, name)
        ]
        if normalize_key(key) not in known_keys or name in row_names.get(key, []):
            candidates.append(key)
        candidates += [other_key for other_key, names in row_names.items() if name in names]
        candidates.append(create_row_key(_get_row_label(printed, incoming, row), used_keys))
        new_key = next(other for other in candidates if (table_id, other) not in assigned_rows)
        assigned_rows.add((table_id, new_key))
        used_keys.append(new_key)
        if new_key != key:
            new_keys[row] = new_key
    return new_keys


def replace_row_keys(
    applied: AppliedHouseRules, rules: HouseRules, new_keys: Mapping[RowId, str]
) -> HouseRules:
    """Applies `new_keys` to the rows, to their related rows, and to all references to them."""
    if not new_keys:
        return rules
    all_keys = _get_related_row_keys(applied.apply_other(rules).origins, new_keys) | dict(new_keys)
    tables: dict[str, dict[str, dict[str, str]]] = {}
    for table_id, rows in rules.rows.items():
        table = applied.printed["tables"].get(table_id)
        for key, cells in rows.items():
            new_cells = dict(cells)
            if table:
                for column, text in cells.items():
                    target = (_get_target_table(table_id, table, column), text)
                    new_cells[column] = all_keys.get(target, text)
                if (table_id, key) in new_keys:
                    new_cells.setdefault(get_key_column(table), key)  # the key was its name
            tables.setdefault(table_id, {})[all_keys.get((table_id, key), key)] = new_cells
    return rules._replace(rows=tables)


def _get_related_row_keys(
    origins: Mapping[RowId, RowOrigin], new_keys: Mapping[RowId, str]
) -> dict[RowId, str]:
    """Returns the new keys of the rows that a copied row generates in other tables."""
    related_keys = {}
    for (table_id, key), origin in origins.items():
        if origin.entry in new_keys:
            new_key = new_keys[origin.entry]
            if key != origin.entry[1]:
                source_key = origins[origin.entry].source
                new_key = replace_name(origin.source, source_key, new_key, "-")
            related_keys[table_id, key] = new_key
    return related_keys


def _get_target_table(table_id: str, table: Table, column: str) -> str:
    """Returns the id of the table whose keys `column` holds, or ""."""
    if column == COPY_KEY:
        return table_id
    settings = table["columns"].get(column)
    if settings is None:
        return ""
    return get_referenced_table(settings) or settings.get("lookup", "").partition(".")[0]


def _get_added_row_names(printed: Game, rules: HouseRules) -> dict[RowId, str]:
    """Omits numbered rows, whose key is their value."""
    return {
        (table_id, key): _normalize_name(_get_row_label(printed, rules, (table_id, key)))
        for table_id, table in printed["tables"].items()
        if not table.get("numbered")
        for key, cells in rules.rows.get(table_id, {}).items()
        if COPY_KEY in cells
    }


def _get_row_label(printed: Game, rules: HouseRules, row: RowId) -> str:
    table_id, key = row
    return rules.rows[table_id][key].get(get_key_column(printed["tables"][table_id]), key)


def _normalize_name(name: str) -> str:
    return normalize_key(normalize_text(name))
