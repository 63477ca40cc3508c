"""The current values that Edit offers for a ship."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from calc.combat.codec import MAX_MAGNITUDE
from calc.combat.reloading import ReloadClock
from calc.combat.row_labels import RowLabels
from calc.forms.fights.editable_values import EditableValue, ValuePath
from calc.games.magazines.combat.building import has_cargo_hold
from calc.games.magazines.combat.mounts import number_mounts
from calc.games.magazines.combat.state import Ship
from calc.games.magazines.presenters.fight import (
    describe_mount_state,
    format_hold_label,
    list_mount_names,
)
from calc.games.magazines.rules.design import SPARE_BOUNDS
from calc.games.magazines.rules.loading import split_total
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

# By the names that `describe_mount_state` gives.
MOUNT_PATHS: dict[str, ValuePath] = {
    "ready": ("ready_count",),
    "stored": ("stored_count",),
    "busy": ("clock", "turns_left"),
    "fired": ("fired_count",),
}


def iterate_ship_values(
    ship: Ship, rules: RuleSet, labels: RowLabels
) -> Iterator[EditableValue[Ship]]:
    state = ship.state
    names = list_mount_names(ship)
    # An input is named by kind and number, since an edit to the design can shift the indexes.
    for index, (kind, number) in enumerate(number_mounts(state)):
        attributes = describe_mount_state(state.mounts[index], names[index], index)
        for quantity, attribute in attributes.items():
            yield EditableValue(
                f"{kind}-{number}-{quantity}",
                attribute.label,
                _create_bounds(int(attribute.value), int(attribute.capacity or 0)),
                ("state", "mounts", index, *MOUNT_PATHS[quantity]),
                unit=attribute.unit,
                update=partial(_set_mount_value, index, quantity),
            )
    if state.hold_capacity is not None:
        label = f"{format_hold_label(ship.design)}: left"
        bounds = _create_bounds(state.hold_count, state.hold_capacity)
        yield EditableValue("hold", label, bounds, ("state", "hold_count"), update=_set_hold)
    yield EditableValue("damage", "Damage taken", Bounds(0, MAX_MAGNITUDE), ("state", "damage"))


def _create_bounds(value: int, capacity: int) -> Bounds:
    """Wider than `capacity`, which the same edit may raise."""
    return Bounds(0, max(value, capacity, SPARE_BOUNDS.maximum))


def _check_capacity(count: int, capacity: int | None) -> None:
    if count > (capacity or 0):
        raise ValidationError(
            f"{count:,} is more than it holds. Enter 0 to {capacity or 0:,}, "
            "or change the design below."
        )


def _set_mount_value(index: int, quantity: str, ship: Ship, count: int) -> Ship:
    mount = ship.state.mounts[index]
    if quantity == "ready":
        _check_capacity(count, mount.ready_capacity)
        mount = replace(mount, ready_counts=split_total(count, mount.group_count))
    elif quantity == "stored":
        _check_capacity(count, mount.stored_capacity)
        mount = replace(mount, stored_count=count)
    elif quantity == "busy":
        mount = replace(mount, clock=ReloadClock(count))
    else:
        mount = replace(mount, fired_counts=split_total(count, mount.group_count))
    return replace(ship, state=ship.state.with_mount(index, mount))


def _set_hold(ship: Ship, count: int) -> Ship:
    """The rules fix a magazine's capacity. Any other hold's is an input, which this raises."""
    design, capacity = ship.design, max(count, ship.state.hold_capacity or 0)
    if design.aboard_count is not None:
        design = design._replace(aboard_count=capacity)
    elif has_cargo_hold(design):
        cargo = max(capacity, design.fittings.cargo)
        design = design._replace(fittings=design.fittings._replace(cargo=cargo))
    else:
        _check_capacity(count, ship.state.hold_capacity)
    state = replace(ship.state, hold_count=count, hold_capacity=capacity)
    return replace(ship, design=design, state=state)
