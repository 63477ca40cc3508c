"""Every expected value here is calculated from the articles and their rulings."""

import json
import re
import shutil
from fractions import Fraction

import pytest

from build_tools.data.library import load_rules, read_games
from build_tools.paths import PROJECT
from calc import with_house_rules
from calc.games.tne.fight_forms.example import EXAMPLE
from calc.text.errors import ValidationError
from tests.calc.games.tne.fights import (
    KE,
    NEXT_TURN,
    TNE,
    create_command,
    create_launch,
    get_board,
    get_values,
    run_fight,
)
from tests.harness.fights import FightDriver, import_file
from tests.support import RULES

INTERCEPT, RELOAD = create_command("intercept", KE), create_command("reload", "A")
NUCLEAR = {"missile": "nuclear"}


@pytest.mark.parametrize(
    ("bands", "shift", "speed", "phases"),
    [(1, "+3", 2, 5), (2, "+3", 4, 2), (7, "+3", 11, 1), (8, "+4", 11, 1)],
)
def test_the_range_at_launch_sets_the_difficulty_and_the_speed(bands, shift, speed, phases):
    driver = run_fight(create_launch(range=bands), NEXT_TURN, INTERCEPT)
    assert get_values(driver, KE, "speed", "fuel", "phases") == (speed, 14 - speed, phases)
    assert ["Difficulty", shift] in driver.events[-1]["values"]


def test_a_launch_records_its_range():
    event = run_fight(create_launch(range=7)).events[-1]
    assert ["Range at launch", "7 bands"] in event["values"]
    assert {item["name"]: item["value"] for item in event["inputs"]}["range"] == "7"


def test_a_missile_needs_250_km_to_arm():
    assert run_fight(create_launch(range=250, range_unit="km")).get_entity(KE).missile_count == 2
    with pytest.raises(ValidationError, match="250 km"):
        run_fight(create_launch(range=249, range_unit="km"))


@pytest.mark.parametrize(("burnt", "spent_count"), [(11, 0), (12, 2)])
def test_it_intercepts_only_with_more_fuel_than_the_targets_g(burnt, spent_count):
    driver = run_fight(create_launch(range=8), create_command("burn", KE, burn=burnt), INTERCEPT)
    assert driver.loaded.fight.spent_count == spent_count


def test_burns_add_up_to_the_short_range_cap():
    commands = (create_launch(range=3), create_command("burn", KE, burn=4), NEXT_TURN)
    assert run_fight(*commands, create_command("burn", KE)).get_attributes(KE)["fuel"] == 8
    with pytest.raises(ValidationError, match="2 more at most"):
        run_fight(*commands, create_command("burn", KE, burn=3))


def test_a_number_with_34_decimal_places_exports_and_imports():
    digits = "3" * 34
    burn = create_command("burn", KE, burn=f"1.{digits}")
    driver = run_fight(create_launch(), burn, defender={"tons": f"1000000.{digits}"})
    assert import_file(TNE, driver.export_file())["state"] == driver.loaded.data
    driver.run_command("edit", "B", {"director": 1})
    assert driver.get_attributes("B")["tons"] == Fraction(f"1000000.{digits}")
    assert driver.get_attributes(KE)["burnt"] == Fraction(f"1.{digits}")
    with pytest.raises(ValidationError, match="not a whole number"):
        run_fight(create_launch(range=f"1000000.{digits}"))


@pytest.mark.parametrize(("tons", "kill_count"), [(18_999, 1), (19_000, 0)])
def test_a_direct_kill_needs_a_ship_under_the_tonnage(tons, kill_count):
    attack = create_command("attack", KE, hit=1)
    driver = run_fight(create_launch(range=8), attack, defender={"tons": tons})
    assert get_values(driver, "B", "hits", "damage", "kills") == (1, 4080, kill_count)


def test_no_more_can_hit_than_were_left():
    with pytest.raises(ValidationError, match="0 to 1"):
        run_fight(create_launch(), create_command("attack", KE, stopped=1, hit=2))


@pytest.mark.parametrize(("dice", "damage"), [("31 40", 2360), ("31 41", 0), ("30", 0)])
def test_chances_are_rolled_for_each_phase_left_and_are_remembered(dice, damage):
    # Easy +3 is Formidable. At speed 4 there are two phases, and a hit does 2,360.
    defend = create_command("defend", KE, shot_down=30, dice="30 31")
    attack = create_command("attack", KE, base_difficulty="easy", hit_formidable=40, dice=dice)
    driver = run_fight(create_launch(range=2), INTERCEPT, defend, attack)
    assert driver.get_attributes("B")["damage"] == damage


@pytest.mark.parametrize(
    ("burst", "hit_count", "damage"),
    [("contact", 1, 8100 + 16_000), ("close", 9, 9 * 106), ("far", 10, 10 * 10)],
)
def test_a_burst_deals_one_hit_to_each_area(burst, hit_count, damage):
    # 10kt on 400 tons: 16,000 x-ray, divided by 150 if close and by 1,500 if far.
    attack = create_command("attack", f"10kt {burst} salvo", hit=1)
    driver = run_fight(create_launch(count=1, burst=burst), attack, attacker=NUCLEAR)
    assert get_values(driver, "B", "hits", "new-hits", "damage") == (hit_count, hit_count, damage)
    assert ["Hits dealt", str(hit_count)] in driver.events[-1]["values"]
    assert re.search(f"{hit_count} hits? to resolve", get_board(driver))


