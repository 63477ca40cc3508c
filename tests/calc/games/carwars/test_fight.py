"""A Car Wars fight's own commands. Expected values are derived from the articles and rulings."""

import json
from fractions import Fraction

import pytest

from calc import with_house_rules
from calc.text.errors import ValidationError
from tests.calc.games.carwars.driver import CRUISE, CarWarsDriver, fly_to_target, launch_missile
from tests.support import RULES


@pytest.mark.parametrize(
    ("loads", "inside", "outside"),
    [
        ({}, 5, 4.9),
        ({}, 750, 751),
        ({"cruise": "heavy"}, 7, 6),
        ({"carries": "ballistic"}, 1200, 1201),
    ],
)
def test_a_launch_must_be_in_range(loads, inside, outside):
    fight = CarWarsDriver(**loads)
    with pytest.raises(ValidationError, match="out of its range"):
        fight.play_command("launch", "Launcher", range=outside)
    fight.play_command("launch", "Launcher", range=inside)
    assert fight.get_attributes("Launcher")["stock 1"] == 1


def test_a_launch_takes_no_more_than_the_stock_and_each_missile_flies_alone():
    fight = CarWarsDriver()
    with pytest.raises(ValidationError, match="3 is more than the 2 available"):
        fight.play_command("launch", "Launcher", count=3)
    fight.play_command("launch", "Launcher", count=2)
    assert [salvo.missile_count for salvo in fight.salvos] == [1, 1]
    assert "launch" not in fight.list_form_ids("Launcher")


@pytest.mark.parametrize(("hicap", "nuclear"), [(12, 1), (0, 0)])
def test_a_ballistic_missile_has_1_to_12_warheads(hicap, nuclear):
    with pytest.raises(ValidationError, match="warheads"):
        CarWarsDriver(carries="ballistic", hicap=hicap, nuclear=nuclear)


def test_minutes_pass_for_every_missile_and_turns_for_none():
    fight = launch_missile()
    fight.play_command("launch", "Launcher", range=55)
    fight.play_command("next-turn")
    fight.play_command("edit-salvo", CRUISE)
    assert fight.get_attributes(CRUISE)["minutes"] == Fraction(120, 11)
    fight.play_command("fly", CRUISE, minutes=5.5)
    assert "attack" not in fight.list_form_ids("A2")
    fight.play_command("fly", "A2")
    assert "attack" in fight.list_form_ids("A2")
    assert fight.get_attributes(CRUISE)["minutes"] == Fraction(54, 11)


@pytest.mark.parametrize(
    ("dice", "climb_turn_counts"),
    [("1 2", [0]), ("1 1 1", []), ("1 1 2 1 2", [0]), ("1 1 2 2 2", [1])],
)
def test_jamming(dice, climb_turn_counts):
    fight = launch_missile()
    fight.play_command("jam", CRUISE, dice)
    assert [salvo.flight.climb_turn_count for salvo in fight.salvos] == climb_turn_counts


def test_a_pull_up_is_rolled_once_a_turn_and_holds_up_the_attack():
    fight = fly_to_target()
    fight.play_command("launch", "Launcher")
    fight.play_command("jam", CRUISE, "1 1 2 2 2")
    assert fight.list_form_ids(CRUISE) == set()
    with pytest.raises(ValidationError, match="pulling up"):
        fight.play_command("fly", "A2")
    fight.play_command("next-turn")
    assert fight.preview_values("pull-up", CRUISE, **{"to-the-end": "yes"})[
        "destroyed_chance"
    ] == Fraction(12, 17)
    fight.play_command("pull-up", CRUISE, "1 2", **{"break-up": "once"})
    assert "attack" in fight.list_form_ids(CRUISE)


