"""An SVG drawing surface. One unit is one pixel on a 360 px phone.

Everything is in the text colour, and styles differ in more than hue, to suit dark mode and print.
"""

from collections.abc import Sequence
from math import atan2, degrees
from typing import NamedTuple

from calc.views.html import Html, render_html

WIDTH = 328
FONT_SIZE = 12
LINE_HEIGHT = 15
STROKE = 'stroke="currentColor"'

CLEAR = f'fill="none" {STROKE}'
DASHED = f'{CLEAR} stroke-dasharray="3 2"'
PALE = f'fill-opacity=".1" {STROKE}'
STRONG = f'class="strong" fill-opacity=".34" {STROKE}'
SOLID = ""
FAINT = f'{CLEAR} stroke-opacity=".25"'

MISSILE = "M11 0L5-3H-6L-10-6-9 0-10 6-6 3H5Z"
SHIP = "M20 0L2-8H-8L-16-14-13-4V4L-16 14-8 8H2Z"
ARROWHEAD = "M0 0L-7-3.5V3.5Z"

Point = tuple[float, float]


class Canvas:
    """`y` is the top of the next appended element, and finally the height of the drawing."""

    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.labels: list[str] = []  # drawn last, so that no shape covers them
        self.y = 2.0

    def draw_text(
        self, x: float, y: float, text: str, anchor: str = "start", bold: bool = False
    ) -> None:
        """`y` is the middle of the line."""
        style = t' font-weight="700"' if bold else t""
        if anchor != "start":
            style += t' text-anchor="{anchor}"'
        self.labels.append(render_html(t'<text x="{x:.1f}" y="{y + 4:.1f}"{style}>{text}</text>'))

    def draw_wrapped_text(
        self,
        x: float,
        top: float,
        max_width: float,
        text: str,
        anchor: str = "start",
        bold: bool = False,
    ) -> float:
        """Wraps `text` at `max_width`, and returns the y of the bottom of the last line."""
        for line in wrap_text(text, max_width, bold):
            self.draw_text(x, top + LINE_HEIGHT / 2, line, anchor, bold)
            top += LINE_HEIGHT
        return top

    def append_paragraph(self, text: str, x: float = 0, bold: bool = False) -> None:
        self.y = self.draw_wrapped_text(x, self.y, WIDTH - x, text, bold=bold) + 3

    def draw_rectangle(self, x: float, y: float, width: float, height: float, style: str) -> None:
        self.shapes.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" {style}/>'
        )

    def draw_circle(self, x: float, y: float, radius: float, style: str) -> None:
        self.shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {style}/>')

    def draw_path(self, path_data: str, style: str = CLEAR) -> None:
        self.shapes.append(f'<path d="{path_data}" {style}/>')

    def draw_line(self, *points: Point, style: str = CLEAR) -> None:
        self.draw_path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points), style)

    def draw_arrow(self, *points: Point, style: str = CLEAR) -> None:
        (from_x, from_y), (x, y) = points[-2:]
        self.draw_line(*points, style=style)
        self.draw_symbol(ARROWHEAD, x, y, degrees(atan2(y - from_y, x - from_x)))

    def draw_cross(self, x: float, y: float, half_size: float) -> None:
        for offset in (half_size, -half_size):
            self.draw_line((x - half_size, y - offset), (x + half_size, y + offset))

    def draw_symbol(
        self,
        shape: str,
        x: float,
        y: float,
        rotation: float = 0,
        style: str = SOLID,
        scale: float = 1,
    ) -> None:
        """Shapes point to the right at `rotation` 0, which is in degrees clockwise."""
        transform = f"translate({x:.1f} {y:.1f}) rotate({rotation:.0f}) scale({scale:g})"
        self.draw_path(shape, f'transform="{transform}" {style}')

    def draw_stacked_bar(
        self, x: float, scale: float, segments: Sequence[tuple[float, str, str]]
    ) -> float:
        """Each segment is a size, a style and a label, shown if it fits. Returns the end's x."""
        for size, style, label in segments:
            if size > 0:
                self.draw_rectangle(x, self.y, size * scale, 18, style)
                if label and estimate_text_width(label) < size * scale:
                    self.draw_text(x + size * scale / 2, self.y + 9, label, "middle")
                x += size * scale
        return x

    def append_legend(self, *entries: tuple[str, str]) -> None:
        """Each entry is a style and its label."""
        x = 1.0
        for style, label in entries:
            if x > 1 and x + 17 + estimate_text_width(label) > WIDTH:
                x, self.y = 1, self.y + 19
            self.draw_rectangle(x, self.y + 1, 12, 12, style)
            self.draw_text(x + 17, self.y + 7, label)
            x += estimate_text_width(label) + 29
        self.y += 22

    def render_svg(self, description: str) -> str:
        content = Html("".join(self.shapes + self.labels))
        return render_html(
            t'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {self.y:.0f}" '
            t'role="img" aria-label="{description}" fill="currentColor" '
            t'font-size="{FONT_SIZE}">{content}</svg>'
        )


class Diagram(NamedTuple):
    """`caption` gives the lesson. `description` is a full text alternative."""

    title: str
    caption: str
    canvas: Canvas
    description: Sequence[str]


def estimate_text_width(text: str, bold: bool = False) -> float:
    """The reader's font is unknown, so this allows for one of the widest, DejaVu Sans."""
    return FONT_SIZE * (1.14 if bold else 1) * sum(map(_estimate_em_width, text))


def wrap_text(text: str, max_width: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and estimate_text_width(f"{lines[-1]} {word}", bold) <= max_width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _estimate_em_width(character: str) -> float:
    if character in "fijlrtI.,:;'()/- ":
        return 0.35
    if character in "mwMW%+×÷=":
        return 0.92
    return 0.7 if character.isupper() else 0.63
