"""Ships and salvos as the board shows them."""

from collections import Counter
from collections.abc import Iterator

from calc.combat.attributes import Attribute
from calc.combat.descriptions import Description, FightPresenter, UnitSummary
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import Sheet, SheetSection, create_default_item
from calc.games.tne.combat.model import ReloadedMounts
from calc.games.tne.combat.mounts import can_reload, list_empty_mounts
from calc.games.tne.combat.state import Fight, MissileFlight, MissileSalvo, Ship, ShipState
from calc.games.tne.combat.targets import has_target
from calc.games.tne.rules.design import ShipDesign
from calc.games.tne.rules.flight import Range
from calc.games.tne.rules.mounts import MOUNT_TABLE
from calc.text.formatting import format_count, format_number, format_with_unit


def format_missile_label(ship: Ship, missile_index: int, labels: RowLabels) -> str:
    missile = ship.design.missiles[missile_index]
    label = labels.get_label("traits", missile.kind)
    if missile.warhead:
        return f"{label} {labels.get_label('warhead-prices', missile.warhead)}"
    return label


def format_cargo_label(ship: Ship, missile_index: int, labels: RowLabels) -> str:
    label = format_missile_label(ship, missile_index, labels)
    return label if ship.design.is_cargo_ready else f"Cargo: {label}"


def format_mount_key(ship: Ship, mount_index: int) -> str:
    return f"{ship.state.mounts[mount_index].kind}-{_get_mount_number(ship, mount_index)}"


def format_mount_label(ship: Ship, mount_index: int, labels: RowLabels) -> str:
    kind_label = labels.get_label(MOUNT_TABLE, ship.state.mounts[mount_index].kind)
    return f"{kind_label} {_get_mount_number(ship, mount_index)}"


def format_range(distance: Range) -> str:
    return format_with_unit(format_number(distance.distance), distance.unit)


class TnePresenter(FightPresenter[ShipDesign, ShipState, MissileFlight]):
    def describe_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> Description:
        design, state = unit.design, unit.state
        return Description(
            [
                Attribute("measure", "tons", "Size", design.tons, unit="tons"),
                Attribute("rating", "g", "G", state.g),
                *_iterate_stores(unit, labels),
                Attribute("tally", "director", "Fire director", design.director),
                Attribute("tally", "major-hit", "Damage for a major hit", design.major_hit),
                *_list_hit_attributes(state),
                *_iterate_clocks(unit, labels),
            ],
            "Destroyed" if state.is_destroyed else "",
        )

    def summarize_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> UnitSummary:
        damage = next(a for a in _list_hit_attributes(unit.state) if a.key == "damage")
        return UnitSummary(damage if damage.value else None, list(_iterate_conditions(unit)))

    def create_unit_sheet(self, fight: Fight, unit: Ship, labels: RowLabels) -> Sheet:
        hits = [a for a in _list_hit_attributes(unit.state) if a.is_visible]
        mounts: list[Attribute] = []
        for index, clock in enumerate(_iterate_clocks(unit, labels)):
            mounts += _iterate_mount_stores(unit, index, labels)
            if clock.is_visible:
                mounts.append(clock)
        cargo = [store for store in _iterate_stores(unit, labels) if store not in mounts]
        return [
            SheetSection(title, [create_default_item(attribute) for attribute in attributes])
            for title, attributes in (("Hits", hits), ("Missiles", [*mounts, *cargo]))
        ]

    def count_spent_missiles(self, fight: Fight, unit: Ship, labels: RowLabels) -> Counter[str]:
        """By missile type, since reloading moves missiles between stores."""
        counts, mounts = Counter[str](), unit.state.mounts
        for index, capacity in enumerate(unit.design.list_cargo_capacities()):
            loaded_count = sum(m.capacity for m in mounts if m.usual_missile_index == index)
            held_count = unit.state.cargo[index] + sum(m.count_missiles(index) for m in mounts)
            label = format_missile_label(unit, index, labels)
            counts[label] += max(0, capacity + loaded_count - held_count)
        return counts

    def describe_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Description:
        flight, current_range = salvo.flight, salvo.flight.current_range
        attributes = [
            Attribute("measure", "fuel", "G-turns left", flight.fuel, flight.launch_fuel),
            Attribute("measure", "range", "Range", current_range.distance, unit=current_range.unit),
            Attribute("measure", "burnt", "Burnt for speed", flight.burnt_fuel),
            Attribute("measure", "usable", "Can burn up to", flight.usable_fuel, unit="G-turns"),
        ]
        if terminal := flight.terminal:
            attributes += [
                Attribute("measure", "speed", "Closing speed", terminal.speed),
                Attribute("rating", "phases", "Defence phases left", terminal.phases_left),
            ]
        target = fight.find_entity(flight.target_id)
        status = f"At {target.name}" if target else "No target"
        return Description(attributes, f"{status}, short range" if flight.is_short else status)

    def summarize_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> str:
        flight, target = salvo.flight, fight.find_entity(salvo.flight.target_id)
        if target is None:
            return "No target"
        # A salvo at a ship is drawn under that ship.
        parts = [f"At {target.name}"] if target.id in fight.salvos else []
        if flight.terminal is None:
            parts += [format_range(flight.current_range), f"fuel {format_number(flight.fuel)}"]
        elif flight.terminal.phases_left:
            parts.append(f"{format_count(flight.terminal.phases_left, 'defence phase')} left")
        else:
            parts.append("Through the defences")
        return " · ".join(parts)

    def list_alerts(self, fight: Fight, labels: RowLabels) -> list[str]:
        return [
            f"{salvo.name} has lost its target. Tap its row to "
            + ("remove it." if salvo.flight.terminal else "choose another, or to remove it.")
            for salvo in fight.salvos.values()
            if not has_target(fight, salvo.id)
        ]

    def describe_new_turn(
        self, fight: Fight, outcome: ReloadedMounts, labels: RowLabels
    ) -> list[str]:
        return [
            f"{ship.name}: {format_mount_label(ship, mount_index, labels)} is reloaded."
            for ship, mount_index in outcome
        ]


