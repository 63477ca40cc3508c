from fractions import Fraction
from xml.etree.ElementTree import fromstring

from calc import as_data
from calc.dice.distributions import ExplicitDistribution
from calc.dice.rollers import RollRecord
from calc.forms.evaluation import Answer
from calc.results import (
    CalculatorLink,
    Comparison,
    ComparisonCase,
    Grid,
    LineChart,
    OddsChart,
    Result,
    RingChart,
    Value,
)
from calc.rules.trace import Step
from calc.views import answer as answer_view
from calc.views.links import Links
from calc.views.terminal import format_answer

LINKS = Links("../", "game", "calculator", "page#rule", {"table": "game/page/"})
SKEWED_ODDS = OddsChart("Damage", ExplicitDistribution({1: 1, 2: 2, 3: 5}), threshold=3)


def test_every_text_in_an_answer_is_escaped():
    text = '"><b>&'
    value = Value("name", text, text, text, caveat=text)
    cases = [
        ComparisonCase(
            str(n), text, [Value("v", text, n)], odds=OddsChart(text, SKEWED_ODDS.distribution)
        )
        for n in (1, 2)
    ]
    link = CalculatorLink(text, "other", {text: text})
    visualizations = [
        Grid(text, (text, text * 9), [(text, text * 9)], [link]),
        OddsChart(text, SKEWED_ODDS.distribution),
        LineChart(text, text, [(1, 1)], (1, 1)),
        RingChart(text, text, [(Fraction(1), text)], [(Fraction(1), text)]),
        Comparison(text, text, True, cases, {text: text}),
        Comparison(text, text, False, [*cases, ComparisonCase(text, text, explanation=text)], {}),
    ]
    result = Result([value], [value], [text], visualizations, [link])
    steps = [Step("table", text, text, "table", text, text), Step("ruling", text, text, text)]
    answer = Answer(result, steps, {}, rolls=[RollRecord(text, text, text, text, 1, text)])
    page = fromstring(
        f"<div>{answer_view.render_headline(result)}{answer_view.render_body(answer, LINKS)}</div>"
    )
    assert page.find(".//b") is None
    assert [output.text for output in page.iter("output")] == [text, text]


def test_a_caveat_follows_its_value_in_every_view():
    answer = Answer(Result([Value("mass", "Mass", 1200, "lb", caveat="without fuel")]), [], {})
    assert "".join(
        fromstring(answer_view.render_headline(answer.result))[0][1].itertext()
    ).split() == [*("1,200", "lb", "without", "fuel")]
    assert format_answer(answer).startswith("Mass  1,200 lb (without fuel)")
    assert "without fuel" in answer_view.format_announcement(answer.result)
    assert as_data(answer)["caveats"] == {"mass": "without fuel"}


def test_the_log_groups_dice_by_missile_and_marks_hits():
    rolls = [
        RollRecord("Missile 1", "To hit", "1D6", "5", 5, "hit", True),
        RollRecord("Missile 2", "To hit", "1D6", "2", 2, "miss"),
        RollRecord("Missile 1", "Damage", "2D6", "3 4", 7),
    ]
    _, first, first_items, second, second_items = fromstring(answer_view.render_dice_log(rolls))
    assert (first.text, second.text) == ("Missile 1", "Missile 2")
    assert [
        (item.get("class"), "".join(item.itertext())) for item in (*first_items, *second_items)
    ] == [
        ("success", "To hit (1D6) 5, hit"),
        (None, "Damage (2D6) 3 4 → 7"),
        (None, "To hit (1D6) 2, miss"),
    ]
