"""The figures on a card or a handout, each with the table cell or rule that it comes from."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from calc.rules.overrides import format_replaced_values
from calc.rules.rule_set import Row, RuleSet
from calc.rules.tables import BLANK_VALUES, Game, format_cell_text, get_cell_settings, get_cell_unit
from calc.rules.variants import RuleVariant
from calc.text.arithmetic import Exact
from calc.text.formatting import format_number, format_with_unit


class Cell(NamedTuple):
    """An empty `column` stands for the whole row, and an empty `key` for the whole table."""

    table_id: str
    key: str = ""
    column: str = ""


class Figure(NamedTuple):
    text: str
    source: Cell | str  # a string is a rule, as page#heading
    replaced: str = ""  # the value that a house rule replaced, such as "printed: 3"


def create_default_rules(game: Game, variants: Iterable[RuleVariant]) -> RuleSet:
    """Offers each of `variants` at the game's default, without which no correction applies."""
    return RuleSet(game, {variant: partial(variant.get_default, game) for variant in variants})


def read_cell(row: Row, column: str, unit: str | None = None) -> Figure:
    """`unit` replaces the table's own."""
    text, settings = row.get_text(column), get_cell_settings(row.table, row.key, column)
    if text in BLANK_VALUES or text in settings.get("says", {}):
        unit = ""
    elif unit is None:
        unit = get_cell_unit(row.table, row.key, column)
    return Figure(
        format_with_unit(format_cell_text(settings, text), unit),
        Cell(row.table_id, row.key, "" if "hidden" in settings else column),
        format_replaced_values(row.rules.game, row.table_id, row.key, column),
    )


def read_constant(rules: RuleSet, name: str, unit: str | None = None) -> Figure:
    return read_cell(rules.get_row(rules.game["figures"][name], name), "value", unit)


def format_quantity(value: Exact, unit: str = "") -> str:
    return format_with_unit(format_number(value), unit)


def format_span(values: Iterable[Exact], unit: str = "") -> str:
    """From the lowest of `values` to the highest, such as “12–14 G-turns”."""
    ends = sorted(values)
    return format_with_unit("–".join(dict.fromkeys(map(format_number, (ends[0], ends[-1])))), unit)
