"""Designs and their bounds, which the calculators, the roster and a fight share."""

from typing import Annotated, Literal, NamedTuple

from calc.rules.bounds import Bounds
from calc.text.arithmetic import Exact

ARMOUR_BOUNDS = Bounds(0, 100_000)
PEDESTRIAN_DP_BOUNDS = Bounds(1, 1000)
VEHICLE_DP_BOUNDS = Bounds(0, 100_000)
MODIFIER_BOUNDS = Bounds(-20, 20)
MISSILE_COUNT_BOUNDS = Bounds(0, 10_000)
# The tables set lower limits for these two.
TARGETING_BOUNDS = Bounds(0, 20)
WARHEAD_COUNT_BOUNDS = Bounds(0, 100)

type MissileKind = Literal["cruise", "ballistic"]
type WarheadKind = Literal["hicap", "nuclear"]
WARHEAD_KINDS: tuple[WarheadKind, ...] = ("hicap", "nuclear")


class CruiseMissile(NamedTuple):
    model: str  # a row of the cruise table
    warhead: str
    targeting: Annotated[int, TARGETING_BOUNDS]
    kind: Literal["cruise"] = "cruise"


class BallisticMissile(NamedTuple):
    model: str  # a row of the ballistic table
    hicap_count: Annotated[int, WARHEAD_COUNT_BOUNDS]
    nuclear_count: Annotated[int, WARHEAD_COUNT_BOUNDS]
    kind: Literal["ballistic"] = "ballistic"

    @property
    def warhead_count(self) -> int:
        return self.hicap_count + self.nuclear_count

    def count_warheads(self, kind: WarheadKind) -> int:
        return self.hicap_count if kind == "hicap" else self.nuclear_count


type Missile = CruiseMissile | BallisticMissile


class MissileLoad(NamedTuple):
    missile: Missile
    quantity: Annotated[int, MISSILE_COUNT_BOUNDS]


class Armour(NamedTuple):
    front: Annotated[int, ARMOUR_BOUNDS]
    back: Annotated[int, ARMOUR_BOUNDS]
    left: Annotated[int, ARMOUR_BOUNDS]
    right: Annotated[int, ARMOUR_BOUNDS]
    top: Annotated[int, ARMOUR_BOUNDS]


SIDES: tuple[str, ...] = Armour._fields


class VehicleDesign(NamedTuple):
    armour: Armour
    size: Annotated[Exact, MODIFIER_BOUNDS]  # only fight format 1 allowed a fraction
    is_large: bool
    loads: tuple[MissileLoad, ...]  # one for each distinct missile
    dp: Annotated[int, VEHICLE_DP_BOUNDS] = 0  # inside the armour; 0 if it was not entered
    kind: Literal["vehicle"] = "vehicle"


class PedestrianDesign(NamedTuple):
    dp: Annotated[int, PEDESTRIAN_DP_BOUNDS]
    size: Annotated[Exact, MODIFIER_BOUNDS]
    kind: Literal["pedestrian"] = "pedestrian"


type UnitDesign = VehicleDesign | PedestrianDesign


def list_loads(design: UnitDesign) -> tuple[MissileLoad, ...]:
    return design.loads if design.kind == "vehicle" else ()


def is_large(design: UnitDesign) -> bool:
    return design.kind == "vehicle" and design.is_large
