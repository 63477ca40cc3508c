"""Any edit to a table is refused with its location, or leaves every calculator working."""

from copy import deepcopy
from random import Random

import pytest

from build_tools.data.smoke_checks import generate_inputs
from build_tools.diagnostics import describe_exception
from calc import InputError, calculate, registry
from calc.forms.fields import Selection
from calc.house_rules.apply import apply_strictly
from calc.house_rules.serialization import HouseRules
from calc.registry import load_calculator
from calc.rules.relations import resolve_relations
from calc.rules.tables import get_cell_settings
from calc.rules.validation import get_ruled_cell_error, validate_game
from tests.support import RULES, ReadTrackingTables

EDITS_PER_COLUMN = 4  # for each column, or each figure
MIXED_INPUT_COUNT = 4
UNUSUAL_CELL_TEXTS = (
    "0",
    "-1",
    "1/3",
    "4.5",
    "999999999",
    "not stated",
    "n/a",
    "1D6",
    "1D4-3",
    "yes",
    "x",
)


def generate_edits(game, name, random):
    """Yields a description, the edited row's key, and the edited game or None if it is refused."""
    table = game["tables"][name]
    keys, columns = list(table["rows"]), list(table["columns"])[1:]
    holds_figures = name in game["figures"].values()
    cells = [(key, "value") for key in keys] if holds_figures else [("", c) for c in columns]
    for row, column in cells * EDITS_PER_COLUMN:
        key = row or random.choice(keys)
        text = random.choice(list_cell_texts(table, key, column, random))
        yield f"{key}.{column} = {text}", key, apply_house_rule(game, name, key, {column: text})
    for key in random.sample(keys, min(len(keys), 6)):
        new = str(random.choice((0, 3, 7, 25, 900))) if table.get("numbered") else "mine"
        yield f"{key} copied as {new}", new, apply_house_rule(game, name, new, {"copy": key})
        if len(keys) > 1:  # a file with no rows has the wrong shape
            yield f"{key} deleted", key, delete_row(game, name, key)


def list_cell_texts(table, key, column, random):
    """Returns unusual values, the column's boundary values, or the values of other rows."""
    settings = get_cell_settings(table, key, column)
    allowed = [settings.get("least", "0"), settings.get("most", "1"), "not stated", "n/a"]
    if settings["type"] in ("dice", "amount"):
        allowed[:2] = ["1D1", "1D2-1", "3D6", "1D100"]
    others = [row[column] for row in table["rows"].values()]
    return random.choice(
        [UNUSUAL_CELL_TEXTS, allowed, allowed, list(settings.get("options", others))]
    )


def apply_house_rule(game, name, key, cells):
    try:
        return apply_strictly(game, HouseRules(game["id"], {name: {key: cells}}, {}), registry).game
    except InputError as error:
        assert f"table “{name}”, row “" in error.message
        return None


def delete_row(game, name, key):
    """Also deletes the rows that validation then reports, as an author would."""
    game = deepcopy(game)
    rows_to_delete = [(name, key)]
    while rows_to_delete:
        for table, row in rows_to_delete:
            del game["tables"][table]["rows"][row]
            game["tables"][table].get("links", {}).pop(row, None)
        if not all(table["rows"] for table in game["tables"].values()):
            return None
        resolve_relations(game)
        diagnostics = list(validate_game(game))
        assert all(
            diagnostic.row or "the rules need the row “" in diagnostic.message
            for diagnostic in diagnostics
        )
        rows_to_delete = {
            (diagnostic.table, diagnostic.row) for diagnostic in diagnostics if diagnostic.row
        }
    ruled_cells = [cell for ruling in game["rulings"].values() for cell in ruling["cells"]]
    return (
        None
        if diagnostics or any(get_ruled_cell_error(game, cell) for cell in ruled_cells)
        else game
    )


def generate_mixed_inputs(game, calculator, key, random):
    """Sets several inputs at once, and selects the row `key` wherever it is an option."""
    inputs = {}
    for field in load_calculator(game["id"], calculator).fields:
        if isinstance(field, Selection) and field.name != "resolve":
            options = list(field.get_options(game))
            if key in options:
                inputs[field.name] = key
            elif options and random.random() < 0.5:
                inputs[field.name] = random.choice(options)
        elif field.default in ("", "0") and field.name != "rolled" and random.random() < 0.3:
            inputs[field.name] = "1"
    return inputs


def find_tables_read(game, calculator, random):
    tables = ReadTrackingTables(game["tables"])
    mixed_inputs = [generate_mixed_inputs(game, calculator, "", random) for _ in range(20)]
    for inputs in (*generate_inputs(game, calculator), *mixed_inputs):
        assert not get_crash_message(game | {"tables": tables}, calculator, inputs)
    return tables.read_names


def get_crash_message(game, calculator, inputs):
    try:
        calculate({game["id"]: game}, calculator, inputs)
    except InputError:
        pass
    except Exception as error:
        return describe_exception(error)
    return ""


@pytest.mark.parametrize("game", [name for name in RULES if RULES[name]["tables"]])
def test_an_edit_is_refused_or_leaves_every_calculator_working(game):
    printed, random = RULES[game], Random(game)
    tables_by_calculator = {
        name: find_tables_read(printed, name, random) for name in printed["calculators"]
    }
    failures, calculation_count = {}, 0
    for name in printed["tables"]:
        for edit, key, edited in generate_edits(printed, name, Random(name)):
            if edited is None:
                continue
            changed = {t for t, table in printed["tables"].items() if table != edited["tables"][t]}
            for calculator in (c for c, read in tables_by_calculator.items() if read & changed):
                mixed_inputs = (
                    generate_mixed_inputs(edited, calculator, key, random)
                    for _ in range(MIXED_INPUT_COUNT)
                )
                for inputs in ({}, *mixed_inputs):
                    calculation_count += 1
                    if cause := get_crash_message(edited, calculator, inputs):
                        failures.setdefault(f"{name}: {edit}", f"{calculator} {inputs} {cause}")
    assert calculation_count > 100
    assert not failures, "\n".join(f"{edit}: {cause}" for edit, cause in failures.items())
