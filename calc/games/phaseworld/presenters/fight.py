"""Ships and salvos as the board shows them."""

from collections.abc import Iterator

from calc.combat.attributes import Attribute
from calc.combat.descriptions import Description, FightPresenter, UnitSummary
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import Sheet, SheetItem, SheetSection, SheetTrack
from calc.games.phaseworld.combat.attack import can_attack
from calc.games.phaseworld.combat.emitters import is_emitting
from calc.games.phaseworld.combat.state import (
    Fight,
    FtlDrive,
    MissileFlight,
    MissileSalvo,
    Ship,
    ShipState,
    find_target,
)
from calc.games.phaseworld.combat.turn import Expiry, ExpiryReason
from calc.games.phaseworld.presenters.labels import (
    format_pool_key,
    format_store_key,
    format_store_label,
)
from calc.games.phaseworld.rules.design import ShipDesign
from calc.text.formatting import format_count

MAX_SUMMARY_POOL_COUNT = 2
EXPIRY_NOTES: dict[ExpiryReason, str] = {
    "drive_reset": "{} has reset its FTL drive.",
    "power": "{}: out of power, and coasting.",
    "time": "{}: out of time, and removed.",
    "fuel": "{}: out of fuel, back in normal space, and removed.",
    "range": "{}: out of range, and removed.",
}


