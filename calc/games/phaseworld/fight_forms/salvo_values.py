"""The current values that Edit offers for a salvo: one for each attribute on its sheet."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from calc.forms.fights.editable_values import EditableValue, ValuePath
from calc.games.phaseworld.combat.course import plot_course
from calc.games.phaseworld.combat.state import MissileSalvo, SublightDrive
from calc.games.phaseworld.fight_forms.ship_values import COUNTER_BOUNDS
from calc.games.phaseworld.presenters.fight import iterate_flight_attributes
from calc.games.phaseworld.rules import ftl
from calc.games.phaseworld.rules.flight import DISTANCE_BOUNDS, count_powered_turns
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

# By attribute key, within the flight.
PATHS: dict[str, ValuePath] = {
    "parts": ("emission", "part_count"),
    "linger": ("emission", "turns_left"),
    "fuel": ("drive", "fuel"),
    "speed": ("drive", "speed"),
    "power": ("drive", "turns_left"),
    "attacks": ("targeting", "attacks_per_turn"),
    "attacked": ("targeting", "attack_count"),
    "arrival": ("targeting", "course", "arrival_turns"),
    "distance": ("targeting", "course", "distance"),
    "range": ("targeting", "course", "powered_range"),
}


def iterate_salvo_values(
    salvo: MissileSalvo, rules: RuleSet, turn: int
) -> Iterator[EditableValue[MissileSalvo]]:
    """Distances come first, so that an edited countdown overrides the one that they give."""
    updates: dict[str, Callable[[MissileSalvo, Any], MissileSalvo]] = {
        "distance": partial(_set_distance, rules, turn),
        "range": partial(_set_powered_range, rules, turn),
        "power": _set_power,
        "speed": partial(_set_speed, rules),
    }
    attributes = sorted(iterate_flight_attributes(salvo.flight), key=lambda a: a.kind != "measure")
    for attribute in attributes:
        yield EditableValue(
            attribute.key,
            attribute.label,
            DISTANCE_BOUNDS if attribute.kind == "measure" else COUNTER_BOUNDS,
            ("flight", *PATHS[attribute.key]),
            unit=attribute.unit,
            is_integer=attribute.kind != "measure",
            update=updates.get(attribute.key),
        )


def _set_distance(
    rules: RuleSet, turn: int, salvo: MissileSalvo, distance: Fraction
) -> MissileSalvo:
    flight = salvo.flight
    assert flight.course
    flight = plot_course(rules, turn, flight, distance, flight.course.powered_range)
    return replace(salvo, flight=flight)


def _set_powered_range(
    rules: RuleSet, turn: int, salvo: MissileSalvo, powered_range: Fraction
) -> MissileSalvo:
    flight = salvo.flight
    assert flight.targeting and flight.course
    missile, elapsed_turns = flight.missile_type.propulsion, turn - flight.targeting.launch_turn
    flight = plot_course(rules, turn, flight, flight.course.distance, powered_range)
    powered_turns = count_powered_turns(rules, missile, flight.environment, powered_range)
    return _set_power(replace(salvo, flight=flight), max(0, powered_turns - elapsed_turns))


def _set_power(salvo: MissileSalvo, turns_left: int) -> MissileSalvo:
    emission = salvo.flight.emission
    if emission and turns_left:
        emission = replace(emission, turns_left=None)  # it starts again after burnout
    flight = replace(salvo.flight, drive=SublightDrive(turns_left), emission=emission)
    return replace(salvo, flight=flight)


def _set_speed(rules: RuleSet, salvo: MissileSalvo, speed: int) -> MissileSalvo:
    top_speed = rules.get_integer("ftl-top-speed")
    if not 1 <= speed <= top_speed:
        raise ValidationError(f"{speed:,} is out of range. Enter 1 to {top_speed:,}.")
    assert salvo.flight.ftl_drive
    fuel_per_turn = ftl.compute_endurance(rules, speed, 0).fuel_per_turn
    drive = replace(salvo.flight.ftl_drive, speed=speed, fuel_per_turn=fuel_per_turn)
    return replace(salvo, flight=replace(salvo.flight, drive=drive))
