"""TNE pieces of fight format 1.

A store's key was its location and its load number, such as `turrets-2 1`, `cargo 1` or `ready 1`.
A mount's clock had the location alone. Facts named `last ...` held form inputs as they were typed.
"""

import re
from collections.abc import Iterator
from fractions import Fraction

from calc.combat.codec import MAX_MAGNITUDE
from calc.combat.migration import FightMigration, LegacyPiece
from calc.combat.reloading import ReloadClock
from calc.combat.row_labels import RowLabels
from calc.games.tne.combat.state import (
    DefenceChances,
    GunnerySettings,
    MissileFlight,
    Mount,
    MountStore,
    ShipState,
    TerminalApproach,
)
from calc.games.tne.rules.design import MOUNT_KINDS, MissileLoad, MountKind, ShipDesign
from calc.games.tne.rules.flight import Range
from calc.games.tne.rules.missiles import Missile, StockStatistics
from calc.games.tne.rules.mounts import MOUNT_TABLE
from calc.text.parsing import normalize_text
from calc.text.units import QUANTITY_PATTERN, parse_quantity

CARGO_LOCATIONS = ("cargo", "ready")


class TneMigration(FightMigration[ShipDesign, ShipState, MissileFlight]):
    def convert_unit(self, piece: LegacyPiece, labels: RowLabels) -> tuple[ShipDesign, ShipState]:
        stores = piece.list_figures("store")
        design = ShipDesign(
            tons=piece.get_figure("tons").value,
            g=piece.get_figure("g").capacity,
            is_micro=piece.get_fact("kind") == "micro",
            director=piece.get_integer("director"),
            major_hit=piece.get_integer("major-hit"),
            loads=_convert_loads(piece, labels),
            is_cargo_ready=any(store.key.startswith("ready ") for store in stores),
        )
        location = "ready" if design.is_cargo_ready else "cargo"
        load_numbers = range(1, len(design.missiles) + 1)
        state = ShipState(
            g=piece.get_integer("g"),
            mounts=tuple(_convert_mounts(piece, labels)),
            cargo=tuple(piece.get_integer(f"{location} {number}", 0) for number in load_numbers),
            hit_count=piece.get_integer("hits"),
            unresolved_hit_count=piece.get_integer("new-hits"),
            damage=piece.get_integer("damage"),
            direct_kill_count=piece.get_integer("kills"),
            gunnery=_convert_gunnery(piece),
            defence_chances=_convert_defence_chances(piece),
        )
        return design, state

    def convert_flight(self, piece: LegacyPiece, labels: RowLabels) -> MissileFlight:
        terminal = None
        if piece.has_figure("phases"):
            terminal = TerminalApproach(
                piece.get_figure("speed").value, piece.get_integer("phases")
            )
        return MissileFlight(
            missile=_convert_missile(piece, ""),
            target_id=piece.get_fact("target"),
            launch_range=Range(int(piece.get_fact("range")), piece.get_fact("range-unit") == "km"),
            is_short=piece.get_fact("short") == "yes",
            launch_fuel=int(piece.get_figure("fuel").start),
            fuel=piece.get_figure("fuel").value,
            burnt_fuel=piece.get_figure("burnt").value,
            usable_fuel=piece.get_figure("usable").value,
            terminal=terminal,
            defence_chances=_convert_defence_chances(piece),
        )


def _convert_missile(piece: LegacyPiece, prefix: str) -> Missile:
    def get_integer(name: str) -> int | None:
        return int(piece.facts[prefix + name]) if prefix + name in piece.facts else None

    return Missile(
        kind=piece.get_fact(f"{prefix}missile"),
        tl=get_integer("tl"),
        warhead=piece.facts.get(f"{prefix}warhead", ""),
        burst=piece.facts.get(f"{prefix}burst", ""),
        stock=StockStatistics(g_turns=get_integer("g-turns"), damage=get_integer("damage")),
    )


