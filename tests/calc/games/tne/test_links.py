"""Each TNE link opens a calculator on the same shot."""

from fractions import Fraction
from random import Random

import pytest

from calc import calculate
from calc.forms.context import CalculationContext
from calc.forms.inputs import Inputs
from tests.calc.games.tne.fights import TNE, run_fight
from tests.support import RULES, calculate_values

LEVELS = ("easy", "average", "difficult", "formidable", "impossible")
SEEDS = range(40)


def create_shot(random):
    """Inputs that the attack and best value calculators share."""
    inputs = {
        "tl": random.randint(8, 15),
        "range": random.randint(1, 9),
        "target-g": random.randint(0, 4),
        "tons": random.choice((1, 90, 5000, 19_000)),
        "target": random.choice(("ship", "ship", "micro", "missile")),
        "approach": random.randint(0, 5),
        "speed": random.choice(("", 20, "7.5")),
        "burn": random.choice(("", "", 2, 6)),
        "major-hit": random.choice(("", 100)),
        "between-rows": random.choice(("below", "linear")),
        "kill-limit": random.choice(("strict", "inclusive")),
        "tonnage-row": random.choice(("below", "above")),
        "high-speed-rule": random.choice(("yes", "no")),
        "base-difficulty": "easy",
        "director": random.randint(0, 2),
        "laser-price": 70_000,
        "laser-g-turns": 9,
        "laser-damage": 40,
    }
    inputs |= {name: random.randint(0, 40) for name in ("shot-down", "shot-down-fast")}
    return inputs | {f"hit-{level}": random.randint(1, 99) for level in LEVELS}


def list_links(calculator_id, inputs):
    return calculate(RULES, calculator_id, inputs).result.links


def follow_link(link):
    return calculate_values(link.calculator, link.inputs)


def test_each_link_of_an_attack_answers_the_same_shot():
    followed_ids = set()
    for random in map(Random, SEEDS):
        shot = create_shot(random) | {"range": 9}
        inputs = shot | {"missile": random.choice(("KE", "cannister", "nuclear"))}
        inputs |= {"warhead": "50kt", "burst": random.choice(("contact", "far"))}
        attack = calculate_values("tne-attack", inputs)
        for link in list_links("tne-attack", inputs):
            followed_ids.add(link.calculator)
            if link.calculator == "tne-best-value":
                assert follow_link(link) == calculate_values("tne-best-value", shot), inputs
                continue
            names = ("damage", "xray_damage", "areas", "physical_damage", "direct_kill")
            actual = follow_link(link)
            assert [actual.get(n) for n in names] == [attack.get(n) for n in names], inputs
    assert followed_ids == {"tne-best-value", "kinetic-damage", "xray-concussion"}


def test_each_ranked_row_has_the_expected_damage_of_the_attack_that_it_opens():
    row_count = 0
    for random in map(Random, SEEDS):
        grids = calculate(RULES, "tne-best-value", create_shot(random)).result.visualizations
        for grid in (grid for grid in grids if grid.title == "The best version of each type"):
            for (_, worth, *_), link in zip(grid.rows, grid.links, strict=True):
                attack = follow_link(link)
                assert worth == Fraction(attack["mean_total"] * 1000, attack["price"]), link
                row_count += 1
    assert row_count > len(SEEDS)


@pytest.mark.parametrize(
    ("inputs", "phrase"),
    [
        ({}, "if every missile hits"),
        ({"base-difficulty": "easy"}, "weighted by difficulty"),
        ({"base-difficulty": "easy", "hit-average": 50}, "weighted by difficulty"),
        ({"base-difficulty": "easy"} | {f"hit-{level}": 50 for level in LEVELS}, "expected damage"),
    ],
)
def test_the_best_value_headline_says_what_is_ranked(inputs, phrase):
    assert phrase in calculate(RULES, "tne-best-value", inputs).result.headline[0].label


def test_a_burst_opens_an_attack_with_the_same_blast():
    inputs = {"warhead": "2kt", "burst": "far", "tons": 150, "major-hit": 4, "tonnage-row": "above"}
    [link] = list_links("xray-concussion", inputs)
    # 7,200 x-ray, divided by 1,500 in the 200-ton row.
    assert {"xray_damage": 4, "areas": 10}.items() <= follow_link(link).items()


def test_each_row_of_a_loadout_opens_the_same_missile():
    inputs = {"tl": 13, "missile": "LGB", "heat-shield": "yes", "laser-price": 900}
    inputs |= {"missile-2": "nuclear", "warhead-2": "1kt", "missile-3": "laser"}
    [grid] = calculate(RULES, "tne-loadout", inputs).result.visualizations
    assert [follow_link(link)["price"] for link in grid.links] == [24_000, 55_000, 900]


def test_a_micro_craft_in_a_fight_is_a_micro_craft_in_its_calculators():
    driver = run_fight(defender={"micro": "yes", "tons": 5, "g": 6})
    context = CalculationContext(Inputs((), None, TNE))
    attack, ranking = driver.loaded.definition.list_calculator_links(
        context, driver.get_entity("B")
    )
    assert follow_link(attack)["may_fire"] is False  # the default missile is a KE
    assert calculate_values(ranking.calculator, {**ranking.inputs, "nuclear": "no"}) == {
        "best": "Cannister",
        "worth": Fraction(89 * 7, 2 * 45),  # at speed 5, after holding back 7 of 12 G-turns
    }
