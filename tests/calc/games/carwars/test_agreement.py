"""A fight's attacks agree with their calculators, for the same inputs and dice."""

from random import Random

import pytest

from calc import calculate
from tests.calc.games.carwars.driver import fly_to_target, get_values, launch_missile
from tests.support import RULES

SEEDS = range(12)
DAMAGING_WARHEADS = ("impact", "airburst", "submunitions", "fuel-air", "napalm")


def assert_agreement(fight, command, fight_inputs, calculator_id, calculator_inputs, seed):
    """Compares the odds, then a roll. Returns the rolled values."""
    dice = {"resolve": "roll", "seed": seed}
    odds = fight.preview_values(*command, **fight_inputs)
    rolled = get_values(fight.run_command(*command, fight_inputs | dice).evaluation.answer)
    for actual, mode in ((odds, {}), (rolled, dice)):
        expected = get_values(calculate(RULES, calculator_id, calculator_inputs | mode))
        for name in ("minutes", "warhead", "attack_radius"):  # reported at launch and release
            expected.pop(name, None)
        assert actual.items() >= expected.items()
    return rolled


@pytest.mark.parametrize("seed", SEEDS)
def test_a_cruise_strike(seed):
    random = Random(seed)
    targeting, is_large = random.randint(0, 2), random.random() < 0.5
    size = random.randint(-4, 5)
    inputs = {"speed-modifier": random.randint(-6, 1), "jamming": random.choice(["none", "radar"])}
    fight = fly_to_target(targeting=targeting)
    fight.play_command("edit", "Car", size=size, large="yes" if is_large else "no")
    target = {"size": size, "targeting": targeting, "target": "large" if is_large else "vehicle"}
    command = ("attack", fight.salvos[0].name)
    values = assert_agreement(fight, command, inputs, "cruise-strike", inputs | target, seed)
    assert values["hit"] == (not fight.salvos)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_blast(seed):
    random = Random(seed)
    missile, warhead = random.choice(["standard", "heavy"]), random.choice(DAMAGING_WARHEADS)
    fight = fly_to_target(cruise=missile, warhead=warhead)
    name = fight.salvos[0].name
    fight.play_command("attack", name, jamming="all")
    distances = {"inches": random.randint(0, 15), "inches-2": random.randint(1, 45)}
    inputs = distances | {"missile": missile, "warhead": warhead, "target-2": "pedestrian"}
    positions = distances | {"near": "Car", "near-2": "Walker"}
    values = assert_agreement(fight, ("explode", name), positions, "cruise-blast", inputs, seed)
    car = fight.get_entity("Car").state
    assert 150 - sum(car.armour.values()) + sum(car.penetration.values()) == values["damage"]
    assert fight.get_entity("Walker").state.dp == max(0, 20 - values["damage_2"])


@pytest.mark.parametrize("stage", ["cruise-target", "cruise-other", "launch", "burnout", "warhead"])
@pytest.mark.parametrize("seed", range(5))
def test_an_interception(stage, seed):
    random = Random(f"{stage} {seed}")
    fight = launch_missile(carries="cruise" if stage.startswith("cruise") else "ballistic")
    if stage in ("burnout", "warhead"):
        fight.play_command("fly", "SRBM")
    if stage == "warhead":
        fight.play_command("release", "SRBM")
    weapon = {
        "to-hit": random.randint(3, 7),
        "modifier": random.randint(4, 10),
        "shots": random.randint(1, 4),
        "damage": f"{random.randint(1, 5)}D",
        "proximity": random.choice(["yes", "no"]),
    }
    command = ("intercept", "Walker" if stage == "cruise-other" else "Car")
    inputs = weapon | {"stage": stage}
    values = assert_agreement(fight, command, weapon, "missile-interception", inputs, seed)
    if stage != "warhead":
        remaining = [salvo.flight.airframe.dp for salvo in fight.salvos]
        assert remaining == ([] if values["down"] else [values["dp_left"]])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ballistic_strike(seed):
    random = Random(seed)
    count, modifier = random.randint(1, 12), {"modifier": random.randint(-4, 2)}
    fight = fly_to_target(carries="ballistic", hicap=count)
    fight.play_command("release", "SRBM")
    command, inputs = ("attack-warheads", "SRBM"), modifier | {"warheads": count}
    values = assert_agreement(fight, command, modifier, "ballistic-strike", inputs, seed)
    state = fight.get_entity("Car").state
    assert [state.count_hits("hicap", landing) for landing in ("direct", "near")] == [
        values["direct"],
        values["near"],
    ]
