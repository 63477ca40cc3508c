"""The range of a number, declared once for a design's type and for the form that reads it."""

from typing import NamedTuple


class Bounds(NamedTuple):
    """Inclusive. Use it as `Annotated[int, Bounds(1, 100)]`; on a collection it bounds the size."""

    minimum: int
    maximum: int
