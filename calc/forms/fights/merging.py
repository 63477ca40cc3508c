"""Carries what a user typed in an open form over to a fight that another tab has changed."""

from collections.abc import Mapping
from typing import NamedTuple


class MergedTexts(NamedTuple):
    texts: dict[str, str]
    changed_names: list[str]  # the inputs whose defaults differ from those that the user saw


def merge_texts(
    old_defaults: Mapping[str, str], texts: Mapping[str, str], new_defaults: Mapping[str, str]
) -> MergedTexts:
    """A three-way merge: an input follows its new default unless the user changed or removed it."""
    merged = {
        name: text
        for name, text in new_defaults.items()
        if name in texts or name not in old_defaults
    }
    merged |= {name: text for name, text in texts.items() if text != old_defaults.get(name)}
    names = {**old_defaults, **new_defaults}
    return MergedTexts(merged, [n for n in names if old_defaults.get(n) != new_defaults.get(n)])
