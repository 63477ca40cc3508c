"""A game's tables and variants, with house rules applied. Look-ups are recorded in a trace."""

from collections.abc import Callable, Mapping
from copy import copy
from fractions import Fraction
from typing import Literal, Self

from calc.dice.notation import Roll, parse_roll
from calc.rules.overrides import (
    EDITION_RULE_LABEL,
    HOUSE_RULE_LABEL,
    format_replaced_values,
    get_replaced_text,
)
from calc.rules.tables import (
    BLANK_VALUES,
    Game,
    Table,
    format_cell_text,
    get_key_column,
    get_required,
    get_row_label,
    parse_cell_number,
)
from calc.rules.trace import Step, Trace, record_read
from calc.rules.variants import Correction, OptionalRule, RuleVariant
from calc.text.arithmetic import Exact
from calc.text.formatting import format_with_unit


class RuleSet:
    def __init__(
        self, game: Game, variant_inputs: Mapping[RuleVariant, Callable[[], str]] = {}
    ) -> None:
        """`variant_inputs` has a function that reads the user's option for each offered variant.

        A `Correction` among them applies wherever its cell is read.
        """
        self.game = game
        self.trace = Trace()
        self._variant_inputs = variant_inputs
        self.corrections = {
            variant.ruling: variant for variant in variant_inputs if isinstance(variant, Correction)
        }
        self.ruled_cells = {
            (cell["table"], cell["row"], cell["column"]): (name, cell.get("corrected"))
            for name, ruling in game["rulings"].items()
            for cell in ruling["cells"]
        }

    def without_trace(self) -> Self:
        """A view that records no steps, for side calculations that would clutter the working."""
        view = copy(self)
        view.trace = self.trace.without_steps()
        return view

    def get_variant(self, variant: RuleVariant) -> str:
        """The user's option if `variant` is an input, or else the game's default."""
        if variant in self._variant_inputs:
            self.trace.used_inputs.add(variant.name)
            option = self._variant_inputs[variant]()
        else:
            option = variant.get_default(self.game)
        text = f"{variant.label}: {variant.options[option]}"
        if option == variant.default:
            if variant.ruling:
                self.cite_ruling(variant.ruling)
        elif option == variant.get_edition_default(self.game):
            self.trace.add_step(Step("house", EDITION_RULE_LABEL, text))
        elif option == variant.get_default(self.game):
            self.trace.record_step(Step("house", HOUSE_RULE_LABEL, text))
        elif variant.ruling:
            source = f"Ruling {variant.ruling}"
            self.trace.record_step(Step("ruling", source, f"{text} (your choice)", variant.ruling))
        else:
            self.trace.record_step(Step("input", "Your choice", text))
        return option

    def is_enabled(self, rule: OptionalRule) -> bool:
        return self.get_variant(rule) == "yes"

    def cite_ruling(self, ruling: str) -> None:
        title = get_required(self.game["rulings"], ruling, "ruling")["title"]
        self.trace.record_step(Step("ruling", f"Ruling {ruling}", title, ruling))

    def get_ruling_constant(self, ruling: str, name: str) -> str:
        """A constant that a ruling defines."""
        constants = get_required(self.game["rulings"], ruling, "ruling")["figures"]
        constant = get_required(constants, name, f"figure of ruling {ruling}")
        self.cite_ruling(ruling)
        return constant

    def get_row(self, table: str, key: str) -> Row:
        return Row(self, table, key)

    def list_rows(self, table: str) -> list[Row]:
        record_read(table)
        return [Row(self, table, key) for key in self._get_table(table)["rows"]]

    def filter_rows(self, table: str, **cells: str) -> list[Row]:
        """The rows whose columns equal `cells`."""
        for column in cells:
            record_read(table, column=column)
        rows = self._get_table(table)["rows"].items()
        return [Row(self, table, key) for key, row in rows if cells.items() <= row.items()]

    def has_row(self, table: str, key: str) -> bool:
        record_read(table, key)
        return key in self._get_table(table)["rows"]

    def list_columns(self, table: str) -> list[str]:
        """Excludes the key column and hidden columns."""
        _, *columns = self._get_table(table)["columns"].items()
        return [name for name, column in columns if "hidden" not in column]

    def find_adjacent_rows(self, table: str, value: Exact) -> tuple[Row | None, Row | None]:
        """The last row whose key is at most `value`, and the row after it."""
        record_read(table)
        below = None
        for key in self._get_table(table)["rows"]:
            if parse_cell_number(key) > value:
                return (Row(self, table, below) if below else None), Row(self, table, key)
            below = key
        return (Row(self, table, below) if below else None), None

    def find_row_at_or_below(self, table: str, value: Exact) -> Row | None:
        return self.find_adjacent_rows(table, value)[0]

    def _get_table(self, table: str) -> Table:
        return get_required(self.game["tables"], table, "table")

    def _get_constant_row(self, name: str) -> Row:
        return Row(self, get_required(self.game["figures"], name, "figure"), name)

    def get_constant(self, name: str) -> Fraction:
        return self._get_constant_row(name).get_number("value")

    def get_integer(self, name: str) -> int:
        return self._get_constant_row(name).get_integer("value")

    def get_roll(self, name: str) -> Roll:
        return self._get_constant_row(name).get_roll("value")


