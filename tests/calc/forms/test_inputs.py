import pytest

from tests.support import (
    calculate_values,
    get_input_error,
)

SALVO = "heavy-missile-salvo"


def test_an_invalid_value_is_an_error_only_while_its_field_is_used():
    assert calculate_values(SALVO, {"screen": "x", "count": 1, "pds": 0})["mean_damage"] == 7
    assert get_input_error(SALVO, {"screen": "x", "missile": "emp"}).field == "screen"


@pytest.mark.parametrize(
    ("inputs", "field", "expected_text"),
    [
        ({"count-3": 1}, "count-3", "no row 2"),
        ({"count-2": "x"}, "count-2", "not a number"),
        ({f"count-{n}": 1 for n in range(2, 32)}, "count-31", "at most 30 rows"),
        ({"count": 150, "count-2": 51}, "count-2", "0 to 50"),
        ({"count": 1, "count-1": 2}, "count", "twice"),
        ({"hull-2": 1}, "“hull-2”", "no such input"),
    ],
)
def test_an_invalid_row_is_reported_at_its_input(inputs, field, expected_text):
    error = get_input_error(SALVO, inputs)
    assert error.field == field
    assert expected_text in error.message


def test_thirty_rows_of_one_missile_equal_one_row_of_thirty():
    rows = {"count": 1} | {f"Count_{n}": 1 for n in range(2, 31)}
    assert calculate_values(SALVO, rows) == calculate_values(SALVO, {"count": 30})
