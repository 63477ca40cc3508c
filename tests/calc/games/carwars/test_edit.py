"""Editing Car Wars units and missiles."""

from fractions import Fraction

import pytest

from calc.text.errors import ValidationError
from tests.calc.games.carwars.driver import CRUISE, CarWarsDriver, fly_to_target, launch_missile


def test_a_flight_time_is_shown_rounded_and_stays_exact():
    fight = launch_missile()  # 100 miles at 550 mph
    defaults = {field.name: field.default for field in fight.open_form("edit-salvo", CRUISE).fields}
    assert defaults["minutes"] == "10.91"
    fight.play_command("edit-salvo", CRUISE, **defaults | {"dp": "-3"})
    attributes = fight.get_attributes(CRUISE)
    assert (attributes["minutes"], attributes["dp"]) == (Fraction(120, 11), 7)


def test_an_edited_flight_time_decides_the_arrival():
    fight = launch_missile()
    fight.play_command("edit-salvo", CRUISE, minutes=0)
    assert "attack" in fight.list_form_ids(CRUISE)
    fight.play_command("edit-salvo", CRUISE, minutes="+2.5")
    assert fight.list_form_ids(CRUISE) == {"fly", "jam"}


def test_an_edited_design_keeps_its_damage_and_is_what_a_copy_gets():
    fight = fly_to_target()
    fight.play_command("attack", CRUISE, "3 3 =35")
    fight.play_command("edit", "Car", front=50, carries="ballistic", hicap=3, count=4)
    fight.play_command("copy", "Car")
    assert (fight.get_armour()[0], fight.get_armour("Car 2")[0]) == (20, 50)
    assert fight.get_attributes("Car")["stock 1"] == fight.get_attributes("Car 2")["stock 1"] == 4


@pytest.mark.parametrize(
    ("inputs", "expected_stock"),
    [
        ({"count": 5}, (4,)),
        ({"warhead": "napalm"}, (1,)),
        ({"warhead": "napalm", "carries-2": "cruise", "count-2": 2}, (2, 1)),
        ({"carries": "none"}, ()),
        ({"standard-impact-0-cruise-left": "+6"}, (7,)),
    ],
)
def test_edited_loads_keep_their_expenditure(inputs, expected_stock):
    fight = launch_missile()
    fight.play_command("edit", "Launcher", **inputs)
    assert fight.get_entity("Launcher").state.stock == expected_stock


def test_current_values_above_the_design_raise_it():
    fight = CarWarsDriver()
    fight.play_command("edit", "Walker", **{"dp-left": "+5"})
    fight.play_command("edit", "Car", **{"top-armour-left": 40, "left-armour-left": 31})
    assert fight.get_entity("Walker").design.dp == 25
    assert fight.get_entity("Car").design.armour == (30, 30, 31, 30, 40)


@pytest.mark.parametrize(
    ("name", "inputs", "allowed"),
    [
        ("Car", {"size": 21}, "-20 to 20"),
        ("Car", {"size": "1/2"}, "whole number"),
        ("Car", {"top-armour-left": 100_001}, "0 to 100,000"),
        ("Walker", {"dp": 0}, "1 to 1,000"),
        ("Launcher", {"count": 10_000, "count-2": 1}, "1 is more than the 0 available"),
    ],
)
def test_an_edit_has_the_bounds_of_the_add_form(name, inputs, allowed):
    with pytest.raises(ValidationError, match=allowed):
        CarWarsDriver().play_command("edit", name, **inputs)


def test_reminders_and_decoys_can_be_edited():
    fight = fly_to_target(warhead="napalm", **{"carries-2": "ballistic", "hicap-2": 2})
    fight.play_command("attack", CRUISE, "3 3 =10 =20 =30 =31 =29")
    fight.play_command("launch", "Launcher", **{"from": "stock 2"})
    fight.play_command("fly", "SRBM")
    fight.play_command("release", "SRBM")
    fight.play_command("attack-warheads", "SRBM", "3 4", count=1)
    fight.play_command("edit", "Car", **{"through-right": 0, "bd": "-1", "hicap-direct-hits": 0})
    assert fight.get_row_text("Car") == "Breached: left, right · May be burning (FM 8, BD 4)"
    fight.play_command("edit-salvo", "SRBM", **{"hicap-2-decoys": 0})
    values = fight.preview_values("intercept", "Car", modifier=14)
    assert values["struck_chance"] == 1
