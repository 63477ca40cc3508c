from fractions import Fraction

import pytest

from calc import InputError, calculate
from calc.forms.fields import Bounded, Count, Number
from calc.text.errors import ValidationError
from tests.support import (
    CALCULATORS,
    RULES,
)


def parse_size(text, unit="", label="Size", **options):
    return Number("size", label, minimum=-100, maximum=10**6, unit=unit, **options).read_value(
        text, RULES["dice"]
    )


@pytest.mark.parametrize(
    ("text", "unit", "label", "expected"),
    [
        ('8"', "inches", "Distance", 8),
        ("8 in.", "inches", "Distance", 8),
        ("1 inch", "inches", "Distance", 1),
        ("7 m3", "m³", "Missile", 7),
        ("400 dt", "tons", "Target", 400),
        ("400 dTons", "tons", "Target", 400),
        ("5000 MDC", "", "Target M.D.C.", 5000),
        ("TL12", "", "TL", 12),
        ("TL-12", "", "TL", 12),
        ("2G", "", "Target G", 2),
        ("Cr180,000", "Cr", "Price", 180_000),
        ("-$5", "$", "Price", -5),
        ("1 1/2", "", "Speed", Fraction(3, 2)),
        ("-1½", "", "Speed", Fraction(-3, 2)),
        ("½", "", "Speed", Fraction(1, 2)),
        (".5", "", "Speed", Fraction(1, 2)),
        ("10k", "tons", "Ship", 10_000),
        ("2.5K tons", "tons", "Ship", 2500),
        ("10kt", "KT", "Rating", 10),
        ("=1,050", "", "Damage", 1050),
        ("5 metres", "m", "Altitude", 5),
    ],
)
def test_a_number_may_have_the_unit_of_its_field(text, unit, label, expected):
    assert parse_size(text, unit, label) == expected


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        *(("5mm", "m"), ("5km", "m"), ("5 ms", "m"), ("5m", "miles"), ("5M", "tons")),
        *(("10kt", "tons"), ("8+", ""), ("1 2", ""), ("1 3/2", ""), ("2-3", ""), ("5²", "")),
    ],
)
def test_any_other_unit_is_rejected(text, unit):
    with pytest.raises(ValidationError):
        parse_size(text, unit)


def test_a_unit_alias_is_accepted():
    assert parse_size("8+", unit_aliases=("+",)) == 8


def test_a_field_that_allows_negatives_has_a_keyboard_with_a_minus():
    signed_fields = [
        field
        for calculator in CALCULATORS.values()
        for field in calculator.fields
        if isinstance(field, Bounded) and field.minimum < 0
    ]
    assert {field.input_mode for field in signed_fields} == {"text"}
    assert Count("count", "Count", maximum=9).input_mode == "numeric"


def test_an_ambiguous_number_names_the_cause():
    with pytest.raises(InputError, match=r"thousands or decimals\. Write 1200 or 1\.2\."):
        calculate(RULES, "kinetic-damage", {"tons": "1.200"})
