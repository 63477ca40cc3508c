"""Totals of cost, weight and spaces, with the parts that they omit."""

from collections.abc import Sequence
from typing import NamedTuple

from calc.rules.rule_set import Row
from calc.rules.tables import NOT_APPLICABLE
from calc.text.arithmetic import Exact

Parts = Sequence[tuple[int, Row]]  # each a count and its row


class Sum(NamedTuple):
    """Each term is a count and an amount. `omitted_labels` name the parts with no figure."""

    terms: tuple[tuple[int, Exact], ...] = ()
    omitted_labels: tuple[str, ...] = ()

    @property
    def total(self) -> Exact:
        return sum(count * amount for count, amount in self.terms)

    def add_sum(self, other: Sum) -> Sum:
        return Sum(self.terms + other.terms, self.omitted_labels + other.omitted_labels)

    def multiply_by(self, count: int) -> Sum:
        return Sum(((count, self.total),), self.omitted_labels) if count else Sum()


class Totals(NamedTuple):
    """The cost is None where a warhead's price is not known, as that could be most of it."""

    cost: Sum | None
    weight: Sum
    spaces: Sum


def sum_column(parts: Parts, column: str, unit: Exact = 1) -> Sum:
    """Each cell is multiplied by `unit`."""
    terms, omitted_labels = [], []
    for count, row in parts:
        if count and row.cells[column] != NOT_APPLICABLE:
            amount = row.get_optional_number(column)
            if amount is None:
                omitted_labels.append(row.label)
            else:
                terms.append((count, amount * unit))
    return Sum(tuple(terms), tuple(omitted_labels))
