"""The thresholds of a Phase World fight, worked out from the article and its rulings."""

from random import Random

import pytest

from calc import calculate
from calc.forms.fights.definition import ScriptedCommand
from calc.forms.fights.evaluation import evaluate_form
from calc.text.errors import ValidationError
from tests.calc.games.phaseworld.fight_setup import (
    NEXT_TURN,
    VOLLEY,
    WELLS,
    create_attack,
    create_launch,
    create_speed_change,
    get_values,
    open_entity_form,
    run_duel,
)
from tests.harness.fights import import_file
from tests.support import RULES


def render_board(driver):
    return driver.send_request("show")["view"]["board"]


@pytest.mark.parametrize("seed", range(60))
def test_an_attack_agrees_with_its_calculator(seed):
    random = Random(seed)
    phase = ("space", "unpowered", "air", "ftl")[seed % 4]
    warheads = ["anti-matter-heavy", "gravity-heavy", "tachyon", "other"]
    warhead = random.choice(warheads if phase == "ftl" else [*warheads, "anti-matter-multi"])
    count, decoy_count = random.randint(1, 3), random.randint(0, 2)
    missiles = {"warhead": warhead, "dice": "3D6x10", "energy": random.choice(["yes", "no"])}
    missiles |= {"guidance": random.choice(["plain", "smart", "brilliant"]), "count": count}
    missiles["strike-number"] = random.randint(0, 14)
    target = {"tons": random.choice([999_999, 10**6]), "impervious": random.choice(["yes", "no"])}
    kind = random.choice(["ship", "building"]) if phase == "unpowered" else "ship"
    hull, shields = random.randint(1, 2000), random.choice([0, 300])
    attack = {"shot-down": random.randint(0, count), "decoys": decoy_count, "minimal": 7}
    attack |= {"dodges-on": random.choice(["", 15]), "modifier": random.randint(-2, 2)}
    attack |= {name: random.choice(["yes", "no"]) for name in ("in-blast", "failures")}
    attack["strike-rolls"] = random.choice(["each", "once"])
    launch, conditions, commands = {"from": "stock 1"}, {}, []
    if phase == "ftl":
        commands = [create_speed_change("A", 4), create_speed_change("B", 5)]
        attack["facing"], launch["speed"], conditions = "side", 6, {"ftl-change": 2}
    elif phase == "air":
        launch, conditions = launch | {"where": "air", "distance": 10}, {"where": "air"}
    elif phase == "unpowered":
        launch["distance"], conditions = 4_000_001, {"powered": "no", "target": kind}
    commands += [create_launch(**launch), create_launch(**(launch | {"from": "stock 2"}))]
    ftl = "yes" if phase == "ftl" else "no"
    driver = run_duel(
        missiles | {"ftl": ftl, "launchers": 9, "warhead-2": "decoys", "ftl-2": ftl, "count-2": 2},
        target | {"hull": hull, "shields": shields, "kind": kind},
        *commands,
        *[NEXT_TURN] * (5 if phase == "unpowered" else 0),
    )
    volley, decoys = driver.loaded.fight.salvos.values()
    form = open_entity_form(driver, "attack", volley.name)
    for dice in ({}, {"resolve": "roll", "seed": seed}):
        texts = [(name, str(value)) for name, value in (attack | dice).items()]
        result = evaluate_form(driver.loaded, "attack", form, [*texts, ("screen", decoys.id)])
        inputs = missiles | target | attack | conditions | dice | {"mdc": hull + shields}
        expected = calculate(RULES, "phase-world-volley", inputs)
        assert get_values(expected).items() <= get_values(result.evaluation.answer).items()
        assert result.evaluation.answer.rolls == expected.rolls
        assert bool(result.event) == bool(dice)
    state = driver.commit_result(result).after.fight.units["2"].state
    assert state.hull + sum(state.pools) == max(0, hull + shields - get_values(expected)["damage"])


def test_an_event_records_the_missiles_shot_down():
    attack = create_attack(VOLLEY, "1 1 1", {"shot-down": 2})
    event = run_duel({}, {}, create_launch(count=3), attack).events[-1]
    assert event["title"] == f"B is attacked by 3 missiles, and shoots down 2: A1 {VOLLEY}."
    assert {"shot-down": "2"}.items() <= {i["name"]: i["value"] for i in event["inputs"]}.items()


def test_a_distance_with_34_decimal_places_survives_export():
    driver = run_duel({}, {}, create_launch(distance="1000000." + "3" * 34))
    assert import_file(driver.loaded.game, driver.export_file())["state"] == driver.loaded.data
    assert driver.get_attributes(VOLLEY)["distance"] * 10**34 == int("1000000" + "3" * 34)


