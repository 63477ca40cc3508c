"""What a Traveller fight stores about a ship and a salvo."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from calc.combat.reloading import ReloadClock
from calc.combat.state import FightState, Salvo, Unit, replace_item
from calc.games.magazines.rules.design import Mount, ShipDesign
from calc.rules.bounds import Bounds

GROUP_COUNT_BOUNDS = Bounds(1, 100)
PERCENT_BOUNDS = Bounds(0, 100)
MODIFIER_BOUNDS = Bounds(-20, 20)

type RefillMethod = Literal["none", "reload", "restock"]


@dataclass(frozen=True)
class MountState:
    """One mount; or, with no refill method, all `mount_count` mounts of one kind.

    Its capacities are fixed when it is built, and are None where the edition states none.
    Its rates and times follow the rules in force.
    """

    mount: Mount
    refill_method: RefillMethod
    mount_count: int
    ready_capacity: int | None
    stored_capacity: int | None
    ready_counts: tuple[int, ...]  # by reload group
    fired_counts: tuple[int, ...]  # by reload group, this turn
    stored_count: int
    clock: ReloadClock = field(default_factory=ReloadClock)

    @property
    def ready_count(self) -> int:
        return sum(self.ready_counts)

    @property
    def fired_count(self) -> int:
        return sum(self.fired_counts)

    @property
    def group_count(self) -> int:
        return len(self.ready_counts)

    @property
    def group_capacity(self) -> int:
        return (self.ready_capacity or 0) // self.group_count

    @property
    def draws_on_hold(self) -> bool:
        """A reload takes the mount's own spares first."""
        return not self.stored_count

    @property
    def is_idle(self) -> bool:
        """Whether its gunner has the whole turn free."""
        return not self.clock.is_running and not self.fired_count


@dataclass(frozen=True)
class ShipState:
    """The hold is the store that any mount can draw on. A ship with none has no capacity."""

    mounts: tuple[MountState, ...]
    hold_count: int
    hold_capacity: int | None
    damage: int = 0  # the total taken, by another rulebook
    # The defaults of its next Launch and Attack.
    last_salvo_size: int = 1
    last_hit_percent: Annotated[int, PERCENT_BOUNDS] | None = None
    last_target_id: str | None = None

    def add_damage(self, damage: int) -> Self:
        return replace(self, damage=self.damage + damage)

    def with_mount(self, index: int, mount: MountState) -> Self:
        return replace(self, mounts=replace_item(self.mounts, index, mount))


@dataclass(frozen=True)
class MissileFlight:
    high_intensity_dm: Annotated[int, MODIFIER_BOUNDS] | None = None
    last_hit_percent: Annotated[int, PERCENT_BOUNDS] | None = None  # once its ship is removed
    target_id: str | None = None
    launch_turn: int | None = None  # None in a fight of format 1


type Ship = Unit[ShipDesign, ShipState]
type MissileSalvo = Salvo[MissileFlight]
type Fight = FightState[ShipDesign, ShipState, MissileFlight]


def is_destroyed(ship: Ship) -> bool:
    return ship.design.hull is not None and ship.state.damage >= ship.design.hull
