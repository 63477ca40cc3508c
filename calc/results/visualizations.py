"""The data of the tables and charts in a result."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from calc.dice.distributions import Distribution
from calc.results.links import CalculatorLink
from calc.results.values import Datum, Value
from calc.text.arithmetic import Exact


class Grid(NamedTuple):
    """`links` has one element for each row, or is empty."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Datum]]
    links: Sequence[CalculatorLink | None] = ()


class OddsChart(NamedTuple):
    """Totals of at least `threshold` are highlighted."""

    title: str
    distribution: Distribution
    threshold: int | None = None


class LineChart(NamedTuple):
    title: str
    x_label: str
    points: Sequence[tuple[Exact, Exact]]
    marked_point: tuple[Exact, Exact]


class RingChart(NamedTuple):
    """Circles to scale, innermost first, with each named target at its distance."""

    title: str
    unit: str
    rings: Sequence[tuple[Fraction, str]]
    targets: Sequence[tuple[Fraction, str]]


class ComparisonCase(NamedTuple):
    """One row of a comparison. `explanation` is its error message, or else its first note."""

    input_text: str
    label: str
    headline: Sequence[Value] = ()
    details: Sequence[Value] = ()
    explanation: str = ""
    odds: OddsChart | None = None

    @property
    def values(self) -> dict[str, Value]:
        return {value.identity: value for value in (*self.details, *self.headline)}


class Comparison(NamedTuple):
    """`inputs` are those that the cases share."""

    name: str
    label: str
    is_range: bool
    cases: Sequence[ComparisonCase]
    inputs: Mapping[str, str]


Visualization = Grid | OddsChart | LineChart | RingChart | Comparison
