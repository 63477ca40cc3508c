from calc import calculate
from tests.support import (
    RULES,
    calculate_values,
)


def test_the_mean_of_seeded_rolls_approaches_the_exact_mean():
    inputs = {"count": 3, "pds": 2, "beams": 2, "armour": "4/2"}
    rolls = [
        calculate_values("heavy-missile-salvo", inputs | {"resolve": "roll", "seed": seed})["hull"]
        for seed in range(600)
    ]
    assert (
        abs(sum(rolls) / 600 - calculate_values("heavy-missile-salvo", inputs)["mean_hull"]) < 0.6
    )


def test_a_missing_seed_is_generated_and_reported():
    first = calculate(RULES, "dice", {"roll": "50D100", "resolve": "roll"})
    assert calculate(RULES, "dice", first.inputs).rolls == first.rolls
