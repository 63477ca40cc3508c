"""A field that expands to one count for each row of a table."""

from collections.abc import Callable, Collection
from typing import Any

from calc.forms.fields.base import Field
from calc.forms.fields.numbers import Count
from calc.rules.tables import BLANK_VALUES, Game, get_required

CountFactory = Callable[[Game, str, str], Count]  # from the game, the row, and the input's name


class EachRow(Field[Any]):
    """Expands to one count for each table row that has a value in `required_column`."""

    def __init__(self, table: str, required_column: str, create_count: CountFactory) -> None:
        super().__init__(table, table)
        self.required_column = required_column
        self.create_count = create_count

    def create_counts(self, game: Game, reserved_names: Collection[str]) -> dict[str, Count]:
        """An input's name is its row key, prefixed with the table id if that key is reserved."""
        counts = {}
        for key, row in get_required(game["tables"], self.name, "table")["rows"].items():
            if row[self.required_column] not in BLANK_VALUES:
                is_taken = key in reserved_names or key.rpartition("-")[0] in reserved_names
                counts[key] = self.create_count(
                    game, key, f"{self.name}-{key}" if is_taken else key
                )
        return counts