def _store_missile_labels(missile: Missile, name: str, labels: RowLabels) -> None:
    """`name` is the type's label, then the label of any warhead."""
    if missile.warhead:
        if missile.kind == "nuclear" and name.startswith("Nuclear "):
            name, _, warhead_label = name.partition(" ")
        else:
            name, _, warhead_label = name.rpartition(" ")
        labels.set_label("warhead-prices", missile.warhead, warhead_label)
    labels.set_label("traits", missile.kind, name)


def _parse_mount_kind(location: str) -> MountKind:
    return MOUNT_KINDS[MOUNT_KINDS.index(location.partition("-")[0])]


def _convert_loads(piece: LegacyPiece, labels: RowLabels) -> tuple[MissileLoad, ...]:
    """In the order of the stores, so that each mount and missile type keeps its number."""
    loads: list[MissileLoad] = []
    seen_locations = set()
    for store in piece.list_figures("store"):
        location, load_number = store.key.split(" ")
        if location in seen_locations and location not in CARGO_LOCATIONS:
            continue  # a mount that was reloaded with another type
        seen_locations.add(location)
        missile = _convert_missile(piece, f"load {load_number} ")
        _store_missile_labels(missile, piece.get_fact(f"load {load_number} name"), labels)
        load = loads.pop() if loads and loads[-1].missile == missile else MissileLoad(missile)
        if location in CARGO_LOCATIONS:
            loads.append(load._replace(cargo=store.capacity))
        elif _parse_mount_kind(location) == "turrets":
            loads.append(load._replace(turrets=load.turrets + 1))
        else:
            loads.append(load._replace(barbettes=load.barbettes + 1))
    return tuple(loads)


def _convert_mounts(piece: LegacyPiece, labels: RowLabels) -> Iterator[Mount]:
    stores: dict[str, list[MountStore]] = {}
    capacities: dict[str, int] = {}
    for figure in piece.list_figures("store"):
        location, load_number = figure.key.split(" ")
        if location not in CARGO_LOCATIONS:
            store = MountStore(int(load_number) - 1, int(figure.value))
            stores.setdefault(location, []).append(store)
            capacities[location] = max(capacities.get(location, 0), figure.capacity)
    for location, capacity in capacities.items():
        kind = _parse_mount_kind(location)
        labels.set_label(MOUNT_TABLE, kind, piece.get_fact(f"name {location}").rpartition(" ")[0])
        clock = ReloadClock(piece.get_integer(location, 0))
        last_fired_turn = int(piece.facts.get(f"fired {location}", 0))
        yield Mount(kind, capacity, tuple(stores[location]), clock, last_fired_turn)


def _parse_last_number(piece: LegacyPiece, name: str) -> Fraction | None:
    """Format 1 validated the text, so any word in it is the input's own unit."""
    match = re.fullmatch(
        QUANTITY_PATTERN, normalize_text(piece.facts.get(f"last {name}", "")).lower()
    )
    if match is None:
        return None
    return parse_quantity(match[0], MAX_MAGNITUDE, (match["before"], match["after"]))


def _parse_last_integer(piece: LegacyPiece, name: str) -> int | None:
    number = _parse_last_number(piece, name)
    return None if number is None else int(number)


def _convert_gunnery(piece: LegacyPiece) -> GunnerySettings:
    distance, hit_chances = _parse_last_integer(piece, "range"), {}
    is_in_km = piece.facts.get("last range-unit") == "km"
    levels = [
        name.removeprefix("last hit-") for name in piece.facts if name.startswith("last hit-")
    ]
    for level in levels:
        if (percent := _parse_last_integer(piece, f"hit-{level}")) is not None:
            hit_chances[level] = percent
    return GunnerySettings(
        launch_range=None if distance is None else Range(distance, is_in_km),
        burst=piece.facts.get("last burst"),
        target_id=piece.facts.get("last target"),
        base_difficulty=piece.facts.get("last base-difficulty", "").strip() or None,
        ships_closing=_parse_last_number(piece, "approach"),
        hit_chances=hit_chances,
    )


def _convert_defence_chances(piece: LegacyPiece) -> DefenceChances:
    return DefenceChances(
        _parse_last_integer(piece, "shot-down"), _parse_last_integer(piece, "shot-down-fast")
    )
