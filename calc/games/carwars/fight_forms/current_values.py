"""The current values that Edit offers for a unit and for a missile in flight."""

from collections.abc import Iterator
from math import floor

from calc.combat.row_labels import RowLabels
from calc.forms.fights.editable_values import EditableValue, ValuePath
from calc.games.carwars.combat.state import Combatant, MissileSalvo
from calc.games.carwars.presenters.blast import FIRE_LABELS
from calc.games.carwars.presenters.labels import (
    format_armour_label,
    format_hits_label,
    format_missile_label,
    format_penetration_label,
    format_warhead_name,
)
from calc.games.carwars.rules.design import (
    ARMOUR_BOUNDS,
    MISSILE_COUNT_BOUNDS,
    PEDESTRIAN_DP_BOUNDS,
    SIDES,
    VEHICLE_DP_BOUNDS,
)
from calc.games.carwars.rules.flight import MAX_RANGE_MILES, MINUTES_PER_HOUR
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet

COUNTER_BOUNDS = Bounds(0, 1_000_000_000)
AIRFRAME_BOUNDS = Bounds(0, 10_000)
MAX_MINUTES = MAX_RANGE_MILES * MINUTES_PER_HOUR  # at the lowest speed that the tables allow


def iterate_unit_values(
    unit: Combatant, rules: RuleSet, labels: RowLabels
) -> Iterator[EditableValue[Combatant]]:
    design, state = unit.design, unit.state
    paths: tuple[ValuePath, ValuePath]
    if design.dp:
        maximum = (VEHICLE_DP_BOUNDS if design.kind == "vehicle" else PEDESTRIAN_DP_BOUNDS).maximum
        paths = ("state", "dp"), ("design", "dp")
        yield EditableValue("dp-left", "DP left", Bounds(0, maximum), *paths)
    if design.kind == "pedestrian":
        yield EditableValue("stun", "Stunned", COUNTER_BOUNDS, ("state", "stun"))
    else:
        for side in SIDES:
            name, label = f"{side}-armour-left", f"{format_armour_label(side)} left"
            paths = ("state", "armour", side), ("design", "armour", side)
            yield EditableValue(name, label, ARMOUR_BOUNDS, *paths)
        for index, (missile, _) in enumerate(design.loads):
            # Named by its missile, because an edit to the design can change its index.
            name = f"{'-'.join(map(str, missile))}-left"
            label = f"{format_missile_label(missile, labels)}: left"
            paths = ("state", "stock", index), ("design", "loads", index, "quantity")
            yield EditableValue(name, label, MISSILE_COUNT_BOUNDS, *paths)
    for side in state.penetration:
        name, label = f"through-{side}", format_penetration_label(side)
        yield EditableValue(name, label, COUNTER_BOUNDS, ("state", "penetration", side))
    for column in state.fire:
        yield EditableValue(column, FIRE_LABELS[column], COUNTER_BOUNDS, ("state", "fire", column))
    for index, hits in enumerate(state.warhead_hits):
        name, label = f"{hits.warhead}-{hits.landing}-hits", format_hits_label(hits)
        path = ("state", "warhead_hits", index, "quantity")
        yield EditableValue(name, label, COUNTER_BOUNDS, path)


def iterate_salvo_values(
    salvo: MissileSalvo, rules: RuleSet, turn: int
) -> Iterator[EditableValue[MissileSalvo]]:
    flight = salvo.flight
    if flight.has_airframe:
        # Fight format 1 allowed a negative time.
        bounds = Bounds(min(0, floor(flight.minutes)), MAX_MINUTES)
        label = "Flight time left"
        yield EditableValue(
            "minutes", label, bounds, ("flight", "minutes"), unit="min", is_integer=False
        )
        yield _create_airframe_value("dp", "DP")
        if flight.kind == "cruise":
            yield _create_airframe_value("armour", "Armour")
            for attribute, name, label in (
                ("climb_turn_count", "climbing", "Turns pulling up"),
                ("jamming_roll_count", "jammed", "Jamming rolls this turn"),
            ):
                yield EditableValue(name, label, COUNTER_BOUNDS, ("flight", attribute))
    elif flight.kind == "ballistic":
        bounds = Bounds(0, rules.without_trace().get_integer("decoys"))
        for index, warhead in enumerate(flight.warheads):
            name = f"{warhead.kind}-{warhead.number}-decoys"
            label, path = f"{format_warhead_name(warhead)} decoys", ("flight", "warheads", index)
            paths = (*path, "decoy_count"), (*path, "decoy_capacity")
            yield EditableValue(name, label, bounds, *paths)


def _create_airframe_value(name: str, label: str) -> EditableValue[MissileSalvo]:
    paths = ("flight", "airframe", name), ("flight", "airframe_capacity", name)
    return EditableValue(name, label, AIRFRAME_BOUNDS, *paths)
