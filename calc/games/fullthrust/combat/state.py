"""What a Full Thrust fight stores about a ship and a salvo."""

from dataclasses import dataclass, field, replace
from typing import Self

from calc.combat.state import FightState, Salvo, Unit
from calc.games.fullthrust.rules.design import Mount, ShipDesign

EMP_EFFECT = "emp"  # of a note


@dataclass(frozen=True)
class ShipState:
    """What is left. `racks` and `magazine` go by missile type, and `used_defences` by defence."""

    hull: int
    armour: tuple[int, ...]  # outermost first
    racks: dict[str, int]
    magazine: dict[str, int]
    # So far this turn.
    tube_shots: int = 0
    used_defences: dict[str, int] = field(default_factory=dict)
    emp_hits: int = 0

    def get_stock(self, mount: Mount) -> dict[str, int]:
        return self.racks if mount == "racks" else self.magazine

    def with_stock(self, mount: Mount, missile: str, count: int) -> Self:
        if mount == "racks":
            return replace(self, racks=self.racks | {missile: count})
        return replace(self, magazine=self.magazine | {missile: count})


@dataclass(frozen=True)
class MissileFlight:
    missile: str
    launch_turn: int
    endurance: int
    secondary_moves: int = 0  # this turn
    target_id: str | None = None


type Ship = Unit[ShipDesign, ShipState]
type MissileSalvo = Salvo[MissileFlight]
type Fight = FightState[ShipDesign, ShipState, MissileFlight]
