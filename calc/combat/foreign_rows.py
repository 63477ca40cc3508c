"""Detects a row key that a fight or roster from elsewhere uses for another row than this user does.

House rules choose the keys of added rows, so two users can give one key to two missiles. The
label that is stored with each key tells them apart.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from calc.rules.tables import Game, Table, get_key_column, get_row_label
from calc.text.errors import quote_text
from calc.text.parsing import normalize_key, normalize_text

type LabelsByTable = Mapping[str, Mapping[str, str]]
type NamesByKey = Mapping[str, Sequence[str]]


class ForeignRow(NamedTuple):
    key: str
    label: str  # as the fight or roster stored it


def list_local_names(game: Game, row_names: NamesByKey) -> dict[str, list[str]]:
    """The normalized names of each added row. `row_names` has the former ones, for a rename."""
    names = {key: list(former_names) for key, former_names in row_names.items()}
    added_rows = set(_iterate_added_rows(game))
    for table_id, key in added_rows:
        table = game["tables"][table_id]
        # A generated child row is renamed with its parent, so only the parent is compared.
        if not added_rows.intersection(_list_parent_rows(table, key)):
            replaced = game["house"]["cells"].get(table_id, {}).get(key, {})
            labels = (get_row_label(table, key), replaced.get(get_key_column(table), ""))
            names.setdefault(key, []).extend(normalize_name(label) for label in labels if label)
    return names


def find_foreign_rows(game: Game, labels: LabelsByTable, names: NamesByKey) -> list[ForeignRow]:
    """The entries of `labels` whose key has never had that label among `names`."""
    added_rows, foreign_rows = set(_iterate_added_rows(game)), []
    for table_id, labels_by_key in labels.items():
        table = game["tables"].get(table_id)
        for key, label in labels_by_key.items():
            is_printed = table and key in table["rows"] and (table_id, key) not in added_rows
            is_known = any(name in names.get(key, ()) for name in list_label_names(label))
            if key in names and not is_printed and not is_known:
                foreign_rows.append(ForeignRow(key, label))
    return foreign_rows


def describe_foreign_rows(rows: Sequence[ForeignRow], pieces: object) -> str:
    """Names those of `rows` that the stored `pieces` still refer to. Empty if there are none."""
    pieces_json = json.dumps(pieces) if rows else ""
    labels = {quote_text(row.label) for row in rows if json.dumps(row.key) in pieces_json}
    if not labels:
        return ""
    return (
        f"This fight cannot use {', '.join(sorted(labels))}: it was made under other house rules, "
        "and yours use its key for another row. Import those rules if you lack them, then choose "
        "it again in the unit's Edit form."
    )


def remove_added_rows(game: Game, keys: Sequence[str]) -> Game:
    """A copy of `game` without the added rows that have one of `keys`, or their child rows."""
    added_rows = set(_iterate_added_rows(game))
    removed_rows = {row for row in added_rows if row[1] in keys}
    if not removed_rows:
        return game
    tables = {}
    for table_id, table in game["tables"].items():
        tables[table_id] = table.copy()
        tables[table_id]["rows"] = {
            key: cells
            for key, cells in table["rows"].items()
            if removed_rows.isdisjoint([(table_id, key), *_list_parent_rows(table, key)])
        }
    return game | {"tables": tables}


def list_label_names(label: str) -> list[str]:
    """The names that a row with the stored `label` may have.

    A label may be a plural, or describe its row as “Cruise with 16 mini” does.
    """
    texts = (label, label.removesuffix("s"), re.sub(r" with [0-9]+ .+$", "", label))
    return [normalize_name(text) for text in texts]


def normalize_name(label: str) -> str:
    return normalize_key(normalize_text(label))


def _iterate_added_rows(game: Game) -> Iterator[tuple[str, str]]:
    """Omits numbered rows, whose key is their value."""
    for layer in (game["edition"], game["house"]):
        for table_id, rows in layer["cells"].items():
            table = game["tables"][table_id]
            for key, replaced in rows.items():
                is_added = replaced.get(get_key_column(table)) == "" and key in table["rows"]
                if is_added and not table.get("numbered"):
                    yield table_id, key


def _list_parent_rows(table: Table, key: str) -> list[tuple[str, str]]:
    return [
        (settings["part_of"], table["rows"][key][column])
        for column, settings in table["columns"].items()
        if "part_of" in settings
    ]
