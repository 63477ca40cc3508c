from calc import calculate
from tests.support import (
    RULES,
)


def test_a_note_names_a_changed_input_that_is_unused():
    answer = calculate(RULES, "magazine-capacity", {"edition": "book2", "barbettes": 2})
    assert "Barbettes" in answer.notes[-1]
