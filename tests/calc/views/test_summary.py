from calc import calculate
from calc.dice.distributions import ExplicitDistribution
from calc.results import (
    OddsChart,
)
from calc.views.summary import create_odds_grid
from tests.support import RULES

SKEWED_ODDS = OddsChart("Damage", ExplicitDistribution({1: 1, 2: 2, 3: 5}), threshold=3)


def calculate_odds(roll, **inputs):
    return calculate(RULES, "dice", {"roll": roll, **inputs}).result.visualizations[0]


def test_the_odds_grid_has_exact_and_cumulative_chances():
    assert create_odds_grid(SKEWED_ODDS).rows == [
        (1, "12.5%", "100%"),
        (2, "25%", "87.5%"),
        (3, "62.5%", "62.5%"),
    ]


def test_the_title_of_a_grid_that_omits_totals_says_selected():
    assert "selected" not in create_odds_grid(calculate_odds("4D6")).title
    grid = create_odds_grid(calculate_odds("D%"))
    assert "selected" in grid.title
    assert (51, "1%", "50%") in grid.rows
