"""A ship's design and its bounds, which the calculators, the roster and a fight share."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from calc.games.tne.rules.missiles import Missile
from calc.rules.bounds import Bounds

TONS_BOUNDS = Bounds(0, 1_000_000_000)  # a form also refuses 0
G_BOUNDS = Bounds(0, 100)
DIRECTOR_BOUNDS = Bounds(0, 20)
MAJOR_HIT_BOUNDS = Bounds(0, 1_000_000)
MOUNT_COUNT_BOUNDS = Bounds(0, 50)  # of all kinds together
CARGO_BOUNDS = Bounds(0, 100_000)

type MountKind = Literal["turrets", "barbettes"]
MOUNT_KINDS: tuple[MountKind, ...] = ("turrets", "barbettes")


class MissileLoad(NamedTuple):
    """`turrets` and `barbettes` count the mounts that are loaded with `missile`."""

    missile: Missile
    cargo: Annotated[int, CARGO_BOUNDS] = 0
    turrets: Annotated[int, MOUNT_COUNT_BOUNDS] = 0
    barbettes: Annotated[int, MOUNT_COUNT_BOUNDS] = 0

    def count_mounts(self, kind: MountKind) -> int:
        return self.turrets if kind == "turrets" else self.barbettes


class ShipDesign(NamedTuple):
    """One missile type may have several `loads`."""

    tons: Annotated[Fraction, TONS_BOUNDS]
    g: Annotated[int, G_BOUNDS]
    is_micro: bool
    director: Annotated[int, DIRECTOR_BOUNDS]
    major_hit: Annotated[int, MAJOR_HIT_BOUNDS]  # 0 if it was not entered
    loads: tuple[MissileLoad, ...]
    is_cargo_ready: bool = False  # in an edition with no mounts, cargo launches directly

    @property
    def missiles(self) -> list[Missile]:
        """Each type once. A missile index is an index into this list."""
        return list(dict.fromkeys(load.missile for load in self.loads))

    def list_cargo_capacities(self) -> tuple[int, ...]:
        """By missile index."""
        return tuple(
            sum(load.cargo for load in self.loads if load.missile == missile)
            for missile in self.missiles
        )
