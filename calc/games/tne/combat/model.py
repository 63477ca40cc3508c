"""A new ship's state, a refit, and the start of a turn."""

from collections.abc import Iterator
from dataclasses import replace

from calc.combat.model import FightModel
from calc.combat.refit import Entries, match_entries, resize_entries, resize_pool
from calc.games.tne.combat.state import Fight, MissileFlight, Mount, MountStore, Ship, ShipState
from calc.games.tne.rules.design import MOUNT_KINDS, ShipDesign
from calc.games.tne.rules.mounts import get_mount_profile
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError, quote_text

type ReloadedMounts = list[tuple[Ship, int]]  # each with a mount index


class TneModel(FightModel[ShipDesign, ShipState, MissileFlight]):
    game_id = "tne"
    design_type = ShipDesign
    state_type = ShipState
    flight_type = MissileFlight

    def create_unit_state(self, design: ShipDesign, rules: RuleSet) -> ShipState:
        mounts = tuple(_create_mounts(design, rules))
        return ShipState(design.g, mounts, design.list_cargo_capacities())

    def refit_unit(self, unit: Ship, design: ShipDesign, rules: RuleSet) -> ShipState:
        old_entries, new_entries = _list_cargo_entries(unit.design), _list_cargo_entries(design)
        new_indexes = match_entries(old_entries, new_entries)
        old_mounts = [
            _renumber_stores(mount, new_indexes)
            for mount in unit.state.mounts
            if mount.usual_missile_index in new_indexes
        ]
        mounts = [_pop_matching_mount(old_mounts, mount) for mount in _create_mounts(design, rules)]
        return replace(
            unit.state,
            g=resize_pool(unit.state.g, unit.design.g, design.g),
            cargo=resize_entries(unit.state.cargo, old_entries, new_entries),
            mounts=tuple(mounts),
        )

    def begin_turn(self, fight: Fight, rules: RuleSet) -> tuple[Fight, ReloadedMounts]:
        reloaded = []
        for ship in fight.units.values():
            mounts = ship.state.mounts
            reloaded += [(ship, i) for i, mount in enumerate(mounts) if mount.clock.is_last_turn]
            mounts = tuple(replace(mount, clock=mount.clock.count_down()) for mount in mounts)
            fight = fight.with_unit_state(ship.id, replace(ship.state, mounts=mounts))
        return fight, reloaded

    def is_destroyed(self, unit: Ship) -> bool:
        return unit.state.is_destroyed

    def get_target_id(self, flight: MissileFlight) -> str:
        return flight.target_id

    def validate_unit(self, unit: Ship) -> None:
        name, type_count = quote_text(unit.name), len(unit.design.missiles)
        if len(unit.state.cargo) != type_count:
            raise ValidationError(f"{name} must have a cargo count for each of its missile types")
        for mount in unit.state.mounts:
            if not mount.stores or max(dict(mount.stores)) >= type_count:
                raise ValidationError(f"each mount of {name} must hold its design's missile types")


def _create_mounts(design: ShipDesign, rules: RuleSet) -> Iterator[Mount]:
    for load in design.loads:
        missile_index = design.missiles.index(load.missile)
        for kind in MOUNT_KINDS:
            for _ in range(load.count_mounts(kind)):
                capacity = get_mount_profile(rules, kind).capacity
                yield Mount(kind, capacity, (MountStore(missile_index, capacity),))


def _list_cargo_entries(design: ShipDesign) -> Entries:
    """Without the TL, so that a type keeps its missiles if that changes."""
    missile_types = [(missile.kind, missile.warhead) for missile in design.missiles]
    return list(zip(missile_types, design.list_cargo_capacities(), strict=True))


def _renumber_stores(mount: Mount, new_indexes: dict[int, int]) -> Mount:
    stores = (MountStore(new_indexes[i], count) for i, count in mount.stores if i in new_indexes)
    return replace(mount, stores=tuple(stores))


def _pop_matching_mount(old_mounts: list[Mount], new_mount: Mount) -> Mount:
    """The first with the same kind and usual missile type, or else `new_mount`."""
    for index, old in enumerate(old_mounts):
        if (old.kind, old.usual_missile_index) == (new_mount.kind, new_mount.usual_missile_index):
            return old_mounts.pop(index)
    return new_mount


MODEL = TneModel()
