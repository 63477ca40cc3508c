import json
from copy import deepcopy

import pytest

from build_tools.cli import main
from build_tools.data.library import load_rules
from calc import InputError, as_data, calculate, registry, with_house_rules
from calc.house_rules.apply import apply_leniently, apply_strictly
from calc.house_rules.minimization import minimize_house_rules
from calc.house_rules.serialization import (
    MAX_FILE_BYTES,
    HouseRules,
    parse_house_rules,
    serialize_house_rules,
)
from tests.support import RULES, SAMPLES_DIRECTORY

SAMPLE_PATH = SAMPLES_DIRECTORY / "house-rules-1.json"
SAMPLE_TEXT = SAMPLE_PATH.read_text("utf-8")
DART = {"missiles": {"dart": {"copy": "big", "missile": "Dart"}}}


def apply_rows(game, rows):
    return apply_strictly(game, HouseRules(game["id"], rows, {}), registry)


def get_table_rows(house, table):
    return house.game["tables"][table]["rows"]


def test_the_saved_version_1_file_loads_completely():
    rules = load_rules("fullthrust", house=SAMPLE_PATH)
    changes = rules["fullthrust"]["house"]
    assert changes["readings"] == {"fighter-dice": "group"}
    assert changes["cells"]["missiles"]["long-lance"] == {"endurance": "5"}
    assert set(changes["cells"]["missiles"]["dart"].values()) == {""}
    reach = calculate(rules, "heavy-missile-reach", {"missile": "long-lance"})
    assert as_data(reach)["values"]["reach"] == 6 * 18 + 6


