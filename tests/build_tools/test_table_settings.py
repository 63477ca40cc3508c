"""Limits and relations: on the real tables, and on a small game that uses every setting."""

import shutil

import pytest

from build_tools.data.library import load_rules, read_games
from build_tools.diagnostics import BuildError
from build_tools.pages.grid import create_grid
from build_tools.pages.prose import Lookups
from build_tools.paths import PROJECT
from tests.sample_game import write_sample_game
from tests.support import replace_in_file

STOCK_TABLE_CASES = [
    ("tne/kinetic-damage", "2360", "2.360", "KE “2.360” is ambiguous"),
    ("tne/kinetic-damage", "2360", "2.000", "Write 2000 or 2"),
    ("tne/ke", "35000, 12", "0, 12", "price is “0”, but must be a whole number from 1 to"),
    ("tne/time-to-impact", "4-5", "5-4", "speed is “5-4”"),
    ("tne/time-to-impact", "6-10", "5-10", "keys must rise"),
    ("tne/rulings", "divisor: 15876", "divisor: 0", "T8: divisor is “0”"),
    ("tne/rulings", "exponent: 0.6", "exponent: 0.61234", "in steps of 0.05"),
    ("tne/rulings", "corrected: 4500", "corrected: -4500", "the correction is “-4500”"),
    ("fullthrust/defences", "[PDS, 4", "[PDS, 4.5", "kills is “4.5”, but must be a whole"),
    ("fullthrust/missiles", "Lance, 5", "Lance, 0", "endurance is “0”"),
    ("fullthrust/missiles", "Lance, 5", "Lance, 5000000", "endurance is “5000000”"),
    ("fullthrust/missiles", "3D6", "900D6", "damage is “900D6”"),
    ("fullthrust/figures", "roll by, 2", "roll by, 0", "emp-divisor: value is “0”"),
    ("fullthrust/figures", "armour, 1/2", "armour, 2", "must be a number from 0 to 1"),
    ("fullthrust/figures", "roll, 1D6", "roll, 4", "must be a roll"),
    ("phaseworld/anti-matter", "2D6x100", "not stated", "damage is “not stated”"),
    ("phaseworld/anti-matter", "2D6x100, 80", "2D6x100, -80", "radius is “-80”"),
    ("carwars/launch-gear", "1500000, 200, 2,", "1500000, 200, -2,", "spaces is “-2”"),
    ("carwars/launch-gear", "{use: aircraft}", "{usage: aircraft}", "unknown column “usage”"),
    ("carwars/ballistic", "  IRBM:", "  MRBM: [MRBM, 1, 1, 1, 1, x, 1]\n  IRBM:", "payload too"),
]
SAMPLE_GAME_CASES = [
    ("missiles", "2D6, blast", "2D6, bang", "effect is “bang”, but must be one of: blast, emp"),
    ("missiles", "5, 10", "5, 4", "far is 4, but cannot be less than near, which is 5"),
    ("missiles", "emp, prices", "emp, loads", "sold is “loads”, but must be one of: prices"),
    ("missiles", "emp, prices, far", "emp, prices, tl", "flies is “tl”"),
    ("missiles", "  big:", "  odd: [Odd, 1, 2, 1D6, emp, prices, far]\n  big:", "prices too"),
    ("missiles", "{label: Missile}", "{label: Missile, hidden: yes}", "cannot be hidden"),
    ("prices", "  big:", "  odd: [Odd, 5]\n  big:", "the table missiles has no such row"),
    ("loads", "small, hard", "tiny, hard", "missile is “tiny”, but must be one of: small, big"),
    ("loads", "big, hard", "small, hard", "row small-ap has the same missile and kind"),
    ("loads", "part-of: missiles", "part-of: rockets", "unknown table “rockets”"),
    ("kinds", "  hard:", "  odd: [Odd, 1]\n  hard:", "no row can be added"),
    ("kinds", "rows:\n  soft: [Soft, 1]", "rows:", "the rules need the row “soft”"),
]


def assert_rejected(project, table, old, new, message):
    path = project / f"tables/{table}.yaml"
    text = path.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    replace_in_file(path, old, new)
    with pytest.raises(BuildError) as caught:
        load_rules(project=project)
    [diagnostic] = str(caught.value).splitlines()[1:]
    assert diagnostic.startswith(f"tables/{table}.yaml:{line}: ")
    assert message in diagnostic


@pytest.mark.parametrize(("table", "old", "new", "message"), STOCK_TABLE_CASES)
def test_an_edit_that_would_crash_or_mislead_is_rejected(tmp_path, table, old, new, message):
    game = table.partition("/")[0]
    shutil.copytree(PROJECT / "tables" / game, tmp_path / "tables" / game)
    assert_rejected(tmp_path, table, old, new, message)


@pytest.mark.parametrize(("table", "old", "new", "message"), SAMPLE_GAME_CASES)
def test_a_broken_relation_is_rejected(tmp_path, table, old, new, message):
    assert_rejected(write_sample_game(tmp_path), f"sample/{table}", old, new, message)


def test_readers_see_labels_and_no_hidden_columns_while_rules_see_keys(tmp_path):
    [game] = read_games(write_sample_game(tmp_path), (), [])
    loads, missiles = (
        create_grid(game.tables[name], Lookups(game)) for name in ("loads", "missiles")
    )
    assert [cell.shown for cell in loads.rows["big-ap"].values()] == ["Big AP", "Big", "Hard", "2"]
    assert list(missiles.columns) == ["missile", "near", "far", "damage", "effect"]
    assert missiles.rows["big"]["effect"].text == "Disables"
    assert game.data["tables"]["loads"]["rows"]["big-ap"]["missile"] == "big"
