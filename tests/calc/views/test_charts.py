import re
from itertools import takewhile
from xml.etree.ElementTree import fromstring

import pytest

from calc import calculate
from calc.dice.distributions import ExplicitDistribution
from calc.results import (
    LineChart,
    OddsChart,
)
from calc.views.charts import render_line_chart, render_odds_chart
from tests.support import RULES

SKEWED_ODDS = OddsChart("Damage", ExplicitDistribution({1: 1, 2: 2, 3: 5}), threshold=3)
SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


def parse_bars(path):
    """The x, baseline y and signed height of each bar."""
    return [tuple(map(float, bar)) for bar in re.findall(r"M([\d.]+) ([\d.]+)v(-?[\d.]+)", path)]


def list_labels(chart):
    return [text.text for text in fromstring(chart).iter(f"{SVG_NAMESPACE}text")]


def calculate_odds(roll, **inputs):
    return calculate(RULES, "dice", {"roll": roll, **inputs}).result.visualizations[0]


def test_bar_heights_are_proportional_and_bars_from_the_threshold_are_marked():
    plain, marked = (
        parse_bars(path.get("d")) for path in fromstring(render_odds_chart(SKEWED_ODDS))[:2]
    )
    (left, baseline, one), (middle, _, two), (right, _, five) = *plain, *marked
    assert len(marked) == 1
    assert left < middle < right
    assert 0 < baseline + five < baseline
    assert (one / five, two / five) == pytest.approx((1 / 5, 2 / 5), abs=0.01)


@pytest.mark.parametrize(
    ("roll", "possible"),
    [
        ("D%", range(1, 101)),
        ("1D60x10+5", range(15, 606, 10)),
        ("D66", [tens + units for tens in range(10, 70, 10) for units in range(1, 7)]),
        ("1d6x10000+1d6", [a + b for a in range(10_000, 70_000, 10_000) for b in range(1, 7)]),
    ],
)
@pytest.mark.parametrize("threshold", [None, 50, 51, 52])
def test_a_chart_labels_only_possible_totals(roll, possible, threshold):
    labels = list_labels(render_odds_chart(calculate_odds(roll, **{"at-least": threshold})))
    texts = list(takewhile(lambda label: label.replace(",", "").isdigit(), labels))
    assert len(texts) > 2
    assert {int(label.replace(",", "")) for label in texts} <= set(possible)


def test_the_marked_point_is_on_the_line():
    chart = fromstring(
        render_line_chart(LineChart("Damage", "speed", [(0, 0), (1, 30), (2, 40)], (1, 30)))
    )
    start, middle, end = (
        tuple(map(float, point.split(","))) for point in chart[0].get("points").split()
    )
    circle = chart.find(f"{SVG_NAMESPACE}circle")
    assert (float(circle.get("cx")), float(circle.get("cy"))) == middle
    assert start[0] < middle[0] < end[0]
    assert (start[1] - middle[1]) / (start[1] - end[1]) == pytest.approx(3 / 4, abs=0.01)
