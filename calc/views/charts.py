"""The charts of a single result, as SVG."""

from calc.results import LineChart, OddsChart
from calc.text.formatting import format_number, format_percent
from calc.views.html import Html
from calc.views.summary import list_totals
from calc.views.svg import (
    BOTTOM,
    LEFT,
    RIGHT,
    TOP,
    compute_chart_height,
    compute_ticks,
    format_tick,
    render_axes,
    render_svg,
    render_text,
)

MAX_BAR_COUNT = 48


def render_odds_chart(odds: OddsChart) -> Html:
    totals = odds.distribution
    bins = _compute_bins(odds)
    caption = f"{odds.title}: the chance of each total"
    if bins.step > totals.stride:
        caption += f", in bands of {bins.step:,}"
    if odds.threshold is not None:
        caption += f". Solid bars are {odds.threshold:,} or more"
    weights = [
        totals.get_weight_below(start + bins.step) - totals.get_weight_below(start)
        for start in bins
    ]
    max_weight, pitch = max(weights), (RIGHT - LEFT) / len(bins)
    paths = {False: "", True: ""}
    for index, (start, weight) in enumerate(zip(bins, weights, strict=True)):
        height = (BOTTOM - TOP) * (weight / max_weight)
        left = LEFT + pitch * (index + 0.1)
        is_marked = odds.threshold is not None and start >= odds.threshold
        paths[is_marked] += f"M{left:.1f} {BOTTOM}v-{height:.1f}h{pitch * 0.8:.1f}v{height:.1f}z"
    labels, min_label_x = [], 0.0
    for index, start in enumerate(bins):
        x = LEFT + pitch * (index + 0.5)
        if weights[index] and x >= min_label_x:
            labels.append(render_text(x, BOTTOM + 13, format_number(totals.find_next_total(start))))
            min_label_x = x + 7 * len(format_number(bins[-1])) + 14
    body = (
        t'<path d="{paths[False]}" fill-opacity=".25" stroke="currentColor" stroke-width=".3"/>'
        t'<path class="mark" d="{paths[True]}"/>{labels}'
        t"{render_text(LEFT - 4, TOP + 4, format_percent(max_weight, totals.total_weight), 'end')}"
        t"{render_text(LEFT - 4, BOTTOM, '0%', 'end')}{render_axes(caption)}"
    )
    description = (
        f"Bar chart of {odds.title}: from {totals.minimum:,} to {totals.maximum:,}, "
        f"with an even chance of {totals.get_upper_quantile(1, 2):,} or more."
    )
    return render_svg(description, compute_chart_height(caption), body)


def _compute_bins(odds: OddsChart) -> range:
    """The lowest total of each bar. The invisible tails of a long distribution are omitted."""
    totals, stride = odds.distribution, odds.distribution.stride
    low, high = totals.minimum, totals.maximum
    if list_totals(totals, MAX_BAR_COUNT) is None:
        low, high = totals.get_upper_quantile(9999, 10_000), totals.get_upper_quantile(1, 10_000)
    width = stride * ((high - low) // stride // MAX_BAR_COUNT + 1)
    if odds.threshold is not None and low < odds.threshold <= high + width:
        first_marked = odds.threshold + (low - odds.threshold) % stride
        low -= (low - first_marked) % width  # so that no bin straddles the threshold
    return range(low, high + 1, width)


def render_line_chart(plot: LineChart) -> Html:
    points = [(float(x), float(y)) for x, y in plot.points]
    marked_point = float(plot.marked_point[0]), float(plot.marked_point[1])
    max_x, max_y = (max(axis) or 1 for axis in zip(*points, marked_point, strict=True))

    def project_point(x: float, y: float) -> tuple[float, float]:
        return LEFT + (RIGHT - LEFT) * x / max_x, BOTTOM - (BOTTOM - TOP) * y / max_y

    line = " ".join("{:.1f},{:.1f}".format(*project_point(*point)) for point in points)
    x, y = project_point(*marked_point)
    x_text, y_text = map(format_number, plot.marked_point)
    if x > (LEFT + RIGHT) / 2:
        label = render_text(x - 7, y - 4, y_text, "end")
    else:
        label = render_text(x + 8, min(y + 13, BOTTOM - 3), y_text, "start")
    x_ticks = [
        render_text(project_point(tick, 0)[0], BOTTOM + 13, format_tick(tick))
        for tick in compute_ticks(0, max_x)
    ]
    y_ticks = [
        render_text(LEFT - 4, project_point(0, tick)[1] + 3, format_tick(tick), "end")
        for tick in compute_ticks(0, max_y)
    ]
    caption = f"{plot.title} against {plot.x_label}"
    body = (
        t'<polyline points="{line}" fill="none" stroke="currentColor" stroke-width="1.5"/>'
        t'<path d="M{x:.1f} {BOTTOM}V{y:.1f}H{LEFT}" fill="none" stroke="currentColor" '
        t'stroke-width=".5" stroke-dasharray="3"/>'
        t'<circle class="mark" cx="{x:.1f}" cy="{y:.1f}" r="4.5"/>'
        t"{label}{x_ticks}{y_ticks}{render_axes(caption)}"
    )
    description = f"Plot of {caption}, marked at {y_text} for {x_text}."
    return render_svg(description, compute_chart_height(caption), body)
