"""The labelled values of a result."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from calc.rules.tables import NOT_STATED
from calc.text.arithmetic import Exact
from calc.text.formatting import format_number, format_percent, format_signed, inflect_unit

Datum = Exact | bool | str | None


def format_datum(datum: Datum) -> str:
    if datum is None:
        return NOT_STATED
    if isinstance(datum, bool):
        return "yes" if datum else "no"
    return datum if isinstance(datum, str) else format_number(datum)


class Value(NamedTuple):
    name: str
    label: str
    datum: Datum
    unit: str = ""
    formula: str = ""  # the arithmetic that gives `datum`, shown as a step
    text: str = ""  # replaces the default formatting of `datum`
    caveat: str = ""  # what `datum` excludes, shown beside it
    canonical_name: str = ""  # set if `name` varies between cases: see `identity`
    is_chance: bool = False

    @property
    def identity(self) -> str:
        """The same in every case, as `damage` is for both `damage` and `mean_damage`."""
        return self.canonical_name or self.name

    @property
    def shown(self) -> str:
        return self.text or format_datum(self.datum)

    @property
    def is_rounded(self) -> bool:
        return isinstance(self.datum, Fraction) and (self.datum * 100).denominator != 1

    @property
    def display_unit(self) -> str:
        if self.is_chance and isinstance(self.datum, Fraction):
            return f"({self.datum})" if 1 < self.datum.denominator < 10_000 else ""
        return "" if self.datum is None else inflect_unit(self.shown, self.unit)


def create_chance_value(
    name: str, label: str, probability: Exact | None, formula: str = ""
) -> Value:
    if probability is None:
        return Value(name, label, None)
    return Value(
        name, label, probability, formula=formula, text=format_percent(probability), is_chance=True
    )


def create_modifier_value(
    name: str, label: str, amount: Exact, unit: str = "", formula: str = ""
) -> Value:
    return Value(name, label, amount, unit, formula, format_signed(amount))


def create_modifier_total(name: str, label: str, parts: Mapping[str, int], unit: str = "") -> Value:
    """The sum of `parts`. Its formula lists those that are not 0."""
    formula = ", ".join(
        f"{part} {format_signed(amount)}" for part, amount in parts.items() if amount
    )
    return create_modifier_value(name, label, sum(parts.values()), unit, formula)


def create_money_value(
    name: str, label: str, amount: Exact | None, currency: str, formula: str = ""
) -> Value:
    if amount is None:
        return Value(name, label, None)
    return Value(name, label, amount, formula=formula, text=currency + format_number(amount))
