"""TNE's part of the board. Expected values are calculated from the article and its rulings."""

import re

import pytest

from calc.games.tne.forces import count_first_salvo
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from tests.calc.games.tne.fights import (
    KE,
    NEXT_TURN,
    TNE,
    create_command,
    create_launch,
    get_board,
    get_sheet,
    get_totals,
    get_values,
    preview_form,
    run_fight,
)
from tests.support import calculate_values

ADD_FRIEND = create_command("add", "", name="Friend", side="A")
# At speed 4 a KE hit does 2,360, which is a direct kill under 2,300 tons.
TWO_HITS = (create_launch(range=2), create_command("attack", KE, hit=2))


def test_the_steps_are_in_the_order_of_play():
    labels = re.findall(r'name="step"[^>]*><span>(\w+)', get_board(run_fight()))
    assert labels == ["Launch", "Burn", "Intercept", "Defend", "Hit"]


def test_a_remembered_friend_is_not_the_default_target():
    driver = run_fight(ADD_FRIEND, create_launch(count=1, target="Friend"), create_launch())
    assert driver.events[-1]["title"] == "A launches 1 KE missile at B, as A2."


def test_a_wreck_is_not_a_target_and_a_friend_needs_a_choice():
    driver = run_fight(ADD_FRIEND, create_command("destroy", "B"))
    with pytest.raises(ValidationError, match="no enemy"):
        driver.run_command("launch", "A")
    with pytest.raises(ValidationError, match="cannot do that"):
        driver.run_command("launch", "B")
    driver.run_command("restore", "B")
    driver.run_command("launch", "A")
    assert driver.get_entity(KE).flight.target_id == driver.get_entity("B").id


def test_an_attack_asks_how_many_missiles_hit():
    preview = preview_form(run_fight(create_launch(range=2)), "attack", KE, resolve="roll")
    result = preview.evaluation.answer.result
    assert preview.event is None
    assert result.notes[0] == "Roll to hit, then enter how many missiles hit: 0 to 2."
    assert {value.name: value.datum for value in result.values}["shift"] == 3


def test_an_attack_does_not_ask_if_every_missile_is_shot_down():
    driver = run_fight(create_launch(), create_command("attack", KE, stopped=2))
    assert get_totals(driver, "A") == ("2", "2", "0", "0", "2 × KE")


def test_the_totals_count_entered_and_rolled_results():
    defence = (create_command("intercept", KE), create_command("defend", KE, stopped=1))
    # In the last phase 30 stops one of the other four. Then 40 hits, and 41 and 99 miss.
    chances = {"shot_down": 30, "base_difficulty": "easy", "hit_formidable": 40}
    attack = create_command("attack", KE, dice="30 31 31 31 40 41 99", **chances)
    attacker = {"turrets": 0, "barbettes": 1, "cargo": 7}
    reload = create_command("reload", "A")
    driver = run_fight(create_launch(range=2), *defence, attack, reload, attacker=attacker)
    assert get_totals(driver, "A") == ("5", "2", "1", "2,360", "5 × KE")


def test_missiles_destroyed_by_missiles_count_as_stopped():
    commands = (create_launch(range=8), create_command("burn", KE), create_launch("B", target=KE))
    attack = create_command("attack", "B1", hit=1)
    driver = run_fight(*commands, attack, defender={"missile": "nuclear"})
    assert get_totals(driver, "A")[:3] == ("2", "1", "0")
    assert get_totals(driver, "B")[:3] == ("2", "0", "1")


def test_hits_stay_until_they_are_resolved():
    driver = run_fight(*TWO_HITS, NEXT_TURN, defender={"tons": 5000})
    assert "2 hits to resolve" in get_board(driver)
    with pytest.raises(ValidationError, match="0 to 2"):
        driver.run_command("resolve", "B", {"count": 3})
    driver.run_command("resolve", "B", {"count": 1})
    driver.run_command("take-damage", "B", {"damage": 30})
    driver.run_command("take-damage", "B", {"damage": 50, "where": "resolved"})
    assert get_values(driver, "B", "new-hits", "hits", "damage") == (2, 4, 4800)
    driver.run_command("resolve", "B")
    assert "to resolve" not in get_board(driver)
    assert not driver.get_entity("B").state.is_destroyed


@pytest.mark.parametrize(("inputs", "is_wreck"), [({}, True), ({"destroyed": "no"}, False)])
def test_the_referee_decides_whether_a_direct_kill_stands(inputs, is_wreck):
    driver = run_fight(*TWO_HITS)
    assert "Direct kill (optional rule)" in get_board(driver)
    driver.run_command("resolve", "B", inputs)
    assert ("1 wreck" in get_board(driver)) == is_wreck
    assert "Direct kill" not in get_board(driver)


@pytest.mark.parametrize(("burnt", "has_warning"), [(11, False), (12, True)])
def test_a_burn_warns_if_it_leaves_no_more_fuel_than_the_targets_g(burnt, has_warning):
    event = run_fight(create_launch(range=8), create_command("burn", KE, burn=burnt)).events[-1]
    assert any("too little fuel to intercept" in note for note in event["notes"]) == has_warning


def test_an_updated_range_does_not_make_a_shot_short():
    driver = run_fight(create_launch(range=8), create_command("range", KE, range=1))
    assert "1 band · fuel 14" in get_board(driver)
    assert re.search("Can burn up to</dt><dd><b>14 G-turns", get_sheet(driver, KE))
    driver.run_command("intercept", KE)
    assert ["Difficulty", "+4"] in driver.events[-1]["values"]
    assert get_values(driver, KE, "range", "speed") == (0, 11)


@pytest.mark.parametrize(
    ("missile", "conditions"),
    [
        ({"missile": "KE"}, {"speed": 4}),
        ({"missile": "cannister"}, {"speed": 3}),
        ({"missile": "SFF"}, {"atmosphere": "dense"}),
        ({"missile": "nuclear"}, {}),
        ({"missile": "LGB", "heat-shield": "yes"}, {"atmosphere": "dense", "altitude": 10_001}),
    ],
)
def test_a_surface_strike_agrees_with_its_calculator(missile, conditions):
    driver = run_fight(attacker=missile)
    assert preview_form(driver, "strike", "A", **conditions).event is None
    result = driver.run_command("strike", "A", conditions | {"hit": 1}).evaluation.answer.result
    expected = calculate_values("tne-surface-strike", missile | conditions)
    expected = {
        name: datum for name, datum in expected.items() if name not in ("may_strike", "price")
    }
    assert {value.name: value.datum for value in result.values} == expected
    assert get_totals(driver, "A")[:3] == ("2", "0", "1")
    assert (driver.get_attributes("A")["turrets-1 1"], driver.loaded.fight.spent_count) == (0, 2)


@pytest.mark.parametrize(
    ("attacker", "command", "message"),
    [
        ({}, create_command("strike", "A", atmosphere="dense", hit=1), "break up"),
        ({}, create_command("strike", "A", hit=3), "0 to 2"),
        ({"missile": "LGB"}, create_launch(), "only bombs"),
        ({"missile": "laser", "laser-g-turns": 12}, create_command("strike", "A"), "no surface"),
    ],
)
def test_a_missile_is_refused_a_target_that_it_cannot_reach(attacker, command, message):
    with pytest.raises(ValidationError, match=message):
        run_fight(command, attacker=attacker)


def test_bombs_take_no_part_in_a_matchup():
    design = run_fight(attacker={"missile": "LGB", "missile-2": "SFF"}).get_entity("A").design
    assert [missile.kind for missile in count_first_salvo(RuleSet(TNE), design)] == ["SFF"]
