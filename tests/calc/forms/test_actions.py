import pytest

from tests.support import (
    request_widget,
)

SALVO = "heavy-missile-salvo"


def get_counts_after(*actions):
    inputs = {"count": "1", "count-2": "2", "missile-2": "emp", "count-3": "3"}
    new_inputs = dict(request_widget(SALVO, inputs, actions=actions)["inputs"])
    return [text for name, text in new_inputs.items() if name.startswith("count")]


def test_rows_are_added_moved_and_removed():
    assert get_counts_after("add-row") == ["1", "2", "3", "4"]
    assert get_counts_after("raise-row 3", "raise-row 2") == ["3", "1", "2"]
    assert get_counts_after("lower-row 1") == ["2", "1", "3"]
    assert get_counts_after("remove-row 1") == ["2", "3"]
    assert get_counts_after("remove-row 3", "remove-row 3") == ["1", "2"]
    assert get_counts_after(*["remove-row 1"] * 3) == ["3"]


def test_an_edit_clears_a_roll_and_typed_dice_can_be_restored():
    rolled = dict(request_widget("dice", actions=["roll"])["inputs"])
    assert {"resolve", "seed"} <= rolled.keys()
    assert dict(request_widget("dice", rolled, actions=["edit roll"])["inputs"]) == {
        "roll": "2D6x100"
    }
    typed = dict(
        request_widget("dice", actions=["typed", "face 3", "face 1", "undo-die", "face 5"])[
            "inputs"
        ]
    )
    assert ">800<" in request_widget("dice", typed)["headline"]
    edited = request_widget("dice", typed | {"roll": "2D6"}, actions=["edit roll"])
    assert "Mean" in edited["headline"]
    assert ">8<" in request_widget("dice", edited["inputs"], actions=["typed-again"])["headline"]
    assert request_widget("dice", edited["inputs"], actions=["typed"])["state"] == "waiting"


def compare_third_row(*actions):
    inputs = {"count-2": "2", "count-3": "3", "compare": "count-3", "compare-from": "2"}
    return request_widget(SALVO, inputs, actions=actions)


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (["remove-row 1"], "count-2"),
        (["raise-row 3"], "count-2"),
        (["lower-row 2"], "count-2"),
        (["raise-row 3", "raise-row 2"], "count"),
        (["add-row", "raise-row 4"], "count-4"),
        (["lower-row 1"], "count-3"),
    ],
)
def test_a_comparison_follows_its_row(actions, expected):
    response = compare_third_row(*actions)
    inputs = dict(response["inputs"])
    assert (inputs["compare"], inputs["compare-from"]) == (expected, "2")
    assert response["state"] == "current"
    assert not response["remarks"]


def test_a_comparison_is_cleared_with_a_note_if_its_row_is_removed():
    response = compare_third_row("remove-row 3")
    assert not {"compare", "compare-from"} & dict(response["inputs"]).keys()
    assert response["state"] == "current"
    assert "across Missiles (row 3) was cleared" in response["remarks"]
