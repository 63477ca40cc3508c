"""What the home page's templates need: each game's picture, and one calculated answer."""

from typing import NamedTuple

from markdown.extensions.toc import slugify

from build_tools.diagrams.emblems import render_emblem
from calc import calculate
from calc.results import OddsChart
from calc.rules.tables import Game
from calc.views.answer import render_headline
from calc.views.charts import render_odds_chart
from calc.views.html import Html, render_html
from calc.views.links import Links

MAX_VALUE_COUNT = 2  # as many as fit on one line of a phone


class SampleAnswer(NamedTuple):
    headline: Html
    chart: Html
    url: str  # of the calculator, with the same inputs


def calculate_sample(
    game: Game, calculator_id: str, inputs: dict[str, str], first_value_name: str = ""
) -> SampleAnswer:
    result = calculate({game["id"]: game}, calculator_id, inputs).result
    headline = sorted(result.headline, key=lambda value: value.name != first_value_name)
    result = result._replace(headline=headline[:MAX_VALUE_COUNT])
    charts = [render_odds_chart(v) for v in result.visualizations if isinstance(v, OddsChart)]
    url = Links("", game["id"], calculator_id, "", {}).get_calculator_url(calculator_id, inputs)
    return SampleAnswer(render_headline(result), render_html(charts[:1]), url)


TEMPLATE_GLOBALS = {
    "calculate_sample": calculate_sample,
    "render_emblem": render_emblem,
    "slugify": slugify,
}