def test_damage_to_a_missile_adds_up_and_the_weapon_is_remembered():
    fight = launch_missile()
    assert fight.preview_values("intercept", "Walker", modifier=6)["needs"] == 12
    fight.play_command("intercept", "Car", "5 5 =19", modifier=6, damage="4D")
    assert (fight.get_attributes(CRUISE)["armour"], fight.get_attributes(CRUISE)["dp"]) == (0, 1)
    fight.play_command("intercept", "Car", "5 4")
    fight.play_command("intercept", "Car", "5 5 =4")
    assert not fight.salvos
    assert fight.loaded.fight.spent_count == 1


def test_a_lock_ends_pull_ups_and_its_jamming_is_remembered():
    fight = fly_to_target()
    fight.play_command("lock", CRUISE, jamming="radar")
    assert fight.list_form_ids(CRUISE) == {"attack"}
    fight.play_command("attack", CRUISE, "5 4")
    assert fight.get_status(CRUISE) == "Missed Car"


def test_a_broken_lock_leaves_another_target_or_the_ground():
    fight = fly_to_target()
    fight.play_command("attack", CRUISE, jamming="all")
    assert fight.list_form_ids(CRUISE) >= {"attack", "explode"}
    fight.play_command("attack", CRUISE, "3 3 =30", target="Walker")
    assert fight.get_status("Walker") == "No DP left"


def test_the_roll_to_hit_uses_what_the_fight_knows():
    fight = CarWarsDriver(targeting=2)
    fight.play_command("add-vehicle", name="Ship", size=5, large="yes", carries="none")
    fight.play_command("launch", "Launcher", target="Ship")
    fight.play_command("fly", CRUISE)
    assert (
        fight.preview_values("attack", CRUISE, **{"speed-modifier": -7})["needs"] == 6 - 3 + 3 - 2
    )
    assert fight.preview_values("attack", CRUISE, target="none")["hit_chance"] == Fraction(13, 18)


@pytest.mark.parametrize(
    ("inches", "dice", "top_armour"), [(10, "=25", 5), (10.5, "=7", 23), (16, "", 30)]
)
def test_one_impact_against_several_units(inches, dice, top_armour):
    fight = fly_to_target()
    near = {
        "near": "Launcher",
        "inches": inches,
        "facing": "top",
        "near-2": "Walker",
        "inches-2": 20,
    }
    fight.play_command("attack", CRUISE, f"3 3 =100 {dice} =9", side="left", **near)
    assert (fight.get_armour(), fight.get_attributes("Car")["through left"]) == (
        [30, 30, 0, 30, 30],
        70,
    )
    assert (fight.get_armour("Launcher")[4], fight.get_attributes("Walker")["dp"]) == (
        top_armour,
        11,
    )


@pytest.mark.parametrize(("near", "inches"), [("Car", 5), ("Walker", 0)])
def test_the_target_is_listed_once_and_struck_alone(near, inches):
    with pytest.raises(ValidationError, match=r"already|only one"):
        fly_to_target().play_command("attack", CRUISE, "3 3", near=near, inches=inches)


def test_a_miss_with_no_scatter_says_that_its_target_is_left_out():
    fight = fly_to_target()
    fight.play_command("attack", CRUISE, "3 2")
    assert "Car is left out" in fight.play_command("explode", CRUISE)["notes"][0]


def test_a_miss_explodes_where_it_scatters():
    fight = fly_to_target()
    fight.play_command("attack", CRUISE, "3 2")
    fight.play_command("explode", CRUISE, "=20", **{"grenade-scatter": 0.125})
    assert (fight.get_armour(), fight.salvos) == ([10, 30, 30, 30, 30], [])


@pytest.mark.parametrize(("inches", "stunned"), [(40, True), (41, False)])
def test_stun_is_a_reminder_until_it_is_cleared(inches, stunned):
    fight = fly_to_target(warhead="fuel-air")
    fight.play_command("attack", CRUISE, target="Car", jamming="all")
    fight.play_command("explode", CRUISE, near="Walker", inches=inches)
    fight.play_command("next-turn")
    assert (fight.get_row_text("Walker") == "Stunned") == stunned
    if stunned:
        fight.play_command("clear", "Walker")
    assert not fight.get_row_text("Walker")


