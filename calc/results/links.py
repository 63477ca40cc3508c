"""Links from one calculator to another."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class CalculatorLink(NamedTuple):
    """A link to a calculator of the same game. Create one with `context.create_link`."""

    label: str
    calculator: str
    inputs: Mapping[str, str]
    rejected_inputs: Sequence[str] = ()  # the label and value of each that `calculator` rejects
