"""Sides, salvo labels, notes and the record. Full Thrust is the sample."""

import re

import pytest

from calc.text.errors import ValidationError
from tests.harness.fights import FightDriver, import_file, send_request
from tests.support import RULES, SAMPLES_DIRECTORY

GAME = RULES["fullthrust"]


@pytest.fixture
def driver():
    driver = FightDriver(GAME)
    for name, side in (("Heron", "A"), ("Otter", "A"), ("Pike", "B")):
        driver.run_command("add", inputs={"name": name, "side": side})
    return driver


def get_target_options(driver, name):
    form = driver.send_request("act", action="attack", piece=driver.get_entity(name).id)
    select = re.search('name="target".*?</select>', form["panel"]["form"])[0]
    return re.findall("<option [^>]*?( selected)?>([^<]*)", select)


def test_targets_list_enemies_first_and_never_open_on_a_friend(driver):
    driver.run_command("launch", "Heron")
    assert get_target_options(driver, "A1") == [(" selected", "Pike"), ("", "Otter (own side)")]
    driver.run_command("remove", "Pike")
    with pytest.raises(ValidationError, match="target: There is no enemy"):
        driver.run_command("attack", "A1", {"resolve": "roll"})
    driver.run_command("attack", "A1", {"resolve": "roll", "target": "Otter"})
    assert driver.events[-1]["title"].startswith("Otter is attacked")


def test_a_label_is_never_reused(driver):
    driver.run_command("launch", "Heron")
    driver.run_command("launch", "Pike")
    driver.run_command("split", "A1", {"count": 1})
    driver.run_command("lose", "A2")
    driver.run_command("launch", "Otter")
    salvos = driver.loaded.fight.salvos.values()
    assert [(s.label, s.missile_count) for s in salvos] == [("A1", 3), ("B1", 4), ("A3", 4)]
    side = driver.loaded.fight.sides["A"]
    assert (side.fired_count, side.stopped_count) == (8, 1)


def test_a_salvo_shows_under_its_target_and_a_wreck_folds_away(driver):
    driver.run_command("launch", "Heron", {"target": "Pike"})
    driver.run_command("take-damage", "Otter", {"damage": 99})
    side_a, side_b = driver.send_request("show")["view"]["board"].split("data-side=")[1:]
    assert ("data-salvo" in side_a, "data-salvo" in side_b) == (False, True)
    assert re.findall(r'data-unit="(\d)"|(<details class="wrecks")', side_a) == [
        ("1", ""),
        ("", '<details class="wrecks"'),
        ("2", ""),
    ]


def test_a_fight_has_a_name_and_further_sides(driver):
    driver.run_command("sides", inputs={"name": "Cold Harbour", "new-side": "Pirates"})
    driver.run_command("edit", "Otter", {"side": "Pirates"})
    driver.run_command("launch", "Otter")
    assert driver.get_entity("C1").owner_id == driver.get_entity("Otter").id
    assert driver.send_request("show")["view"]["name"] == "Cold Harbour"


def test_the_units_of_an_old_fight_start_with_no_side_and_are_assigned_at_once():
    opened = import_file(GAME, (SAMPLES_DIRECTORY / "fight-1.json").read_bytes())
    assert "Assign sides" in opened["view"]["board"]
    request = {"action": "assign", "state": opened["state"], "presses": ["confirm"]}
    pieces = send_request(GAME, "act", **request)["state"]["pieces"]
    assert [piece["side"] for piece in pieces.values()] == ["A", "B", "A"]
    assert pieces["4"]["label"] == "A1"


def test_a_note_expires_after_its_turns(driver):
    driver.run_command("note", "Pike", {"note": "Drive out", "turns": 2})
    driver.run_command("note", "Pike", {"note-2": "Flagship"})
    driver.run_command("next-turn")
    assert [note.text for note in driver.get_entity("Pike").notes] == ["Drive out", "Flagship"]
    driver.run_command("next-turn")
    assert [note.text for note in driver.get_entity("Pike").notes] == ["Flagship"]
    assert driver.events[-1]["notes"] == ["Pike: “Drive out” has expired."]


def test_saving_a_changed_unit_again_offers_to_replace_it(driver):
    roster = driver.send_request("act", action="save-to-roster", piece="1")["roster"]
    driver.run_command("edit", "Heron", {"hull": 30})
    question = driver.send_request("act", action="save-to-roster", piece="1", roster=roster)
    assert "roster" not in question
    for action, expected in (("replace-on-roster", [30]), ("keep-both-on-roster", [20, 30])):
        assert action in question["panel"]["body"]
        units = driver.send_request("act", action=action, piece="1", roster=roster)["roster"][
            "units"
        ]
        assert [unit["design"]["hull"] for unit in units] == expected


def test_a_new_row_starts_on_a_valid_choice(driver):
    driver.run_command("launch", "Heron")
    driver.run_command("launch", "Otter")
    response = driver.send_request("act", action="attack", piece="4", presses=["add-row"])
    assert dict(response["inputs"])["salvo-2"] == "5"
    assert response["panel"]["state"] == "current"


def test_the_record_labels_dice_and_has_no_filler(driver):
    driver.run_command("launch", "Heron", {"count": 1})
    driver.run_command("next-turn")
    driver.run_command("attack", "A1", {"resolve": "typed", "rolled": "1 2  3 4"})
    text = driver.send_request("text")["text"]
    assert "Damage from missile 1 (2D6): 3 4 → 7" in text
    assert not re.search("Kill: no|Screen: 0|begins", text)
    entries = driver.send_request("print_events", events=driver.events)["entries"]
    assert re.findall("<h3>(.*?)</h3>", "".join(entries)) == ["Turn 1", "Turn 2"]


@pytest.mark.parametrize(
    ("game_id", "form_id", "inputs"),
    [
        ("fullthrust", "add", {"hull": 5, "armour": 0}),
        ("magazines", "add", {"hull": 5}),
        ("phaseworld", "add", {"hull": 5}),
        ("carwars", "add-vehicle", {"vehicle-dp": 5, "front": 0}),
        ("tne", "add", {}),
    ],
)
def test_a_wreck_offers_no_action_of_its_game_and_no_calculator(game_id, form_id, inputs):
    driver = FightDriver(RULES[game_id])
    driver.run_command(form_id, inputs={"name": "Pike"} | inputs)

    def render_sheet():
        return driver.send_request("act", action="sheet", piece="1")["panel"]["body"]

    assert 'data-open="launch"' in render_sheet()
    assert "calculators/" in render_sheet()
    expected = {"note", "edit", "copy", "remove", "save-to-roster"}
    if game_id == "tne":
        driver.run_command("destroy", "Pike")
        expected.add("restore")
    else:
        driver.run_command("take-damage", "Pike", {"damage": 5})
    assert set(re.findall('data-open="([^"]+)"', render_sheet())) == expected
    assert "calculators/" not in render_sheet()
