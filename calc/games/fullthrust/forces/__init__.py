"""Full Thrust forces: their points, their matchup, and the Ship Builder's files."""

from calc.games.fullthrust.forces.definition import DEFINITION

__all__ = ["DEFINITION"]
