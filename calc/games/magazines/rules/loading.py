"""One mount, turn by turn. A reload group is a launcher or a whole mount that reloads as one.

`loads` has the ready missiles in each of a mount's reload groups.
"""

from collections.abc import Sequence

from calc.games.magazines.rules.mounts import MountProfile, ReloadTask
from calc.rules.rule_set import RuleSet


def count_reload_groups(profile: MountProfile) -> int:
    if profile.reload and profile.ready_capacity:
        return profile.ready_capacity // profile.reload.missile_count
    return 1


def distribute_evenly(missile_count: int, capacities: Sequence[int]) -> list[int]:
    """As evenly as `capacities` allow. Any remainder goes to the lowest indexes."""
    shares = [0] * len(capacities)
    order = sorted(range(len(capacities)), key=capacities.__getitem__)
    for assigned_count, index in enumerate(order):
        even_share = -(-missile_count // (len(capacities) - assigned_count))
        shares[index] = min(capacities[index], even_share)
        missile_count -= shares[index]
    return shares


def split_total(total: int, group_count: int) -> tuple[int, ...]:
    return tuple(distribute_evenly(total, [total] * group_count))


def distribute_in_order(missile_count: int, capacities: Sequence[int]) -> list[int]:
    """Fills each of `capacities` before the next."""
    shares = []
    for capacity in capacities:
        shares.append(min(capacity, missile_count))
        missile_count -= shares[-1]
    return shares


def count_shots_left(
    shots_per_turn: int | None, loads: Sequence[int], fired_counts: Sequence[int]
) -> list[int]:
    """By group, for this turn. If `shots_per_turn` is not stated, `loads` is the only limit."""
    if shots_per_turn is None:
        return list(loads)
    groups = zip(loads, split_total(shots_per_turn, len(loads)), fired_counts, strict=True)
    return [max(0, min(load, rate - fired_count)) for load, rate, fired_count in groups]


def assign_shots(
    rules: RuleSet, count: int, loads: Sequence[int], shots_left: Sequence[int]
) -> list[int]:
    """Distributes `count` shots over the groups, fullest first, within `shots_left`."""
    if len(loads) > 1:
        rules.cite_ruling("M17")
    order = sorted(range(len(loads)), key=lambda index: -loads[index])
    shares = distribute_in_order(count, [shots_left[index] for index in order])
    return [share for _, share in sorted(zip(order, shares, strict=True))]


def compute_feed(
    feed_per_turn: int, stored_count: int, loads: Sequence[int], group_capacity: int
) -> list[int]:
    """What each group receives between turns. The groups that have a reloader come first."""
    fill_limits = distribute_in_order(feed_per_turn, [group_capacity] * len(loads))
    capacities = [max(0, maximum - load) for maximum, load in zip(fill_limits, loads, strict=True)]
    return distribute_in_order(stored_count, capacities)


def count_reload_turns(task: ReloadTask, added_counts: Sequence[int]) -> int:
    """A partial load of a group takes as long as a full one."""
    return task.lost_turns * sum(1 for missile_count in added_counts if missile_count)
