"""What a fight stores about a missile in flight.

Each missile is a salvo of its own, because each has its own damage, lock and decoys.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from calc.games.carwars.rules.design import BallisticMissile, CruiseMissile, WarheadKind
from calc.games.carwars.rules.flight import Airframe

type CruiseStage = Literal["cruising", "locked", "searching", "missed"]
type BallisticStage = Literal["launch", "burnout", "warhead"]  # rows of the shoot-down table


class FallingWarhead(NamedTuple):
    kind: WarheadKind
    number: int  # among those of its kind
    decoy_count: int
    decoy_capacity: int


@dataclass(frozen=True)
class BaseFlight:
    """`minutes` and the airframe apply only while `has_airframe`."""

    target_id: str | None  # None for map coordinates
    minutes: Fraction  # until it arrives
    airframe: Airframe
    airframe_capacity: Airframe

    @property
    def has_airframe(self) -> bool:
        raise NotImplementedError

    @property
    def is_down(self) -> bool:
        """Only after an edit: a missile that is shot down leaves the fight at once."""
        return self.has_airframe and not self.airframe.dp

    @property
    def is_climbing(self) -> bool:
        return False

    @property
    def is_en_route(self) -> bool:
        return self.has_airframe and self.minutes > 0 and not self.is_down

    @property
    def has_arrived(self) -> bool:
        return not (self.is_en_route or self.is_climbing or self.is_down)


@dataclass(frozen=True)
class CruiseFlight(BaseFlight):
    missile: CruiseMissile
    stage: CruiseStage = "cruising"
    is_radar_jammed: bool = False  # when it locked on
    climb_turn_count: int = 0
    jamming_roll_count: int = 0  # this turn
    kind: Literal["cruise"] = "cruise"

    @property
    def has_airframe(self) -> bool:
        return self.stage != "missed"

    @property
    def is_climbing(self) -> bool:
        return self.climb_turn_count > 0 and not self.is_down


@dataclass(frozen=True)
class BallisticFlight(BaseFlight):
    missile: BallisticMissile
    stage: BallisticStage = "launch"
    warheads: tuple[FallingWarhead, ...] = ()
    has_hit: bool = False  # with any warhead, so that the totals count it once
    kind: Literal["ballistic"] = "ballistic"

    @property
    def has_airframe(self) -> bool:
        return self.stage != "warhead"

    def list_warheads(self, kind: WarheadKind) -> list[FallingWarhead]:
        return [warhead for warhead in self.warheads if warhead.kind == kind]


type Flight = CruiseFlight | BallisticFlight
