"""Micro-missiles and probes in a fight, worked out from the article and its rulings."""

import pytest

from calc.text.errors import ValidationError
from tests.calc.games.phaseworld.fight_setup import (
    NEXT_TURN,
    create_attack,
    create_launch,
    create_speed_change,
    run_duel,
)

MICRO = {"warhead": "micro", "dice": "1D6", "mach": 2, "air-range": "1.5"}


@pytest.mark.parametrize(
    ("where", "distance", "expected_range", "arrival_turns"),
    [
        # 4 G is 128.8 feet a second each second, which covers 2.74 miles in a turn of 15 seconds.
        ("space", "2.7", 12, 0),
        ("space", "2.8", 12, 1),
        # It burns out after 31.4 seconds, at 0.765 miles a second, and coasts for 23.5 more.
        ("space", "30", 12, 3),
        ("air", "1.5", 1.5, 0),
    ],
)
def test_a_micro_missile_flies_by_its_mach_and_air_range(
    where, distance, expected_range, arrival_turns
):
    driver = run_duel(MICRO, {}, create_launch(where=where, distance=distance))
    attributes = driver.get_attributes("A1")
    assert (attributes["range"], attributes["arrival"]) == (expected_range, arrival_turns)


def test_a_micro_missile_does_its_own_damage():
    driver = run_duel(MICRO, {}, create_launch(count=2, distance=1), create_attack("A1", "6 5"))
    assert driver.get_attributes("B")["hull"] == 9989


@pytest.mark.parametrize(
    ("design", "launch", "message"),
    [
        ({"mach": 0}, {}, "mach: 0 is out of range"),
        ({"air-range": 0}, {}, "air-range: 0 is out of range"),
        ({"guidance": "brilliant"}, {}, "needs a long range missile or larger"),
        ({}, {"where": "ground"}, "cannot climb to space"),
        ({}, {"where": "air", "distance": "1.6"}, "must be 1.5 or less"),
    ],
)
def test_a_micro_missile_is_refused_what_it_cannot_do(design, launch, message):
    with pytest.raises(ValidationError, match=message):
        run_duel(MICRO | design, {}, create_launch(**launch))


@pytest.mark.parametrize(("mode", "turn_count"), [("active", 15 * 4), ("passive", 60 * 4)])
def test_a_probe_works_for_its_minutes_after_six_turns_of_power(mode, turn_count):
    driver = run_duel({"warhead": "probes"}, {}, create_launch(mode=mode), *[NEXT_TURN] * 5)
    assert "linger" not in driver.get_attributes("A1")
    driver.run_command(*NEXT_TURN)
    assert driver.get_attributes("A1")["linger"] == turn_count
    with pytest.raises(ValidationError, match="cannot do that"):
        driver.run_command("switch-off", "A1")
    driver.run_command("edit-salvo", "A1", {"linger": 1})
    assert "out of time" in driver.run_command(*NEXT_TURN).event["notes"][0]


def test_an_ftl_probe_can_self_destruct():
    launch = create_launch(count=2, speed=3)
    driver = run_duel({"warhead": "probes", "ftl": "yes"}, {}, create_speed_change("A", 3), launch)
    event = driver.run_command("self-destruct", "A1", {"resolve": "typed", "rolled": "3 4"}).event
    assert event["values"] == [["Damage", "70"]]
    assert {"missiles": 1, "speed": 3}.items() <= driver.get_attributes("A1").items()
