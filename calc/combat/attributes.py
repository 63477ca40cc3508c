"""One labelled number of a unit or salvo, derived from its typed state."""

from typing import Literal, NamedTuple

from calc.text.arithmetic import Exact
from calc.text.formatting import format_number, format_with_unit

type AttributeKind = Literal[
    "pool",  # takes damage
    "store",  # missiles held
    "flying",  # missiles in flight
    "clock",  # turns left; hidden at 0
    "used",  # so far this turn; hidden at 0
    "tally",  # a running total; hidden at 0
    "rating",  # any other integer
    "measure",  # may be a fraction or negative
]


class Attribute(NamedTuple):
    """One labelled number. `key` is public: pages and exported files use it."""

    kind: AttributeKind
    key: str
    label: str
    value: Exact
    capacity: Exact | None = None
    unit: str = ""
    is_paused: bool = False

    @property
    def is_visible(self) -> bool:
        return bool(self.value) or self.kind not in ("clock", "used", "tally")

    def format_value(self) -> str:
        return format_with_unit(format_number(self.value), self.unit)

    def format_qualifier(self) -> str:
        if self.is_paused:
            return "paused"
        return f"of {format_number(self.capacity)}" if self.capacity else ""
