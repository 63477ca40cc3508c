"""What a force's ship has beyond its design."""

from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Name, create_row_options
from calc.games.fullthrust.rules.design import FITTING_BOUNDS


class SystemList(Name):
    max_length = 2000


POINTS = Count(
    "points",
    "Rest of the ship",
    maximum=10**9,
    unit="points",
    hint="All but its racks, HML tubes and heavy missiles",
)
LATER_RACKS = Count(
    "later-racks",
    "Racks of a later edition's type",
    "0",
    maximum=FITTING_BOUNDS.maximum,
    group=MORE_OPTIONS_GROUP,
)
LATER_MISSILE = Choice(
    "later-missile",
    "Missile on the later edition's racks",
    create_row_options("missiles"),
    hint="The article lacks the type that was imported",
)
UNTRACKED = SystemList("untracked", "Not tracked", group=MORE_OPTIONS_GROUP)
