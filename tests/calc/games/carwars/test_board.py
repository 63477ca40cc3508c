"""Car Wars' part of the board. Expected values are derived from the articles and rulings."""

import re

import pytest

from calc.forms.fights.new_rows import choose_new_row
from calc.rules.rule_set import RuleSet
from calc.views.fight.sheet import render_sheet
from calc.views.fight.text import format_dice, list_side_totals
from tests.calc.games.carwars.driver import CRUISE, CarWarsDriver, fly_to_target, launch_missile


def get_totals(fight):
    """Side A's missiles fired, stopped and hit, and its damage."""
    totals = list_side_totals(fight.loaded.fight, fight.loaded.definition.presenter, "A")
    return tuple(totals.values())[:4]


def get_default_target(fight):
    field = fight.open_form("launch", "Launcher").target_field
    return field.get_options(fight.loaded.game)[field.default]


def test_each_missile_has_its_own_label():
    fight = CarWarsDriver()
    assert fight.play_command("launch", "Launcher", count=2)["title"].endswith("as A1, A2.")
    assert [salvo.label for salvo in fight.salvos] == ["A1", "A2"]


def test_the_default_target_is_never_a_friend_or_a_wreck():
    fight = CarWarsDriver()
    fight.play_command("edit", "Car", side="A")
    fight.play_command("launch", "Launcher", target="Car")
    assert get_default_target(fight) == "Walker"
    assert "intercept" not in fight.list_form_ids("Car")
    fight.play_command("take-damage", "Walker", damage=20)
    assert get_default_target(fight) == "Map coordinates"


@pytest.mark.parametrize(("walker_side", "expected"), [("B", "3"), ("A", "")])
def test_a_new_row_of_a_blast_is_never_a_friend(walker_side, expected):
    fight = fly_to_target()
    fight.play_command("edit", "Walker", side=walker_side)
    form = fight.open_form("attack", CRUISE)
    inputs = form.create_inputs(RuleSet(fight.loaded.game), [("near", ""), ("near-2", "")])
    assert choose_new_row(fight.loaded, "attack", form, inputs)["near-2"] == expected


@pytest.mark.parametrize(("damage", "dp"), [(30, 10), (31, 9), (40, 0)])
def test_damage_past_a_facing_comes_off_the_dp(damage, dp):
    fight = CarWarsDriver()
    fight.play_command("edit", "Launcher", **{"vehicle-dp": 10})
    fight.play_command("take-damage", "Launcher", damage=damage, where="left")
    assert fight.get_armour("Launcher") == [30, 30, 0, 30, 30]
    assert fight.get_attributes("Launcher")["dp"] == dp
    assert fight.list_form_ids("Launcher") == ({"launch"} if dp else set())


def test_with_no_dp_the_damage_that_goes_through_waits_until_it_is_cleared():
    fight = CarWarsDriver()
    fight.play_command("take-damage", "Car", damage=530, where="top")
    fight.play_command("next-turn")
    assert fight.get_row_text("Car") == "500 through the armour to apply"
    fight.play_command("clear", "Car")
    assert fight.get_row_text("Car") == "Breached: top"


def test_a_vehicles_sheet_has_armour_on_each_facing():
    fight = CarWarsDriver()
    fight.play_command("take-damage", "Car", damage=7, where="back")
    sheet = render_sheet(
        fight.loaded.fight, fight.loaded.definition.presenter, fight.get_entity("Car")
    )
    facings = dict(re.findall(r'class="pool (\w+) drawn">.*?<b>(\d+)', sheet))
    assert facings == {"front": "30", "back": "23", "left": "30", "right": "30", "top": "30"}


def test_a_blast_logs_one_total_for_each_side():
    fight = fly_to_target(warhead="fuel-air")
    event = fight.play_command("attack", CRUISE, "3 3 " + "2 " * 150)
    [line] = format_dice(event)
    assert re.findall(r"Damage to Car, (\w+) \(30D6?\): (\d+)[;.]", line) == [
        (side, "60") for side in ("front", "back", "left", "right", "top")
    ]
    assert get_totals(fight) == ("1", "0", "1", "300")


def test_jammed_and_intercepted_missiles_count_as_stopped():
    fight = launch_missile()
    fight.play_command("launch", "Launcher")
    fight.play_command("jam", "A1", "1 1 1")
    fight.play_command("intercept", "Car", "5 5 =20", modifier=6, damage="4D")
    assert get_totals(fight) == ("2", "2", "0", "0")


@pytest.mark.parametrize(("hit_count", "expected"), [(0, ("1", "0")), (2, ("0", "1"))])
def test_a_ballistic_missile_counts_once(hit_count, expected):
    fight = fly_to_target(carries="ballistic", hicap=3)
    fight.play_command("release", "SRBM")
    for _ in range(hit_count):
        fight.play_command("attack-warheads", "SRBM", "3 4", count=1)
    while fight.salvos:
        fight.play_command("intercept", "Car", "6 6 1", modifier=4)
    assert get_totals(fight)[1:3] == expected
