"""Taking missiles from a ship's mounts, and reloading them from its cargo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calc.combat.commands import Command
from calc.combat.reloading import start_reload, transfer_missiles
from calc.combat.state import check_count
from calc.dice.rollers import Roller
from calc.games.tne.combat.state import Fight, Ship, ShipState
from calc.games.tne.rules.mounts import get_mount_profile
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


def count_ready_missiles(ship: Ship) -> dict[int, int]:
    """By missile index, for each type that can launch now."""
    mounts = [mount for mount in ship.state.mounts if not mount.clock.is_running]
    counts: Sequence[int] = ship.state.cargo
    if not ship.design.is_cargo_ready:
        counts = [sum(mount.count_missiles(i) for mount in mounts) for i in range(len(counts))]
    return {index: count for index, count in enumerate(counts) if count}


def take_missiles(ship: Ship, missile_index: int, count: int, turn: int) -> ShipState:
    """From the emptiest mount first, since only an empty mount can be reloaded."""
    state, ready_count = ship.state, count_ready_missiles(ship).get(missile_index, 0)
    check_count(count, ready_count)
    if ship.design.is_cargo_ready:
        return state.with_cargo(missile_index, ready_count - count)
    held_counts = [mount.count_missiles(missile_index) for mount in state.mounts]
    for index in sorted(range(len(held_counts)), key=held_counts.__getitem__):
        mount, taken_count = state.mounts[index], min(count, held_counts[index])
        if taken_count and not mount.clock.is_running:
            mount = mount.with_missile_count(missile_index, held_counts[index] - taken_count)
            state = state.with_mount(index, replace(mount, last_fired_turn=turn))
            count -= taken_count
    return state


def list_empty_mounts(ship: Ship) -> list[int]:
    """The indexes of those that are not already reloading."""
    return [
        index
        for index, mount in enumerate(ship.state.mounts)
        if not mount.clock.is_running and not any(store.missile_count for store in mount.stores)
    ]


def can_reload(ship: Ship) -> bool:
    return bool(list_empty_mounts(ship)) and any(ship.state.cargo)


@dataclass(frozen=True)
class ReloadOutcome:
    ship: Ship
    mount_indexes: Sequence[int]  # those for which the cargo had missiles


@dataclass(frozen=True)
class Reload(Command[Fight, ReloadOutcome]):
    ship_id: str
    mount_indexes: Sequence[int]
    missile_index: int | None  # None gives each mount its usual type

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, ReloadOutcome]:
        ship = fight.get_unit(self.ship_id)
        if not set(self.mount_indexes) <= set(list_empty_mounts(ship)):
            raise ValidationError("Only an empty mount can be reloaded.")
        state, reloaded_indexes = ship.state, []
        for index in self.mount_indexes:
            mount, missile_index = state.mounts[index], self.missile_index
            if missile_index is None:
                missile_index = mount.usual_missile_index
            if not state.cargo[missile_index]:
                continue
            profile = get_mount_profile(rules, mount.kind)
            transfer = transfer_missiles(state.cargo[missile_index], 0, profile.capacity)
            clock = start_reload(
                profile.reload_turns, has_fired=mount.last_fired_turn == fight.turn
            )
            mount = mount.with_missile_count(missile_index, transfer.destination_count)
            state = state.with_mount(index, replace(mount, clock=clock))
            state = state.with_cargo(missile_index, transfer.source_count)
            reloaded_indexes.append(index)
        if not reloaded_indexes:
            raise ValidationError("There are none of those in cargo. Choose another type.")
        ship = replace(ship, state=state)
        return fight.with_unit(ship), ReloadOutcome(ship, reloaded_indexes)
