"""A ship's design and its bounds, which the calculators, the roster and a fight share."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from calc.rules.bounds import Bounds

FITTING_BOUNDS = Bounds(0, 100_000)
SPARE_BOUNDS = Bounds(0, 10**7)
MISSILE_KG_BOUNDS = Bounds(0, 10**6)
MISSILE_M3_BOUNDS = Bounds(0, 10**4)
BAY_ROUND_BOUNDS = Bounds(1, 1000)
RATE_BOUNDS = Bounds(1, 100_000)
HULL_BOUNDS = Bounds(1, 10**9)

type EditionId = Literal[
    "book2",
    "ss3",
    "hg1",
    "hg2",
    "striker",
    "megatraveller",
    "brilliant-lances",
    "ffs",
    "t4",
    "gurps",
]
type MountKind = Literal["turrets", "barbettes", "bays-50", "bays-100"]

# The kinds of fitting. They are also row keys in the tables, and input names.
TURRETS: MountKind = "turrets"
BARBETTES: MountKind = "barbettes"
SMALL_BAYS: MountKind = "bays-50"
LARGE_BAYS: MountKind = "bays-100"
SMALL_MAGAZINES, LARGE_MAGAZINES = "magazine-bays-50", "magazine-bays-100"
CRADLES, RELOADERS, CARGO = "cradles", "reloaders", "cargo"
BAY_KINDS = (SMALL_BAYS, LARGE_BAYS)
MOUNT_KINDS = (TURRETS, BARBETTES, *BAY_KINDS)
FITTING_LABELS = {
    TURRETS: "Turrets",
    BARBETTES: "Barbettes",
    SMALL_BAYS: "50-ton bays",
    LARGE_BAYS: "100-ton bays",
    SMALL_MAGAZINES: "50-ton magazines",
    LARGE_MAGAZINES: "100-ton magazines",
    CRADLES: "Reload cradles",
    RELOADERS: "Reloaders",
    CARGO: "Missiles in cargo",
}
FITTING_KINDS = tuple(FITTING_LABELS)


class Mount(NamedTuple):
    """The counts describe a turret, which in FF&S is any launch facility."""

    kind: MountKind
    launchers: int = 0
    reloaders: int = 0
    cradles: int = 0


class UserFigures(NamedTuple):
    """What the survey lacks, from the user's own books. `rate` is a mount's missiles a turn."""

    missile_kg: Annotated[Fraction, MISSILE_KG_BOUNDS] | None = None
    missile_m3: Annotated[Fraction, MISSILE_M3_BOUNDS] | None = None
    bay_round: Annotated[int, BAY_ROUND_BOUNDS] | None = None
    t4_turret: Annotated[int, FITTING_BOUNDS] | None = None
    t4_bay: Annotated[int, FITTING_BOUNDS] | None = None
    rate: Annotated[int, RATE_BOUNDS] | None = None


class Fittings(NamedTuple):
    """The whole ship's count of each of `FITTING_KINDS`, in that order, for any edition."""

    turrets: Annotated[int, FITTING_BOUNDS]
    barbettes: Annotated[int, FITTING_BOUNDS]
    small_bays: Annotated[int, FITTING_BOUNDS]
    large_bays: Annotated[int, FITTING_BOUNDS]
    small_magazines: Annotated[int, FITTING_BOUNDS]
    large_magazines: Annotated[int, FITTING_BOUNDS]
    cradles: Annotated[int, SPARE_BOUNDS]
    reloaders: Annotated[int, SPARE_BOUNDS]
    cargo: Annotated[int, SPARE_BOUNDS]
    launchers_per_turret: Annotated[int, FITTING_BOUNDS]

    def get_count(self, kind: str) -> int:
        return self[FITTING_KINDS.index(kind)]

    def count_mounts(self) -> dict[Mount, int]:
        """Reloaders and cradles are distributed evenly over the turrets."""
        mounts = {}
        if self.turrets:
            reloaders, odd_reloaders = divmod(self.reloaders, self.turrets)
            cradles, odd_cradles = divmod(self.cradles, self.turrets)
            for start, end in pairwise(sorted({0, odd_reloaders, odd_cradles, self.turrets})):
                turret = Mount(
                    TURRETS,
                    self.launchers_per_turret,
                    reloaders + 1 if start < odd_reloaders else reloaders,
                    cradles + 1 if start < odd_cradles else cradles,
                )
                mounts[turret] = end - start
        for kind in (BARBETTES, *BAY_KINDS):
            if count := self.get_count(kind):
                mounts[Mount(kind)] = count
        return mounts


def create_fittings(counts: Mapping[str, int], launchers_per_turret: int) -> Fittings:
    """A kind that `counts` lacks is 0."""
    return Fittings._make([*(counts.get(kind, 0) for kind in FITTING_KINDS), launchers_per_turret])


class ShipDesign(NamedTuple):
    """`aboard_count` is the user's total, for a fight, where the edition states no capacity."""

    edition: EditionId
    fittings: Fittings
    user_figures: UserFigures
    crew_restocks: bool = False  # otherwise the gunner does
    aboard_count: Annotated[int, SPARE_BOUNDS] | None = None
    hull: Annotated[int, HULL_BOUNDS] | None = None  # for a fight, the damage that destroys it
