"""A force and a matchup as JSON-ready data."""

from collections.abc import Sequence
from typing import Any

from calc.forms.forces.definition import Cost
from calc.forms.forces.evaluation import LoadedForce
from calc.forms.forces.matchup import CellEvaluator, Direction, iterate_pairings
from calc.views.json_data import serialize_datum


def serialize_force(force: LoadedForce, currency: str) -> dict[str, Any]:
    units = [
        {"name": unit.name, **_serialize_cost(cost), "inputs": dict(inputs), "notes": notes}
        for unit, cost, notes, inputs in force.units
    ]
    return {
        "name": force.name,
        **_serialize_cost(force.cost),
        "currency": currency,
        "budget": serialize_datum(force.budget),
        "units": units,
    }


def serialize_matchup(evaluator: CellEvaluator, directions: Sequence[Direction]) -> dict[str, Any]:
    rows = []
    for attackers, target in iterate_pairings(directions):
        cell = evaluator.evaluate_cell(attackers, target)
        values = cell.result.values if cell.result else []
        row = {
            "attackers": [unit.name for unit in attackers],
            "target": target.name,
            "values": {value.name: serialize_datum(value.datum) for value in values},
            "inputs": dict(cell.inputs),
        }
        rows.append(row | {"refused": cell.error} if cell.error else row)
    return {"calculator": evaluator.definition.calculator_id, "rows": rows}


def _serialize_cost(cost: Cost) -> dict[str, Any]:
    return {"cost": serialize_datum(cost.amount), "omitted": list(cost.omissions)}