class Row:
    def __init__(self, rules: RuleSet, table: str, key: str) -> None:
        self.rules = rules
        self.table_id = table
        self.table = get_required(rules.game["tables"], table, "table")
        self.key = key
        self.cells = get_required(self.table["rows"], key, f"row of {table}")
        record_read(table, key)

    @property
    def label(self) -> str:
        return get_row_label(self.table, self.key)

    @property
    def numeric_key(self) -> Fraction:
        """The key of a row in a table that is looked up by number."""
        return parse_cell_number(self.key)

    def has_value(self, column: str) -> bool:
        return get_required(self.cells, column, f"column of {self.table_id}") not in BLANK_VALUES

    def get_text(self, column: str) -> str:
        text = get_required(self.cells, column, f"column of {self.table_id}")
        if self.rules.trace.records_steps:
            self._record_step(column, text)
        elif self.rules.game["edition"]["cells"] and self._is_changed_by("edition", column):
            self._record_step(column, text)  # no other part of the answer marks it
        return self._apply_ruling(column) or text

    def get_number(self, column: str) -> Fraction:
        return parse_cell_number(self.get_text(column))

    def get_optional_number(self, column: str) -> Fraction | None:
        text = self.get_text(column)
        return None if text in BLANK_VALUES else parse_cell_number(text)

    def get_integer(self, column: str) -> int:
        return int(self.get_number(column))

    def get_flag(self, column: str) -> bool:
        return self.get_text(column) == "yes"

    def get_roll(self, column: str) -> Roll:
        return parse_roll(self.get_text(column))

    def _is_changed_by(self, layer: Literal["house", "edition"], column: str) -> bool:
        overrides = self.rules.game[layer]
        return get_replaced_text(overrides, self.table_id, self.key, column) is not None

    def _record_step(self, column: str, text: str) -> None:
        columns = self.table["columns"]
        settings, key_settings = columns[column], columns[get_key_column(self.table)]
        replaced = format_replaced_values(self.rules.game, self.table_id, self.key, column)
        if "hidden" in settings and not replaced:
            return
        value = format_cell_text(settings, text)
        if "unit" in self.cells:
            source, line = self.label, format_with_unit(value, self.cells["unit"])
        else:
            name = (
                self.label
                if key_settings["type"] == "text"
                else f"{key_settings['label']} {self.label}"
            )
            unit = (
                ""
                if text in BLANK_VALUES or text in settings.get("says", {})
                else settings.get("unit", "")
            )
            source = f"{self.table['title']}, {name}"
            line = f"{settings['label']} {format_with_unit(value, unit)}"
        kind = "table"
        if self._is_changed_by("house", column):
            kind, source = "house", f"{HOUSE_RULE_LABEL}, {source}"
        elif self._is_changed_by("edition", column):
            kind, source = "house", f"{EDITION_RULE_LABEL}, {source}"
        if replaced:
            line += f" ({replaced})"
        anchor_column = "" if "hidden" in settings else column
        self.rules.trace.add_step(Step(kind, source, line, self.table_id, self.key, anchor_column))

    def _apply_ruling(self, column: str) -> str | None:
        """Cites any ruling on this cell, and returns its correction if that is selected."""
        ruled_cell = self.rules.ruled_cells.get((self.table_id, self.key, column))
        if ruled_cell is None:
            return None
        ruling, corrected = ruled_cell
        if self._is_changed_by("house", column) or self._is_changed_by("edition", column):
            step = Step("ruling", f"Ruling {ruling}", "Overridden by a house rule", ruling)
            self.rules.trace.record_step(step)
            return None
        if corrected is None or ruling not in self.rules.corrections:
            self.rules.cite_ruling(ruling)
        elif self.rules.get_variant(self.rules.corrections[ruling]) == "corrected":
            self.rules.trace.record_step(Step("ruling", f"Ruling {ruling}", corrected, ruling))
            return corrected
        return None
