"""Rows of one volley that differ in guidance: plain +0, smart +5 and brilliant +7."""

from fractions import Fraction
from itertools import product

import pytest

from calc import calculate
from calc.forms.actions import apply_form_action
from calc.registry import load_calculator
from calc.text.errors import ValidationError
from tests.calc.games.phaseworld.fight_setup import (
    GAME,
    create_attack,
    create_launch,
    get_values,
    open_entity_form,
    run_duel,
)
from tests.support import RULES, calculate_values

VOLLEY = {"strike-number": 15, "count": 1, "count-2": 1}
TWO_STORES = {"strike-number": 15, "guidance": "plain", "guidance-2": "brilliant"}
TWO_LAUNCHES = create_launch(count=2), create_launch(**{"from": "stock 2", "count": 1})


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({}, (10, 10)),
        ({"guidance": "brilliant"}, (8, 8)),
        ({"guidance": "plain", "guidance-2": "smart"}, (15, 10)),
        ({"guidance-2": "plain"}, (10, 15)),
    ],
)
def test_a_later_row_has_the_guidance_of_the_first_unless_it_is_given(inputs, expected):
    values = calculate_values("phase-world-volley", VOLLEY | inputs)
    assert (values["needs"], values["needs_2"]) == expected


def test_an_added_row_starts_with_the_guidance_of_the_first():
    calculator = load_calculator("phaseworld", "phase-world-volley")
    inputs = calculator.create_inputs(GAME, [("guidance", "plain")])
    assert apply_form_action("add-row", inputs)["guidance-2"] == "plain"


@pytest.mark.parametrize("dodges_on", [None, 16])
def test_one_roll_to_strike_is_compared_with_the_number_of_each_row(dodges_on):
    rows = {"warhead": "other", "dice": "1D2", "guidance": "plain"}
    rows |= {"warhead-2": "other", "dice-2": "1D4", "guidance-2": "brilliant"}
    options = {"strike-rolls": "once", "dodges-on": dodges_on or ""}
    damages = [
        (first * (strike >= 15) + second * (strike >= 8)) * (dodge < (dodges_on or 21))
        for strike, dodge, first, second in product(range(1, 21), range(1, 21), (1, 2), range(1, 5))
    ]
    for mdc in (1, 3, 6):
        values = calculate_values("phase-world-volley", VOLLEY | rows | options | {"mdc": mdc})
        assert values["kill_chance"] == Fraction(sum(d >= mdc for d in damages), len(damages))


@pytest.mark.parametrize(
    ("dice", "hit_count"), [("7", 0), ("8 1 1 1", 1), ("14 1 1 1", 1), ("15 1 1 1 1 1 1", 2)]
)
def test_one_typed_die_strikes_for_every_row(dice, hit_count):
    inputs = {"guidance": "plain", "guidance-2": "brilliant", "strike-rolls": "once"}
    inputs |= {"resolve": "typed", "rolled": dice}
    assert get_values(calculate(RULES, "phase-world-volley", VOLLEY | inputs))["hits"] == hit_count


def test_two_volleys_attack_together_with_their_own_guidance():
    attack = create_attack("A1", "14 15 8  1 1 1  2 2 2", {"salvo-2": "A2"})
    driver = run_duel(TWO_STORES, {}, *TWO_LAUNCHES, attack)
    assert driver.get_attributes("B")["hull"] == 10_000 - 300 - 600
    assert (driver.loaded.fight.salvos, driver.loaded.fight.sides["A"].hit_count) == ({}, 2)


def test_a_volley_joins_an_attack_once_and_only_if_it_has_arrived():
    late_launch = create_launch(count=1, distance=500_000)
    driver = run_duel(TWO_STORES, {}, *TWO_LAUNCHES, late_launch)
    options = open_entity_form(driver, "attack", "A1").salvo_field.option_source
    assert [name.split()[0] for name in options.values()] == ["A1", "A2"]
    with pytest.raises(ValidationError, match="is in an earlier row"):
        driver.run_command(*create_attack("A1", "", {"salvo-2": "A1"}))


def test_the_volleys_of_two_ships_attack_together_with_their_own_numbers():
    driver = run_duel({"strike-number": 15}, {}, create_launch(count=1))
    driver.run_command("add", inputs={"name": "C", "side": "A", "strike-number": 10})
    driver.run_command("launch", "C", {"count": 1, "distance": 100})
    driver.run_command(*create_attack("A1", "9 5  1 2 3", {"salvo-2": "A2"}))
    assert driver.get_attributes("B")["hull"] == 10_000 - 600