class PhaseWorldPresenter(FightPresenter[ShipDesign, ShipState, MissileFlight]):
    def describe_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> Description:
        return Description(list(iterate_ship_attributes(unit, labels)))

    def describe_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Description:
        attributes = list(iterate_flight_attributes(salvo.flight))
        return Description(attributes, _format_status(fight, salvo.flight))

    def summarize_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> UnitSummary:
        hull, *others = _list_pools(unit, labels)
        damaged = [pool for pool in others if pool.value != pool.capacity]
        conditions = [f"{p.label} {p.format_value() if p.value else 'down'}" for p in damaged]
        if len(damaged) > MAX_SUMMARY_POOL_COUNT:
            conditions = [f"{len(damaged)} of {len(others)} pools damaged"]
        return UnitSummary(hull, [*conditions, *_iterate_conditions(unit.state)])

    def summarize_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> str:
        flight = salvo.flight
        phrases = list(_iterate_emission_phrases(flight))
        if flight.targeting:
            phrases.append(_format_approach(fight, flight))
        if (drive := flight.ftl_drive) and drive.fuel < drive.fuel_per_turn:
            phrases.append("Last turn of fuel")
        return " · ".join(phrases) or "Not released"

    def create_unit_sheet(self, fight: Fight, unit: Ship, labels: RowLabels) -> Sheet:
        hull, *others = _list_pools(unit, labels)
        stores = [a for a in iterate_ship_attributes(unit, labels) if a.kind == "store"]
        markers = [
            (
                _count_arrival_turns(salvo.flight),
                f"{salvo.label or salvo.title} ×{salvo.missile_count:,}",
            )
            for salvo in fight.salvos.values()
            if find_target(fight, salvo.flight) is unit
        ]
        return [
            SheetSection("", [SheetItem(pool, "bar") for pool in (*others, hull)]),
            SheetTrack("Incoming volleys", markers),
            SheetSection("", [SheetItem(store, "pips") for store in stores]),
        ]

    def create_salvo_sheet(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Sheet:
        if find_target(fight, salvo.flight) is None:
            return []
        marker = _count_arrival_turns(salvo.flight), salvo.label or salvo.title
        return [SheetTrack("Arrival", [marker])]

    def list_alerts(self, fight: Fight, labels: RowLabels) -> list[str]:
        names = [s.name for s in fight.salvos.values() if is_emitting(s.flight, "jammers")]
        return [f"Allow for jamming on sensor rolls: {', '.join(names)}."] if names else []

    def describe_damage(self, before: Ship, after: Ship) -> list[str]:
        return describe_losses(before, after)

    def describe_new_turn(
        self, fight: Fight, outcome: list[Expiry], labels: RowLabels
    ) -> list[str]:
        return [EXPIRY_NOTES[reason].format(entity.name) for entity, reason in outcome]


def iterate_ship_attributes(ship: Ship, labels: RowLabels) -> Iterator[Attribute]:
    design, state = ship.design, ship.state
    yield Attribute("pool", format_pool_key(None), "Hull", state.hull, design.hull)
    for index, pool in enumerate(design.pools):
        yield Attribute("pool", format_pool_key(index), pool.name, state.pools[index], pool.mdc)
    for index, (missile_type, capacity) in enumerate(design.stores):
        label = format_store_label(missile_type, labels)
        yield Attribute("store", format_store_key(index), label, state.stock[index], capacity)
    yield Attribute("rating", "launchers", "Launches a turn", design.launcher_count)
    yield Attribute("used", "fired", "Launched this turn", state.launched_count)
    yield Attribute("rating", "strike-number", "Number to strike", design.strike_number)
    yield Attribute("rating", "tons", "Tons", design.tons)
    yield Attribute("tally", "speed", "FTL speed", state.ftl_speed, unit="ly/h")
    yield Attribute("used", "wells", "Gravity hits this turn", state.well_hit_count)
    yield Attribute("used", "well-damage", "Gravity damage this turn", state.well_damage)
    yield Attribute("clock", "held", "Held from FTL", state.held_turns, unit="turns")
    yield Attribute("clock", "reset", "Drive resets in", state.reset_turns, unit="turns")


def iterate_flight_attributes(flight: MissileFlight) -> Iterator[Attribute]:
    drive, targeting, emission = flight.drive, flight.targeting, flight.emission
    if emission and emission.part_count is not None:
        yield Attribute(
            "rating", "parts", flight.missile_type.payload.kind.title(), emission.part_count
        )
    if isinstance(drive, FtlDrive):
        yield Attribute("rating", "fuel", "Fuel left", drive.fuel)
        yield Attribute("rating", "speed", "Speed", drive.speed, unit="ly/h")
    elif drive:
        yield Attribute("clock", "power", "Power for", drive.turns_left, unit="turns")
    if targeting and targeting.attacks_per_turn is not None:
        yield Attribute("rating", "attacks", "Attacks a turn", targeting.attacks_per_turn)
        yield Attribute("used", "attacked", "Attacks this turn", targeting.attack_count)
    if course := flight.course:
        yield Attribute("clock", "arrival", "Arrives in", course.arrival_turns, unit="turns")
        yield Attribute("measure", "distance", "Target at", course.distance, unit="miles")
        yield Attribute("measure", "range", "Powered range", course.powered_range, unit="miles")
    if emission and emission.turns_left is not None:
        turns, is_paused = emission.turns_left, not emission.is_on
        yield Attribute("clock", "linger", "Works for", turns, unit="turns", is_paused=is_paused)


def _format_status(fight: Fight, flight: MissileFlight) -> str:
    if flight.ftl_drive:
        phrases = ["At FTL speed"]
    else:
        phrases = ["Under power" if flight.has_power else "Coasting"]
    if target := find_target(fight, flight):
        phrases.append(f"aimed at {target.name}")
        if flight.has_power and not flight.arrives_powered:
            phrases.append("will arrive unpowered")
    if flight.emission and flight.missile_type.payload.kind != "probes":
        phrases.append("switched on" if flight.emission.is_on else "switched off")
    return ", ".join(phrases)


def describe_losses(before: Ship, after: Ship) -> list[str]:
    if not after.state.hull:
        return [f"{after.name} is destroyed."] if before.state.hull else []
    pools = zip(after.design.pools, before.state.pools, after.state.pools, strict=True)
    return [f"{after.name}: {pool.name} down." for pool, old, new in pools if old and not new]


def _list_pools(ship: Ship, labels: RowLabels) -> list[Attribute]:
    """The hull is first."""
    return [a for a in iterate_ship_attributes(ship, labels) if a.kind == "pool"]


def _iterate_conditions(state: ShipState) -> Iterator[str]:
    if state.ftl_speed:
        yield f"FTL at {state.ftl_speed:,} ly/h"
    if state.held_turns:
        yield "Held from FTL"
    elif state.well_damage:
        yield "Takes more damage if it goes FTL"
    if state.reset_turns:
        yield f"Drive resets in {format_count(state.reset_turns, 'turn')}"


def _count_arrival_turns(flight: MissileFlight) -> int:
    """At FTL speed there is no course, and the volley can attack in any turn."""
    return flight.course.arrival_turns if flight.course else 0


def _format_approach(fight: Fight, flight: MissileFlight) -> str:
    target = find_target(fight, flight)
    if target is None:
        return "No target: change it, or remove the volley"
    if flight.ftl_drive:
        return "At FTL speed"
    if target.state.ftl_speed:
        return "Target at FTL speed: only a wide gravity well works"
    if turns := _count_arrival_turns(flight):
        text = f"Arrives in {format_count(turns, 'turn')}"
    else:
        text = "Arrives now" if can_attack(fight, flight) else "Attacks again next turn"
    return text if flight.arrives_powered else f"{text}, unpowered"


def _iterate_emission_phrases(flight: MissileFlight) -> Iterator[str]:
    emission = flight.emission
    if emission is None:
        return
    if emission.part_count is not None:
        yield f"{emission.part_count:,} released"
    if flight.missile_type.payload.kind == "probes":
        yield "Under power" if flight.has_power else "Coasting"
    else:
        yield "Switched on" if emission.is_on else "Switched off"
    if emission.turns_left is not None:
        yield f"{format_count(emission.turns_left, 'turn')} left"