def test_a_burst_destroys_a_missile_that_has_less_fuel_left():
    launch, burn = create_launch(range=8), create_command("burn", KE)
    reply = (
        create_launch("B", count=1, target=KE),
        create_command("attack", "10kt close salvo", hit=1),
    )
    assert run_fight(launch, burn, *reply, defender=NUCLEAR).get_entity(KE).missile_count == 1
    assert run_fight(launch, *reply, defender=NUCLEAR).get_entity(KE).missile_count == 2
    with pytest.raises(ValidationError, match="so small"):
        run_fight(launch, burn, create_launch("B", target=KE))


def test_an_open_attack_form_does_not_write_a_stale_target_g():
    driver = run_fight(create_launch())
    form = {"action": "attack", "piece": driver.get_entity(KE).id}
    opened = driver.send_request("act", **form)
    opened["inputs"] = list((dict(opened["inputs"]) | {"hit": "2"}).items())
    assert dict(opened["inputs"])["target-g"] == "2"
    driver.run_command("edit", "B", {"g": 5})
    for _ in range(2):  # the first confirmation only reports the change
        stale = {"inputs": opened["inputs"], "defaults": opened["defaults"]}
        opened = driver.send_request("act", **form, **stale, presses=["confirm"])
    assert opened["state"]["pieces"]["2"]["state"]["g"] == 5
    assert opened["state"]["spent"] == 2


def test_a_typed_target_g_becomes_the_ships_current_g():
    driver = run_fight(create_launch(), create_command("intercept", KE, target_g=1))
    assert (driver.get_attributes("B")["g"], driver.get_entity("B").design.g) == (1, 2)


@pytest.mark.parametrize("first_turn", [[RELOAD, NEXT_TURN], [NEXT_TURN, RELOAD]])
def test_reloading_takes_two_complete_turns(first_turn):
    commands, attacker = (create_launch(), *first_turn, NEXT_TURN), {"cargo": 3}
    with pytest.raises(ValidationError, match="cannot do that"):
        run_fight(*commands, create_launch(), attacker=attacker)
    driver = run_fight(*commands, NEXT_TURN, create_launch(), attacker=attacker)
    assert (driver.loaded.fight.turn, driver.get_attributes("A")["cargo 1"]) == (4, 1)


def test_only_an_empty_mount_reloads_and_it_may_take_another_type():
    attacker = {"turrets": 0, "barbettes": 1, "missile-2": "SFF", "turrets-2": 0, "cargo-2": 9}
    with pytest.raises(ValidationError, match="cannot do that"):
        run_fight(create_launch(count=4), RELOAD, attacker=attacker)
    driver = run_fight(create_launch(count=5), RELOAD, attacker=attacker)
    assert get_values(driver, "A", "barbettes-1 2", "cargo 2") == (5, 4)


def test_each_mount_reloads_with_its_own_type():
    attacker = {"cargo": 9, "missile-2": "SFF", "cargo-2": 9}
    driver = run_fight(create_launch(), create_launch(), RELOAD, attacker=attacker)
    assert get_values(driver, "A", "turrets-1 1", "turrets-2 2", "cargo 2") == (2, 2, 7)


def test_missiles_outlast_their_ship_and_their_target():
    removals = (create_command("remove", "A"), create_command("remove", "B"))
    driver = run_fight(create_launch(), create_command("add", "", name="C", side="B"), *removals)
    assert "lost its target" in get_board(driver)
    driver.run_command("retarget", KE)
    driver.run_command("attack", KE, {"hit": 2})
    assert driver.get_attributes("C")["hits"] == 2


def test_without_the_mount_table_missiles_are_a_plain_count():
    game = next(g.data for g in read_games(PROJECT, ["magazines"], []) if g.id == "tne")
    driver = run_fight(create_launch(count=6), attacker={"cargo": 7}, game=game)
    assert driver.get_attributes("A")["ready 1"] == 1
    driver = FightDriver(game)
    for command in EXAMPLE:
        driver.run_command(*command)
    assert driver.get_attributes("Bastion")["damage"] == 7 * 78


def test_the_mounts_are_borrowed_and_take_house_rules():
    assert load_rules("tne") == {"tne": TNE}
    rows = {"lances-mounts": {"turrets": {"missiles": "3"}}}
    file = {"salvo": "house-rules", "version": 1, "game": "tne", "rows": rows}
    game = with_house_rules(RULES, json.dumps(file))["tne"]
    assert run_fight(create_launch(), game=game).get_entity(KE).missile_count == 3
    assert run_fight(create_launch()).get_entity(KE).missile_count == 2


def test_borrowing_a_missing_table_is_a_diagnostic(tmp_path):
    shutil.copytree(PROJECT / "tables", tmp_path / "tables")
    (tmp_path / "tables/magazines/lances-mounts.yaml").unlink()
    diagnostics = []
    read_games(tmp_path, ["carwars", "fullthrust", "phaseworld"], diagnostics)
    assert "magazines has no table “lances-mounts”" in str(diagnostics)
