"""A ship's design and its bounds, which the calculators, the roster and a fight share."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from calc.dice.notation import parse_roll
from calc.games.phaseworld.rules import warheads
from calc.games.phaseworld.rules.flight import MicroMissile, Propulsion
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet

MDC_BOUNDS = Bounds(1, 10**9)
TONS_BOUNDS = Bounds(1, 10**12)
LAUNCHER_BOUNDS = Bounds(0, 200)
STRIKE_NUMBER_BOUNDS = Bounds(0, 40)
STOCK_BOUNDS = Bounds(0, 100_000)
LIST_LENGTH_BOUNDS = Bounds(0, 200)

type EmitterKind = Literal["decoys", "jammers", "probes"]
CARRIED_KINDS: tuple[EmitterKind, ...] = ("decoys", "jammers")  # each is also the id of its table


@dataclass(frozen=True)
class ListedWarhead:
    key: str
    kind: Literal["listed"] = "listed"


@dataclass(frozen=True)
class CustomWarhead:
    """A warhead from another table. `family` is set only on an FTL missile."""

    dice: str  # canonical notation
    is_energy: bool
    family: str | None = None
    kind: Literal["custom"] = "custom"


@dataclass(frozen=True)
class Emitter:
    """With `carrier`, a row of `carriers`, it emits nothing until its parts are released."""

    kind: EmitterKind
    carrier: str | None = None


class MissileType(NamedTuple):
    missile: str  # a row of `performance`, unless it has `micro`
    payload: ListedWarhead | CustomWarhead | Emitter
    is_ftl: bool = False
    guidance: str | None = None
    micro: MicroMissile | None = None

    @property
    def propulsion(self) -> Propulsion:
        return self.micro or self.missile


class MissileStore(NamedTuple):
    missile_type: MissileType
    capacity: Annotated[int, STOCK_BOUNDS]


class DamagePool(NamedTuple):
    """Shields, or any other M.D.C. that passes its excess to the hull."""

    name: str
    mdc: Annotated[int, MDC_BOUNDS]


class ShipDesign(NamedTuple):
    hull: Annotated[int, MDC_BOUNDS]
    pools: Annotated[tuple[DamagePool, ...], LIST_LENGTH_BOUNDS]
    stores: Annotated[tuple[MissileStore, ...], LIST_LENGTH_BOUNDS]
    tons: Annotated[int, TONS_BOUNDS]
    launcher_count: Annotated[int, LAUNCHER_BOUNDS]
    strike_number: Annotated[int, STRIKE_NUMBER_BOUNDS]
    target_kind: str  # a row of `unpowered`
    is_impervious: bool


def create_warhead(rules: RuleSet, payload: ListedWarhead | CustomWarhead) -> warheads.Warhead:
    if isinstance(payload, ListedWarhead):
        return warheads.get_listed_warhead(rules, payload.key)
    roll = parse_roll(payload.dice)
    return warheads.create_custom_warhead(rules, roll, payload.family, is_energy=payload.is_energy)


def merge_stores(*stores: MissileStore) -> tuple[MissileStore, ...]:
    """One store for each missile type, in order of first appearance."""
    capacities: dict[MissileType, int] = {}
    for missile_type, capacity in stores:
        capacities[missile_type] = capacities.get(missile_type, 0) + capacity
    return tuple(MissileStore(*item) for item in capacities.items())
