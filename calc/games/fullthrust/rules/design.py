"""A ship's design and its bounds, which the calculators, the roster and a fight share."""

from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from calc.rules.bounds import Bounds

HULL_BOUNDS = Bounds(1, 100_000)
HULL_ROW_BOUNDS = Bounds(1, 10)
ARMOUR_BOUNDS = Bounds(0, 1000)
LAYER_COUNT_BOUNDS = Bounds(1, 10)
SCREEN_BOUNDS = Bounds(0, 10)
DEFENCE_BOUNDS = Bounds(0, 500)
FIGHTER_GROUP_BOUNDS = Bounds(1, 500)
FITTING_BOUNDS = Bounds(0, 10_000)

DEFAULT_HULL_ROW_COUNT = 4

type Mount = Literal["racks", "magazine"]
MOUNTS: tuple[Mount, ...] = ("racks", "magazine")


class MissileLoad(NamedTuple):
    missile: str
    racks: Annotated[int, FITTING_BOUNDS]
    magazine: Annotated[int, FITTING_BOUNDS]

    def get_count(self, mount: Mount) -> int:
        return self.racks if mount == "racks" else self.magazine

    def with_count(self, mount: Mount, count: int) -> MissileLoad:
        return self._replace(racks=count) if mount == "racks" else self._replace(magazine=count)


class Armament(NamedTuple):
    """Tubes load from the first of `loads` on. One missile type may have several loads."""

    loads: tuple[MissileLoad, ...]
    hml_tubes: Annotated[int, FITTING_BOUNDS]
    sml_tubes: Annotated[int, FITTING_BOUNDS]

    @property
    def tube_count(self) -> int:
        return self.hml_tubes + self.sml_tubes

    def count_missiles(self, mount: Mount) -> dict[str, int]:
        """By missile type, without the types that `mount` lacks."""
        counts: dict[str, int] = {}
        for load in self.loads:
            if count := load.get_count(mount):
                counts[load.missile] = counts.get(load.missile, 0) + count
        return counts


class DefenceFitting(NamedTuple):
    defence: str
    quantity: Annotated[int, DEFENCE_BOUNDS]


class ShipDesign(NamedTuple):
    hull: Annotated[int, HULL_BOUNDS]
    armour: Annotated[tuple[Annotated[int, ARMOUR_BOUNDS], ...], LAYER_COUNT_BOUNDS]
    screen: Annotated[int, SCREEN_BOUNDS]
    defences: tuple[DefenceFitting, ...]
    fighter_groups: Annotated[int, FIGHTER_GROUP_BOUNDS] | None  # None if it has no fighters
    armament: Armament
    hull_row_count: Annotated[int, HULL_ROW_BOUNDS] = DEFAULT_HULL_ROW_COUNT

    def list_hull_rows(self) -> list[int]:
        """The boxes in each row. Where they do not divide evenly, the upper rows are longer."""
        length, longer_count = divmod(self.hull, self.hull_row_count)
        lengths = [length + 1] * longer_count + [length] * (self.hull_row_count - longer_count)
        return [length for length in lengths if length]

    def count_lost_rows(self, hull_left: int) -> int:
        row_ends = accumulate(self.list_hull_rows())
        return sum(row_end <= self.hull - hull_left for row_end in row_ends)
