"""The current values that the Edit form offers, each located by a path into its entity."""

from collections.abc import Callable
from copy import replace
from typing import Any, NamedTuple

from calc.combat.state import replace_item
from calc.rules.bounds import Bounds

type ValuePath = tuple[str | int, ...]  # field names, dictionary keys and tuple indexes


class EditableValue[Entity](NamedTuple):
    """A value above the capacity at `capacity_path` raises that capacity.

    `update` replaces the plain assignment where other values depend on this one. It returns the
    changed entity, or raises `ValidationError`.
    """

    name: str
    label: str
    bounds: Bounds
    path: ValuePath
    capacity_path: ValuePath = ()
    unit: str = ""
    is_integer: bool = True
    update: Callable[[Entity, Any], Entity] | None = None

    def apply_value(self, entity: Entity, value: Any) -> Entity:
        if self.update:
            return self.update(entity, value)
        if self.capacity_path and value > get_at_path(entity, self.capacity_path):
            entity = replace_at_path(entity, self.capacity_path, value)
        return replace_at_path(entity, self.path, value)


def get_at_path(container: Any, path: ValuePath) -> Any:
    """A key that a dictionary lacks has the value 0."""
    for key in path:
        if isinstance(container, dict):
            container = container.get(key, 0)
        elif isinstance(key, int):
            container = container[key]
        else:
            container = getattr(container, key)
    return container


def replace_at_path[T](root: T, path: ValuePath, value: Any) -> T:
    for depth in reversed(range(len(path))):
        container, key = get_at_path(root, path[:depth]), path[depth]
        if isinstance(container, dict):
            value = container | {key: value}
        elif isinstance(key, int):
            value = replace_item(container, key, value)
        else:
            value = replace(container, **{key: value})
    new_root: T = value
    return new_root
