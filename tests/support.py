"""What the tests share: the rules, the calculators and the YAML cases."""

from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from build_tools.data.calculator_ids import list_calculator_ids
from build_tools.data.library import load_rules
from calc import InputError, calculate
from calc.registry import find_fight_definition, load_calculator
from calc.results import OddsChart
from calc.worker.dispatcher import handle_calculation

RULES = load_rules()
FIGHT_GAME_IDS = [game_id for game_id in RULES if find_fight_definition(game_id)]
GAME_ID_BY_CALCULATOR = {name: game for game in RULES for name in list_calculator_ids(game)}
CALCULATORS = {name: load_calculator(game, name) for name, game in GAME_ID_BY_CALCULATOR.items()}


class Case(NamedTuple):
    title: str
    calculator: str
    inputs: dict
    expected: dict


SAMPLES_DIRECTORY = Path(__file__).with_name("samples")
CASES = [
    Case(title, calculator, inputs, expected)
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for calculator, titled in yaml.load(path.read_bytes(), yaml.BaseLoader).items()
    for title, rows in titled.items()
    for inputs, expected in rows
]


class ReadTrackingTables(dict):
    """Tables that note which of them are read."""

    def __init__(self, tables):
        super().__init__(tables)
        self.read_names = set()

    def __getitem__(self, name):
        self.read_names.add(name)
        return super().__getitem__(name)


def normalize_value(value):
    """One form for a value, whether it comes from a case file or from JSON."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "yes", False: "no"}[value]
    try:
        return Fraction(value)
    except ValueError:
        return value


def assert_matches_case(case, actual):
    assert {name: normalize_value(actual.get(name, "absent")) for name in case.expected} == {
        name: normalize_value(value) for name, value in case.expected.items()
    }, case


def calculate_values(calculator, inputs, rules=RULES):
    return {value.name: value.datum for value in calculate(rules, calculator, inputs).result.values}


def get_input_error(calculator, inputs):
    with pytest.raises(InputError) as caught:
        calculate(RULES, calculator, inputs)
    return caught.value


def calculate_distribution(calculator, inputs, rules=RULES):
    exhibits = calculate(rules, calculator, inputs).result.visualizations
    [odds] = [exhibit.distribution for exhibit in exhibits if isinstance(exhibit, OddsChart)]
    return {
        total: Fraction(odds.get_weight(total), odds.total_weight)
        for total in odds.iterate_totals()
    }


def request_widget(calculator, inputs=(), **request_fields):
    """What the page is sent."""
    game = RULES[GAME_ID_BY_CALCULATOR[calculator]]
    asked = {"id": calculator, "inputs": list(dict(inputs).items()), **request_fields}
    return handle_calculation(game, dict.fromkeys(game["tables"], "page/"), asked)


def replace_in_file(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
