"""Edit, the roster and open forms, through the fight page's messages. Full Thrust is the sample."""

import json
import re

import pytest

from calc import with_house_rules
from calc.text.errors import ValidationError
from tests.harness.fights import FightDriver
from tests.support import RULES


@pytest.fixture
def driver():
    driver = FightDriver(RULES["fullthrust"])
    driver.run_command("add", inputs={"name": "Heron", "hull": 20, "armour": 0, "pds": 1})
    return driver


def open_form(driver, action, name):
    """The fields of a request that continues this form."""
    request = {"action": action, "piece": driver.get_entity(name).id}
    response = driver.send_request("act", **request)
    return request | {"inputs": response["inputs"], "defaults": response["defaults"]}


def send_form(driver, form, changes, *presses):
    """Keeps `form` up to date, as the page does."""
    form["inputs"] = list((dict(form["inputs"]) | changes).items())
    edits = [f"edit {name}" for name in changes]
    response = driver.send_request("act", **form, presses=[*edits, *presses])
    form |= {key: response[key] for key in ("inputs", "defaults") if key in response}
    return response


def get_hull(ship):
    return ship.state.hull, ship.design.hull


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"hull-left": "+5"}, (25, 25)),
        ({"hull-left": "-5"}, (15, 20)),
        ({"hull-left": "− 5"}, (15, 20)),
        ({"hull-left": "5"}, (5, 20)),
        ({"hull": "+5"}, (25, 25)),
        ({"hull": "-5"}, (15, 15)),
        ({"hull": "30", "hull-left": "-5"}, (15, 30)),
    ],
)
def test_edit_sets_or_adjusts_a_value(driver, inputs, expected):
    driver.run_command("edit", "Heron", inputs)
    assert get_hull(driver.get_entity("Heron")) == expected


def test_a_new_design_keeps_the_damage_taken(driver):
    driver.run_command("edit", "Heron", {"hull-left": 12})
    driver.run_command("edit", "Heron", {"hull": 30, "armour": "4/2"})
    heron = driver.get_entity("Heron")
    assert (get_hull(heron), heron.state.armour) == ((22, 30), (4, 2))


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"pds": "1,000,000,000"}, "pds: .* from 0 to 500"),
        ({"pds": "+500"}, "pds: 1 with \\+500 gives 501"),
        ({"hull-left": "-21"}, "hull-left: 20 with -21 gives -1"),
        ({"hull": "10", "hull-left": "15"}, "hull: .* needs 15"),
    ],
)
def test_edit_has_the_bounds_of_adding_a_unit(driver, inputs, message):
    with pytest.raises(ValidationError, match=message):
        driver.run_command("edit", "Heron", inputs)


def test_a_copy_and_a_roster_entry_follow_the_edited_design(driver):
    driver.run_command("edit", "Heron", {"hull": 22, "pds": 3, "beams": 2})
    assert driver.events[-1]["effects"] == [
        "Heron: Hull 20 of 20 → 22 of 22; PDS 1 → 3; Class-1 beams 2."
    ]
    roster = driver.send_request("act", action="save-to-roster", piece="1")["roster"]
    driver.run_command("copy", "Heron")
    copy = driver.get_attributes("Heron 2")
    assert (copy["hull"], copy["defence pds"], copy["defence beams"]) == (22, 3, 2)
    assert roster["units"][0]["design"] == driver.loaded.data["pieces"]["2"]["design"]


def test_an_open_form_does_not_undo_another_tab(driver):
    form = open_form(driver, "edit", "Heron")
    driver.run_command("edit", "Heron", {"hull-left": 8})
    response = send_form(driver, form, {"name": "Crane"}, "confirm")
    assert "state" not in response
    assert "affects Hull left" in response["panel"]["headline"]
    crane = send_form(driver, form, {}, "confirm")["state"]["pieces"]["1"]
    assert (crane["name"], crane["state"]["hull"]) == ("Crane", 8)