def test_the_command_takes_a_file(capsys, tmp_path):
    arguments = ["calc", "heavy-missile-salvo", "--missile", "Dart", "--pds", "0", "--count", "3"]
    assert main([*arguments, "--house", str(SAMPLE_PATH), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["values"]["mean_damage"] == 3 * (7 + 1)
    assert main([*arguments, "--house", str(tmp_path / "none.json")]) == 2
    assert "Cannot read" in capsys.readouterr().err
    assert main(["calc", "dice", "--house", str(SAMPLE_PATH)]) == 2
    assert "are for “fullthrust”" in capsys.readouterr().err


@pytest.mark.parametrize(
    "source",
    [
        SAMPLE_TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        "\ufeff" + SAMPLE_TEXT,
        SAMPLE_TEXT.encode("utf-16"),
        SAMPLE_TEXT.replace('"6"', "0.6e1"),
        SAMPLE_TEXT.replace('"6"', "6.0").replace("2D6+1", " 2d6 + 1"),
        SAMPLE_TEXT.replace("long-lance", "Long Lance").replace("group", "GROUP"),
        serialize_house_rules(parse_house_rules(SAMPLE_TEXT)),
        serialize_house_rules(parse_house_rules(SAMPLE_TEXT), compact=True),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(source):
    assert with_house_rules(RULES, source) == with_house_rules(RULES, SAMPLE_TEXT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"6"', '"0"', "table “missiles”, row “long-lance”, column “endurance”: Endurance is “0”"),
        ('"6"', '"6", "endurance": "7"', "row “long-lance”, “endurance” is given twice"),
        ('"6"', '"6", "Endurance": "7"', "This column is given twice"),
        ('"6"', "null", "column “endurance”, write one value"),
        ('"6"', "NaN", "column “endurance”, write one value"),
        ('"6"', "1e999999999", "Endurance is “1e999999999”"),
        ('"6"', '"6",', "not valid JSON at line 2"),
        ('"6"', "[" * 50_000, "nested too deeply"),
        ('"6"', '"6"' + " " * MAX_FILE_BYTES, "the limit is 200,000 bytes"),
        ("Dart", "\\ud800", "cannot be shown"),
        ('"dart"', '"Standard"', "The table has this row already"),
        ('"copy": "misericorde",', "", "row “dart”: There is no such row"),
        ("misericorde", "dart", "There is no row “dart” to copy"),
        ('"missiles"', '"rockets"', "no such table"),
        ('"rows"', '"row"', "“row” is not a part of the file"),
        ('"version": 1', '"version": 2', 'only "version": 1'),
        ("house-rules", "fight", "not a house rules file"),
        ("group", "all", "reading “fighter-dice”: “all” is not one of: each, group"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_location_and_cause(old, new, message):
    with pytest.raises(InputError) as error:
        with_house_rules(RULES, SAMPLE_TEXT.replace(old, new))
    assert message in error.value.message


@pytest.mark.parametrize(
    ("table", "row", "column", "typed", "expected"),
    [
        ("prices", "big", "price", "1,000", "1000"),
        ("prices", "big", "price", " 1 000 ", "1000"),
        ("missiles", "big", "near", "0,5", "0.5"),
        ("missiles", "big", "near", ".25", "0.25"),
        ("missiles", "big", "far", "12.1250", "12.1250"),
        ("missiles", "big", "near", "1 / 2", "1/2"),
        ("missiles", "big", "damage", "2d6 x 10", "2D6x10"),
        ("missiles", "big", "effect", "Explodes", "blast"),
        ("speeds", "8", "fitted", "YES", "yes"),
        ("speeds", "8", "near", "−3", "-3"),
        ("speeds", "8", "near", "Not Stated", "not stated"),
        ("loads", "big-ap", "factor", "Soft", "1"),
        ("loads", "big-ap", "factor", "7", "7"),
    ],
)
def test_a_cell_is_read_as_people_type_it(game, table, row, column, typed, expected):
    assert (
        get_table_rows(apply_rows(game, {table: {row: {column: typed}}}), table)[row][column]
        == expected
    )


@pytest.mark.parametrize("cell", ["2.360", '"2.360"'])
def test_a_point_that_may_mark_thousands_is_refused_as_ambiguous(cell):
    rows = {"kinetic-damage": {"4": {"KE": "CELL"}}}
    source = serialize_house_rules(HouseRules("tne", rows, {})).replace('"CELL"', cell)
    with pytest.raises(InputError, match=r"column “KE”.*Write 2360 or 2\.36"):
        with_house_rules(RULES, source)


def test_a_cell_may_be_typed_as_the_page_shows_it():
    rows = {"kinetic-damage": {"4": {"KE": "1-2,400"}}, "ke": {"8": {"price": "Cr35,000"}}}
    house = apply_rows(RULES["tne"], rows)
    assert get_table_rows(house, "kinetic-damage")["4"]["KE"] == "2400"
    assert house.game["house"]["cells"] == {"kinetic-damage": {"4": {"KE": "2360"}}}


def test_a_copy_brings_its_related_rows_and_leaves_the_printed_game_alone(game):
    before = deepcopy(game)
    house = apply_rows(game, {"prices": {"dart": {"price": "7"}}, **DART})
    assert get_table_rows(house, "prices")["dart"] == {"missile": "Dart", "price": "7"}
    assert get_table_rows(house, "orbits")["dart"]["seconds"] == "19"
    assert [*get_table_rows(house, "loads")["dart-ap"].values()] == ["Dart AP", "dart", "hard", "2"]
    assert house.game["tables"]["loads"]["columns"]["missile"]["options"]["dart"] == "Dart"
    assert game == before


def test_a_copy_starts_from_its_original_as_changed_whatever_the_order(game):
    rows = {"c": {"copy": "b"}, "b": {"copy": "big", "far": "30"}, "big": {"near": "9"}}
    row = get_table_rows(apply_rows(game, {"missiles": rows}), "missiles")["c"]
    assert (row["missile"], row["near"], row["far"]) == ("c", "9", "30")


def test_a_numbered_row_is_inserted_in_key_order(game):
    house = apply_rows(game, {"speeds": {"10": {"copy": "12"}, "9.0": {"copy": "8"}}})
    assert [row["tl"] for row in get_table_rows(house, "speeds").values()] == ["8", "9", "10", "12"]


def test_look_ups_follow_a_changed_cell(game):
    house = apply_rows(game, {"kinds": {"hard": {"factor": "3"}}})
    assert get_table_rows(house, "loads")["big-ap"]["factor"] == "3"
    assert house.game["house"]["cells"]["loads"]["big-ap"] == {"factor": "2"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ({"kinds": {"odd": {"copy": "hard"}}}, "No row can be added"),
        ({"missiles": {"big": {"near": "50"}}}, "cannot be less than near"),
        ({"loads": {"small-ap": {"missile": "big"}}}, "has the same missile and kind"),
        ({"loads": {"small-ap": {"factor": "odd"}}}, "unknown reference"),
        ({"speeds": {"fast": {"copy": "8"}}}, "row “fast”"),
        ({"speeds": {"8": {"tl": "9"}}}, "as a copy instead"),
        ({"missiles": {"a b": {"copy": "big"}, "A-B": {"copy": "big"}}}, "too like"),
        ({"missiles": {f"m{n}": {"copy": "big"} for n in range(130)}}, "at most 500 rows"),
    ],
)
def test_house_rules_meet_the_checks_that_tables_do(game, rows, message):
    with pytest.raises(InputError, match=message):
        apply_rows(game, rows)


def test_a_copy_cannot_take_the_name_of_another_option():
    with pytest.raises(InputError, match="has that name already"):
        apply_rows(RULES["tne"], {"hull-shielding": {"other": {"copy": "starship"}}})


def test_names_are_kept_as_text(game):
    name = '<b>{{ 7 }} "Ü" \\1'
    house = apply_rows(game, {"missiles": {name: {"copy": "big"}}})
    assert get_table_rows(house, "loads")[f"{name}-ap"]["load"] == f"{name} AP"


def test_rules_that_no_longer_fit_get_diagnostics_and_the_rest_apply(game):
    rows = {
        "gone": {"a": {"b": "1"}},
        "missiles": {"big": {"old": "1", "near": "-1", "far": "25"}, "x": {"copy": "lost"}},
        "prices": {"x": {"price": "1"}, "small": {"price": "5"}},
    }
    house = apply_leniently(game, HouseRules("sample", rows, {"dropped": "yes"}), registry)
    assert {fault[:3] for fault in house.diagnostics} == {
        ("gone", "a", ""),
        ("missiles", "big", "old"),
        ("missiles", "big", "near"),
        ("missiles", "x", ""),
        ("prices", "x", ""),
        ("", "dropped", ""),
    }
    assert house.game["house"] == {
        "cells": {"missiles": {"big": {"far": "20"}}, "prices": {"small": {"price": "100"}}},
        "readings": {},
    }


def test_minimization_keeps_the_dependencies_of_the_rows_read(game):
    required_rows = {"kinds": {"hard": {"factor": "3"}}, **DART}
    others = {"prices": {"small": {"price": "5"}}, "speeds": {"10": {"copy": "8"}}}
    house = apply_rows(game, required_rows | others)
    assert minimize_house_rules(house, {"loads": ["dart-ap"]}, {}).rows == required_rows
    assert minimize_house_rules(house, {}, {"missile": "dart"}).rows == DART
    assert minimize_house_rules(house, {"speeds": ["8"]}, {}).rows == {"speeds": others["speeds"]}
    assert minimize_house_rules(house, {"prices": ["big"]}, {}).rows == {}


def test_minimization_keeps_only_the_readings_that_applied():
    house = apply_strictly(RULES["fullthrust"], parse_house_rules(SAMPLE_TEXT), registry)
    assert minimize_house_rules(house, {}, {"fighter-dice": "group"}).readings == {
        "fighter-dice": "group"
    }
    assert minimize_house_rules(house, {}, {"pds": "2"}).readings == {}
