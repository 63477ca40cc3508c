"""What a matchup shows of a calculator's answer."""

from fractions import Fraction
from typing import Any, NamedTuple

from calc.forms.forces.definition import MatchupDefinition
from calc.forms.forces.matchup import Cell

NO_FIGURE = "—"


class CellSummary(NamedTuple):
    """`remarks` qualify the figures, or say why one is missing."""

    kill_chance: Fraction | None
    kill_text: str
    damage_text: str
    remarks: list[str]


def summarize_cell(definition: MatchupDefinition[Any], cell: Cell) -> CellSummary:
    if cell.result is None:
        return CellSummary(None, NO_FIGURE, NO_FIGURE, [cell.error])
    kill = cell.find_value(definition.kill_identity)
    damage = next(filter(None, map(cell.find_value, definition.damage_identities)), None)
    remarks = list(definition.list_remarks(cell.result))
    if damage and damage.caveat:
        remarks.append(f"Damage: {damage.caveat}.")
    damage_text = damage.shown if damage and damage.datum is not None else NO_FIGURE
    if kill is None or not kill.is_chance:
        return CellSummary(None, NO_FIGURE, damage_text, remarks)
    assert isinstance(kill.datum, Fraction)
    return CellSummary(kill.datum, kill.shown, damage_text, remarks)