def test_typed_dice_survive_an_edit_and_are_checked_again(driver):
    driver.run_command("add", inputs={"name": "Otter"})
    driver.run_command("launch", "Otter")
    form = open_form(driver, "attack", "Standard salvo")
    send_form(driver, form, {"count": "1"}, "typed")
    assert "Apply" in send_form(driver, form, {"rolled": "1 3 4"})["panel"]["buttons"]
    panel = send_form(driver, form, {"count": "2"})["panel"]
    assert dict(form["inputs"])["rolled"] == "1 3 4"
    assert ("Next roll" in panel["headline"], panel["buttons"]) == (True, "")
    response = send_form(driver, form, {"count": "1"}, "confirm")
    assert response["state"]["pieces"]["1"]["state"]["hull"] == 20 - 7


def test_an_event_keeps_the_inputs_that_decided_it(driver):
    driver.run_command("launch", "Heron", {"count": 3})
    recorded = {entry["label"]: entry["shown"] for entry in driver.events[-1]["inputs"]}
    assert recorded == {"From": "Standard, racks", "Missiles": "3", "Target": "None yet"}
    assert "Missiles: 3" in driver.send_request("text")["text"]


def test_the_roster_acts_by_id(driver):
    roster = None
    for name in ("Otter", "Pike"):
        driver.run_command("add", inputs={"name": name})
    for unit_id in driver.loaded.fight.units:
        saved = driver.send_request("act", action="save-to-roster", piece=unit_id, roster=roster)
        roster = saved["roster"]
    body = driver.send_request("act", action="roster", roster=roster)["panel"]["body"]
    buttons = re.findall(r'data-piece="(\w+)" aria-label="Remove: (\w+)"', body)
    ids = {name: entry_id for entry_id, name in buttons}
    remaining = roster
    for name in ("Heron", "Otter"):
        request = {"action": "take-off-roster", "piece": ids[name], "roster": remaining}
        remaining = driver.send_request("act", **request)["roster"]
    assert [unit["name"] for unit in remaining["units"]] == ["Pike"]
    assert "no longer" in driver.send_request("act", **request | {"roster": remaining})["notice"]
    merged = driver.send_request("merge_roster", roster=remaining, other_roster=roster)
    assert merged["added"] == ["Heron", "Otter"]


def test_a_deleted_house_rule_leaves_the_fight_readable_and_editable():
    rows = {"missiles": {"dart": {"copy": "standard", "missile": "Dart", "endurance": "9"}}}
    file = {"salvo": "house-rules", "version": 1, "game": "fullthrust", "rows": rows}
    driver = FightDriver(with_house_rules(RULES, json.dumps(file))["fullthrust"])
    driver.run_command("add", inputs={"missile": "dart"})
    driver.run_command("add")
    driver.run_command("launch", "Ship", {"count": 1})
    driver.loaded = driver.loaded._replace(game=RULES["fullthrust"])
    driver.run_command("edit", "Ship", {"hull-left": 3})
    assert driver.get_attributes("Dart salvo")["endurance"] == 8
    assert "Dart, racks: 3 of 4" in driver.send_request("text")["text"]
    with pytest.raises(ValidationError, match="house rule"):
        driver.run_command("attack", "Dart salvo")


def test_a_value_that_format_1_left_out_of_bounds_is_refused_until_edited(driver):
    driver.run_command("add", inputs={"name": "Otter"})
    driver.run_command("launch", "Otter")
    driver.loaded.data["pieces"]["1"]["design"]["defences"][0]["quantity"] = 10**9
    attack = driver.send_request("act", action="attack", piece="3")
    assert "from 0 to 500, got 1,000,000,000" in attack["panel"]["form"]
    edited = send_form(driver, open_form(driver, "edit", "Heron"), {"pds": "2"}, "confirm")
    assert edited["state"]["pieces"]["1"]["design"]["defences"][0]["quantity"] == 2
