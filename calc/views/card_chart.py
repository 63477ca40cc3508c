"""The bar chart on a card. All of a game's cards share one scale."""

from collections.abc import Iterable
from math import ceil, log10
from string.templatelib import Template
from typing import NamedTuple

from calc.cards.model import BarChart, Card
from calc.text.formatting import format_number
from calc.views.svg import compute_ticks, format_tick, render_text

WIDTH, LEFT, RIGHT = 320, 96, 256
ROW_HEIGHT, BAR_HEIGHT = 18, 10
MAX_TICK_COUNT = 4


class Scale(NamedTuple):
    """A logarithmic scale starts at 1, and a linear one at 0."""

    maximum: float
    is_logarithmic: bool

    def get_x(self, value: float) -> float:
        if self.is_logarithmic:
            return LEFT + (RIGHT - LEFT) * log10(max(value, 1)) / log10(self.maximum)
        return LEFT + (RIGHT - LEFT) * value / self.maximum

    def list_ticks(self) -> list[float]:
        if not self.is_logarithmic:
            return compute_ticks(0, self.maximum, MAX_TICK_COUNT + 1)
        decade_count = round(log10(self.maximum))
        return [10**n for n in range(0, decade_count + 1, ceil(decade_count / MAX_TICK_COUNT))]


def create_scale(cards: Iterable[Card], *, is_logarithmic: bool) -> Scale:
    values = [value for card in cards if card.chart for _, value in card.chart.bars]
    maximum = float(max([10, *values]))
    return Scale(10 ** ceil(log10(maximum)) if is_logarithmic else maximum, is_logarithmic)


def render_bar_chart(chart: BarChart, scale: Scale) -> Template:
    bottom = ROW_HEIGHT * len(chart.bars)
    shapes = [
        t'<path d="M{scale.get_x(tick):.1f} 0V{bottom}" stroke="currentColor" opacity=".2"/>'
        t'<g font-size="10">{render_text(scale.get_x(tick), bottom + 11, format_tick(tick))}</g>'
        for tick in scale.list_ticks()
    ]
    texts = [(label, format_number(value, 1)) for label, value in chart.bars]
    for index, ((label, text), (_, value)) in enumerate(zip(texts, chart.bars, strict=True)):
        top, width = ROW_HEIGHT * index + 4, max(scale.get_x(float(value)) - LEFT, 2)
        shapes.append(
            t'<rect x="{LEFT}" y="{top}" width="{width:.1f}" height="{BAR_HEIGHT}" rx="2" '
            t'fill="#666"/>{render_text(0, top + 9, label, "start")}'
            t"{render_text(WIDTH, top + 9, text, 'end')}"
        )
    description = f"{chart.title}. {'; '.join(map(': '.join, texts))}"
    note = "log scale" if scale.is_logarithmic else ""
    return (
        t'<p class="card-label" data-search-exclude>{chart.title} <small>{note}</small></p>'
        t'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 14}" role="img" '
        t'aria-label="{description}" fill="currentColor" font-size="12">{shapes}</svg>'
    )
