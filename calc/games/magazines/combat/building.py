"""A fully loaded ship's state, from its design and inventory."""

from collections.abc import Iterator, Sequence

from calc.games.magazines.combat.state import (
    GROUP_COUNT_BOUNDS,
    MountState,
    RefillMethod,
    ShipState,
)
from calc.games.magazines.rules.design import CARGO, LARGE_MAGAZINES, TURRETS, Mount, ShipDesign
from calc.games.magazines.rules.editions import EDITIONS, Inventory
from calc.games.magazines.rules.loading import count_reload_groups, split_total
from calc.games.magazines.rules.mounts import MountProfile
from calc.games.magazines.rules.stocks import Battery
from calc.text.errors import ValidationError

MAX_MOUNT_COUNT = 40


def list_firing_batteries(design: ShipDesign, inventory: Inventory) -> list[Battery]:
    if not EDITIONS[design.edition].counted_fittings:
        # The edition describes no mount, so the whole ship fires as one.
        return [Battery(Mount(TURRETS), 1, MountProfile())]
    return [battery for battery in inventory.batteries if battery.profile.shots_per_turn != 0]


def has_stated_capacity(batteries: Sequence[Battery]) -> bool:
    return all(battery.profile.total_capacity is not None for battery in batteries)


def has_uncounted_cargo(design: ShipDesign) -> bool:
    """Whether it has spares to load by hand that its inventory omits."""
    return EDITIONS[design.edition].hand_loads_cargo and design.fittings.cargo > 0


def has_cargo_hold(design: ShipDesign) -> bool:
    edition = EDITIONS[design.edition]
    return edition.hand_loads_cargo or CARGO in edition.counted_fittings


def check_mount_count(batteries: Sequence[Battery]) -> None:
    mount_count = sum(count for _, count, profile in batteries if not profile.is_plain_count)
    if mount_count > MAX_MOUNT_COUNT:
        raise ValidationError(
            f"A fight keeps up to {MAX_MOUNT_COUNT} mounts for a ship, not {mount_count:,}. "
            "Add the rest as another ship."
        )


def check_launcher_count(batteries: Sequence[Battery]) -> None:
    for battery in batteries:
        group_count = count_reload_groups(battery.profile)
        if group_count > GROUP_COUNT_BOUNDS.maximum:
            raise ValidationError(
                f"A fight keeps up to {GROUP_COUNT_BOUNDS.maximum} launchers for a mount, "
                f"not {group_count:,}. Enter that or fewer."
            )


def create_ship_state(design: ShipDesign, inventory: Inventory) -> ShipState:
    batteries = list_firing_batteries(design, inventory)
    check_mount_count(batteries)
    check_launcher_count(batteries)
    mounts = tuple(mount for battery in batteries for mount in _iterate_mounts(battery))
    hold_capacity = None
    if not has_stated_capacity(batteries):
        hold_capacity = design.aboard_count or 0
    elif has_uncounted_cargo(design):
        hold_capacity = design.fittings.cargo
    elif {CARGO, LARGE_MAGAZINES}.intersection(EDITIONS[design.edition].counted_fittings):
        hold_capacity = inventory.stock.hold
    return ShipState(mounts, hold_capacity or 0, hold_capacity)


def _iterate_mounts(battery: Battery) -> Iterator[MountState]:
    mount, mount_count, profile = battery
    if profile.is_plain_count:
        capacity = None if profile.total_capacity is None else mount_count * profile.total_capacity
        yield MountState(mount, "none", mount_count, capacity, None, (capacity or 0,), (0,), 0)
        return
    method: RefillMethod = "restock" if profile.restock else "reload"
    capacity, group_count = profile.ready_capacity or 0, count_reload_groups(profile)
    for _ in range(mount_count):
        yield MountState(
            mount,
            method,
            mount_count=1,
            ready_capacity=capacity,
            stored_capacity=profile.stored_capacity,
            ready_counts=split_total(capacity, group_count),
            fired_counts=(0,) * group_count,
            stored_count=profile.stored_capacity or 0,
        )
