import pytest

from tests.support import calculate_values, get_input_error


def create_typed_inputs(roll, rolled):
    return {"roll": roll, "resolve": "typed", "rolled": rolled}


@pytest.mark.parametrize(("roll", "rolled"), [("2d6", "0 2"), ("1d20", "0"), ("d66", "3 00")])
def test_zero_is_rejected_on_a_die_without_that_face(roll, rolled):
    error = get_input_error("dice", create_typed_inputs(roll, rolled))
    assert error.field == "rolled"
    assert "only a D10 or D100" in error.message


@pytest.mark.parametrize(("roll", "rolled", "expected"), [("2d10", "0 2", 12), ("d%", "00", 100)])
def test_zero_is_the_highest_face_of_a_d10_or_d100(roll, rolled, expected):
    assert calculate_values("dice", create_typed_inputs(roll, rolled))["result"] == expected


def test_the_prompt_names_the_modifiers_to_omit_from_a_total():
    error = get_input_error("dice", create_typed_inputs("2D6x10+5", ""))
    assert "leaving out the ×10 and the +5 bonus" in error.message
