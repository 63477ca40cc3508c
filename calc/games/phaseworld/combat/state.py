"""What a Phase World fight stores about a ship and a salvo."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from calc.combat.state import FightState, Salvo, Unit
from calc.games.phaseworld.rules.design import MissileType, ShipDesign
from calc.games.phaseworld.rules.flight import DISTANCE_BOUNDS, Environment

# Entries of `RowLabels` that are derived from several tables.
WARHEAD_LABELS = "warheads"
CARRIER_LABELS = "carrier-loads"


@dataclass(frozen=True)
class ShipState:
    """`pools` and `stock` are what is left of the design's `pools` and `stores`, in order."""

    hull: int
    pools: tuple[int, ...]
    stock: tuple[int, ...]
    ftl_speed: int = 0  # 0 in normal space
    held_turns: int = 0
    reset_turns: int = 0
    # So far this turn.
    launched_count: int = 0
    well_hit_count: int = 0
    well_damage: int = 0
    # The defaults of its next launch.
    last_target_id: str | None = None
    last_distance: Fraction | None = None
    last_environment: Environment | None = None
    # The defaults of the next attack on it. A large ship dodges only unpowered missiles.
    last_pool_index: int | None = None
    powered_dodge: int | None = None
    unpowered_dodge: int | None = None
    minimal_damage: int | None = None


@dataclass(frozen=True)
class SublightDrive:
    turns_left: int
    kind: Literal["sublight"] = "sublight"


@dataclass(frozen=True)
class FtlDrive:
    fuel: int  # after paying for this turn
    speed: int
    fuel_per_turn: int
    launcher_speed: int
    kind: Literal["ftl"] = "ftl"


@dataclass(frozen=True)
class Course:
    """In miles from the launch point."""

    distance: Annotated[Fraction, DISTANCE_BOUNDS]
    powered_range: Annotated[Fraction, DISTANCE_BOUNDS]
    arrival_turns: int


@dataclass(frozen=True)
class Targeting:
    """The part of a flight that only warheads have."""

    target_id: str
    launch_turn: int
    strike_number: int  # used if the launching ship is removed
    course: Course | None = None  # None at FTL speed
    attacks_per_turn: int | None = None  # None if a miss is lost
    attack_count: int = 0  # this turn


@dataclass(frozen=True)
class Emission:
    """Decoys, jammers or probes. `linger_turns` is fixed at launch, so a turn reads no table."""

    linger_turns: int
    is_on: bool = True
    turns_left: int | None = None  # None until the turn after burnout
    part_count: int | None = None  # what a carrier released, which do not count as missiles


@dataclass(frozen=True)
class MissileFlight:
    """A carrier that has not released its parts has neither `targeting` nor `emission`."""

    missile_type: MissileType
    environment: Environment
    drive: SublightDrive | FtlDrive | None  # None once an FTL drive is out of fuel
    targeting: Targeting | None = None
    emission: Emission | None = None

    @property
    def course(self) -> Course | None:
        return self.targeting.course if self.targeting else None

    @property
    def ftl_drive(self) -> FtlDrive | None:
        return self.drive if isinstance(self.drive, FtlDrive) else None

    @property
    def has_power(self) -> bool:
        if isinstance(self.drive, SublightDrive):
            return self.drive.turns_left > 0
        return self.drive is not None

    @property
    def arrives_powered(self) -> bool:
        course = self.course
        return self.has_power and (course is None or course.distance <= course.powered_range)


type Ship = Unit[ShipDesign, ShipState]
type MissileSalvo = Salvo[MissileFlight]
type Fight = FightState[ShipDesign, ShipState, MissileFlight]


def find_target(fight: Fight, flight: MissileFlight) -> Ship | None:
    """None if it has no warhead, or its target has been destroyed or removed."""
    target = fight.units.get(flight.targeting.target_id) if flight.targeting else None
    return target if target and target.state.hull else None
