import pytest

from build_tools.data.library import load_rules
from build_tools.diagnostics import BuildError
from calc import InputError, calculate
from tests.sample_game import write_sample_game
from tests.support import RULES, calculate_values, get_input_error


@pytest.mark.parametrize("name", ["_inputs", "__init__", "", ".", "dice.dice", "../dice"])
def test_an_unknown_calculator_id_is_an_input_error(name):
    error = get_input_error(name, {})
    assert error.field == "calculator"
    assert "is not a calculator" in error.message


def test_a_calculator_of_an_unloaded_game_lists_the_loaded_ones():
    with pytest.raises(InputError, match=r"The loaded games have: dice\.$"):
        calculate({"dice": RULES["dice"]}, "tne-attack")


def test_loading_an_unknown_game_lists_the_games():
    with pytest.raises(BuildError, match=r"no game “nosuch”\. The games are: carwars, dice, "):
        load_rules("nosuch")


def test_a_game_without_code_does_not_affect_other_games(tmp_path):
    rules = {**load_rules(project=write_sample_game(tmp_path)), **RULES}
    assert calculate_values("dice", {"roll": "2D6"}, rules)["max_total"] == 12
