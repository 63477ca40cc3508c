"""How long a ship can keep firing, and the turns that it loses to reloading."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from calc.games.magazines.rules.mounts import MountProfile
from calc.games.magazines.rules.stocks import Battery
from calc.rules.rule_set import RuleSet


class FiringCycle(NamedTuple):
    """A mount fires `initial_load` missiles, then `refill_load` more after each gap."""

    shots_per_turn: int
    initial_load: int
    refill_load: int
    gap_turns: int | None  # None if the edition does not say

    def count_turns_to_fire(self, missile_count: int) -> int:
        return ceil(Fraction(missile_count, self.shots_per_turn))

    def count_missiles_fired(self, turns: int) -> int:
        """`turns` counts turns of fire, without the gaps."""
        later_turns = turns - self.count_turns_to_fire(self.initial_load)
        if later_turns < 0:
            return turns * self.shots_per_turn
        loads, remaining_turns = divmod(later_turns, self.count_turns_to_fire(self.refill_load))
        return self.initial_load + loads * self.refill_load + remaining_turns * self.shots_per_turn

    def count_gaps(self, turns: int) -> int:
        later_turns = max(turns - self.count_turns_to_fire(self.initial_load), 0)
        return ceil(Fraction(later_turns, self.count_turns_to_fire(self.refill_load)))


class SustainedFire(NamedTuple):
    """Every mount fires on `firing_turns` turns. `lost_turns` is for the mount that loses most."""

    firing_turns: int
    lost_turns: int | None
    unfired_count: int
    cycles: Sequence[tuple[Battery, FiringCycle]]


def compute_firing_cycle(
    profile: MountProfile, *, crew_restocks: bool = False
) -> FiringCycle | None:
    """None for a mount that cannot fire, or whose rate or capacity is not stated."""
    rate, ready, capacity = profile.shots_per_turn, profile.ready_capacity, profile.total_capacity
    if not rate or capacity is None:
        return None
    if profile.restock:
        is_gunner_free = crew_restocks and not profile.restock.is_gunner_only
        gap = 0 if is_gunner_free else profile.restock.lost_turns
        return FiringCycle(
            min(rate, profile.feed_per_turn), capacity, profile.restock.missile_count, gap
        )
    if profile.reload and ready:
        task_count = ceil(Fraction(ready - profile.feed_per_turn, profile.reload.missile_count))
        return FiringCycle(rate, ready, ready, task_count * profile.reload.lost_turns)
    return FiringCycle(rate, capacity - capacity % rate, rate, None)


def compute_sustained_fire(
    rules: RuleSet, batteries: Sequence[Battery], hold: int, *, crew_restocks: bool = False
) -> SustainedFire | None:
    """None if no mount can fire, or the edition says too little about one that can."""
    cycles = []
    for battery in batteries:
        if cycle := compute_firing_cycle(battery.profile, crew_restocks=crew_restocks):
            cycles.append((battery, cycle))
        elif battery.profile.shots_per_turn != 0:
            return None
    if not cycles:
        return None
    rules.cite_ruling("M16")

    def count_drawn_from_hold(turns: int) -> int:
        return sum(
            battery.mount_count
            * max(cycle.count_missiles_fired(turns) - (battery.profile.total_capacity or 0), 0)
            for battery, cycle in cycles
        )

    upper_bound = hold + min(battery.profile.total_capacity or 0 for battery, _ in cycles)
    turns = bisect_right(range(upper_bound + 1), hold, key=count_drawn_from_hold) - 1
    unfired = hold + sum(
        mount_count * (profile.total_capacity or 0) for _, mount_count, profile in batteries
    )
    unfired -= sum(
        battery.mount_count * cycle.count_missiles_fired(turns) for battery, cycle in cycles
    )
    return SustainedFire(
        turns, _count_max_lost_turns([cycle for _, cycle in cycles], turns), unfired, cycles
    )


def _count_max_lost_turns(cycles: Sequence[FiringCycle], turns: int) -> int | None:
    if any(cycle.gap_turns is None for cycle in cycles):
        return None
    return max(cycle.count_gaps(turns) * (cycle.gap_turns or 0) for cycle in cycles)
