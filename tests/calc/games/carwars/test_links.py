"""Each next step of Car Wars answers for the same missile and the same shot."""

from random import Random

import pytest

from calc import calculate
from calc.forms.context import CalculationContext
from calc.forms.inputs import Inputs
from tests.calc.games.carwars.driver import fly_to_target, get_values
from tests.support import RULES

CRUISE_MODELS = ("standard", "heavy")
BALLISTIC_MODELS = ("SRBM", "IRBM", "ICBM")
RATINGS = {"standard": 10, "heavy": 20, "SRBM": 5, "IRBM": 10, "ICBM": 20}


@pytest.fixture(params=range(10))
def random(request):
    return Random(request.param)


def assert_links(links, expected_inputs):
    """Each link has the answer of the inputs that `expected_inputs` gives for its label."""
    assert {link.label for link in links} == expected_inputs.keys()
    for link in links:
        actual = calculate(RULES, link.calculator, link.inputs)
        expected = calculate(RULES, link.calculator, expected_inputs[link.label])
        assert get_values(actual) == get_values(expected), link.label


def list_links(calculator_id, inputs):
    return calculate(RULES, calculator_id, inputs).result.links


def test_the_cruise_builder(random):
    missile = {
        "missile": random.choice(CRUISE_MODELS),
        "warhead": random.choice(["napalm", "smoke", "nuclear"]),
        "targeting": random.randint(0, 2),
    }
    assert_links(list_links("cruise-builder", missile), {"Roll to hit": missile})


def test_a_cruise_strike(random):
    model, target = random.choice(CRUISE_MODELS), random.choice(["vehicle", "large", "coordinates"])
    missile = {"missile": model, "warhead": random.choice(["impact", "airburst", "fuel-air"])}
    eighths = random.randint(1, 4)
    inputs = missile | {"target": target, "grenade-scatter": f"{eighths}/8"}
    stage = "cruise-other" if target == "coordinates" else "cruise-target"
    expected = {
        "Blast on a hit": missile | {"inches": 0},
        "Blast on a miss": missile | {"inches": 8 * eighths},
        "Shoot it down": {"stage": stage, "cruise": model},
        "Jam it": {},
    }
    assert_links(list_links("cruise-strike", inputs), expected)
    links = list_links("cruise-strike", missile | {"jamming": "all"})
    assert_links(links, {"Blast where it lands": missile})


@pytest.mark.parametrize("model", CRUISE_MODELS)
def test_a_nuclear_blast(model):
    links = list_links("cruise-blast", {"missile": model, "warhead": "nuclear"})
    assert_links(links, {"Nuclear add-ons": {"warhead": "ordinary", "rating": RATINGS[model]}})


def test_the_ballistic_builder_and_strike(random):
    model = random.choice(BALLISTIC_MODELS)
    hicap, nuclear = random.randint(0, 6), random.randint(1, 6)
    strike = {"missile": model, "warheads": hicap + nuclear, "nuclear": nuclear}
    links = list_links("ballistic-builder", {"missile": model, "hicap": hicap, "nuclear": nuclear})
    assert_links(links, {"Roll to hit": strike})
    expected = {
        "Nuclear add-ons": {"warhead": "ordinary", "rating": RATINGS[model]},
        "Shoot it down": {"stage": "launch", "ballistic": model},
        "Warhead or decoy": {},
    }
    assert_links(list_links("ballistic-strike", strike), expected)


@pytest.mark.parametrize("stage", ["cruise-other", "burnout", "warhead"])
def test_shooting_again(random, stage):
    inputs = {
        "stage": stage,
        "cruise": random.choice(CRUISE_MODELS),
        "ballistic": random.choice(BALLISTIC_MODELS),
        "to-hit": random.randint(3, 5),
        "modifier": random.randint(8, 14),
        "shots": 2,
        "damage": f"{random.randint(2, 4)}D",
        "proximity": random.choice(["yes", "no"]),
        "damage-taken": 3,
        "decoys-lost": 1,
        "lowest-roll": "misses",
    }
    dice = {"resolve": "typed", "rolled": "6 6  1 1  " + ("6" if stage == "warhead" else "=8")}
    is_halved = stage == "burnout" and inputs["proximity"] == "yes"
    expected = inputs | {"decoys-lost": 2, "damage-taken": 7 if is_halved else 11}
    assert_links(list_links("missile-interception", inputs | dice), {"Shoot again": expected})


def test_the_next_hit_and_the_next_turn(random):
    lost_count, variant = random.randint(0, 4), {"break-up": random.choice(["once", "repeats"])}
    inputs = {"decoys-lost": lost_count, "hits": 1, "resolve": "typed", "rolled": "6"}
    expected = {"decoys-lost": lost_count + 1, "hits": 1}
    assert_links(list_links("ballistic-decoys", inputs), {"The next hit": expected})
    inputs = variant | {"to-the-end": "no", "resolve": "typed", "rolled": "1 1  4  3 4"}
    expected = variant | {"to-the-end": "no", "climbing": "still"}
    assert_links(list_links("cruise-jamming", inputs), {"The next turn": expected})


@pytest.mark.parametrize(("name", "kind"), [("Car", "vehicle"), ("Walker", "pedestrian")])
def test_a_unit_in_a_fight(random, name, kind):
    aim = {"size": random.randint(-4, 3), "speed-modifier": random.randint(-6, -1)}
    fight = fly_to_target()
    fight.play_command("edit", name, size=aim["size"])
    inputs = {"target": name, "speed-modifier": aim["speed-modifier"]}
    fight.play_command("attack", fight.salvos[0].name, "1 1", **inputs)
    context = CalculationContext(Inputs((), None, fight.loaded.game))
    links = fight.loaded.definition.list_calculator_links(context, fight.get_entity(name))
    assert_links(links, {"A cruise missile at it": aim, "A blast near it": {"target": kind}})
