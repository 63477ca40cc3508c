"""The charts of a comparison: each value across the cases, and their distributions overlaid."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from string.templatelib import Template

from calc.results import Comparison, ComparisonCase, OddsChart, Value
from calc.views.html import Html, render_html
from calc.views.summary import has_varying_value, select_columns
from calc.views.svg import (
    BOTTOM,
    LEFT,
    LINE_HEIGHT,
    RIGHT,
    TOP,
    compute_chart_height,
    compute_ticks,
    format_tick,
    render_axes,
    render_svg,
    render_text,
)

MAX_CHART_COUNT = 3
BAR_PITCH = 27
SAMPLE_COUNT = 40
# Curves differ in dash pattern as well as colour, for print and for colour-blind users.
DASH_PATTERNS = ("none", "7 3", "2 2", "9 3 2 3", "4 5", "1 4")
Scale = Callable[[float], float]


def render_comparison_charts(comparison: Comparison) -> Html:
    render_chart = _render_line_chart if comparison.is_range else _render_bar_chart
    columns = [
        column
        for column in select_columns(comparison)
        if has_varying_value(comparison.cases, column.identity)
        and sum(_get_plotted_value(case, column) is not None for case in comparison.cases) > 1
    ]
    charts = [render_chart(comparison, column) for column in columns[:MAX_CHART_COUNT]]
    return render_html([charts, _render_odds_overlay(comparison)])


def _get_plotted_value(case: ComparisonCase, column: Value) -> float | None:
    value = case.values.get(column.identity)
    if value is None or isinstance(value.datum, bool | str | None):
        return None
    return float(value.datum) * (100 if column.is_chance else 1)


def _create_scale(low: float, high: float, start: float, end: float) -> Scale:
    return lambda number: start + (end - start) * (number - low) / (high - low or 1)


def _create_frame(
    x_range: tuple[float, float], y_range: tuple[float, float], unit: str
) -> tuple[Scale, Scale, list[Template]]:
    """The scale of each axis, and the tick labels of both."""
    scale_x, scale_y = _create_scale(*x_range, LEFT, RIGHT), _create_scale(*y_range, BOTTOM, TOP)
    ticks = [
        render_text(scale_x(tick), BOTTOM + 13, format_tick(tick))
        for tick in compute_ticks(*x_range)
    ]
    ticks += [
        render_text(LEFT - 4, scale_y(tick) + 3, format_tick(tick) + unit, "end")
        for tick in compute_ticks(*y_range, 5)
    ]
    return scale_x, scale_y, ticks


def _render_line_chart(comparison: Comparison, column: Value) -> Html:
    points = [
        (float(Fraction(case.input_text)), _get_plotted_value(case, column))
        for case in comparison.cases
    ]
    y_values = [0, *(y for _, y in points if y is not None)]
    x_range, y_range = (points[0][0], points[-1][0]), (min(y_values), max(y_values))
    scale_x, scale_y, ticks = _create_frame(x_range, y_range, "%" if column.is_chance else "")
    path, dots, command = "", "", "M"
    for x, y in points:
        if y is not None:
            path += f"{command}{scale_x(x):.1f} {scale_y(y):.1f}"
            dots += f"M{scale_x(x):.1f} {scale_y(y):.1f}h0"
        command = "M" if y is None else "L"  # a case with no value breaks the line
    caption = f"{column.label} against {comparison.label}"
    body = (
        t'<path d="{path}" fill="none" stroke="currentColor"/>'
        t'<path class="line-1" d="{dots}" stroke="currentColor" stroke-width="4" '
        t'stroke-linecap="round"/>{ticks}{render_axes(caption)}'
    )
    description = f"Plot of {caption}. The table has its figures."
    return render_svg(description, compute_chart_height(caption), body)


def _render_bar_chart(comparison: Comparison, column: Value) -> Html:
    lengths = [_get_plotted_value(case, column) for case in comparison.cases]
    x_values = [0, *(length for length in lengths if length is not None)]
    scale_x = _create_scale(min(x_values), max(x_values), 2, RIGHT)
    bars, labels = "", [render_text(2, 12, f"{column.label}, by {comparison.label}", "start")]
    for index, (case, length) in enumerate(zip(comparison.cases, lengths, strict=True), 1):
        y = 4 + BAR_PITCH * index
        value_text = "—" if length is None else case.values[column.identity].shown
        labels.append(render_text(2, y, f"{case.label}: {value_text}", "start"))
        if length is not None:
            bars += f"M{scale_x(0):.1f} {y + 3}H{scale_x(length):.1f}v8H{scale_x(0):.1f}z"
    description = f"Bar chart of {column.label} by {comparison.label}. The table has its figures."
    height = BAR_PITCH * len(lengths) + 18
    return render_svg(description, height, t'<path class="mark" d="{bars}"/>{labels}')


def _render_odds_overlay(comparison: Comparison) -> Html | None:
    curves = _list_comparable_odds(comparison.cases)
    if len(curves) < 2:
        return None
    low = min(odds.distribution.get_upper_quantile(999, 1000) for _, odds in curves)
    highs = [odds.distribution.get_upper_quantile(1, 1000) for _, odds in curves]
    if low == max(highs):
        return None
    caption = f"{curves[0][1].title}: the chance of at least each total"
    legend_top = compute_chart_height(caption)
    scale_x, scale_y, elements = _create_frame((low, max(highs)), (0, 100), "%")
    for index, ((label, odds), high) in enumerate(zip(curves, highs, strict=True)):
        totals = odds.distribution
        start = totals.get_upper_quantile(999, 1000)
        step = totals.stride * ((high - start) // totals.stride // SAMPLE_COUNT + 1)
        path = f"M{scale_x(low):.1f} {scale_y(100):.1f}"
        segment = "V{1:.1f}H{0:.1f}" if step == totals.stride else "L{0:.1f} {1:.1f}"
        for total in (*range(start, high, step), high):
            chance = 100 - 100 * (totals.get_weight_below(total) / totals.total_weight)
            path += segment.format(scale_x(total), scale_y(chance))
        legend_y = legend_top + 10 + LINE_HEIGHT * index
        path += f"V{BOTTOM}M{LEFT} {legend_y - 4}h30"
        elements.append(
            t'<path class="line-{index + 1}" d="{path}" fill="none" stroke="currentColor" '
            t'stroke-width="1.8" stroke-dasharray="{DASH_PATTERNS[index]}"/>'
        )
        elements.append(render_text(LEFT + 36, legend_y, f"{comparison.label}: {label}", "start"))
    medians = "; ".join(
        f"{label}, {odds.distribution.get_upper_quantile(1, 2):,}" for label, odds in curves
    )
    description = f"{caption}. The total with an even chance, by {comparison.label}: {medians}."
    height = legend_top + LINE_HEIGHT * len(curves) + 2
    return render_svg(description, height, t"{elements}{render_axes(caption)}")


def _list_comparable_odds(cases: Sequence[ComparisonCase]) -> list[tuple[str, OddsChart]]:
    """Only distributions of the same quantity, because they share an axis."""
    curves = [(case.label, case.odds) for case in cases if case.odds]
    return [(label, odds) for label, odds in curves if odds.title == curves[0][1].title]
