"""The current values that Edit offers for a ship and a salvo."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from calc.combat.row_labels import RowLabels
from calc.forms.fights.editable_values import EditableValue
from calc.games.fullthrust.combat.movement import Store, list_stores
from calc.games.fullthrust.combat.state import MissileSalvo, Ship
from calc.games.fullthrust.presenters.fight import format_layer_label, format_store_label
from calc.games.fullthrust.rules import design
from calc.games.fullthrust.rules.defence import format_defence_label
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet

COUNTER_BOUNDS = Bounds(0, 1_000_000)


def iterate_ship_values(
    ship: Ship, rules: RuleSet, labels: RowLabels
) -> Iterator[EditableValue[Ship]]:
    hull_bounds = Bounds(0, design.HULL_BOUNDS.maximum)
    yield EditableValue(
        "hull-left", "Hull left", hull_bounds, ("state", "hull"), ("design", "hull")
    )
    for index in range(len(ship.state.armour)):
        name, label = f"layer-{index + 1}-left", f"{format_layer_label(ship.design, index)} left"
        paths = ("state", "armour", index), ("design", "armour", index)
        yield EditableValue(name, label, design.ARMOUR_BOUNDS, *paths)
    for store in list_stores(ship):
        name = f"{store.mount}-{store.missile}-left"
        label, update = f"{format_store_label(store, labels)}: left", partial(_set_stock, store)
        yield EditableValue(name, label, COUNTER_BOUNDS, ("state", *store), update=update)
    if ship.state.magazine:
        label = "Fired from tubes this turn"
        yield EditableValue("tube-shots", label, COUNTER_BOUNDS, ("state", "tube_shots"))
    for defence, _ in ship.design.defences:
        label = f"{format_defence_label(labels.get_label('defences', defence))} used this turn"
        path = ("state", "used_defences", defence)
        yield EditableValue(f"{defence}-used", label, design.DEFENCE_BOUNDS, path)
    yield EditableValue("emp-hits", "EMP hits this turn", COUNTER_BOUNDS, ("state", "emp_hits"))


def iterate_salvo_values(
    salvo: MissileSalvo, rules: RuleSet, turn: int
) -> Iterator[EditableValue[MissileSalvo]]:
    yield EditableValue("endurance", "Endurance left", COUNTER_BOUNDS, ("flight", "endurance"))
    label = "Secondary moves this turn"
    yield EditableValue("secondary", label, Bounds(0, 1), ("flight", "secondary_moves"))


def _set_stock(store: Store, ship: Ship, count: int) -> Ship:
    armament = ship.design.armament
    excess = max(0, count - armament.count_missiles(store.mount)[store.missile])
    loads = list(armament.loads)
    index = [load.missile for load in loads].index(store.missile)
    loads[index] = loads[index].with_count(
        store.mount, loads[index].get_count(store.mount) + excess
    )
    new_design = ship.design._replace(armament=armament._replace(loads=tuple(loads)))
    return replace(ship, design=new_design, state=ship.state.with_stock(*store, count))
