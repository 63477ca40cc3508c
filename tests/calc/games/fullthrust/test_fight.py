"""A Full Thrust fight's own commands."""

from random import Random

import pytest

from calc import calculate
from calc.forms.context import CalculationContext
from calc.forms.fights.catalog import open_form
from calc.forms.fights.evaluation import evaluate_form
from calc.forms.inputs import Inputs
from calc.text.errors import ValidationError
from tests.harness.fights import FightDriver
from tests.support import RULES

MISSILES = ("long-lance", "standard", "misericorde", "emp")


@pytest.fixture
def driver():
    return FightDriver(RULES["fullthrust"])


def get_values(answer):
    return {value.name: value.datum for value in answer.result.values}


@pytest.mark.parametrize("seed", range(40))
def test_an_attack_agrees_with_its_calculator(driver, seed):
    random = Random(seed)
    first, second = random.sample(MISSILES, 2)
    counts = random.randint(1, 6), random.randint(1, 6)
    target = {name: random.randint(0, 3) for name in ("pds", "beams", "scatterguns", "screen")}
    target |= {"hull": random.randint(1, 30), "armour": random.choice(["0", "5", "8/4", "0/3"])}
    missiles = {"missile": first, "missile-2": second}
    driver.run_command("add", inputs=missiles | {"racks": counts[0], "racks-2": counts[1]})
    driver.run_command("add", inputs=target | {"name": "Target"})
    driver.run_command("launch", "Ship", {"from-2": f"racks {second}"})
    inputs = target | missiles | {"count": counts[0], "count-2": counts[1]}

    loaded = driver.loaded
    form = open_form(loaded.definition, loaded.game, loaded.fight, "attack", "3")
    preview = evaluate_form(loaded, "attack", form, form.defaults.items())
    odds = calculate(RULES, "heavy-missile-salvo", inputs)
    assert get_values(preview.evaluation.answer) == get_values(odds)
    assert preview.event is None

    dice = {"resolve": "roll", "seed": seed}
    attack = driver.run_command("attack", loaded.fight.salvos["3"].name, dice)
    expected = get_values(calculate(RULES, "heavy-missile-salvo", inputs | dice))
    assert get_values(attack.evaluation.answer) == expected
    assert driver.get_entity("Target").state.hull == max(0, target["hull"] - expected["hull"])


def test_a_ship_cannot_be_hit_by_its_own_salvo(driver):
    for name, missile in (("A", "standard"), ("B", "misericorde")):
        driver.run_command("add", inputs={"name": name, "side": "A", "missile": missile})
        driver.run_command("launch", name)
    inputs = {"target": "B", "salvo": "Misericorde salvo", "resolve": "roll"}
    with pytest.raises(ValidationError, match="salvo: B launched A2 Misericorde salvo"):
        driver.run_command("attack", "Standard salvo", inputs)


def test_each_tube_fires_once_a_turn(driver):
    driver.run_command("add", inputs={"racks": 0, "magazine": 5, "tubes": 1, "sml": 1})
    with pytest.raises(ValidationError, match="3 is more than the 2 available"):
        driver.run_command("launch", "Ship", {"count": 3})
    driver.run_command("launch", "Ship")
    with pytest.raises(ValidationError, match="None of these can fire"):
        driver.run_command("launch", "Ship")
    driver.run_command("next-turn")
    driver.run_command("launch", "Ship")
    assert driver.get_attributes("Ship")["magazine standard"] == 1


def test_allocated_salvos_meet_the_defences_together(driver):
    for name in ("Heron", "Otter"):
        driver.run_command("add", inputs={"name": name, "side": "A", "racks": 1})
        driver.run_command("launch", name)
    target = {"name": "Pike", "side": "B", "hull": 10, "armour": 0, "pds": 2}
    driver.run_command("add", inputs=target)
    driver.run_command("allocate", inputs={"target-of-2": "Pike", "target-of-4": "Pike"})
    # One PDS fires at each missile: 4 kills A1, and 3 misses A2, which rolls 7.
    driver.run_command("resolve", "Pike", {"resolve": "typed", "rolled": "4 3  3 4"})
    assert driver.get_attributes("Pike")["hull"] == 3
    side = driver.loaded.fight.sides["A"]
    assert (side.fired_count, side.stopped_count, side.hit_count, side.damage) == (2, 1, 1, 7)
    # Ten boxes in four rows are 3, 3, 2 and 2.
    assert "loses hull rows 1 to 2" in driver.events[-1]["notes"][0]


@pytest.mark.parametrize(
    ("damage", "expected"), [(2, ""), (3, "row 1."), (5, "row 1."), (6, "1 to 2")]
)
def test_a_lost_hull_row_is_announced(driver, damage, expected):
    driver.run_command("add", inputs={"hull": 10, "armour": 0})
    driver.run_command("take-damage", "Ship", {"damage": damage})
    notes = driver.events[-1]["notes"]
    assert [expected in note for note in notes] == ([True] if expected else [])


@pytest.mark.parametrize(("where", "expected"), [("armour", (19, (0, 0))), ("hull", (13, (4, 2)))])
def test_damage_from_other_weapons_lands_where_it_is_put(driver, where, expected):
    driver.run_command("add", inputs={"hull": 20, "armour": "4/2"})
    driver.run_command("take-damage", "Ship", {"damage": 7, "where": where})
    state = driver.get_entity("Ship").state
    assert (state.hull, state.armour) == expected


def test_an_emp_hit_leaves_a_note(driver):
    driver.run_command("add", inputs={"missile": "emp", "racks": 1})
    driver.run_command("add", inputs={"name": "Pike", "pds": 0})
    driver.run_command("launch", "Ship")
    driver.run_command("attack", "A1", {"resolve": "typed", "rolled": "5"})
    driver.run_command("next-turn")
    assert "2 EMP hits" in driver.send_request("show")["view"]["board"]


def test_missiles_already_fired_stay_fired_when_their_type_is_edited(driver):
    driver.run_command("add", inputs={"missile": "standard", "racks": 4})
    driver.run_command("launch", "Ship", {"count": 3})
    driver.run_command("edit", "Ship", {"missile": "emp"})
    assert driver.get_entity("Ship").state.racks == {"emp": 1}


def test_the_salvo_link_leaves_out_the_defences_used_this_turn(driver):
    driver.run_command("add", inputs={"name": "Pike", "pds": 3})
    driver.run_command("edit", "Pike", {"pds-used": 2})
    context = CalculationContext(Inputs((), None, driver.loaded.game))
    salvo, plan = driver.loaded.definition.list_calculator_links(context, driver.get_entity("Pike"))
    assert (salvo.inputs["pds"], plan.inputs["pds"]) == ("1", "3")
