"""Launching missiles from a ship's mounts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add, sub

from calc.combat.commands import Command
from calc.combat.state import check_count
from calc.dice.rollers import Roller
from calc.games.magazines.combat.mounts import get_profile
from calc.games.magazines.combat.state import (
    Fight,
    MissileFlight,
    MissileSalvo,
    MountState,
    Ship,
    ShipState,
)
from calc.games.magazines.rules import loading
from calc.rules.rule_set import RuleSet


def list_loaded_mounts(state: ShipState) -> list[int]:
    """The indexes of those that have a missile to fire and a free gunner."""
    return [
        index
        for index, mount in enumerate(state.mounts)
        if any(_get_loads(mount, state.hold_count)) and not mount.clock.is_running
    ]


def count_available_shots(rules: RuleSet, ship: Ship, mount_indexes: Sequence[int]) -> int:
    """How many missiles these mounts can still fire this turn."""
    _, fired_count = _fire_mounts(rules, ship, mount_indexes, None)
    return fired_count


def has_stated_rate(rules: RuleSet, ship: Ship, mount_indexes: Sequence[int]) -> bool:
    profiles = (get_profile(rules, ship, ship.state.mounts[index]) for index in mount_indexes)
    return all(profile.shots_per_turn is not None for profile in profiles)


@dataclass(frozen=True)
class LaunchOutcome:
    salvo: MissileSalvo
    is_rate_unchecked: bool


@dataclass(frozen=True)
class Launch(Command[Fight, LaunchOutcome]):
    ship_id: str
    mount_indexes: Sequence[int]
    missile_count: int
    title: str
    target_id: str | None = None
    is_high_intensity: bool = False

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, LaunchOutcome]:
        ship = fight.get_unit(self.ship_id)
        state, count = _fire_mounts(rules, ship, self.mount_indexes, self.missile_count)
        check_count(self.missile_count, count)
        flight, is_rate_unchecked = (
            MissileFlight(target_id=self.target_id, launch_turn=fight.turn),
            False,
        )
        if self.is_high_intensity:
            rules.cite_ruling("M6")
            flight = replace(flight, high_intensity_dm=rules.get_integer("hg-salvo"))
        elif not has_stated_rate(rules, ship, self.mount_indexes):
            state, is_rate_unchecked = replace(state, last_salvo_size=count), True
        fight = fight.with_unit_state(ship.id, replace(state, last_target_id=self.target_id))
        fight, salvo = fight.add_salvo(self.title, ship.id, count, flight)
        return fight, LaunchOutcome(salvo, is_rate_unchecked)


def _get_loads(mount: MountState, hold_count: int) -> tuple[int, ...]:
    """A mount with no refill method fires directly from the hold once it is empty."""
    if mount.refill_method == "none":
        return (mount.ready_count + hold_count,)
    return mount.ready_counts


def _fire_mounts(
    rules: RuleSet, ship: Ship, mount_indexes: Sequence[int], limit: int | None
) -> tuple[ShipState, int]:
    """Each mount fires all that it can before the next, which leaves the rest free to reload.

    Returns the new state and the number fired. With no `limit`, ruling M17 decides nothing.
    """
    state, fired_count = ship.state, 0
    for index in mount_indexes:
        mount = state.mounts[index]
        if mount.clock.is_running:
            continue
        rate = get_profile(rules, ship, mount).shots_per_turn
        total_rate = None if rate is None else rate * mount.mount_count
        loads = _get_loads(mount, state.hold_count)
        shots = loading.count_shots_left(total_rate, loads, mount.fired_counts)
        if limit is not None:
            shots = loading.assign_shots(rules, limit - fired_count, loads, shots)
        own_shots = list(map(min, shots, mount.ready_counts, strict=True))
        mount = replace(
            mount,
            ready_counts=tuple(map(sub, mount.ready_counts, own_shots, strict=True)),
            fired_counts=tuple(map(add, mount.fired_counts, shots, strict=True)),
        )
        hold_count = state.hold_count - (sum(shots) - sum(own_shots))
        state = replace(state.with_mount(index, mount), hold_count=hold_count)
        fired_count += sum(shots)
    return state, fired_count
