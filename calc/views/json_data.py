"""An answer as JSON-ready data."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from calc.forms.evaluation import Answer
from calc.results import CalculatorLink, Comparison, ComparisonCase, Datum, Grid, Value
from calc.views.summary import list_grids


def as_data(answer: Answer) -> dict[str, Any]:
    result = answer.result
    data = {
        "values": {value.name: serialize_datum(value.datum) for value in result.values},
        "steps": [{key: text for key, text in s._asdict().items() if text} for s in answer.steps],
        "inputs": dict(answer.inputs),
        "notes": answer.notes,
        "tables": [_serialize_grid(grid) for grid in list_grids(answer)],
        "caveats": {value.name: value.caveat for value in result.values if value.caveat},
        "rolled": " ".join(record.faces for record in answer.rolls),
        "next": [_serialize_link(link) for link in result.links],
    }
    for visualization in result.visualizations:
        if isinstance(visualization, Comparison):
            data["comparison"] = {
                "input": visualization.name,
                "cases": list(map(_serialize_case, visualization.cases)),
            }
    return data


def _serialize_link(link: CalculatorLink) -> dict[str, Any]:
    data = {"label": link.label, "calculator": link.calculator, "inputs": link.inputs}
    return {**data, "rejected": list(link.rejected_inputs)} if link.rejected_inputs else data


def _serialize_case(case: ComparisonCase) -> dict[str, Any]:
    if not case.headline:
        return {"given": case.input_text, "refused": case.explanation}
    values: Iterable[Value] = (*case.headline, *case.details)
    return {
        "given": case.input_text,
        "values": {value.name: serialize_datum(value.datum) for value in values},
        "identities": {value.name: value.identity for value in values},
    }


def _serialize_grid(grid: Grid) -> dict[str, Any]:
    rows = [[serialize_datum(datum) for datum in row] for row in grid.rows]
    return {"title": grid.title, "head": list(grid.headers), "rows": rows}


def serialize_datum(datum: Datum) -> int | str | None:
    if not isinstance(datum, Fraction):
        return datum
    if datum.denominator == 1:
        return datum.numerator
    # str() raises for an integer of over 4,300 digits, but Decimal does not.
    return f"{Decimal(datum.numerator):f}/{Decimal(datum.denominator):f}"
