"""Finds layout errors: clipped or overlapping numbers, and undersized touch targets."""

from pathlib import Path

CHECK_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def find_layout_errors(page, *, exclude=None, touch=True):
    """Returns one message for each layout error. `exclude` is a CSS selector.

    A number outside the visible area of a `.scroll` container passes only if the container has
    a scroll shadow, a sticky header row and first column, and room for the number beside them.
    """
    return page.evaluate(CHECK_SCRIPT, {"excludedSelector": exclude, "touch": touch})
