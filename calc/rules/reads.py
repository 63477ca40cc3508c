"""Cell-level read tracking, and the house rules that a trace's `table_reads` depend on."""

from collections.abc import Iterable, Mapping

from calc.rules.tables import Game, get_key_column
from calc.rules.trace import TableRead, record_read


class _TrackedRow(dict[str, str]):
    """Reads of the key column are ignored, because every option list reads it in every row."""

    def __init__(self, cells: Mapping[str, str], table: str, key: str, key_column: str) -> None:
        super().__init__(cells)
        self.table, self.key, self.key_column = table, key, key_column

    def __getitem__(self, column: str) -> str:
        if column != self.key_column:
            record_read(self.table, self.key, column)
        return dict.__getitem__(self, column)


def enable_read_tracking(game: Game, row_keys: Mapping[str, Iterable[str]]) -> None:
    """Makes the rows in `row_keys` record reads of their cells, even those that bypass `Row`."""
    for table_id, keys in row_keys.items():
        table = game["tables"][table_id]
        for key in keys:
            table["rows"][key] = _TrackedRow(
                table["rows"][key], table_id, key, get_key_column(table)
            )


def find_overridden_rows(game: Game, reads: Iterable[TableRead]) -> set[tuple[str, str]]:
    """The table id and key of each row that has an override which `reads` depend on."""
    rows = set()
    for table_id, key, column in reads:
        overrides = game["house"]["cells"].get(table_id, {})
        if key in overrides:
            if {column, get_key_column(game["tables"][table_id])} & overrides[key].keys():
                rows.add((table_id, key))
        elif overrides and not key:
            # In an added row, the printed text of every cell is "".
            for row_key, printed in overrides.items():
                if printed.get(column) if column else not any(printed.values()):
                    rows.add((table_id, row_key))
    return rows


def find_overridden_variants(game: Game, reads: Iterable[TableRead]) -> set[str]:
    return {name for table, name, _ in reads if not table and name in game["house"]["readings"]}
