"""The part of the rules that one side's handout shows."""

from collections.abc import Collection, Iterator
from itertools import product

from calc.cards.figures import create_default_rules, read_cell, read_constant
from calc.rules.overrides import format_cell_change, format_replaced_values
from calc.rules.tables import (
    NOT_APPLICABLE,
    Game,
    format_row_title,
    get_key_column,
    get_row_label,
)
from calc.rules.variants import RuleVariant


class RuleSelection:
    """Formats statistics, and collects the rules whose overrides a side may see."""

    def __init__(self, game: Game, variants: Collection[RuleVariant]) -> None:
        self.rules = create_default_rules(game, variants)
        self._variants = variants
        self._locations: set[tuple[str, str, str]] = set()

    def include_rule(self, table_id: str, key: str = "", column: str = "") -> None:
        """An empty `key` or `column` stands for all of them."""
        self._locations.add((table_id, key, column))

    def include_constants(self, *names: str) -> None:
        for name in names:
            self.include_rule(self.rules.game["figures"][name], name)

    def include_variants(self, *names: str) -> None:
        for name in names:
            self.include_rule("", name)

    def is_included(self, table_id: str, key: str, column: str = "") -> bool:
        patterns = product([table_id], (key, ""), (column, ""))
        return not self._locations.isdisjoint(patterns)

    def format_row(self, table_id: str, key: str, *columns: str) -> list[str]:
        """Includes the row. Returns its `columns`, or all visible ones, with their labels."""
        self.include_rule(table_id, key)
        row = self.rules.get_row(table_id, key)
        return [
            f"{row.table['columns'][c]['label']}: {read_cell(row, c).text}"
            for c in columns or self.rules.list_columns(table_id)
            if row.cells.get(c, NOT_APPLICABLE) != NOT_APPLICABLE
        ]

    def format_constants(self, *names: str) -> list[str]:
        """Includes the constants, and returns them with their labels."""
        self.include_constants(*names)
        game = self.rules.game
        tables = {name: game["tables"][game["figures"][name]] for name in names}
        return [
            f"{get_row_label(table, name)}: {read_constant(self.rules, name).text}"
            for name, table in tables.items()
        ]

    def iterate_house_rules(self) -> Iterator[str]:
        """One line for each included row or variant that the edition or the reader has changed."""
        game = self.rules.game
        columns_by_row: dict[tuple[str, str], dict[str, str]] = {}
        for layer in (game["edition"], game["house"]):
            for table_id, rows in layer["cells"].items():
                for key, cells in rows.items():
                    columns_by_row.setdefault((table_id, key), {}).update(cells)
        for (table_id, key), columns in columns_by_row.items():
            table = game["tables"][table_id]
            included = [column for column in columns if self.is_included(table_id, key, column)]
            if changes := list(
                filter(None, (self._format_change(table_id, key, c) for c in included))
            ):
                yield f"{table['title']}, {format_row_title(table, key)}: {'; '.join(changes)}."
        for variant in self._variants:
            option = variant.get_default(game)
            if option != variant.default and self.is_included("", variant.name):
                yield f"{variant.label}: {variant.options[option]}."

    def _format_change(self, table_id: str, key: str, column: str) -> str:
        game = self.rules.game
        table = game["tables"][table_id]
        if not format_replaced_values(game, table_id, key, column):
            if column == get_key_column(table):
                return "added"
            if "hidden" in table["columns"][column]:
                return ""
        return format_cell_change(game, table_id, key, column)
