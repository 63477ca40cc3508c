"""Reloading and restocking. The missiles move at once, and the gunner is busy for the time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add

from calc.combat.commands import Command
from calc.combat.reloading import start_reload, transfer_missiles
from calc.dice.rollers import Roller
from calc.games.magazines.combat.mounts import get_profile
from calc.games.magazines.combat.state import Fight, MountState, Ship, ShipState
from calc.games.magazines.rules import loading
from calc.rules.rule_set import RuleSet


def list_empty_groups(mount: MountState) -> list[int]:
    """The indexes of its empty reload groups, without those that a reloader will fill."""
    indexes = range(0 if mount.draws_on_hold else mount.mount.reloaders, mount.group_count)
    return [index for index in indexes if not mount.ready_counts[index]]


def list_reloadable_mounts(state: ShipState) -> list[int]:
    return [
        index
        for index, mount in enumerate(state.mounts)
        if mount.refill_method == "reload"
        and mount.is_idle
        and (mount.stored_count or state.hold_count)
        and list_empty_groups(mount)
    ]


def list_restockable_mounts(state: ShipState) -> list[int]:
    return [
        index
        for index, mount in enumerate(state.mounts)
        if mount.refill_method == "restock"
        and mount.is_idle
        and state.hold_count
        and not mount.stored_count
    ]


def feed_launchers(rules: RuleSet, ship: Ship, mount: MountState) -> MountState:
    """Moves stored missiles to ready, as far as that costs no fire."""
    if not mount.stored_count:
        return mount
    feed_per_turn = get_profile(rules, ship, mount).feed_per_turn
    added_counts = loading.compute_feed(
        feed_per_turn, mount.stored_count, mount.ready_counts, mount.group_capacity
    )
    return _load_groups(mount, added_counts)


@dataclass(frozen=True)
class RefillOutcome:
    ship: Ship
    moved_count: int
    ready_turns: Sequence[tuple[int, int]]  # a mount's index, and when it can fire again


@dataclass(frozen=True)
class Reload(Command[Fight, RefillOutcome]):
    """Reloads up to `group_limit` empty groups of each mount, or all of them if that is None."""

    ship_id: str
    mount_indexes: Sequence[int]
    group_limit: int | None

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, RefillOutcome]:
        rules.cite_ruling("M17")
        ship = fight.get_unit(self.ship_id)
        state, moved_count, ready_turns = ship.state, 0, []
        for index, added_counts in self._distribute_spares(state).items():
            mount = state.mounts[index]
            task = get_profile(rules, ship, mount).reload
            if task and any(added_counts):
                if mount.draws_on_hold:
                    state = replace(state, hold_count=state.hold_count - sum(added_counts))
                turns = loading.count_reload_turns(task, added_counts)
                clock = start_reload(turns, has_fired=mount.fired_count > 0)
                mount = replace(_load_groups(mount, added_counts), clock=clock)
                state = state.with_mount(index, mount)
                moved_count += sum(added_counts)
                ready_turns.append((index, clock.get_ready_turn(fight.turn)))
        return fight.with_unit_state(ship.id, state), RefillOutcome(ship, moved_count, ready_turns)

    def _distribute_spares(self, state: ShipState) -> dict[int, list[int]]:
        """By mount index, what each group receives. Mounts with no spares share the hold."""
        mounts = {index: state.mounts[index] for index in self.mount_indexes}
        sharing = [index for index, mount in mounts.items() if mount.draws_on_hold]
        sources = [(state.hold_count, sharing)]
        sources += [(mounts[i].stored_count, [i]) for i in mounts if i not in sharing]
        added_counts = {index: [0] * mount.group_count for index, mount in mounts.items()}
        for spare_count, indexes in sources:
            groups = [
                (index, group_index)
                for index in indexes
                for group_index in list_empty_groups(mounts[index])[: self.group_limit]
            ]
            capacities = [mounts[index].group_capacity for index, _ in groups]
            shares = loading.distribute_evenly(spare_count, capacities)
            for (index, group_index), share in zip(groups, shares, strict=True):
                added_counts[index][group_index] = share
        return added_counts


@dataclass(frozen=True)
class Restock(Command[Fight, RefillOutcome]):
    """`crew_restocks` becomes part of the ship's design, as its usual practice."""

    ship_id: str
    mount_indexes: Sequence[int]
    crew_restocks: bool

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, RefillOutcome]:
        rules.cite_ruling("M17")
        ship = fight.get_unit(self.ship_id)
        state, moved_count, ready_turns = ship.state, 0, []
        capacities = [state.mounts[index].stored_capacity or 0 for index in self.mount_indexes]
        shares = loading.distribute_evenly(state.hold_count, capacities)
        for index, share in zip(self.mount_indexes, shares, strict=True):
            mount = state.mounts[index]
            task = get_profile(rules, ship, mount).restock
            if task and share:
                transfer = transfer_missiles(state.hold_count, mount.stored_count, share)
                mount = replace(mount, stored_count=transfer.destination_count)
                mount = feed_launchers(rules, ship, mount)
                if not self.crew_restocks:
                    clock = start_reload(task.lost_turns, has_fired=mount.fired_count > 0)
                    mount = replace(mount, clock=clock)
                    ready_turns.append((index, clock.get_ready_turn(fight.turn)))
                state = replace(state.with_mount(index, mount), hold_count=transfer.source_count)
                moved_count += transfer.moved_count
        design = ship.design._replace(crew_restocks=self.crew_restocks)
        fight = fight.with_unit(replace(ship, design=design, state=state))
        return fight, RefillOutcome(ship, moved_count, ready_turns)


def _load_groups(mount: MountState, added_counts: Sequence[int]) -> MountState:
    """Takes the missiles from the mount's own store, if it has any there."""
    if not mount.draws_on_hold:
        mount = replace(mount, stored_count=mount.stored_count - sum(added_counts))
    ready_counts = tuple(map(add, mount.ready_counts, added_counts, strict=True))
    return replace(mount, ready_counts=ready_counts)
