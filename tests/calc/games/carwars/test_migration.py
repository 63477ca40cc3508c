"""Car Wars fights and rosters of format 1."""

import json
from fractions import Fraction

import pytest

from calc.combat.roster import decode_roster
from calc.combat.serialization import decode_fight
from calc.games.carwars.fight_forms.definition import DEFINITION
from calc.text.errors import ValidationError
from tests.calc.games.carwars.driver import CRUISE, CarWarsDriver
from tests.harness.fights import import_file
from tests.support import RULES, SAMPLES_DIRECTORY

RARE_STATES = "fight-1-carwars-rare.json"


def open_sample(filename):
    data = import_file(RULES["carwars"], (SAMPLES_DIRECTORY / filename).read_bytes())["state"]
    fight = CarWarsDriver()
    fight.loaded = fight.loaded._replace(fight=decode_fight(DEFINITION.model, data), data=data)
    return fight


def test_the_example_plays_on_with_its_remembered_inputs():
    fight = open_sample("fight-1-carwars.json")
    assert fight.get_armour("Bulwark") == [46, 12, 8, 19, 0]
    fight.play_command("clear", "Scout")
    fight.play_command("fly", CRUISE)
    fight.play_command("attack", CRUISE, "2 2 =30 =30 =30 =30 =30")
    attributes = fight.get_attributes("Bulwark")
    assert (attributes["armour front"], attributes["through top"]) == (16, 47)
    fight.play_command("launch", "Longbow")
    assert fight.get_attributes("SRBM")["minutes"] == Fraction(11, 50)


def test_every_stage_of_a_flight_is_kept():
    fight = open_sample(RARE_STATES)
    assert {salvo.name: fight.get_status(salvo.name) for salvo in fight.salvos} == {
        f"{CRUISE} 2": "Missed Car",
        f"{CRUISE} 3": "Locked on to a unit that has gone",
        f"{CRUISE} 4": "Aimed at Car",
        "SRBM": "Warheads falling on Car",
    }
    assert fight.get_entity(f"{CRUISE} 3").flight.is_radar_jammed
    assert fight.get_attributes("SRBM") == {"missiles": 1, "decoys hicap 1": 4, "decoys hicap 2": 5}
    assert fight.get_row_text(f"{CRUISE} 4") == "Pulling up: roll again next turn"
    fight.play_command("edit-salvo", f"{CRUISE} 4", name="Late")
    assert fight.get_attributes("Late")["minutes"] == Fraction(-1, 3)


def test_corrected_values_and_reminders_are_kept():
    fight = open_sample(RARE_STATES)
    assert fight.get_entity("Car").design.armour.front == 45
    expected = {"size": Fraction(5, 2), "through right": 1, "fire fm": 8, "hits nuclear direct": 1}
    assert fight.get_attributes("Car").items() >= expected.items()
    assert fight.preview_values("intercept", "Car", missile="SRBM")["needs"] == 2 + 10
    with pytest.raises(ValidationError, match=r"size modifier is 2\.5"):
        fight.play_command("attack", f"{CRUISE} 3", "3 3", target="Car")


def test_a_missile_from_a_deleted_house_rule_keeps_its_label():
    fight = open_sample(RARE_STATES)
    fight.play_command("edit", "Base", **{"front-armour-left": 1})
    assert "Light cruise (Smoke, +2)" in fight.export_file()
    with pytest.raises(ValidationError, match="Was it a house rule"):
        fight.play_command("launch", "Base", **{"from": "stock 3"})


def test_a_roster_holds_vehicles_and_pedestrians():
    sample = json.loads((SAMPLES_DIRECTORY / "fight-1-carwars.json").read_bytes())
    units = [piece for piece in sample["state"]["pieces"].values() if piece["kind"] == "unit"]
    roster = decode_roster(DEFINITION.model, DEFINITION.migration, {"version": 1, "units": units})
    launcher, tank, scout = (entry.design for entry in roster.entries.values())
    assert [load.quantity for load in launcher.loads] == [2, 1]
    assert (tank.armour, tank.size, tank.is_large) == ((150, 110, 120, 120, 90), 2, True)
    assert (scout.kind, scout.dp) == ("pedestrian", 3)


def test_a_damaged_pedestrian_is_not_reported_as_a_vehicle():
    text = (SAMPLES_DIRECTORY / "fight-2-carwars.json").read_text("utf-8")
    damaged = text.replace('{"dp": 3, "size"', '{"dp": -3, "size"')
    assert "design.dp must be an integer" in import_file(RULES["carwars"], damaged)["notice"]
