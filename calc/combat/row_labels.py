"""The labels of the table rows that a fight refers to by key."""

from collections.abc import Mapping

from calc.rules.tables import Game, get_row_label


class RowLabels:
    """A fight stores these, so that it reads the same with no rules or a deleted house rule.

    With `game`, each label that is asked for is refreshed from the tables.
    """

    def __init__(self, stored: Mapping[str, Mapping[str, str]], game: Game | None = None) -> None:
        self.by_table = {table_id: dict(labels) for table_id, labels in stored.items()}
        self.tables = game["tables"] if game else {}

    def get_label(self, table_id: str, key: str) -> str:
        table = self.tables.get(table_id)
        if table and key in table["rows"]:
            self.set_label(table_id, key, get_row_label(table, key))
        return self.by_table.get(table_id, {}).get(key, key)

    def set_label(self, table_id: str, key: str, label: str) -> None:
        self.by_table.setdefault(table_id, {})[key] = label

    def merge(self, stored: Mapping[str, Mapping[str, str]]) -> None:
        """Adds the labels that are missing here."""
        for table_id, labels in stored.items():
            self.by_table[table_id] = {**labels, **self.by_table.get(table_id, {})}
