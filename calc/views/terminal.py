"""An answer as plain text, for a terminal."""

from collections.abc import Sequence

from calc.forms.evaluation import Answer
from calc.results import Comparison, Value, format_datum
from calc.text.plain_text import isolate_rtl_text
from calc.views.summary import list_grids


def format_answer(answer: Answer) -> str:
    result = answer.result
    values = [(v.label, _format_value(v)) for v in (*result.headline, *result.details)]
    compared_names = [
        visualization.name
        for visualization in result.visualizations
        if isinstance(visualization, Comparison)
    ]
    inputs_text = ", ".join(
        f"{name} {text}" for name, text in answer.inputs.items() if name not in compared_names
    )
    parts = [align_columns(values), "\n".join([*answer.notes, f"For: {inputs_text}."])]
    for grid in list_grids(answer):
        rows = [[format_datum(datum) for datum in row] for row in grid.rows]
        parts.append(f"{grid.title}\n{align_columns([grid.headers, *rows])}")
    if answer.steps:
        lines = (f"{n}. {step.source}: {step.text}" for n, step in enumerate(answer.steps, 1))
        parts.append("\n".join(["Working", *lines]))
    return isolate_rtl_text("\n\n".join(part for part in parts if part))


def _format_value(value: Value) -> str:
    text = f"{value.shown} {value.display_unit}".rstrip()
    return f"{text} ({value.caveat})" if value.caveat else text


def align_columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths, strict=False)).rstrip() for row in rows)
