"""A force and a matchup as plain text, for a terminal."""

from collections.abc import Mapping, Sequence

from calc.forms.forces.evaluation import LoadedForce
from calc.forms.forces.matchup import CellEvaluator, Direction, iterate_pairings
from calc.text.plain_text import isolate_rtl_text
from calc.views.forces import formatting
from calc.views.forces.cells import summarize_cell
from calc.views.terminal import align_columns


def format_force(force: LoadedForce, currency: str) -> str:
    rows = [(unit.name, formatting.format_cost(cost, currency)) for unit, cost, *_ in force.units]
    rows.append(("Total", formatting.format_cost(force.cost, currency)))
    remarks = [
        formatting.describe_budget(force.cost, force.budget, currency),
        formatting.describe_omissions(force.cost),
    ]
    descriptions = [
        "\n  ".join([unit.name, _format_inputs(inputs), *notes])
        for unit, _, notes, inputs in force.units
    ]
    parts = [force.name, align_columns(rows), "\n".join(filter(None, remarks)), *descriptions]
    return isolate_rtl_text("\n\n".join(filter(None, parts)))


def format_matchup(evaluator: CellEvaluator, directions: Sequence[Direction]) -> str:
    parts = [f"{formatting.MATCHUP_TITLE}\n{evaluator.definition.assumptions}"]
    remark_numbers: dict[str, int] = {}
    for direction in directions:
        rows = [("Attacker", "Target", "Kill", "Mean damage", "")]
        for attackers, target in iterate_pairings([direction]):
            summary = summarize_cell(
                evaluator.definition, evaluator.evaluate_cell(attackers, target)
            )
            marks = " ".join(
                f"[{remark_numbers.setdefault(remark, len(remark_numbers) + 1)}]"
                for remark in summary.remarks
            )
            name = formatting.format_attackers(attackers)
            rows.append((name, target.name, summary.kill_text, summary.damage_text, marks))
        table = align_columns(rows) if len(rows) > 1 else formatting.explain_empty_grid(direction)
        parts.append(f"{direction.attacking_name} against {direction.defending_name}\n{table}")
    parts.append("\n".join(f"[{number}] {remark}" for remark, number in remark_numbers.items()))
    return isolate_rtl_text("\n\n".join(filter(None, parts)))


def _format_inputs(inputs: Mapping[str, str]) -> str:
    """Without the name, counts of 0, and free text, which the notes repeat."""
    return ", ".join(
        f"{name} {text}"
        for name, text in inputs.items()
        if name not in ("name", "untracked") and text != "0"
    )