def test_napalm_burns_every_side_but_not_a_fresh_copy():
    fight = fly_to_target(warhead="napalm")
    fight.play_command("attack", CRUISE, "3 3 =10 =20 =30 =31 =29")
    assert (fight.get_armour(), fight.get_attributes("Car")["through right"]) == (
        [20, 10, 0, 0, 1],
        1,
    )
    fight.play_command("copy", "Car")
    assert "May be burning (FM 8, BD 5)" in fight.get_row_text("Car")
    assert not fight.get_row_text("Car 2")


def test_spare_dice_go_to_the_facing_side():
    rows = {"area-warheads": {"standard-fuel-air": {"dice": "7"}}}
    file = {"salvo": "house-rules", "version": 1, "game": "carwars", "rows": rows}
    fight = fly_to_target(
        game=with_house_rules(RULES, json.dumps(file))["carwars"], warhead="fuel-air"
    )
    fight.play_command("attack", CRUISE, "3 3  6 6 6  1 2 3 4", side="right")
    assert fight.get_armour() == [29, 28, 27, 12, 26]


def test_a_nuclear_hit_names_its_book_and_invents_no_damage():
    fight = fly_to_target(warhead="nuclear")
    assert "Car Wars Tanks" in fight.play_command("attack", CRUISE, "3 3")["notes"][0]
    assert (fight.get_armour(), fight.salvos) == ([30] * 5, [])


def test_three_chances_at_a_ballistic_missile():
    fight = launch_missile(carries="ballistic", hicap=2, nuclear=1)
    fight.play_command("intercept", "Car", "5 5 =15", proximity="yes")
    assert fight.get_attributes("SRBM")["dp"] == 8
    fight.play_command("fly", "SRBM")
    assert fight.preview_values("intercept", "Car")["needs"] == 14
    fight.play_command("release", "SRBM")
    fight.play_command("intercept", "Car", "6 6  6 6  2 3", modifier=4, shots=2, warhead4="HICAP 2")
    assert [fight.get_attributes("SRBM")[f"decoys hicap {number}"] for number in (1, 2)] == [5, 3]
    fight.play_command("intercept", "Car", "6 6  3", shots=1, warhead4="HICAP 2", fatal="no")
    fight.play_command("intercept", "Car", "6 6  3", warhead4="HICAP 2")
    assert "decoys hicap 2" not in fight.get_attributes("SRBM")
    fight.play_command("attack-warheads", "SRBM", "3 3", kind="nuclear")
    fight.play_command("attack-warheads", "SRBM", "3 4")
    assert (
        fight.get_attributes("Car")["hits nuclear near"],
        fight.get_attributes("Car")["hits hicap direct"],
    ) == (1, 1)
    assert (fight.salvos, fight.loaded.fight.spent_count) == ([], 1)


def test_a_missile_outlives_its_launcher_and_its_target():
    fight = fly_to_target()
    for name in ("Launcher", "Car", "Walker"):
        fight.play_command("remove", name)
    assert "hits map coordinates" in fight.play_command("attack", CRUISE, "3 3")["title"]


@pytest.mark.parametrize("carries", ["cruise", "ballistic"])
def test_a_status_follows_a_renamed_or_removed_target_at_once(carries):
    fight = launch_missile(carries=carries)
    [salvo] = fight.salvos
    fight.play_command("edit", "Car", name="Van")
    assert fight.get_status(salvo.name).endswith(" at Van")
    fight.play_command("remove", "Van")
    assert fight.get_status(salvo.name).endswith(" at a unit that has gone")


def test_an_event_keeps_the_inputs_that_decided_it():
    fight = launch_missile()
    event = fight.play_command("intercept", "Car", "1 1 2 2", modifier=4, shots=2, damage="5D")
    inputs = {item["name"]: item["shown"] for item in event["inputs"]}
    expected = {
        "missile": f"A1 {CRUISE}",
        "to-hit": "6",
        "modifier": "4",
        "shots": "2",
        "damage": "5D",
    }
    assert inputs.items() >= expected.items()
