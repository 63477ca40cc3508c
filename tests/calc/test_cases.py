import pytest

from calc import InputError, as_data, calculate
from tests.harness.bundle import run_in_bundle
from tests.harness.random_inputs import generate_inputs
from tests.support import CALCULATORS, CASES, GAME_ID_BY_CALCULATOR, RULES, assert_matches_case

BUNDLE_SCRIPT = """
from calc import InputError, as_data, calculate
from calc.worker.dispatcher import Dispatcher
dispatch, found = Dispatcher(PUBLISHED), []
for game, name, inputs in given:
    message = {"game": game, "id": name, "inputs": [*inputs.items()]}
    reply = json.loads(dispatch(json.dumps(message)))
    if "fault" in reply:
        raise ValueError(reply["fault"], name, inputs)
    try:
        found.append(as_data(calculate(rules, name, inputs))["values"])
    except InputError as error:
        found.append({"refused": error.field})
"""


def calculate_in_cpython(name, inputs):
    try:
        return as_data(calculate(RULES, name, inputs))["values"]
    except InputError as error:
        return {"refused": error.field}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_case(case):
    assert_matches_case(case, calculate_in_cpython(case.calculator, case.inputs))


def test_every_case_passes_in_the_shipped_bundle(site):
    requests = [
        (GAME_ID_BY_CALCULATOR[case.calculator], case.calculator, case.inputs) for case in CASES
    ]
    for case, actual in zip(CASES, run_in_bundle(site, BUNDLE_SCRIPT, requests), strict=True):
        assert_matches_case(case, actual)


def test_the_bundle_agrees_with_cpython_on_odds_and_seeded_rolls(site):
    requests = [
        (GAME_ID_BY_CALCULATOR[name], name, inputs | mode)
        for name, calculator in CALCULATORS.items()
        for inputs in generate_inputs(calculator, RULES[GAME_ID_BY_CALCULATOR[name]], 1, 6)
        for mode in ({}, {"resolve": "roll", "seed": "7"})
    ]
    expected = [calculate_in_cpython(name, inputs) for _, name, inputs in requests]
    assert run_in_bundle(site, BUNDLE_SCRIPT, requests) == expected


def test_all_ninety_worked_cases_and_every_calculator_are_covered():
    counts = {"tne": 25, "magazines": 17, "carwars": 18, "rifts": 17, "fullthrust": 13}
    expected_ids = {f"{game}-{n:02}" for game, count in counts.items() for n in range(1, count + 1)}
    assert expected_ids <= {case.title.split()[0] for case in CASES}
    assert set(CALCULATORS) == {case.calculator for case in CASES}
