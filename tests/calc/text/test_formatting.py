from fractions import Fraction

import pytest

from calc.text.formatting import format_number_near_threshold, format_with_unit


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        ("1", "miles (1.6 km)", "1 mile (1.6 km)"),
        ("2", "miles", "2 miles"),
        ("1", "inches", "1 inch"),
        ("+1", "levels", "+1 level"),
        ("1", "bands per turn", "1 band per turn"),
        ("1", "mass", "1 mass"),
        ("1", "or less", "1 or less"),
    ],
)
def test_a_unit_is_singular_for_one(text, unit, expected):
    assert format_with_unit(text, unit) == expected


def test_a_number_is_never_rounded_to_a_threshold():
    texts = [
        format_number_near_threshold(Fraction(n), 1000)
        for n in ("999.9996", "1000", "1000.004", "12.3456")
    ]
    assert texts == ["999.9996", "1,000", "1,000.004", "12.35"]
