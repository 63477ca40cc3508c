"""The record of one calculation: its steps, the inputs that it used and the cells it read."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import NamedTuple, Self

# (table, row, column). An empty column means that the row exists; an empty row, that column of
# every row; both empty, the list of rows. With an empty table, the row is a variant's name.
type TableRead = tuple[str, str, str]

# Field options, limits and Jinja functions read tables with no `RuleSet` to pass a trace through.
_active_trace: ContextVar[Trace | None] = ContextVar("active_trace", default=None)


class Step(NamedTuple):
    """One line of working. `kind` is table, house, ruling, input, dice or rule."""

    kind: str
    source: str
    text: str
    reference: str = ""
    row: str = ""
    column: str = ""


class Trace:
    def __init__(self) -> None:
        self.records_steps = True
        self.used_inputs: set[str] = set()
        self.table_reads: set[TableRead] = set()
        self._steps_by_source: dict[tuple[str, ...], list[Step]] = {}

    @property
    def steps(self) -> list[Step]:
        """In order of first use, with the steps from one source joined."""
        return [
            steps[0]._replace(text="; ".join(step.text for step in steps))
            for steps in self._steps_by_source.values()
        ]

    def record_step(self, step: Step) -> None:
        if self.records_steps:
            self.add_step(step)

    def add_step(self, step: Step) -> None:
        """Records `step` even in a view from `without_steps`."""
        source = (step.kind, step.source, step.reference, step.row)
        steps = self._steps_by_source.setdefault(source, [])
        if step not in steps:
            steps.append(step)

    def without_steps(self) -> Self:
        """A view that discards steps. It shares `used_inputs` and `table_reads`."""
        view = copy(self)
        view.records_steps = False
        return view

    @contextmanager
    def activate(self) -> Iterator[Self]:
        """Receives each `record_read` in the block. An enclosing trace receives them afterwards."""
        try:
            with _active_trace.set(self):
                yield self
        finally:
            if enclosing_trace := _active_trace.get():
                enclosing_trace.table_reads |= self.table_reads


@contextmanager
def ignore_reads() -> Iterator[None]:
    with _active_trace.set(None):
        yield


def record_read(table: str, row: str = "", column: str = "") -> None:
    if trace := _active_trace.get():
        trace.table_reads.add((table, row, column))
