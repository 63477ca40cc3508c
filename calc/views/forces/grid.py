"""A matchup's heat map: its tables with empty cells, and the content of one cell."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from string.templatelib import Template

from calc.forms.forces.matchup import Direction
from calc.views.answer import render_note
from calc.views.forces import formatting
from calc.views.forces.cells import CellSummary
from calc.views.html import Html, render_html

HEAT_THRESHOLDS = [Fraction(percent, 100) for percent in (5, 25, 50, 75, 95)]


def render_grid(direction: Direction, job_indexes: Sequence[Sequence[int]]) -> Html:
    """`job_indexes` has the index of each cell's calculation, by row."""
    title = f"{direction.attacking_name} fires at {direction.defending_name}"
    if not (direction.attacker_groups and direction.targets):
        explanation = render_note(formatting.explain_empty_grid(direction))
        return render_html(t"<h3>{title}</h3>{explanation}")
    headers = [t'<th scope="col">{target.name}</th>' for target in direction.targets]
    rows = [
        _render_row(formatting.format_attackers(attackers), indexes)
        for attackers, indexes in zip(direction.attacker_groups, job_indexes, strict=True)
    ]
    return render_html(
        t'<h3>{title}</h3><div class="scroll" tabindex="0" role="group" aria-label="{title}">'
        t'<table class="data matchup">'
        t'<thead><tr><th scope="col">Fired by</th>{headers}</tr></thead>'
        t"<tbody>{rows}</tbody></table></div>"
    )


def render_cell(summary: CellSummary, url: str) -> Html:
    """The page numbers the cell's remarks in its `sup`."""
    heat = bisect_right(HEAT_THRESHOLDS, summary.kill_chance or 0)
    content = t"<b>{summary.kill_text}</b> <span>{summary.damage_text}<sup></sup></span>"
    if not url:
        return render_html(t'<div class="heat-0">{content}</div>')
    return render_html(t'<a class="heat-{heat}" href="{url}">{content}</a>')


def _render_row(name: str, job_indexes: Sequence[int]) -> Template:
    cells = Html("".join(f'<td data-job="{index}"></td>' for index in job_indexes))
    return t'<tr><th scope="row">{name}</th>{cells}</tr>'
