"""The fight's Attack and the attack calculator give the same values for the same shot and dice."""

from random import Random

import pytest

from calc.forms.fights.catalog import open_form
from calc.forms.fights.evaluation import evaluate_form
from tests.calc.games.tne.fights import KE, TNE, create_command, create_launch, run_fight
from tests.support import calculate_values

LEVELS = ("easy", "average", "difficult", "formidable", "impossible")
LASER = {"laser-g-turns": 12, "laser-damage": 40}


def create_case(random):
    """A fight with one salvo of A's in flight, that salvo's Attack inputs, and the calculator's."""
    target = random.choice(("ship", "ship", "micro", "missile"))
    small_target_types = ("cannister", "nuclear", "laser")
    kind = random.choice((*small_target_types, *(("KE", "KE(HE)", "SFF") * (target == "ship"))))
    missile = {"missile": kind, "tl": random.randint(8, 15), "director": random.randint(0, 3)}
    missile |= {"warhead": random.choice(("50t", "10kt", "100kt"))} | LASER
    hull = {"tons": random.choice((1, 30, 400, 9000)), "major-hit": random.choice((0, 50))}
    shot = {"count": random.randint(1, 5), "burst": random.choice(("contact", "close", "far"))}
    shot |= random.choice(({"range": random.randint(1, 9)}, {"range": 900, "range-unit": "km"}))
    g = random.randint(0, 5)
    defender = hull | {"g": g, "micro": "yes" if target == "micro" else "no"}
    driver = run_fight(attacker=missile | {"barbettes": 1}, defender=defender)
    if target == "missile":
        driver.run_command(*create_launch("B", range=8))
        driver.run_command(*create_command("burn", KE, burn=14 - g))
    driver.run_command("launch", "A", shot | {"target": KE if target == "missile" else "B"})
    attack = random.choice(({"approach": random.randint(-2, 6)}, {"speed": random.randint(1, 40)}))
    attack |= {"base-difficulty": random.choice(LEVELS[:2]), "high-speed-rule": "yes"}
    attack |= {name: random.randint(1, 40) for name in ("shot-down", "shot-down-fast")}
    attack |= {f"hit-{level}": random.randint(30, 99) for level in LEVELS}
    return driver, attack, missile | hull | shot | attack | {"target": target, "target-g": g}


@pytest.mark.parametrize("resolve", ["odds", "roll"])
def test_the_fight_and_the_calculator_agree(resolve):
    compared_names = set()
    for seed in range(80):
        driver, attack_inputs, calculator_inputs = create_case(Random(seed))
        dice, fight = {"resolve": resolve, "seed": seed}, driver.loaded.fight
        form = open_form(driver.loaded.definition, TNE, fight, "attack", str(fight.last_id))
        texts = form.defaults | {name: str(value) for name, value in (attack_inputs | dice).items()}
        result = evaluate_form(driver.loaded, "attack", form, texts.items())
        actual = {value.name: value.datum for value in result.evaluation.answer.result.values}
        expected = calculate_values("tne-attack", calculator_inputs | dice)
        assert actual.keys() - expected.keys() <= {"hits_dealt", "mean_hits_dealt"}, seed
        names = actual.keys() & expected.keys()
        assert {n: actual[n] for n in names} == {n: expected[n] for n in names}, seed
        compared_names |= {name.removeprefix("mean_") for name in names}
        if result.event and calculator_inputs["target"] != "missile":
            assert result.after.fight.units["2"].state.damage == expected.get("total", 0), seed
    assert compared_names >= {"total", "missiles_hit", "direct_kill", "missile_destroyed", "areas"}