def _get_mount_number(ship: Ship, mount_index: int) -> int:
    """From 1, among the mounts of its kind."""
    kinds = [mount.kind for mount in ship.state.mounts[: mount_index + 1]]
    return kinds.count(kinds[-1])


def _iterate_stores(ship: Ship, labels: RowLabels) -> Iterator[Attribute]:
    """Each missile type's mounts, then its cargo."""
    for missile_index, capacity in enumerate(ship.design.list_cargo_capacities()):
        for mount_index, mount in enumerate(ship.state.mounts):
            if mount.usual_missile_index == missile_index:
                yield from _iterate_mount_stores(ship, mount_index, labels)
        if capacity:
            key = f"{'ready' if ship.design.is_cargo_ready else 'cargo'} {missile_index + 1}"
            label = format_cargo_label(ship, missile_index, labels)
            yield Attribute("store", key, label, ship.state.cargo[missile_index], capacity)


def _iterate_mount_stores(ship: Ship, mount_index: int, labels: RowLabels) -> Iterator[Attribute]:
    mount = ship.state.mounts[mount_index]
    mount_label = format_mount_label(ship, mount_index, labels)
    for missile_index, count in mount.stores:
        key = f"{format_mount_key(ship, mount_index)} {missile_index + 1}"
        label = f"{mount_label}: {format_missile_label(ship, missile_index, labels)}"
        yield Attribute("store", key, label, count, mount.capacity)


def _iterate_clocks(ship: Ship, labels: RowLabels) -> Iterator[Attribute]:
    for index, mount in enumerate(ship.state.mounts):
        key, label = format_mount_key(ship, index), format_mount_label(ship, index, labels)
        yield Attribute("clock", key, f"{label} ready in", mount.clock.turns_left, unit="turns")


def _list_hit_attributes(state: ShipState) -> list[Attribute]:
    return [
        Attribute("tally", "new-hits", "Hits to resolve", state.unresolved_hit_count),
        Attribute("tally", "hits", "Hits taken", state.hit_count),
        Attribute("tally", "damage", "Damage taken", state.damage),
        Attribute("tally", "kills", "Direct kills taken", state.direct_kill_count),
    ]


def _iterate_conditions(ship: Ship) -> Iterator[str]:
    state = ship.state
    if state.g < ship.design.g:
        yield f"Down to {state.g:,} G"
    if state.direct_kill_count:
        yield "Direct kill (optional rule)"
    if state.unresolved_hit_count:
        yield f"{format_count(state.unresolved_hit_count, 'hit')} to resolve"
    if can_reload(ship):
        yield format_count(len(list_empty_mounts(ship)), "empty mount")
    if reloading_count := sum(mount.clock.is_running for mount in state.mounts):
        yield f"{format_count(reloading_count, 'mount')} reloading"
