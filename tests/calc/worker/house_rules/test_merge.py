import pytest

from tests.calc.worker.house_rules.messages import DART, create_file_text, get_rows, send_message


def request_merge(text, incoming_text, **fields):
    return send_message(to="house_merge", text=text, incoming_text=incoming_text, **fields)


def test_a_merge_adds_rules_keeps_mine_in_a_conflict_and_is_idempotent():
    mine = create_file_text(
        {"missiles": {"standard": {"damage": "4D6"}, "own": {"copy": "emp", "missile": "Стрела"}}}
    )
    incoming_rows = {
        "standard": {"damage": "5D6", "endurance": "9"},
        "own": {"copy": "standard", "missile": "Гарпун"},
    }
    incoming = create_file_text({"missiles": incoming_rows}, **{"fighter-dice": "group"})
    response = request_merge(mine, incoming)
    assert response["conflicts"] == ["Heavy missile types, Standard: Damage"]
    assert response["rekeyed"] == ["Heavy missile types, Гарпун"]
    assert response["added"][:2] == [
        "Heavy missile types, Standard: Endurance 9",
        "Heavy missile types, Гарпун: a copy of Standard",
    ]
    changes = response["changes"]
    assert '"fighter-dice":"group"' in changes["text"]
    assert list(get_rows(changes["text"])["missiles"].values()) == [
        {"damage": "4D6", "endurance": "9"},
        {"copy": "emp", "missile": "Стрела"},
        incoming_rows["own"],
    ]
    repeated = request_merge(changes["text"], incoming, row_names=changes["row_names"])
    assert (repeated["added"], repeated["changes"]) == ([], changes)


def test_a_merge_with_a_base_applies_only_the_difference():
    base = create_file_text({"missiles": DART["missiles"] | {"standard": {"damage": "4D6"}}})
    mine = base.replace("4D6", "5D6")
    incoming = create_file_text({"missiles": {"standard": {"damage": "4D6", "endurance": "9"}}})
    response = request_merge(mine, incoming, base_text=base)
    expected_rows = {"missiles": {"standard": {"damage": "5D6", "endurance": "9"}}}
    assert (get_rows(response["changes"]["text"]), response["conflicts"]) == (expected_rows, [])


@pytest.mark.parametrize("texts", [("{", create_file_text(DART)), (create_file_text(DART), "{")])
def test_unreadable_rules_on_either_side_change_nothing(texts):
    response = request_merge(*texts)
    assert list(response) == ["error"]
    assert "cut short" in response["error"]
