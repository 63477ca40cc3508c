"""Each link's target answers for the same shot as its source."""

from fractions import Fraction
from random import Random

import pytest

from calc import calculate
from calc.forms.calculator import evaluate_calculator
from calc.forms.context import CalculationContext
from calc.forms.fights.evaluation import evaluate_form
from calc.forms.inputs import Inputs
from calc.registry import load_calculator
from calc.text.formatting import format_percent_near_threshold
from tests.calc.games.phaseworld.fight_setup import (
    GAME,
    VOLLEY,
    create_attack,
    create_launch,
    create_speed_change,
    get_values,
    open_entity_form,
    run_duel,
)
from tests.support import RULES, calculate_values

SHOT_OPTIONS = {
    "guidance": ["plain", "smart", "brilliant"],
    "powered": ["yes", "yes", "no"],
    "where": ["space", "space", "air"],
    "target": ["city", "building", "ship"],
    "tons": [999_999, 10**6, 10**7],
    "strike-number": [2, 9, 14],
    "modifier": [0, -2, 3],
    "dodges-on": ["", 12],
    "ftl-change": [0, 0, 2],
}


def iterate_answers(calculator_id, options, case_count, shared_values={}):  # noqa: B006
    """Of the random cases that have a link."""
    random, calculator = Random(1), load_calculator("phaseworld", calculator_id)
    linked_count = 0
    for _ in range(case_count):
        inputs = {name: str(random.choice(values)) for name, values in options.items()}
        result = evaluate_calculator(
            calculator, GAME, inputs.items(), load_calculator, shared_values
        )
        if result.answer and result.answer.result.links:
            linked_count += 1
            yield inputs, result.answer
    assert linked_count > case_count // 5


@pytest.mark.parametrize("last_warhead", ["", "anti-matter-multi", "x-ray"])
def test_a_strike_leads_to_a_volley_with_its_chance_to_hit(last_warhead):
    options = SHOT_OPTIONS | {"missile": ["cruise", "cruise", "long"], "beam": ["yes", "no", "no"]}
    for _, answer in iterate_answers("phase-world-strike", options, 60, {"warhead": last_warhead}):
        strike, [link] = get_values(answer), answer.result.links
        volley = calculate_values(link.calculator, {**link.inputs, "count": 1})
        assert volley["needs"] == strike["needs"]
        hit_chance = strike.get("hit_chance", strike["strike_chance"])
        assert volley["mean_hits"] == hit_chance * volley.get("beams", 1)


def test_a_range_leads_to_a_strike_by_that_missile_with_its_power():
    options = {"missile": ["cruise", "medium", "mini"], "where": ["space", "air", "ground"]}
    options["distance"] = [1, 150, 60_000, 5_000_000]
    for inputs, answer in iterate_answers("phase-world-range", options, 40):
        [link] = answer.result.links
        strike = calculate(RULES, link.calculator, link.inputs)
        assert strike.inputs["missile"] == inputs["missile"]
        assert get_values(strike)["modifier"] == (5 if get_values(answer)["in_range"] else -16)


def test_an_ftl_missile_leads_to_a_volley_with_its_penalty_and_share_of_damage():
    options = {"speed": [1, 4, 10], "facing": ["front", "side", "rear"]}
    options["family"] = ["conventional", "nuclear", "gravity"]
    shared_values = {"strike-number": "9", "guidance": "plain", "dice": "2D6x100"}
    for _, answer in iterate_answers("ftl-missile", options, 20, shared_values):
        missile, [link] = get_values(answer), answer.result.links
        volley = calculate_values(link.calculator, link.inputs)
        at_normal_speed = {**link.inputs, "facing": "none", "ftl-change": 0}
        full_damage = calculate_values(link.calculator, at_normal_speed)["max_damage"]
        assert volley["needs"] == 9 - missile["modifier"]
        assert volley["max_damage"] == full_damage * missile["share"]


def test_each_row_of_a_plan_leads_to_a_volley_with_its_kill_chance():
    options = SHOT_OPTIONS | {"warhead": ["anti-matter-heavy", "tachyon", "other"]}
    options |= {"mdc": [100, 900], "shot-down": [0, 3], "facing": ["none", "none", "side"]}
    options |= {name: ["yes", "no"] for name in ("impervious", "energy", "in-blast", "failures")}
    options |= {"minimal": [90], "dice": ["3D6x10"], "strike-rolls": ["each", "once"]}
    for _, answer in iterate_answers("phase-world-planner", options, 40):
        [grid] = answer.result.visualizations
        for (_, expected), link in zip(grid.rows, grid.links, strict=True):
            chance = calculate_values(link.calculator, link.inputs)["kill_chance"]
            assert format_percent_near_threshold(chance, Fraction(9, 10)) == expected


@pytest.mark.parametrize("speed", [0, 3])
def test_a_ship_leads_to_the_volley_that_its_attack_form_previews(speed):
    name = f"FTL {VOLLEY}" if speed else VOLLEY
    driver = run_duel(
        {"ftl": "yes" if speed else "no", "launchers": 5, "strike-number": 9},
        {"hull": 200, "shields": 150, "impervious": "yes", "strike-number": 9},
        *(create_speed_change(ship_name, speed) for ship_name in "AB"),
        create_launch(),
        create_attack(name, "1", {"count": 1, "minimal": 120, "dodges-on": 14}),
    )
    form, context = (
        open_entity_form(driver, "attack", name),
        CalculationContext(Inputs((), None, GAME)),
    )
    preview = evaluate_form(driver.loaded, "attack", form, form.defaults.items()).evaluation.answer
    links = driver.loaded.definition.list_calculator_links(context, driver.get_entity("B"))
    assert (
        calculate_values(links[0].calculator, links[0].inputs).items()
        <= get_values(preview).items()
    )
    assert ("gravity-well" in [link.calculator for link in links]) == (not speed)
