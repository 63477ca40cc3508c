"""A fight or roster that uses a row key for another missile than the user's house rules do."""

import pytest

from calc import with_house_rules
from calc.combat.foreign_rows import find_foreign_rows
from tests.calc.worker.house_rules.messages import create_file_text
from tests.harness.fights import FightDriver, import_file, send_request
from tests.support import RULES

DART = {"copy": "standard", "missile": "Дротик", "damage": "1D6"}
SPEAR = {"copy": "standard", "missile": "Копьё", "damage": "9D6"}


def create_game(**missiles):
    return with_house_rules(RULES, create_file_text({"missiles": missiles}))["fullthrust"]


def create_fight(row):
    driver = FightDriver(create_game(own=row))
    driver.run_command("add", inputs={"name": "Heron", "missile": "own", "racks": 2})
    driver.run_command("add", inputs={"name": "Target"})
    return driver


def send_action(game, state, action, **fields):
    return send_request(game, "act", state=state, action=action, piece="1", **fields)


def launch_salvo(game, state, **fields):
    return send_action(game, state, "launch", presses=["confirm"], **fields)


def save_roster(row):
    driver = create_fight(row)
    return send_action(driver.loaded.game, driver.loaded.data, "save-to-roster")["roster"]


def test_an_imported_fight_does_not_fire_another_missile_with_its_key():
    game = create_game(own=SPEAR)
    imported = import_file(game, create_fight(DART).export_file())
    assert "cannot use “Дротик”" in imported["house_fault"]
    response = launch_salvo(game, imported["state"])
    assert "state" not in response
    assert "cannot use “Дротик”" in str(response["panel"])


def test_the_fight_fires_the_missile_once_it_is_chosen_again():
    game, state = create_game(own=SPEAR, dart=DART), create_fight(DART).loaded.data
    form = send_action(game, state, "edit")
    inputs = list((dict(form["inputs"]) | {"missile": "dart"}).items())
    edited = send_action(game, state, "edit", inputs=inputs, presses=["confirm"])
    response = launch_salvo(game, edited["state"])
    assert "launches 2 Дротик missiles" in response["notice"]
    assert "house_fault" not in response


def test_a_renamed_row_is_still_the_same_missile():
    state = create_fight(DART).loaded.data
    response = launch_salvo(create_game(own=SPEAR), state, row_names={"own": ["дротик"]})
    assert "launches 2 Копьё missiles" in response["notice"]


@pytest.mark.parametrize("has_dart_at_restore", [False, True])
def test_a_restored_roster_entry_takes_the_key_of_its_missile(has_dart_at_restore):
    final_game = create_game(own=SPEAR, dart=DART)
    game = final_game if has_dart_at_restore else create_game(own=SPEAR)
    other_roster = save_roster(DART)
    merged = send_request(
        game, "merge_roster", roster=save_roster(SPEAR), other_roster=other_roster
    )
    assert merged["added"] == ["Heron"]
    again = send_request(
        final_game, "merge_roster", roster=merged["roster"], other_roster=other_roster
    )
    assert again["added"] == []
    designs = [unit["design"] for unit in again["roster"]["units"]]
    assert [design["armament"]["loads"][0]["missile"] for design in designs] == ["own", "dart"]


@pytest.mark.parametrize("label", ["Flak", "Flaks", "flak", "Flak with 16 mini"])
def test_a_label_that_a_migration_has_derived_is_not_foreign(label):
    game, names = RULES["fullthrust"], {"own": ["flak"]}
    assert find_foreign_rows(game, {"defences": {"own": label}}, names) == []
    assert find_foreign_rows(game, {"defences": {"own": f"Heavy {label}"}}, names) != []


def test_a_fight_is_not_moved_with_the_rules_for_another_missile():
    state = create_fight(DART).loaded.data
    response = send_request(create_game(own=SPEAR), "share_fight", state=state)
    assert response["is_error"]
    assert "cannot use “Дротик”" in response["notice"]


def test_a_moved_fight_and_the_roster_keep_their_own_missiles():
    rules = create_file_text({"missiles": {"own": DART}})
    game, state = create_game(own=DART), create_fight(DART).loaded.data | {"house_rules": rules}
    fields = {"roster": save_roster(SPEAR), "row_names": {"own": ["копьё"]}}
    assert "launches 2 Дротик missiles" in launch_salvo(game, state, **fields)["notice"]
    listing = send_action(game, state, "roster", **fields)
    assert "Копьё" in str(listing["panel"])
    assert "Дротик" not in str(listing["panel"])
    roster = send_action(game, state, "keep-both-on-roster", **fields)["roster"]
    keys = [unit["design"]["armament"]["loads"][0]["missile"] for unit in roster["units"]]
    assert [roster["row_labels"]["missiles"][key] for key in keys] == ["Копьё", "Дротик"]
