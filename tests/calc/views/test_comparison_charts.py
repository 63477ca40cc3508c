import re
from xml.etree.ElementTree import fromstring

import pytest

from calc.dice.distributions import ExplicitDistribution
from calc.forms.evaluation import Answer
from calc.results import (
    Comparison,
    ComparisonCase,
    OddsChart,
    Result,
    Value,
)
from calc.views import answer as answer_view
from calc.views.comparison_charts import render_comparison_charts
from calc.views.links import Links
from calc.views.summary import create_comparison_grid

LINKS = Links("../", "game", "calculator", "page#rule", {"table": "game/page/"})
SKEWED_ODDS = OddsChart("Damage", ExplicitDistribution({1: 1, 2: 2, 3: 5}), threshold=3)
SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


def create_case(input_text, damage, **fields):
    return ComparisonCase(
        input_text,
        input_text,
        [Value("damage", "Damage", damage), Value("hits", "Hits", 1)],
        **fields,
    )


def test_an_invalid_case_breaks_the_line_and_shows_its_message():
    cases = [
        create_case("1", 10),
        create_case("2", 20),
        ComparisonCase("3", "3", explanation="Too far."),
        create_case("4", 40),
    ]
    comparison = Comparison("range", "Range", True, cases, {"tons": "5"})
    assert create_comparison_grid(comparison).rows[1:3] == [
        ["2", "20", "1", ""],
        ["3", "—", "—", "Too far."],
    ]
    line = fromstring(render_comparison_charts(comparison))[0].get("d")
    assert re.findall("[ML]", line) == ["M", "L", "M"]
    body = answer_view.render_body(Answer(Result([], visualizations=[comparison]), [], {}), LINKS)
    assert 'href="../calculators/calculator/?tons=5&amp;range=2"' in body


def test_bar_lengths_are_proportional_and_distributions_are_overlaid():
    higher = OddsChart("Damage", ExplicitDistribution({5: 1, 9: 1}))
    cases = [create_case("small", 10, odds=SKEWED_ODDS), create_case("large", 40, odds=higher)]
    chart, overlay = fromstring(
        f"<div>{render_comparison_charts(Comparison('size', 'Size', False, cases, {}))}</div>"
    )
    small, large = (
        float(end) - float(start)
        for start, end in re.findall(r"M([\d.]+) \d+H([\d.]+)", chart[0].get("d"))
    )
    assert small / large == pytest.approx(1 / 4, abs=0.01)
    assert "small, 3; large, 9" in overlay.get("aria-label")
    curve = overlay.find(f"{SVG_NAMESPACE}path").get("d")
    top, *heights, baseline = map(float, re.findall(r"V([\d.]+)", curve))
    assert [(baseline - height) / (baseline - top) for height in heights] == pytest.approx(
        [7 / 8, 5 / 8]
    )
