"""Spreads an answer's secondary cases over several requests, so that the page shows it early."""

from collections.abc import Callable, Hashable
from math import inf
from time import monotonic
from typing import Any

from calc.rules.trace import TableRead, Trace, record_read

PENDING_TEXT = "Working…"

type CaseCache = dict[Hashable, tuple[Any, set[TableRead]]]


class CaseBatch:
    """The cases that one request evaluates. By default there is no time limit."""

    def __init__(
        self, cache: CaseCache | None = None, seconds: float = inf, *, is_first: bool = True
    ) -> None:
        """`cache` has the cases of earlier batches.

        A later batch is timed from its first new case, so that it always makes progress.
        """
        self.has_pending_cases = False
        self._cache = {} if cache is None else cache
        self._seconds = seconds
        self._deadline = monotonic() + seconds if is_first else None

    def evaluate_case[T](self, key: Hashable, evaluate: Callable[[], T]) -> T | None:
        """Returns None if the case is left for a later batch."""
        if key not in self._cache:
            if self._deadline is None:
                self._deadline = monotonic() + self._seconds
            elif monotonic() >= self._deadline:
                self.has_pending_cases = True
                return None
            with Trace().activate() as trace:
                self._cache[key] = evaluate(), trace.table_reads
        value: T
        value, table_reads = self._cache[key]
        # The house rules that a link carries depend on these.
        for table_read in table_reads:
            record_read(*table_read)
        return value
