from tests.support import (
    get_input_error,
    request_widget,
)

SALVO = "heavy-missile-salvo"


def test_incomplete_typed_dice_prompt_for_the_next_roll_and_show_the_log():
    response = request_widget(SALVO, {"count": "2", "resolve": "typed", "rolled": "1"})
    assert response["state"] == "waiting"
    assert "PDS at missile 2" in response["headline"]
    assert "1, miss" in response["body"]
    assert "aria-invalid" not in response["form"]


def test_command_line_usage_is_in_the_error_but_not_in_the_page():
    assert "INPUT=FROM..TO" in str(get_input_error(SALVO, {"compare": "count-3"}))
    response = request_widget(SALVO, {"compare": "count-3"})
    assert "cannot be compared" in response["form"]
    assert "INPUT" not in str(response)


def test_an_error_with_no_control_names_its_input_by_label():
    response = request_widget("dice", {"resolve": "roll", "seed": "x"})
    assert response["body"].startswith('<p class="note">Seed: “x” is not a number')
