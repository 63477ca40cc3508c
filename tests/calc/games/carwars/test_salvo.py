"""The salvo calculator, against a brute force over the number of hits."""

from fractions import Fraction
from math import comb

import pytest
from icepool import d6

from tests.support import calculate_values

HIT_CHANCE = Fraction(26, 36)  # 6 or more on 2D6


def compute_chance_above(armour, missile_count, dice_count):
    return sum(
        comb(missile_count, hit_count)
        * HIT_CHANCE**hit_count
        * (1 - HIT_CHANCE) ** (missile_count - hit_count)
        * ((hit_count * dice_count) @ d6).probability(">", armour)
        for hit_count in range(1, missile_count + 1)
    )


@pytest.mark.parametrize("armour", [0, 29, 30, 105, 359, 360])
def test_a_breach_is_more_damage_than_the_armour(armour):
    values = calculate_values("cruise-salvo", {"count": 2, "armour": armour})
    assert values["kill_chance"] == compute_chance_above(armour, 2, 30)
    assert values["mean_damage"] == 2 * HIT_CHANCE * 105


def test_a_pedestrian_is_killed_by_damage_equal_to_its_dp():
    values = calculate_values("cruise-salvo", {"count": 1, "target": "pedestrian", "dp": 180})
    assert values["kill_chance"] == HIT_CHANCE / 6**30


def test_a_missile_agrees_with_the_strike_and_blast_calculators():
    aim = {"size": 2, "speed-modifier": -4, "targeting": 1, "target": "large"}
    hit_chance = calculate_values("cruise-strike", aim | {"jamming": "radar"})["hit_chance"]
    blast = calculate_values("cruise-blast", {"warhead": "fuel-air", "inches": 0})
    inputs = aim | {"radar-jammed": "yes", "warhead": "fuel-air", "count": 1}
    values = calculate_values("cruise-salvo", inputs)
    assert values["mean_damage"] == hit_chance * blast["mean_damage"]
    assert values["mean_facing_damage"] == hit_chance * blast["dice_per_side"] * Fraction(7, 2)


@pytest.mark.parametrize("inputs", [{"range": 751}, {"warhead": "nuclear"}])
def test_a_missile_out_of_range_or_without_dice_adds_no_damage(inputs):
    values = calculate_values("cruise-salvo", inputs)
    assert (values["mean_damage"], values["kill_chance"]) == (0, 0)
