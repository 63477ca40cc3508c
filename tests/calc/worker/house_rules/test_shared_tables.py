"""The Brilliant Lances table has one value in Magazines, which owns it, and in TNE."""

import json

import pytest

from build_tools.data.library import load_rules
from build_tools.diagnostics import BuildError
from calc import InputError, calculate, with_house_rules
from calc.house_rules.cache import TEXT_SEPARATOR
from calc.rules.overrides import format_replaced_values
from tests.calc.games.tne.fights import KE, create_launch, run_fight
from tests.calc.worker.house_rules.messages import EditorPage, create_file_text, send_message
from tests.support import RULES


def create_turret_rule(game, missile_count):
    return create_file_text({"lances-mounts": {"turrets": {"missiles": str(missile_count)}}}, game)


def get_turret_capacity(game):
    return game["tables"]["lances-mounts"]["rows"]["turrets"]["missiles"]


@pytest.mark.parametrize("file_game", ["magazines", "tne"])
def test_a_file_for_either_game_applies_in_both(file_game):
    rules = with_house_rules(RULES, create_turret_rule(file_game, 3))
    assert run_fight(create_launch(), game=rules["tne"]).get_entity(KE).missile_count == 3
    inputs = {"edition": "brilliant-lances", "turrets": 2}
    values = calculate(rules, "magazine-capacity", inputs).result.values
    assert {value.name: value.datum for value in values}["ready"] == 6
    assert get_turret_capacity(RULES["tne"]) == "2"


@pytest.mark.parametrize(("game", "file_game"), [("tne", "magazines"), ("magazines", "tne")])
def test_the_house_option_takes_the_other_games_file(tmp_path, game, file_game):
    path = tmp_path / "rules.json"
    path.write_text(create_turret_rule(file_game, 3))
    assert get_turret_capacity(load_rules(game, house=path)[game]) == "3"
    path.write_text(create_turret_rule(file_game, 0))
    with pytest.raises(InputError, match="lances-mounts"):
        load_rules(game, house=path)


def test_a_second_file_keeps_the_first_files_rules():
    rows = {"kinetic-damage": {"8": {"KE": "77"}}}
    rules = with_house_rules(RULES, create_file_text(rows, "tne", **{"ke-he-cell": "corrected"}))
    overrides = with_house_rules(rules, create_turret_rule("magazines", 3))["tne"]["house"]
    assert overrides["readings"] == {"ke-he-cell": "corrected"}
    assert overrides["cells"].keys() == {"kinetic-damage", "lances-mounts"}


@pytest.mark.parametrize(
    ("counts", "expected"),
    [({"magazines": 4}, "4"), ({"tne": 3}, "3"), ({"magazines": 4, "tne": 3}, "4")],
)
@pytest.mark.parametrize(("game", "other"), [("tne", "magazines"), ("magazines", "tne")])
def test_the_browser_has_one_value_and_the_owner_wins(counts, expected, game, other):
    texts = [create_turret_rule(g, counts[g]) if g in counts else "" for g in (game, other)]
    tables = [("lances-mounts", ("mount", "missiles"), False)]
    house = TEXT_SEPARATOR.join(texts)
    response = send_message(to="house_marks", game=game, house=house, tables=tables)
    assert response["tables"][0]["changed_cells"] == [[0, 1, expected, ""]]


def test_a_link_carries_the_other_games_rule():
    house = TEXT_SEPARATOR + create_turret_rule("tne", 3)
    request = {"game": "magazines", "id": "magazine-capacity"}
    inputs = [("edition", "brilliant-lances"), ("turrets", "2")]
    sent = send_message(**request, inputs=inputs, house=house)
    link = dict(sent["inputs"])["house"]
    received = send_message(**request, inputs=inputs, link=link, arriving=True)
    assert received["headline"] == sent["headline"]
    assert received["headline"] != send_message(**request, inputs=inputs)["headline"]


def test_the_editor_says_which_rule_of_the_other_game_is_in_use():
    record = EditorPage(create_turret_rule("tne", 3), "tne").record
    shared_texts = [create_turret_rule("magazines", 4), json.dumps("unreadable")]
    fields = {"editor_id": "editor", "record": record, "shared_texts": shared_texts}
    html = send_message(to="house", game="tne", **fields)["html"]
    assert "Turret: Missiles 4, in place of 3 here." in html
    assert 'href="magazines/house-rules/"' in html


@pytest.mark.parametrize(("game", "file_game"), [("tne", "magazines"), ("magazines", "tne")])
def test_an_editions_rule_applies_in_both_games_below_the_readers(tmp_path, game, file_game):
    (tmp_path / "salvo.yaml").write_text("title: Club\n")
    (tmp_path / "house-rules").mkdir()
    (tmp_path / "house-rules/a.json").write_text(create_turret_rule(file_game, 3))
    rules = load_rules(game, project=tmp_path)
    assert get_turret_capacity(rules[game]) == "3"
    modified = with_house_rules(rules, create_turret_rule(file_game, 4))[game]
    replaced = format_replaced_values(modified, "lances-mounts", "turrets", "missiles")
    assert (get_turret_capacity(modified), replaced) == ("4", "this edition: 3; printed: 2")
    (tmp_path / "house-rules/b.json").write_text(create_turret_rule(game, 5))
    with pytest.raises(BuildError, match=r"a\.json sets another value"):
        load_rules(game, project=tmp_path)
