"""A matchup in two steps: its empty grids with a list of jobs, then batches of those jobs."""

import json
from copy import copy
from time import monotonic

from calc.forms.context import CalculationContext
from calc.forms.evaluation import EvaluationResult
from calc.forms.fields import VariantField
from calc.forms.forces import matchup
from calc.forms.forces.matchup import Cell, CellEvaluator
from calc.forms.inputs import Inputs
from calc.registry import load_calculator
from calc.text.errors import InputError, ValidationError
from calc.views.answer import render_note
from calc.views.forces.cells import summarize_cell
from calc.views.forces.grid import render_cell, render_grid
from calc.views.form import FormView
from calc.views.html import Html, render_html
from calc.views.links import Links
from calc.worker.forces.session import MATCHUP_FORCE_COUNT, ForcesSession, Response

# A batch ends after this long, so that the page shows its cells and an edit can cancel the rest.
BATCH_SECONDS = 0.06


def plan_matchup(session: ForcesSession) -> Response:
    """Cells with the same inputs share a job."""
    evaluator = _create_evaluator(session)
    inputs, errors = evaluator.context.inputs, matchup.list_input_errors(evaluator.context.inputs)
    response: Response = {"form": _render_form(inputs, errors), "jobs": []}
    if errors:
        return response | {"grids": render_note("Correct the marked input to see the matchup.")}
    try:
        first, second = map(session.load_force, session.chosen_ids[:MATCHUP_FORCE_COUNT])
    except ValidationError as error:
        return response | {"grids": render_note(str(error))}
    indexes_by_job: dict[str, int] = {}
    grids = []
    for direction in matchup.list_directions(evaluator.definition, session.game, first, second):
        rows = []
        for attackers in direction.attacker_groups:
            cells = (evaluator.plan_cell(attackers, target) for target in direction.targets)
            jobs = (json.dumps({"inputs": cell.inputs, "error": cell.error}) for cell in cells)
            rows.append([indexes_by_job.setdefault(job, len(indexes_by_job)) for job in jobs])
        grids.append(render_grid(direction, rows))
    return response | {"grids": render_html(grids), "jobs": list(map(json.loads, indexes_by_job))}


def calculate_cells(session: ForcesSession) -> Response:
    """Answers at least the first of the request's jobs."""
    evaluator, deadline = _create_evaluator(session), monotonic() + BATCH_SECONDS
    calculator_id, cells = evaluator.definition.calculator_id, []
    links = Links(session.request.root, session.game["id"], calculator_id, "", {})
    for job in session.request.jobs:
        cell = evaluator.complete_cell(Cell(**job))
        summary = summarize_cell(evaluator.definition, cell)
        url = links.get_calculator_url(calculator_id, cell.inputs) if cell.inputs else ""
        cells.append({"html": render_cell(summary, url), "remarks": summary.remarks})
        if monotonic() > deadline:
            break
    return {"cells": cells}


def _create_evaluator(session: ForcesSession) -> CellEvaluator:
    definition = session.definition.matchup
    assert definition
    inputs = matchup.create_matchup_inputs(definition, session.game, session.request.inputs or ())
    return CellEvaluator(
        definition, load_calculator(session.game["id"], definition.calculator_id), inputs
    )


def _render_form(inputs: Inputs, errors: list[InputError]) -> Html:
    """Shows every input. Only the rule variants are folded away, and no hint is repeated."""
    hints = set[str]()
    for name, slot in inputs.slots.items():
        if not isinstance(slot.field, VariantField):
            field = copy(slot.field)
            field.group, field.hint = "", "" if field.hint in hints else field.hint
            hints.add(field.hint)
            inputs.slots[name] = slot._replace(field=field)
    context = CalculationContext(inputs)
    context.rules.trace.used_inputs.update(inputs.slots)
    return FormView("matchup", EvaluationResult(None, errors, context)).render()
