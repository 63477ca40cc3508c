"""Edit in a TNE fight, and all that follows from each edited value."""

import pytest

from calc.text.errors import ValidationError
from tests.calc.games.tne.fights import (
    KE,
    create_command,
    create_launch,
    get_sheet,
    get_values,
    run_fight,
)

INTERCEPT = create_command("intercept", KE)


def test_a_salvo_shows_its_targets_new_name():
    driver = run_fight(create_launch(), create_command("edit", "B", name="Bastion"))
    assert "At Bastion, short range" in get_sheet(driver, KE)


def test_a_copy_has_the_edited_design():
    edit = create_command("edit", "B", tons="+100", g=4, director=2, barbettes=1, cargo=6)
    driver = run_fight(edit, create_command("copy", "B"))
    for name in ("B", "B 2"):
        keys = ("tons", "g", "director", "barbettes-1 1", "cargo 1")
        assert get_values(driver, name, *keys) == (500, 4, 2, 5, 6)


@pytest.mark.parametrize("inputs", [{"g": 101}, {"current-g": 101}, {"tons": 0}, {"turrets": 51}])
def test_edit_has_the_bounds_of_the_add_form(inputs):
    with pytest.raises(ValidationError, match="Enter"):
        run_fight().run_command("edit", "A", inputs)


def test_a_refit_keeps_what_was_spent():
    attacker = {"cargo": 3, "missile-2": "SFF"}
    commands = (create_launch(), create_command("reload", "A"), create_launch(count=1))
    edit = create_command("edit", "A", tl=13, turrets=2, cargo=10)
    driver = run_fight(*commands, edit, attacker=attacker)
    keys = ("turrets-1", "turrets-2 1", "turrets-3 2", "cargo 1")
    assert get_values(driver, "A", *keys) == (3, 2, 1, 8)


def test_cargo_above_the_design_raises_the_design():
    driver = run_fight(create_command("edit", "A", cargo_KE_left="+4"), attacker={"cargo": 3})
    assert driver.get_entity("A").design.loads[0].cargo == 7


def test_fuel_that_is_edited_away_adds_no_speed():
    driver = run_fight(create_launch(range=8), create_command("edit-salvo", KE, fuel=9), INTERCEPT)
    assert driver.get_attributes(KE)["speed"] == 6


def test_the_burn_limit_and_difficulty_follow_the_range():
    commands = (create_launch(range=8), create_command("burn", KE))
    driver = run_fight(*commands, create_command("edit-salvo", KE, range=2), INTERCEPT)
    assert get_values(driver, KE, "usable", "burnt", "fuel", "speed") == (4, 4, 10, 4)
    assert ["Difficulty", "+3"] in driver.events[-1]["values"]


@pytest.mark.parametrize(
    ("plot", "expected"), [({"approach": 1}, (3, 3)), ({"speed": 20}, (20, 1))]
)
def test_the_speed_follows_the_range_unless_it_was_entered(plot, expected):
    commands = (create_launch(range=8), create_command("intercept", KE, **plot))
    driver = run_fight(*commands, create_command("edit-salvo", KE, range=1))
    assert get_values(driver, KE, "speed", "phases") == expected


def test_a_count_stays_with_its_missile_type_when_the_rows_swap():
    attacker = {"cargo": 3, "missile-2": "SFF", "cargo-2": 3}
    edit = create_command("edit", "A", missile="SFF", missile_2="KE", cargo_KE_left=1)
    assert get_values(run_fight(edit, attacker=attacker), "A", "cargo 1", "cargo 2") == (3, 1)


def test_the_phases_follow_the_speed():
    # Speed 4 has 2 phases, of which 1 is played. Speed 2 has 5.
    commands = (create_launch(range=2), INTERCEPT, create_command("defend", KE))
    driver = run_fight(*commands, create_command("edit-salvo", KE, speed=2))
    assert driver.get_attributes(KE)["phases"] == 4


def test_a_salvo_with_no_closing_speed_does_not_hit():
    commands = (create_launch(), INTERCEPT, create_command("edit-salvo", KE, speed=0))
    driver = run_fight(*commands, create_command("attack", KE))
    assert (driver.get_attributes("B")["hits"], driver.loaded.fight.spent_count) == (0, 2)
