"""An unvalidated copy of a game, with the entries of house rules written into it."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from calc.house_rules.cell_parsing import resolve_name
from calc.house_rules.entries import RowEntry, RowId
from calc.rules.cells import matches_type
from calc.rules.relations import get_parent_table, resolve_relations
from calc.rules.tables import Game, Table, get_key_column, parse_cell_number
from calc.rules.validation import Diagnostic
from calc.text.errors import quote_text

MAX_NEW_ROW_COUNT = 500
RESERVED_KEYS = ("house", "q")  # a row's key can become a URL parameter, and these are taken


class RowOrigin(NamedTuple):
    source: str  # the row of the same table that it was copied from
    entry: RowId  # the entry that defines it, or that generated it in a related table


class GameDraft:
    def __init__(self, printed: Game, entries: Mapping[RowId, RowEntry]) -> None:
        self.printed = printed
        self.entries = entries
        self.tables = {
            table_id: _copy_table(table) for table_id, table in printed["tables"].items()
        }
        self.game: Game = printed | {"tables": self.tables}
        self.origins: dict[RowId, RowOrigin] = {}
        self.diagnostics: list[Diagnostic] = []
        self._change_printed_rows()
        self._add_rows()
        for table in self.tables.values():
            if table.get("numbered"):
                table["rows"] = {
                    key: table["rows"][key] for key in sorted(table["rows"], key=_get_sort_key)
                }
        resolve_relations(self.game)

    def _has_row(self, table_id: str, key: str) -> bool:
        return key in self.tables[table_id]["rows"]

    def _write_entry(self, row: RowId, entry: RowEntry) -> None:
        table, key = self.tables[row[0]], row[1]
        table["rows"][key].update(entry.cells)
        links = table.get("links", {}).get(key, {})
        links = {
            column: target for column, target in links.items() if column not in entry.cells
        } | entry.links
        if links or key in table.get("links", {}):
            table.setdefault("links", {})[key] = links

    def _change_printed_rows(self) -> None:
        for row, entry in self.entries.items():
            if self._has_row(*row) and entry.source_key:
                message = "The table has this row already. Give your copy another name."
                self.diagnostics.append(Diagnostic(*row, "", message))
            elif self._has_row(*row):
                self._write_entry(row, entry)

    def _add_rows(self) -> None:
        """A copy's source may be another copy, at any position in the file."""
        pending_rows = [row for row in self.entries if not self._has_row(*row)]
        while ready_rows := [
            row for row in pending_rows if self._has_row(row[0], self.entries[row].source_key)
        ]:
            for row in ready_rows:
                pending_rows.remove(row)
                if not self._has_row(*row) and (message := self._get_new_row_error(row)):
                    self.diagnostics.append(Diagnostic(*row, "", message))
                elif not self._has_row(*row):
                    entry = self.entries[row]
                    label = entry.cells.get(get_key_column(self.tables[row[0]]), row[1])
                    self._add_row(row, RowOrigin(entry.source_key, row), {}, label)
        for table_id, key in pending_rows:
            source, rows = (
                self.entries[table_id, key].source_key,
                self.printed["tables"][table_id]["rows"],
            )
            if source:
                message = f"There is no row {quote_text(source)} to copy. Use: {', '.join(rows)}."
                self.diagnostics.append(Diagnostic(table_id, key, "", message))
            elif not self._has_row(table_id, key):
                message = f'There is no such row. Use, or add it as a "copy" of: {", ".join(rows)}.'
                self.diagnostics.append(Diagnostic(table_id, key, "", message))

    def _get_new_row_error(self, row: RowId) -> str:
        table_id, key = row
        if len(self.origins) >= MAX_NEW_ROW_COUNT:
            return f"House rules can add at most {MAX_NEW_ROW_COUNT} rows, related ones included."
        if table_id in self.game["figures"].values():
            return "A figure cannot be added, as no rule would read it."
        if key.casefold() in RESERVED_KEYS:
            return "That name has another use in Salvo's links. Use another."
        if similar_key := resolve_name(
            key, {added_key: added_key for table, added_key in self.origins if table == table_id}
        ):
            return f"That name is too like {quote_text(similar_key)}."
        return ""

    def _add_row(
        self, row: RowId, origin: RowOrigin, parent_cells: dict[str, str], label: str
    ) -> None:
        """Adds `row`, then its rows in related tables. `parent_cells` refer to its parent row."""
        table_id, key = row
        table, entry = self.tables[table_id], self.entries.get(row, RowEntry())
        source = entry.source_key if self._has_row(table_id, entry.source_key) else origin.source
        self.origins[row] = origin._replace(source=source)
        table["rows"][key] = table["rows"][source] | {get_key_column(table): label} | parent_cells
        if source in table.get("links", {}):
            table["links"][key] = table["links"][source]
        self._write_entry(row, entry)
        for other_id in self._list_related_tables(table_id):
            if self._has_row(other_id, source) and not self._has_row(other_id, key):
                self._add_row((other_id, key), RowOrigin(source, origin.entry), {}, label)
        old_label = table["rows"][source][get_key_column(table)]
        for other_id, column, child_key in list(self._iterate_child_rows(table_id, source)):
            new_key = replace_name(child_key, source, key, "-")
            if not self._has_row(other_id, new_key):
                child_label = self.tables[other_id]["rows"][child_key][
                    get_key_column(self.tables[other_id])
                ]
                new_label = replace_name(child_label, old_label, label, " ")
                self._add_row(
                    (other_id, new_key),
                    RowOrigin(child_key, origin.entry),
                    {column: key},
                    new_label,
                )

    def _list_related_tables(self, table_id: str) -> list[str]:
        """Returns the tables that share their row keys with `table_id`."""
        parent = get_parent_table(self.tables[table_id])
        return [
            other_id
            for other_id, table in self.tables.items()
            if other_id == parent or get_parent_table(table) == table_id
        ]

    def _iterate_child_rows(self, table_id: str, key: str) -> Iterator[tuple[str, str, str]]:
        for other_id, table in self.tables.items():
            for column, settings in table["columns"].items():
                if settings.get("part_of") == table_id:
                    child_keys = (
                        child_key for child_key, row in table["rows"].items() if row[column] == key
                    )
                    yield from ((other_id, column, child_key) for child_key in child_keys)


def _copy_table(table: Table) -> Table:
    """Copies only the levels that house rules modify."""
    table_copy = table.copy()
    table_copy["columns"] = {name: settings.copy() for name, settings in table["columns"].items()}
    table_copy["rows"] = {key: row.copy() for key, row in table["rows"].items()}
    if "links" in table:
        table_copy["links"] = table["links"].copy()
    return table_copy


def _get_sort_key(key: str) -> Fraction:
    """Validation later rejects a key that is not a number."""
    return (
        parse_cell_number(key)
        if matches_type(key, "number") or matches_type(key, "band")
        else Fraction(0)
    )


def replace_name(name: str, old: str, new: str, separator: str) -> str:
    """When `small` is copied as `dart`, its child row `small-ap` becomes `dart-ap`."""
    match = re.search(rf"(?<!\w){re.escape(old)}(?!\w)", name, re.IGNORECASE)
    return name[: match.start()] + new + name[match.end() :] if match else new + separator + name
