"""Reversible differences between two JSON states. A path holds keys, so a list changes whole."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TypedDict

from calc.text.errors import ValidationError


class Change(TypedDict):
    """None stands for an absent key. Only format 1 has list indexes in `at`."""

    at: list[str | int]
    was: Any
    now: Any


def list_changes(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from list_changes(before.get(key), after.get(key), (*path, key))
    else:
        yield {"at": list(path), "was": before, "now": after}


def reverse_changes(changes: list[Change]) -> list[Change]:
    return [Change(at=c["at"], was=c["now"], now=c["was"]) for c in reversed(changes)]


def apply_changes(data: Any, changes: Iterable[Change]) -> None:
    """In place. Raises `ValidationError` if a change was made to some other state."""
    for index, change in enumerate(changes):
        try:
            *path, last_key = change["at"]
            container = data
            for key in path:
                container = container[key]
            if isinstance(container, dict) and isinstance(last_key, str):
                current = container.get(last_key)
            else:
                current = container[last_key]
            if current != change["was"]:
                raise ValueError
            if change["now"] is None:
                del container[last_key]
            else:
                container[last_key] = copy_json(change["now"])
        except LookupError, TypeError, ValueError:
            raise ValidationError(
                f"changes[{index}] does not follow from the events before it"
            ) from None


def copy_json[T](data: T) -> T:
    """Several times faster than `deepcopy`."""
    duplicate: T = json.loads(json.dumps(data))
    return duplicate
