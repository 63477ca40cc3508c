"""An answer as HTML: one layout for the built page, the live widget and the handbook."""

from collections.abc import Iterable, Sequence
from string.templatelib import Template

from calc.dice.rollers import RollRecord
from calc.dice.typed import PendingRoll
from calc.forms.evaluation import Answer
from calc.results import (
    CalculatorLink,
    Comparison,
    Grid,
    LineChart,
    Result,
    RingChart,
    Value,
    Visualization,
)
from calc.rules.trace import Step
from calc.views.charts import render_line_chart, render_odds_chart
from calc.views.comparison_charts import render_comparison_charts
from calc.views.grids import (
    render_comparison_table,
    render_grid,
    render_unbroken_numbers,
    render_wrap_class,
)
from calc.views.html import Html, render_html
from calc.views.links import Links
from calc.views.rings import render_ring_chart
from calc.views.summary import create_odds_grid, group_rolls

MAX_SHORT_VALUE_LENGTH = 9  # characters; a longer value spans two columns


def render_headline(result: Result) -> Html:
    return render_values(result.headline, "lead")


def create_pending_roll_result(pending_roll: PendingRoll) -> Result:
    return Result(
        [Value("next_roll", f"Next roll: {pending_roll.purpose}", pending_roll.remaining_dice)]
    )


def format_announcement(result: Result) -> str:
    return ". ".join(
        " ".join(filter(None, (f"{value.label}:", value.shown, value.display_unit, value.caveat)))
        for value in result.headline
    )


def render_body(answer: Answer, links: Links) -> Html:
    result = answer.result
    return render_html(
        [
            render_values(result.details, "rest"),
            map(render_note, answer.notes),
            _render_force_link(answer, links) if result.is_unit_design else None,
            render_links(result.links, links),
            render_dice_log(answer.rolls),
            [_render_visualization(item, links) for item in result.visualizations],
            render_working(answer.steps, links),
        ]
    )


def render_note(text: str) -> Html:
    return render_html(t'<p class="note">{text}</p>')


def render_values(values: Sequence[Value], css_class: str) -> Html:
    if not values:
        return Html()
    return render_html(t'<dl class="values {css_class}">{map(_render_value, values)}</dl>')


def render_dice_log(rolls: Sequence[RollRecord]) -> Html:
    if not rolls:
        return Html()
    groups = []
    for group, records in group_rolls(rolls).items():
        heading = t'<p class="whose">{group}</p>' if group else None
        groups.append(t"{heading}<ul>{map(_render_roll, records)}</ul>")
    return render_html(t'<div class="throws"><p class="label">The dice</p>{groups}</div>')


def render_working(steps: Sequence[Step], links: Links) -> Html:
    if not steps:
        return Html()
    items = [_render_step(step, links.get_step_url(step)) for step in steps]
    return render_html(t'<div class="working"><p class="label">Working</p><ol>{items}</ol></div>')


def render_links(
    calculator_links: Sequence[CalculatorLink], links: Links, heading: str = "Next:"
) -> Html:
    if not calculator_links:
        return Html()
    anchors = [
        t' <a href="{links.get_calculator_url(link.calculator, link.inputs)}">{link.label}</a>'
        for link in calculator_links
    ]
    return render_html(
        t'<div class="screen-only"><p class="onward">{heading}{anchors}</p>'
        t"{_render_rejected_inputs(calculator_links)}</div>"
    )


def _render_force_link(answer: Answer, links: Links) -> Template:
    anchor = t'<a href="{links.get_force_url(answer.inputs)}">Add to a force</a>'
    return t'<div class="screen-only"><p class="onward">{anchor}</p></div>'


def _render_rejected_inputs(calculator_links: Iterable[CalculatorLink | None]) -> list[Html]:
    return [
        render_note(
            f"“{link.label}” opens without {'; '.join(link.rejected_inputs)}, "
            "which that calculator does not accept."
        )
        for link in calculator_links
        if link and link.rejected_inputs
    ]


def _render_value(value: Value) -> Template:
    class_attribute = render_wrap_class(value.shown)
    if not class_attribute and (len(value.shown) > MAX_SHORT_VALUE_LENGTH or value.caveat):
        class_attribute = t' class="long"'
    caveat = t' <small class="caveat">{value.caveat}</small>' if value.caveat else None
    return (
        t"<div{class_attribute}><dt>{value.label}</dt>"
        t'<dd><output name="{value.name}" aria-live="off">{value.shown}</output> '
        t"<small>{value.display_unit}</small>{caveat}</dd></div>"
    )


def _render_roll(record: RollRecord) -> Template:
    result = f"{record.result:,}"
    faces = "" if record.faces.lstrip("=") == result else f"{record.faces.lstrip('=')} → "
    outcome = f"{result}, {record.verdict}" if record.verdict else result
    class_attribute = t' class="success"' if record.succeeded else None
    return (
        t"<li{class_attribute}><span>{record.purpose} ({record.roll})</span> "
        t'<span class="faces">{faces}<strong>{outcome}</strong></span></li>'
    )


def _render_step(step: Step, url: str) -> Template:
    """The whole line is the link, to make a large touch target."""
    text = render_unbroken_numbers(step.text)
    if url:
        return t'<li><a href="{url}"><u>{step.source}</u>: {text}</a></li>'
    return t"<li>{step.source}: {text}</li>"


def _render_visualization(visualization: Visualization, links: Links) -> Template | Html:
    match visualization:
        case Grid():
            grid = render_grid(visualization, links)
            return t"{grid}{_render_rejected_inputs(visualization.links)}"
        case LineChart():
            return render_line_chart(visualization)
        case RingChart():
            return render_ring_chart(visualization)
        case Comparison():
            table = render_comparison_table(visualization, links)
            return t"{table}{render_comparison_charts(visualization)}"
    if visualization.distribution.minimum == visualization.distribution.maximum:
        return Html()
    grid = render_grid(create_odds_grid(visualization))
    return t'<div class="odds">{render_odds_chart(visualization)}{grid}</div>'
