"""Exact odds against brute force, for every pair of option values."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from tests.calc import brute_force
from tests.support import (
    calculate_distribution,
    calculate_values,
)


def generate_pairwise_cases(options):
    random = Random(1)
    cases = []
    for first, second in combinations(options, 2):
        for pair in product(options[first], options[second]):
            if not any((case[first], case[second]) == pair for case in cases):
                random_case = {name: random.choice(choices) for name, choices in options.items()}
                cases.append(random_case | dict(zip((first, second), pair, strict=True)))
    return cases


SALVOS = generate_pairwise_cases(
    {
        "missile": ["long-lance", "standard", "misericorde", "emp"],
        "count": [1, 2, 3],
        "pds": [0, 1, 4],
        "fighters": [0, 2],
        "fighter-dice": ["each", "group"],
        "beams": [0, 1],
        "k-guns": [0, 1],
        "scatterguns": [0, 1],
        "pods": [0, 1],
        "armour": ["0", "3", "9", "40", "4/3", "0/2/5"],
        "hull": [1, 8],
        "screen": [0, 2],
    }
)


@pytest.mark.parametrize("inputs", SALVOS)
def test_heavy_missile_salvo(inputs):
    actual = calculate_distribution("heavy-missile-salvo", inputs)
    if inputs["missile"] == "emp":
        assert actual == brute_force.compute_emp_hits(inputs)
        return
    expected, answer = (
        brute_force.compute_hull_damage(inputs),
        calculate_values("heavy-missile-salvo", inputs),
    )
    assert actual == expected
    assert answer["kill_chance"] == sum(p for hull, p in expected.items() if hull >= inputs["hull"])
    rolls = [
        {roll or 0: p for roll, p in one.items()}
        for one in brute_force.compute_missile_rolls(inputs)
    ]
    assert answer["mean_damage"] == sum(map(brute_force.compute_mean, rolls))


@pytest.mark.parametrize("inputs", [case for case in SALVOS if case["missile"] != "emp"])
def test_heavy_missile_planner_finds_the_minimum_count(inputs):
    target = {name: value for name, value in inputs.items() if name not in ("count", "screen")}
    plan = calculate_values("heavy-missile-planner", target | {"wanted": 75})
    chance_below, chance_at_count = (
        calculate_values("heavy-missile-salvo", target | {"count": plan["missiles"] - decrement})[
            "kill_chance"
        ]
        for decrement in (1, 0)
    )
    assert chance_below < Fraction(3, 4) <= chance_at_count == plan["kill_chance"]


@pytest.mark.parametrize("armour", range(0, 24))
def test_the_planner_agrees_with_the_salvo_for_any_armour(armour):
    target = {"armour": armour, "hull": 10, "pds": 3}
    plan = calculate_values("heavy-missile-planner", target | {"wanted": 60})
    salvo = calculate_values("heavy-missile-salvo", target | {"count": plan["missiles"]})
    assert plan["kill_chance"] == salvo["kill_chance"]


VOLLEYS = generate_pairwise_cases(
    {
        "warhead": ["anti-matter-medium", "gravity-heavy", "tachyon"],
        "count": [1, 2],
        "needs": [1, 9, 21],
        "facing": ["none", "side", "rear"],
        "in-blast": ["no", "yes"],
        "failures": ["no", "yes"],
        "strike-rolls": ["each", "once"],
    }
)


@pytest.mark.parametrize("inputs", VOLLEYS)
def test_phase_world_volley(inputs):
    assert calculate_distribution(
        "phase-world-volley", inputs
    ) == brute_force.compute_volley_damage(inputs)


@pytest.mark.parametrize("inputs", VOLLEYS)
def test_phase_world_planner_finds_the_minimum_count(inputs):
    target = {name: value for name, value in inputs.items() if name != "count"} | {"mdc": 1500}
    plan = calculate_values("phase-world-planner", target | {"wanted": 50})
    if brute_force.compute_volley_damage(inputs) == {0: 1}:
        assert plan["missiles"] is None
        return
    chance_below, chance_at_count = (
        calculate_values("phase-world-volley", target | {"count": plan["missiles"] - decrement})[
            "kill_chance"
        ]
        for decrement in (1, 0)
    )
    assert chance_below < Fraction(1, 2) <= chance_at_count == plan["kill_chance"]


@pytest.mark.parametrize(
    "inputs",
    generate_pairwise_cases(
        {
            "to-hit": [2, 6],
            "modifier": [0, 7, 14],
            "shots": [1, 4],
            "decoys-lost": [0, 3, 5],
            "lowest-roll": ["counts", "misses"],
        }
    ),
)
def test_shooting_at_a_warhead(inputs):
    actual = calculate_values("missile-interception", inputs | {"stage": "warhead"})
    assert actual["struck_chance"] == brute_force.compute_warhead_hit_chance(inputs)


@pytest.mark.parametrize(
    "inputs",
    generate_pairwise_cases(
        {
            "skill": [30, 95, 150],
            "decoys": [1, 3],
            "real": [1, 2],
            "method": ["once", "each"],
            "jammed": ["no", "yes"],
        }
    ),
)
def test_spotting_decoys(inputs):
    assert calculate_values("decoy-spotting", inputs)[
        "real_hit_chance"
    ] == brute_force.compute_real_target_chance(inputs)


@pytest.mark.parametrize(
    "inputs", generate_pairwise_cases({"turns": [1, 2, 4], "break-up": ["repeats", "once"]})
)
def test_jamming(inputs):
    actual, expected = (
        calculate_values("cruise-jamming", inputs),
        brute_force.compute_jamming_states(inputs),
    )
    for state in ("destroyed", "recovered", "climbing"):
        assert actual[f"{state}_chance"] == expected[state]


@pytest.mark.parametrize("seed", range(30))
def test_mixed_dice(seed):
    random = Random(seed)
    terms = [
        (random.randint(1, 3), random.choice((1, 2, 4, 6)), random.choice((1, 1, -1, 3, 10)))
        for _ in range(random.randint(1, 3))
    ]
    roll = "5" + "".join(f"{'+-'[x < 0]}{count}d{sides}x{abs(x)}" for count, sides, x in terms)
    expected = brute_force.add_distributions(
        {5: 1}, *(brute_force.enumerate_dice(*term) for term in terms)
    )
    assert calculate_distribution("dice", {"roll": roll}) == expected


@pytest.mark.parametrize("seed", range(25))
def test_more_defence_never_raises_damage(seed):
    random = Random(seed)
    defences = ("pds", "fighters", "beams", "k-guns", "scatterguns", "pods", "armour")
    inputs = {name: random.randint(0, 4) for name in defences} | {"count": random.randint(1, 12)}
    before = calculate_values("heavy-missile-salvo", inputs)
    for name in defences:
        after = calculate_values("heavy-missile-salvo", inputs | {name: inputs[name] + 1})
        assert all(after[key] <= before[key] for key in ("mean_damage", "mean_hull", "kill_chance"))
