"""What a TNE fight stores about a ship and a salvo."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, NamedTuple

from calc.combat.reloading import ReloadClock
from calc.combat.state import FightState, Salvo, Unit, replace_item
from calc.games.tne.rules.attack import MAX_PHASE_COUNT
from calc.games.tne.rules.design import G_BOUNDS, MountKind, ShipDesign
from calc.games.tne.rules.flight import FUEL_BOUNDS, SPEED_BOUNDS, Range
from calc.games.tne.rules.missiles import Missile
from calc.rules.bounds import Bounds

PHASE_BOUNDS = Bounds(0, MAX_PHASE_COUNT)
USABLE_FUEL_BOUNDS = Bounds(0, 10_000)  # a house rule's velocity formula can exceed any fuel


class MountStore(NamedTuple):
    missile_index: int  # into `ShipDesign.missiles`
    missile_count: int


@dataclass(frozen=True)
class Mount:
    """`stores` has each missile type that it has held. The first is its usual type."""

    kind: MountKind
    capacity: int
    stores: tuple[MountStore, ...]
    clock: ReloadClock = field(default_factory=ReloadClock)
    last_fired_turn: int = 0

    @property
    def usual_missile_index(self) -> int:
        return self.stores[0].missile_index

    def count_missiles(self, missile_index: int) -> int:
        return dict(self.stores).get(missile_index, 0)

    def with_missile_count(self, missile_index: int, count: int) -> Mount:
        counts = dict(self.stores) | {missile_index: count}
        stores = tuple(MountStore(*item) for item in counts.items())
        return replace(self, stores=stores, capacity=max(self.capacity, count))


@dataclass(frozen=True)
class GunnerySettings:
    """What was last entered for a ship's missiles. Its next forms open with these."""

    launch_range: Range | None = None
    burst: str | None = None
    target_id: str | None = None
    base_difficulty: str | None = None
    ships_closing: Fraction | None = None
    hit_chances: dict[str, int] = field(default_factory=dict)  # per cent, by difficulty level


class DefenceChances(NamedTuple):
    """What was last entered for a target's defensive fire, in per cent."""

    normal: int | None = None
    high_speed: int | None = None


@dataclass(frozen=True)
class ShipState:
    g: Annotated[int, G_BOUNDS]
    mounts: tuple[Mount, ...]
    cargo: tuple[int, ...]  # by missile index
    hit_count: int = 0
    unresolved_hit_count: int = 0
    damage: int = 0
    direct_kill_count: int = 0
    gunnery: GunnerySettings = field(default_factory=GunnerySettings)
    defence_chances: DefenceChances = field(default_factory=DefenceChances)
    is_destroyed: bool = False  # the referee decides, since direct kills are optional

    def with_mount(self, mount_index: int, mount: Mount) -> ShipState:
        return replace(self, mounts=replace_item(self.mounts, mount_index, mount))

    def with_cargo(self, missile_index: int, count: int) -> ShipState:
        return replace(self, cargo=replace_item(self.cargo, missile_index, count))


class TerminalApproach(NamedTuple):
    speed: Annotated[Fraction, SPEED_BOUNDS]
    phases_left: Annotated[int, PHASE_BOUNDS]
    follows_burn: bool = False  # False if `speed` was entered, or comes from format 1


@dataclass(frozen=True)
class MissileFlight:
    """Fuel is in G-turns. What is neither left nor burnt for speed went on manoeuvres."""

    missile: Missile
    target_id: str
    launch_range: Range
    is_short: bool
    launch_fuel: int
    fuel: Annotated[Fraction, FUEL_BOUNDS]
    burnt_fuel: Annotated[Fraction, FUEL_BOUNDS]
    usable_fuel: Annotated[Fraction, USABLE_FUEL_BOUNDS]  # what the range leaves room to burn
    terminal: TerminalApproach | None = None  # None until it intercepts
    defence_chances: DefenceChances = field(default_factory=DefenceChances)
    updated_range: Range | None = None  # from the referee's plot; no rule reads it

    @property
    def current_range(self) -> Range:
        return Range(0) if self.terminal else self.updated_range or self.launch_range


type Ship = Unit[ShipDesign, ShipState]
type MissileSalvo = Salvo[MissileFlight]
type Fight = FightState[ShipDesign, ShipState, MissileFlight]


def set_current_g(ship: Ship, g: int) -> Ship:
    """Raises the design's G rating if `g` exceeds it."""
    design = ship.design._replace(g=max(g, ship.design.g))
    return replace(ship, design=design, state=replace(ship.state, g=g))


def get_gunnery(fight: Fight, ship_id: str) -> GunnerySettings:
    """A salvo can outlast its owner."""
    return fight.units[ship_id].state.gunnery if ship_id in fight.units else GunnerySettings()


def set_gunnery(fight: Fight, ship_id: str, gunnery: GunnerySettings) -> Fight:
    if ship_id not in fight.units:
        return fight
    return fight.with_unit_state(ship_id, replace(fight.units[ship_id].state, gunnery=gunnery))
