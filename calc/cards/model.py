"""A card, and the presenter with which a game describes its missiles."""

from collections.abc import Callable, Iterable, Sequence
from string.templatelib import Template
from typing import Any, NamedTuple

from calc.cards.figures import Figure
from calc.results import CalculatorLink
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact

MAX_BAR_COUNT = 5


class Statistic(NamedTuple):
    label: str
    figure: Figure
    note: str = ""


class RuleLine(NamedTuple):
    label: str
    rule: str  # page#heading
    text: Template  # each interpolation is a `Figure` or a string


class BarChart(NamedTuple):
    title: str
    bars: Sequence[tuple[str, Exact]]


class Card:
    def __init__(self, card_id: str, name: str) -> None:
        self.id = card_id
        self.name = name
        self.category = ""
        self.statistics: list[Statistic] = []
        self.chart: BarChart | None = None
        self.options: dict[str, list[Statistic]] = {}  # warheads or models, by their heading
        self.rule_lines: list[RuleLine] = []
        self.calculator_links: list[CalculatorLink] = []
        self.has_house_rules = False
        self.error = ""  # why it is incomplete under the house rules in force

    def add_statistic(self, label: str, figure: Figure, note: str = "") -> None:
        self.statistics.append(Statistic(label, figure, note))

    def add_option(self, heading: str, label: str, figure: Figure, note: str = "") -> None:
        self.options.setdefault(heading, []).append(Statistic(label, figure, note))

    def add_rule(self, label: str, rule: str, text: Template) -> None:
        self.rule_lines.append(RuleLine(label, rule, text))

    def add_link(self, label: str, calculator_id: str, **inputs: str) -> None:
        self.calculator_links.append(CalculatorLink(label, calculator_id, inputs))


class CardSource(NamedTuple):
    id: str
    name: str
    fill_card: Callable[[Card, RuleSet, str], None]
    key: str = ""  # the row that is passed to `fill_card`


class CardPresenter(NamedTuple):
    list_sources: Callable[[RuleSet], Iterable[CardSource]]
    get_card_id: Callable[[Any], str]  # takes a salvo's flight
    has_logarithmic_scale: bool = False


def sample_evenly[T](items: Sequence[T], max_count: int = MAX_BAR_COUNT) -> Sequence[T]:
    """Includes the first item and the last."""
    if len(items) <= max_count:
        return items
    return [items[round(n * (len(items) - 1) / (max_count - 1))] for n in range(max_count)]


def join_phrases(phrases: Sequence[Template], separator: str = ", ") -> Template:
    return sum((Template(separator) + phrase for phrase in phrases[1:]), phrases[0])