def test_the_next_launch_and_the_reply_open_with_the_last_inputs():
    driver = run_duel({}, {}, create_launch(count=1, distance="1,234.5", where="air"))
    assert open_entity_form(driver, "launch", "A").defaults["where"] == "air"
    for name in ("A", "B"):
        assert open_entity_form(driver, "launch", name).defaults["distance"] == "1,234.5"


@pytest.mark.parametrize(
    ("shields", "expected"), [(901, (1, 5000)), (900, (0, 5000)), (899, (0, 4999))]
)
def test_a_pool_passes_its_excess_to_the_hull(shields, expected):
    inputs_b = {"hull": 5000, "shields": shields}
    ship = run_duel(
        {}, inputs_b, create_launch(count=1), create_attack(VOLLEY, "3 3 3")
    ).get_attributes("B")
    assert (ship["pool 1"], ship["hull"]) == expected


def test_one_pool_never_passes_damage_to_another():
    pools = ScriptedCommand("add-pools", "B", {"mdc": 500, "pool-2": "Rear shield", "mdc-2": 200})
    attack = create_attack(VOLLEY, "3 3 3", {"pool": "Rear shield"})
    ship = run_duel({}, {}, pools, create_launch(count=1), attack).get_attributes("B")
    assert [ship["hull"], ship["pool 1"], ship["pool 2"]] == [9300, 500, 0]


@pytest.mark.parametrize(("miles", "expected_turns"), [(139_000, 0), (141_000, 1), (4_000_000, 5)])
def test_a_volley_arrives_in_the_turn_in_which_its_time_ends(miles, expected_turns):
    # Gaining 10% of light in 15 seconds, it covers 139,712 miles in the first turn.
    assert (
        run_duel({}, {}, create_launch(distance=miles)).get_attributes(VOLLEY)["arrival"]
        == expected_turns
    )


@pytest.mark.parametrize(
    ("miles", "tons", "dice", "hull"),
    [
        (4_000_000, 999_999, "1 1 1", 9700),
        (4_000_001, 999_999, "", 10_000),
        (4_000_001, 1_000_000, "17", 10_000),
        (4_000_001, 1_000_000, "18 1 1 1", 9700),
    ],
)
def test_past_its_range_a_missile_strikes_unpowered(miles, tons, dice, hull):
    commands = [
        create_launch(count=1, distance=miles),
        *[NEXT_TURN] * 5,
        create_attack(VOLLEY, dice),
    ]
    driver = run_duel({"strike-number": 2}, {"tons": tons}, *commands)
    assert (driver.get_attributes("B")["hull"], driver.loaded.fight.salvos) == (hull, {})


def test_launchers_limit_each_turn():
    with pytest.raises(ValidationError, match="2 is more than the 1 available"):
        run_duel({}, {}, create_launch(count=3), create_launch(count=2))
    assert (
        run_duel({}, {}, create_launch(), NEXT_TURN, create_launch()).get_attributes("A")["stock 1"]
        == 4
    )


@pytest.mark.parametrize(("speed", "turns", "fuel"), [(10, 5, 0), (3, 16, 2)])
def test_an_ftl_missile_flies_the_turns_that_it_can_pay_for(speed, turns, fuel):
    commands = [create_speed_change("A", 4), create_launch(speed=speed), *[NEXT_TURN] * (turns - 1)]
    driver = run_duel({"ftl": "yes"}, {}, *commands)
    assert driver.get_attributes(f"FTL {VOLLEY}")["fuel"] == fuel
    assert "Last turn of fuel" in render_board(driver)
    assert run_duel({"ftl": "yes"}, {}, *commands, NEXT_TURN).loaded.fight.salvos == {}


@pytest.mark.parametrize(("dice", "hull"), [("2", 10_000), ("3 3 3 3", 9550)])
def test_at_ftl_the_change_of_speed_and_the_facing_count(dice, hull):
    attack = create_attack(f"FTL {VOLLEY}", dice, {"facing": "side"})
    commands = [
        create_speed_change("A", 4),
        create_speed_change("B", 5),
        create_launch(count=1, speed=7),
        attack,
    ]
    assert run_duel({"ftl": "yes"}, {}, *commands).get_attributes("B")["hull"] == hull


def test_a_missile_and_its_target_must_both_be_at_ftl_or_neither():
    with pytest.raises(ValidationError, match="B is at FTL speed"):
        run_duel({}, {}, create_speed_change("B", 1), create_launch(), create_attack(VOLLEY, ""))
    with pytest.raises(ValidationError, match="B is in normal space"):
        run_duel(
            {"ftl": "yes"},
            {},
            create_speed_change("A", 1),
            create_launch(),
            create_attack(f"FTL {VOLLEY}", ""),
        )


