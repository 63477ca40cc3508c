"""The return type of a solver."""

from collections.abc import Sequence
from typing import NamedTuple

from calc.results.links import CalculatorLink
from calc.results.values import Value
from calc.results.visualizations import Visualization


class Result(NamedTuple):
    """The first of the `headline` values is the primary one."""

    headline: Sequence[Value]
    details: Sequence[Value] = ()
    notes: Sequence[str] = ()
    visualizations: Sequence[Visualization] = ()
    links: Sequence[CalculatorLink] = ()
    grid_values: Sequence[Value] = ()  # for the API; a page shows these in a grid
    is_unit_design: bool = False  # the game's forces can make a unit of the inputs

    @property
    def values(self) -> list[Value]:
        return [*self.headline, *self.details, *self.grid_values]
