from random import Random

import pytest

from calc import calculate
from calc.results import OddsChart
from tests.support import (
    RULES,
)


@pytest.mark.parametrize("seed", range(10))
def test_weights_are_symmetric_and_sum_to_the_outcome_count(seed):
    random = Random(seed)
    count, sides = random.randint(50, 400), random.choice((4, 6, 10))
    [odds] = calculate(RULES, "dice", {"roll": f"{count}D{sides}"}).result.visualizations
    assert isinstance(odds, OddsChart)
    weights = [odds.distribution.get_weight(total) for total in range(count, count * sides + 1)]
    assert sum(weights) == sides**count
    assert weights == weights[::-1]