def test_gravity_hits_in_one_turn_add_up_to_a_hold():
    inputs_a, attack = {"warhead": "gravity-heavy"}, create_attack(WELLS, "1 1 1", {"count": 1})
    commands = [create_launch(count=2), attack, attack]
    with pytest.raises(ValidationError, match="holds it"):
        run_duel(inputs_a, {"tons": 20_000}, *commands, create_speed_change("B", 1))
    assert (
        run_duel(
            inputs_a, {"tons": 20_000}, *commands, NEXT_TURN, create_speed_change("B", 1)
        ).get_attributes("B")["hull"]
        == 9400
    )
    assert (
        run_duel(inputs_a, {"tons": 20_001}, *commands, create_speed_change("B", 1)).get_attributes(
            "B"
        )["hull"]
        == 8800
    )


def test_a_wide_field_stops_a_ships_drive_for_ten_minutes():
    inputs_a = {"warhead": "gravity-heavy"}
    commands = [
        create_speed_change("B", 3),
        create_launch(),
        create_attack(WELLS, "", {"setting": 2}),
    ]
    assert run_duel(inputs_a, {"tons": 500_001}, *commands).get_attributes("B")["speed"] == 3
    with pytest.raises(ValidationError, match="1 turn more"):
        run_duel(
            inputs_a, {"tons": 500_000}, *commands, *[NEXT_TURN] * 39, create_speed_change("B", 1)
        )
    ship = run_duel(
        inputs_a, {"tons": 500_000}, *commands, *[NEXT_TURN] * 40, create_speed_change("B", 1)
    ).get_attributes("B")
    assert (ship["speed"], ship["hull"]) == (1, 10_000)


def test_a_jammer_switched_off_saves_its_time():
    inputs_a, name = {"warhead": "jammers", "missile": "short"}, "Short range jammers"
    commands = [
        create_launch(),
        NEXT_TURN,
        NEXT_TURN,
        ScriptedCommand("switch-off", name),
        *[NEXT_TURN] * 9,
        ScriptedCommand("switch-on", name),
    ]
    assert (
        run_duel(inputs_a, {}, *commands, NEXT_TURN, NEXT_TURN).get_attributes(name)["linger"] == 1
    )
    assert (
        run_duel(inputs_a, {}, *commands, NEXT_TURN, NEXT_TURN, NEXT_TURN).loaded.fight.salvos == {}
    )


def test_a_carriers_decoys_are_shot_down_and_last_as_their_own_class():
    inputs_a = {"warhead-2": "decoys cruise-swarm"}
    release = ScriptedCommand("release", "Cruise with 16 mini decoys")
    attack = create_attack(VOLLEY, "2 16 1 1 1", {"screen": "Mini decoys", "shot-down": 2})
    commands = [
        create_launch(count=1),
        create_launch(count=1, **{"from": "stock 2"}),
        release,
        attack,
    ]
    decoys = run_duel(inputs_a, {}, *commands, NEXT_TURN).get_attributes("Mini decoys")
    assert (decoys["parts"], decoys["linger"]) == (14, 2)


def test_in_air_a_smart_missile_that_misses_has_two_attacks_a_turn():
    inputs_a = {"strike-number": 8}
    commands = [
        create_launch(count=2, where="air", distance=10),
        create_attack(VOLLEY, "2 3 1 1 1"),
    ]
    commands.append(create_attack(VOLLEY, "2"))
    with pytest.raises(ValidationError, match="cannot do that now"):
        run_duel(inputs_a, {}, *commands, create_attack(VOLLEY, "2"))
    assert (
        run_duel(
            inputs_a, {}, *commands, NEXT_TURN, create_attack(VOLLEY, "3 1 1 1")
        ).get_attributes("B")["hull"]
        == 9400
    )
    with pytest.raises(ValidationError, match="8,000 or less"):
        run_duel(inputs_a, {}, create_launch(where="air", distance=8001))


def test_a_volley_outlives_its_ship_and_its_target():
    replacements = [
        ScriptedCommand("remove", "A"),
        ScriptedCommand("remove", "B"),
        ScriptedCommand("add", inputs={"name": "C", "side": "B"}),
    ]
    commands = [create_launch(count=1), *replacements]
    assert "No target" in render_board(run_duel({}, {}, *commands))
    commands += [ScriptedCommand("retarget", VOLLEY), create_attack(VOLLEY, "1 1 1")]
    assert run_duel({}, {}, *commands).get_attributes("C")["hull"] == 9700


def test_a_paused_countdown_survives_export():
    switch_off = ScriptedCommand("switch-off", "Mini decoys")
    inputs_a = {"warhead": "decoys", "missile": "mini"}
    driver = run_duel(inputs_a, {}, create_launch(), NEXT_TURN, switch_off)
    state = import_file(driver.loaded.game, driver.export_file())["state"]
    response = driver.send_request("act", action="next-turn", state=state)
    assert "Switched off · 2 turns left" in response["view"]["board"]
