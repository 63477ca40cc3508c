"""Seeded properties that hold for every calculator."""

import json
import re
from html import escape
from random import Random

import pytest

from calc import InputError, as_data, calculate
from calc.forms.comparison import is_comparable
from calc.forms.fields import Bounded, Selection
from calc.results import Grid
from calc.views.terminal import format_answer
from tests.harness.random_inputs import generate_inputs
from tests.support import (
    CALCULATORS,
    GAME_ID_BY_CALCULATOR,
    RULES,
    calculate_values,
    normalize_value,
    request_widget,
)

DICE_CALCULATOR_IDS = [
    n for n, c in CALCULATORS.items() if any(f.name == "resolve" for f in c.fields)
]
TEXT_FRAGMENTS = [
    *'012367dDx×%=+-/,.() \t\r\n\ufeff\x00\ud800²½٣ß"',
    *("10", "007", "1,000", "1.5", "1/0", "1e9", "nan", "inf", "kt", "yes", "{{", "<b>", "9" * 70),
]


def generate_fuzzed_inputs(calculator, game, random):
    """Mostly valid, and often at a bound, so that the rules themselves are exercised."""
    second_row = []
    if calculator.rows and random.random() < 0.3:
        first = calculator.rows.fields[0]
        second_row = [(f"{first.name}-2", first.default)]
    inputs, slots = dict(second_row), calculator.create_inputs(game, second_row).slots
    for name, (field, _) in slots.items():
        if isinstance(field, Selection) and random.random() < 0.6:
            inputs[name] = random.choice(list(field.get_options(game)))
        elif isinstance(field, Bounded) and random.random() < 0.3:
            maximum = field.get_maximum(game)
            largest = maximum if maximum > 5000 or maximum < 50 else 12
            inputs[name] = str(random.choice((field.minimum, 1, 2, 5, largest)))
    if random.random() < 0.5:
        text = "".join(random.choices(TEXT_FRAGMENTS, k=random.randint(0, 4)))
        inputs[random.choice(list(slots))] = text
    return inputs


@pytest.mark.parametrize("name", CALCULATORS)
def test_any_text_in_any_field_gives_a_consistent_answer_or_an_input_error(name):
    random, game = Random(name), RULES[GAME_ID_BY_CALCULATOR[name]]
    answer_count = 0
    for _ in range(200):
        inputs = generate_fuzzed_inputs(CALCULATORS[name], game, random)
        response = request_widget(name, inputs)
        try:
            answer = calculate(RULES, name, dict(response["inputs"]))
        except InputError as error:
            assert response["state"] != "current"
            assert error.field in CALCULATORS[name].create_inputs(game, inputs.items()).slots
            assert re.fullmatch(r"[^\ud800-\udfff]+\.", error.message)
            continue
        answer_count += 1
        assert response["state"] == "current"
        text = format_answer(answer).encode().decode()  # a lone surrogate would raise
        data = json.loads(json.dumps(as_data(answer)))
        for value in answer.result.headline:
            assert re.search(f"^{re.escape(value.label)} +{re.escape(value.shown)}", text, re.M)
            assert f">{escape(value.shown)}</output>" in response["headline"]
        for value in answer.result.values:
            assert normalize_value(data["values"][value.name]) == normalize_value(value.datum)
        assert not any(isinstance(value.datum, float) for value in answer.result.values)
    assert answer_count > 15


@pytest.mark.parametrize("name", CALCULATORS)
def test_markup_in_any_field_is_escaped(name):
    for field in CALCULATORS[name].create_inputs(RULES[GAME_ID_BY_CALCULATOR[name]]).slots:
        response = request_widget(name, {field: '"><b>x', "<b>": ""})
        assert "&lt;b&gt;" in response["remarks"]
        assert not any("<b>" in response[part] for part in ("form", "headline", "body", "remarks"))


@pytest.mark.parametrize("name", CALCULATORS)
def test_the_target_of_every_link_accepts_its_inputs(name):
    for inputs in [
        {},
        *generate_inputs(CALCULATORS[name], RULES[GAME_ID_BY_CALCULATOR[name]], 1, 12),
    ]:
        result = calculate(RULES, name, inputs).result
        grids = [item for item in result.visualizations if isinstance(item, Grid)]
        grid_links = [link for grid in grids for link in grid.links if link]
        for link in (*result.links, *grid_links):
            assert calculate(RULES, link.calculator, link.inputs).result.headline


@pytest.mark.parametrize("name", CALCULATORS)
def test_every_input_is_comparable_and_a_case_equals_its_own_calculation(name):
    inputs = CALCULATORS[name].create_inputs(RULES[GAME_ID_BY_CALCULATOR[name]])
    for slot in inputs.slots.values():
        if slot.name in calculate(RULES, name).inputs and is_comparable(slot):
            assert "<table" in request_widget(name, {"compare": slot.name})["body"]
            cases = as_data(calculate(RULES, name, {"compare": slot.name}))["comparison"]["cases"]
            if "values" in cases[0]:
                single_case = as_data(calculate(RULES, name, {slot.name: cases[0]["given"]}))
                assert cases[0]["values"].items() <= single_case["values"].items()


@pytest.mark.parametrize("name", DICE_CALCULATOR_IDS)
def test_rolls_stay_within_the_odds_and_replay_from_seed_or_faces(name):
    for seed, inputs in enumerate(
        generate_inputs(CALCULATORS[name], RULES[GAME_ID_BY_CALCULATOR[name]], 1, 25)
    ):
        odds = calculate_values(name, inputs)
        rolled_answer = calculate(RULES, name, inputs | {"resolve": "roll", "seed": seed})
        result = {value.name: value.datum for value in rolled_answer.result.values}
        for key, outcome in result.items():
            if f"min_{key}" in odds:
                assert odds[f"min_{key}"] <= outcome <= odds[f"max_{key}"]
            if f"{key}_chance" in odds:
                assert odds[f"{key}_chance"] != (0 if outcome else 1)
        assert calculate_values(name, rolled_answer.inputs) == result
        faces = as_data(rolled_answer)["rolled"]
        assert calculate_values(name, inputs | {"resolve": "typed", "rolled": faces}) == result
