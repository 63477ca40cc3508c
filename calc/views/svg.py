"""The elements that all charts share. They use the text colour, to suit dark mode and print."""

from math import ceil, floor, log10
from string.templatelib import Template
from textwrap import wrap

from calc.views.html import Html, render_html

WIDTH, LINE_HEIGHT = 340, 14
CAPTION_LINE_LENGTH = 54
LEFT, RIGHT, TOP, BOTTOM = 44, 322, 14, 118
MAGNITUDE_SUFFIXES = ((10**9, "bn"), (10**6, "m"), (10**4, "k"))


def compute_ticks(low: float, high: float, max_count: int = 6) -> list[float]:
    """Round numbers from `low` to `high`."""
    if low == high:
        return [low]
    unit = 10.0 ** floor(log10((high - low) / max_count))
    step = next(unit * size for size in (1, 2, 5, 10) if (high - low) / (unit * size) <= max_count)
    return [n * step for n in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]


def format_tick(number: float) -> str:
    """Abbreviates a large number to fit an axis."""
    for threshold, suffix in MAGNITUDE_SUFFIXES:
        if abs(number) >= threshold:
            return f"{number / (1000 if suffix == 'k' else threshold):,g}{suffix}"
    return f"{number:,g}"


def render_axes(caption: str) -> Template:
    lines = [
        render_text(WIDTH / 2, BOTTOM + LINE_HEIGHT * line_number, line)
        for line_number, line in enumerate(_wrap_caption(caption), start=2)
    ]
    return t'<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="currentColor"/>{lines}'


def compute_chart_height(caption: str) -> int:
    return BOTTOM + LINE_HEIGHT * (1 + len(_wrap_caption(caption))) + 4


def _wrap_caption(caption: str) -> list[str]:
    return wrap(caption, CAPTION_LINE_LENGTH, break_on_hyphens=False)


def render_text(x: float, y: float, content: str, anchor: str = "middle") -> Template:
    return t'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{content}</text>'


def render_svg(description: str, height: int, body: Template) -> Html:
    return render_html(
        t'<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 {WIDTH} {height}" '
        t'role="img" aria-label="{description}" fill="currentColor" font-size="11">{body}</svg>'
    )
