"""What the forces page's templates need from `calc`."""

from calc.combat.force import MAX_FILE_BYTES
from calc.registry import find_force_definition, load_force_definition
from calc.views.forces.formatting import MATCHUP_TITLE


def has_forces(game_id: str) -> bool:
    return find_force_definition(game_id) is not None


TEMPLATE_GLOBALS = {
    "has_forces": has_forces,
    "load_force_definition": load_force_definition,
    "MAX_FORCE_BYTES": MAX_FILE_BYTES,
    "MATCHUP_TITLE": MATCHUP_TITLE,
}
