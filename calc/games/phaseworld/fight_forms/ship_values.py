"""The current values that Edit offers for a ship."""

import re
from collections.abc import Iterator
from functools import partial

from calc.combat.row_labels import RowLabels
from calc.forms.fights.editable_values import EditableValue, ValuePath, replace_at_path
from calc.games.phaseworld.combat.ship import update_hold
from calc.games.phaseworld.combat.state import Ship
from calc.games.phaseworld.fields import MAX_FTL_SPEED
from calc.games.phaseworld.presenters.labels import format_store_label
from calc.games.phaseworld.rules.design import MDC_BOUNDS, STOCK_BOUNDS
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet

COUNTER_BOUNDS = Bounds(0, 10**15)
MDC_LEFT_BOUNDS = Bounds(0, MDC_BOUNDS.maximum)
SPEED_BOUNDS = Bounds(0, MAX_FTL_SPEED)


def iterate_ship_values(
    ship: Ship, rules: RuleSet, labels: RowLabels
) -> Iterator[EditableValue[Ship]]:
    used_names = set[str]()

    def create_name(label: str) -> str:
        """From the label, because the same edit may move a pool or store to another index."""
        name = re.sub(r"\W+", "-", f"{label} left".casefold()).strip("-")
        while name in used_names:
            name = f"other-{name}"
        used_names.add(name)
        return name

    def create_counter(name: str, label: str, field: str, unit: str = "") -> EditableValue[Ship]:
        path = ("state", field)
        update = partial(_set_counter, rules, path)
        bounds = SPEED_BOUNDS if field == "ftl_speed" else COUNTER_BOUNDS
        return EditableValue(name, label, bounds, path, unit=unit, update=update)

    hull_paths = ("state", "hull"), ("design", "hull")
    yield EditableValue(create_name("Hull"), "Hull left", MDC_LEFT_BOUNDS, *hull_paths)
    for index, pool in enumerate(ship.design.pools):
        paths = ("state", "pools", index), ("design", "pools", index, "mdc")
        yield EditableValue(create_name(pool.name), f"{pool.name} left", MDC_LEFT_BOUNDS, *paths)
    for index, store in enumerate(ship.design.stores):
        label = format_store_label(store.missile_type, labels)
        paths = ("state", "stock", index), ("design", "stores", index, "capacity")
        yield EditableValue(create_name(label), f"{label}: left", STOCK_BOUNDS, *paths)
    yield create_counter("fired", "Launched this turn", "launched_count")
    yield create_counter("speed", "FTL speed", "ftl_speed", "ly/h")
    yield create_counter("wells", "Gravity hits this turn", "well_hit_count")
    yield create_counter("well-damage", "Gravity damage this turn", "well_damage")
    yield create_counter("held", "Held from FTL", "held_turns", "turns")
    yield create_counter("reset", "Drive resets in", "reset_turns", "turns")


def _set_counter(rules: RuleSet, path: ValuePath, ship: Ship, value: int) -> Ship:
    return update_hold(rules, ship, replace_at_path(ship, path, value))
