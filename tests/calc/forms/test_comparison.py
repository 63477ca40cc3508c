import pytest

from calc import as_data, calculate
from tests.support import (
    RULES,
    get_input_error,
)

SALVO = "heavy-missile-salvo"


def get_cases(calculator, **inputs):
    return as_data(calculate(RULES, calculator, inputs))["comparison"]["cases"]


def test_a_selection_is_compared_across_its_options():
    cases = get_cases(SALVO, compare="missile", count=1, pds=0)
    assert [(case["given"], case["values"]["mean_damage"]) for case in cases] == [
        *(("long-lance", "7/2"), ("standard", 7), ("misericorde", "21/2"), ("emp", 0))
    ]
    assert cases[0]["identities"]["mean_damage"] == "damage"


def test_a_range_is_compared_and_an_invalid_case_keeps_its_message():
    cases = get_cases(SALVO, compare="count=49..51", **{"count-2": 150, "armour": 0})
    assert ["values" in case for case in cases] == [True, True, False]
    assert "200 missiles at most" in cases[2]["refused"]


def test_a_long_range_is_sampled_in_round_steps_with_a_note():
    answer = calculate(RULES, SALVO, {"compare": "hull=1..1,000"})
    input_texts = [case["given"] for case in as_data(answer)["comparison"]["cases"]]
    assert input_texts == ["1", *map(str, range(50, 1001, 50))]
    assert "steps of 50" in answer.notes[0]


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"compare": "armour"}, "compare"),
        ({"compare": "seed"}, "compare"),
        ({"compare": "count-2"}, "compare"),
        ({"compare": "count=5..1"}, "compare-to"),
        ({"compare": "count=1..999"}, "compare-to"),
        ({"compare": "count=1..3", "hull": "x"}, "hull"),
    ],
)
def test_an_invalid_comparison_names_the_invalid_input(inputs, field):
    assert get_input_error(SALVO, inputs).field == field
