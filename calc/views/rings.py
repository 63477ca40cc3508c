"""Blast rings, to scale.

Each target has its own radial line, numbered at the rim, so labels never overlap however close
the targets are. Names are in the legend below.
"""

from fractions import Fraction
from math import cos, radians, sin
from string.templatelib import Template

from calc.results import RingChart
from calc.text.formatting import format_number, format_number_near_threshold
from calc.views.html import Html
from calc.views.svg import WIDTH, render_svg, render_text

FONT_SIZE, LINE_HEIGHT = 13, 18
LABEL_MARGIN = 26  # for the target numbers
SMALL_CHART_TARGET_COUNT, SMALL_CHART_RADIUS = 12, 96
TOP_GAP_DEGREES = 24  # kept free of targets on each side of the ring labels
MAX_DISTANCE_RATIO = Fraction(5, 4)  # of the outermost ring, so that far targets do not shrink it
LEGEND_NAME_X = 100
NARROW_CHARACTER_WIDTH = 7.5


def render_ring_chart(chart: RingChart) -> Html:
    is_small = len(chart.targets) <= SMALL_CHART_TARGET_COUNT
    chart_radius = SMALL_CHART_RADIUS if is_small else WIDTH // 2 - LABEL_MARGIN
    outermost = chart.rings[-1][0]
    farthest = max(distance for distance, _ in chart.targets)
    max_distance = max(outermost, min(farthest, outermost * MAX_DISTANCE_RATIO)) or Fraction(1)
    centre_y = chart_radius + LABEL_MARGIN
    circles = _render_circles(chart, chart_radius / max_distance)
    targets = _render_targets(chart, chart_radius, max_distance)
    entries = [("", format_number(radius) + chart.unit, effect) for radius, effect in chart.rings]
    for target_number, (distance, name) in enumerate(chart.targets, 1):
        entries.append((str(target_number), _format_distance(distance, chart), name))
    legend, y = [], 2 * centre_y
    for number, distance_text, label in entries:
        y += LINE_HEIGHT if number != "1" else LINE_HEIGHT + 8
        legend += [
            render_text(22, y, f"{number}." if number else "to", "end"),
            render_text(LEGEND_NAME_X - 10, y, distance_text, "end"),
            render_text(LEGEND_NAME_X, y, _truncate_label(label), "start"),
        ]
    caption = "Distances are to scale; directions are not."
    if farthest > max_distance:
        caption = "To scale, but for hollow marks, which are farther off."
    body = (
        t'<g font-size="{FONT_SIZE}"><g transform="translate({WIDTH // 2} {centre_y})">'
        t"{circles}{targets}</g>{legend}</g>{render_text(WIDTH / 2, y + LINE_HEIGHT + 4, caption)}"
    )
    description = "; ".join(
        f"{label} at {distance}" if number else f"out to {distance}, {label}"
        for number, distance, label in entries
    )
    return render_svg(f"{chart.title}, to scale: {description}.", y + LINE_HEIGHT + 10, body)


def _render_circles(chart: RingChart, scale: Fraction) -> list[Template]:
    elements, last_labelled_size = [], 0.0
    for radius, _ in chart.rings:
        size = float(scale * radius)
        elements.append(
            t'<circle r="{size:.1f}" fill-opacity=".08" stroke="currentColor" stroke-width=".7"/>'
        )
        if size - last_labelled_size >= FONT_SIZE:
            label = format_number(radius) + chart.unit
            elements.append(render_text(0, FONT_SIZE - 1 - size, label))
            last_labelled_size = size
    return elements


def _render_targets(chart: RingChart, chart_radius: int, max_distance: Fraction) -> list[Template]:
    elements, step = [], (360 - 2 * TOP_GAP_DEGREES) / len(chart.targets)
    rim = chart_radius + 6
    for index, (distance, _) in enumerate(chart.targets):
        angle = radians(TOP_GAP_DEGREES + step * (index + 0.5))
        unit_x, unit_y = sin(angle), -cos(angle)
        radius = float(chart_radius * min(distance, max_distance) / max_distance)
        x, y = unit_x * radius, unit_y * radius
        style = t'fill="none" stroke="currentColor"' if distance > max_distance else t'class="mark"'
        label = render_text(unit_x * (rim + 10), unit_y * (rim + 10) + 4.5, str(index + 1))
        elements.append(
            t'<path d="M{x:.1f} {y:.1f}L{unit_x * rim:.1f} {unit_y * rim:.1f}" '
            t'stroke="currentColor" stroke-width=".5" stroke-dasharray="2 2"/>'
            t'<circle {style} cx="{x:.1f}" cy="{y:.1f}" r="4"/>{label}'
        )
    return elements


def _format_distance(distance: Fraction, chart: RingChart) -> str:
    nearest = min((radius for radius, _ in chart.rings), key=lambda radius: abs(radius - distance))
    return format_number_near_threshold(distance, nearest) + chart.unit


def _truncate_label(label: str) -> str:
    """SVG text does not wrap, so character widths are overestimated."""
    remaining_width = float(WIDTH - LEGEND_NAME_X - FONT_SIZE)
    for index, character in enumerate(label):
        is_narrow = character.isascii() and not character.isupper() and character not in "mw@%"
        remaining_width -= NARROW_CHARACTER_WIDTH if is_narrow else FONT_SIZE
        if remaining_width < 0:
            return label[:index] + "…"
    return label
