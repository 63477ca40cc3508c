"""The current values that Edit offers for a ship and a salvo."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from calc.combat.codec import MAX_MAGNITUDE
from calc.combat.refit import resize_pool
from calc.combat.row_labels import RowLabels
from calc.forms.fights.editable_values import EditableValue
from calc.games.tne.combat.defence import get_terminal_approach
from calc.games.tne.combat.state import (
    PHASE_BOUNDS,
    USABLE_FUEL_BOUNDS,
    MissileSalvo,
    Ship,
    TerminalApproach,
)
from calc.games.tne.presenters import fight as presenter
from calc.games.tne.rules import flight as flight_rules
from calc.games.tne.rules.design import CARGO_BOUNDS, G_BOUNDS
from calc.games.tne.rules.flight import FUEL_BOUNDS, RANGE_BOUNDS, SPEED_BOUNDS
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

COUNTER_BOUNDS = Bounds(0, MAX_MAGNITUDE)
CLOCK_BOUNDS = Bounds(0, 10_000)


def iterate_ship_values(
    ship: Ship, rules: RuleSet, labels: RowLabels
) -> Iterator[EditableValue[Ship]]:
    yield EditableValue("current-g", "G now", G_BOUNDS, ("state", "g"), ("design", "g"))
    for name, label, attribute in (
        ("hits", "Hits taken", "hit_count"),
        ("new-hits", "Hits to resolve", "unresolved_hit_count"),
        ("damage", "Damage taken", "damage"),
        ("kills", "Direct kills taken", "direct_kill_count"),
    ):
        yield EditableValue(name, label, COUNTER_BOUNDS, ("state", attribute))
    for index in range(len(ship.state.mounts)):
        yield from _iterate_mount_values(ship, index, labels)
    for index, capacity in enumerate(ship.design.list_cargo_capacities()):
        if capacity:
            name = f"cargo-{_format_missile_key(ship, index)}-left"
            label = f"{presenter.format_cargo_label(ship, index, labels)} left"
            update = partial(_set_cargo, index)
            yield EditableValue(name, label, CARGO_BOUNDS, ("state", "cargo", index), update=update)


def iterate_salvo_values(
    salvo: MissileSalvo, rules: RuleSet, turn: int
) -> Iterator[EditableValue[MissileSalvo]]:
    """Each precedes the values that follow from it, so that those can be overridden."""
    measure = partial(EditableValue, is_integer=False)
    yield EditableValue(
        "range",
        "Range at launch",
        RANGE_BOUNDS,
        ("flight", "launch_range", "distance"),
        unit=salvo.flight.launch_range.unit,
        update=partial(_set_range, rules),
    )
    yield measure(
        "usable",
        "Can burn up to",
        USABLE_FUEL_BOUNDS,
        ("flight", "usable_fuel"),
        unit="G-turns",
        update=partial(_set_usable, rules),
    )
    update = partial(_set_burnt_fuel, rules)
    yield measure("burnt", "Burnt for speed", FUEL_BOUNDS, ("flight", "burnt_fuel"), update=update)
    yield measure("fuel", "G-turns left", FUEL_BOUNDS, ("flight", "fuel"))
    if salvo.flight.terminal:
        path, update = ("flight", "terminal"), partial(_set_speed, rules)
        yield measure("speed", "Closing speed", SPEED_BOUNDS, (*path, "speed"), update=update)
        yield EditableValue("phases", "Defence phases left", PHASE_BOUNDS, (*path, "phases_left"))


def _iterate_mount_values(
    ship: Ship, mount_index: int, labels: RowLabels
) -> Iterator[EditableValue[Ship]]:
    mount, key = ship.state.mounts[mount_index], presenter.format_mount_key(ship, mount_index)
    mount_label = presenter.format_mount_label(ship, mount_index, labels)
    path = ("state", "mounts", mount_index)
    for index, (missile_index, _) in enumerate(mount.stores):
        name = f"{key}-{_format_missile_key(ship, missile_index)}-left"
        label = f"{mount_label}: {presenter.format_missile_label(ship, missile_index, labels)} left"
        count_path = (*path, "stores", index, "missile_count")
        yield EditableValue(name, label, CARGO_BOUNDS, count_path, (*path, "capacity"))
    label, clock_path = f"{mount_label} ready in", (*path, "clock", "turns_left")
    yield EditableValue(f"{key}-ready-in", label, CLOCK_BOUNDS, clock_path, unit="turns")


def _format_missile_key(ship: Ship, missile_index: int) -> str:
    """Not the index, which changes if the same edit reorders the design's rows."""
    missile = ship.design.missiles[missile_index]
    return f"{missile.kind}-{missile.warhead}" if missile.warhead else missile.kind


def _set_cargo(missile_index: int, ship: Ship, count: int) -> Ship:
    design, loads = ship.design, list(ship.design.loads)
    excess = max(0, count - design.list_cargo_capacities()[missile_index])
    index = [load.missile for load in loads].index(design.missiles[missile_index])
    loads[index] = loads[index]._replace(cargo=loads[index].cargo + excess)
    design = design._replace(loads=tuple(loads))
    return replace(ship, design=design, state=ship.state.with_cargo(missile_index, count))


def _set_range(rules: RuleSet, salvo: MissileSalvo, distance: int) -> MissileSalvo:
    launch_range = salvo.flight.launch_range._replace(distance=distance)
    if not flight_rules.is_armed(rules, launch_range):
        raise ValidationError(flight_rules.describe_minimum_range(rules))
    limits = flight_rules.create_flight(rules, salvo.flight.launch_fuel, launch_range)
    flight = replace(salvo.flight, launch_range=launch_range, is_short=limits.is_short)
    return _set_usable(rules, replace(salvo, flight=flight), Fraction(limits.usable))


def _set_usable(rules: RuleSet, salvo: MissileSalvo, usable_fuel: Fraction) -> MissileSalvo:
    """Fuel that there was no room to burn returns to the missiles."""
    salvo = replace(salvo, flight=replace(salvo.flight, usable_fuel=usable_fuel))
    return _set_burnt_fuel(rules, salvo, min(salvo.flight.burnt_fuel, usable_fuel))


def _set_burnt_fuel(rules: RuleSet, salvo: MissileSalvo, burnt_fuel: Fraction) -> MissileSalvo:
    flight, increase = salvo.flight, burnt_fuel - salvo.flight.burnt_fuel
    terminal = flight.terminal
    if terminal and terminal.follows_burn:
        terminal = _change_speed(rules, terminal, max(Fraction(0), terminal.speed + increase))
    fuel = max(Fraction(0), flight.fuel - increase)
    flight = replace(flight, burnt_fuel=burnt_fuel, fuel=fuel, terminal=terminal)
    return replace(salvo, flight=flight)


def _change_speed(rules: RuleSet, terminal: TerminalApproach, speed: Fraction) -> TerminalApproach:
    """The phases that have been played stay played."""
    old_count, new_count = (flight_rules.get_phase_count(rules, s) for s in (terminal.speed, speed))
    phases_left = resize_pool(terminal.phases_left, old_count, new_count)
    return terminal._replace(speed=speed, phases_left=phases_left)


def _set_speed(rules: RuleSet, salvo: MissileSalvo, speed: Fraction) -> MissileSalvo:
    terminal = _change_speed(rules, get_terminal_approach(salvo), speed)
    flight = replace(salvo.flight, terminal=terminal._replace(follows_burn=False))
    return replace(salvo, flight=flight)
