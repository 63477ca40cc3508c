"""A side's printed page and snapshot: what they show, and what they must not hold."""

import base64
import json
import re
import zlib
from random import Random

import pytest

from calc import with_house_rules
from calc.text.packing import pack_json
from tests.harness.fights import FightDriver, play_randomly, send_request
from tests.harness.side_fights import (
    ENEMY_NAMES,
    OWN_NAMES,
    SCENARIOS,
    SECRET_BRIEFING,
    SECRET_NOTE,
    create_side_fight,
)
from tests.support import FIGHT_GAME_IDS, RULES, SAMPLES_DIRECTORY

each_game = pytest.mark.parametrize("game_id", FIGHT_GAME_IDS)


def unpack_side(driver, side_id="A"):
    """Independently of the code under test."""
    token = driver.send_request("share_side", piece=side_id)["token"]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(token[1:-1] + "==")))


def print_side(driver, side_id="A"):
    return driver.send_request("print_sides", piece=side_id)["html"]


def apply_house_rules(game_id, rows, readings=None):
    content = {"salvo": "house-rules", "version": 1, "game": game_id, "rows": rows}
    return with_house_rules(RULES, json.dumps(content | {"readings": readings or {}}))[game_id]


def open_document(document):
    return send_request(RULES["fullthrust"], "open_snapshot", token=pack_json(document))


def load_sample():
    return json.loads((SAMPLES_DIRECTORY / "snapshot-1.json").read_bytes())


@each_game
def test_link_and_page_hold_no_hidden_value(game_id):
    driver = create_side_fight(RULES[game_id])
    hidden_texts = (*SCENARIOS[game_id].hidden_texts, SECRET_BRIEFING, SECRET_NOTE)

    def find_hidden_texts(content):
        content = re.sub(r"(?<=\d),(?=\d{3})", "", content).casefold()
        return [text for text in hidden_texts if text.casefold() in content]

    for content in (json.dumps(unpack_side(driver)), print_side(driver)):
        assert find_hidden_texts(content) == []
        assert all(name in content for name in (*OWN_NAMES, *ENEMY_NAMES, "B1", "jump point"))
    assert find_hidden_texts(print_side(driver, "B")) == list(hidden_texts)


@each_game
def test_link_is_identical_whatever_the_other_side_hides(game_id):
    """In Phase World, one enemy has launched decoys and the other a volley at Saif."""
    drivers = [create_side_fight(RULES[game_id], has_other_enemy=flag) for flag in (False, True)]
    assert unpack_side(drivers[0]) == unpack_side(drivers[1])
    assert unpack_side(drivers[0], "B") != unpack_side(drivers[1], "B")


@each_game
def test_snapshot_matches_the_printed_page_throughout_random_play(game_id):
    driver = FightDriver(RULES[game_id])
    for index, _ in enumerate(play_randomly(driver, Random(3), event_count=90, unit_count=5)):
        side_id = "AB"[index % 2]
        token = driver.send_request("share_side", piece=side_id)["token"]
        html = send_request(RULES[game_id], "open_snapshot", token=token)["html"]
        assert html == print_side(driver, side_id)
        assert "needs a house rule" not in html


def test_other_side_shows_its_damage_and_salvos():
    driver = create_side_fight(RULES["fullthrust"], has_other_enemy=True)
    driver.run_command("take-damage", "Picket", {"damage": 7})
    driver.run_command("take-damage", "Bulwark", {"damage": 20})
    [side] = unpack_side(driver)["other_sides"]
    assert side["units"] == [
        ["Warden", ""],
        ["Picket", "7 hull points lost"],
        ["Bulwark", "destroyed"],
    ]
    assert side["salvos"] == [["B1", "2 missiles from Warden at Saif"]]
    assert unpack_side(driver)["salvos"][0]["sheet"]["remarks"] == "From Saif · Aimed at Warden"


def test_salvo_at_an_enemy_salvo_does_not_name_its_missiles():
    driver = create_side_fight(RULES["tne"])
    driver.run_command("launch", "Saif", {"target": "B1", "range": 2, "count": 1})
    content = json.dumps(unpack_side(driver))
    assert "At B1 salvo" in content
    assert "SFF" not in content


@pytest.mark.parametrize(
    ("game_id", "expected_figure"),
    [
        ("fullthrust", "<b>Long Lance.</b> Endurance: 5 · Damage: 1D6"),
        ("tne", "4,080\N{NO-BREAK SPACE}at\N{NO-BREAK SPACE}10"),
        ("carwars", "Damage: 150 dice"),
        ("phaseworld", "Mega-Damage: 3D6×100"),
        ("magazines", "Ready in each: 9"),
    ],
)
def test_page_has_the_statistics_of_the_missiles_carried(game_id, expected_figure):
    assert expected_figure in print_side(create_side_fight(RULES[game_id]))


@pytest.mark.parametrize(
    ("game_id", "own_rule", "enemy_rule"),
    [
        ("fullthrust", "missiles standard endurance", "missiles misericorde endurance"),
        ("fullthrust", "movement primary cinematic", "defences k-guns kills"),
        ("tne", "kinetic-damage 10 KE", "kinetic-damage 10 SFF"),
        ("tne", "surface-figures burst-rounds value", "sff 11 g-turns"),
        ("magazines", "book2-figures book2-reload value", "lances-mounts turrets reload"),
        ("phaseworld", "warhead-figures beam-air value", "decoys cruise linger"),
        ("carwars", "cruise standard dp", "warhead-figures ew-decoys value"),
    ],
)
def test_only_the_house_rules_that_the_side_uses_are_listed(game_id, own_rule, enemy_rule):
    rows = {}
    for rule, value in ((own_rule, "17"), (enemy_rule, "13")):
        table_id, key, column = rule.split()
        rows.setdefault(table_id, {}).setdefault(key, {})[column] = value
    driver = create_side_fight(apply_house_rules(game_id, rows))
    [line] = unpack_side(driver)["house_rules"]
    assert re.search(r"\b17\b.*printed", line)
    assert not re.search(r"\b13\b", line)
    assert re.search(r"\b13\b", " ".join(unpack_side(driver, "B")["house_rules"]))


def test_added_row_does_not_name_the_enemy_row_that_it_copies():
    rows = {
        "viper": {"copy": "standard", "missile": "Viper"},
        "dart": {"copy": "viper", "missile": "Dart", "endurance": "2"},
    }
    driver = FightDriver(apply_house_rules("fullthrust", {"missiles": rows}, {"launch": "free"}))
    driver.run_command("add", inputs={"side": "A", "missile": "dart"})
    driver.run_command("add", inputs={"side": "B", "missile": "viper"})
    document = unpack_side(driver)
    assert "viper" not in json.dumps(document).casefold()
    assert document["house_rules"] == [
        "Heavy missile types, Dart: added; Endurance 2; Damage 2D6.",
        "The launch: Is free.",
    ]
    driver.loaded = driver.loaded._replace(game=RULES["fullthrust"])
    assert "<b>Dart.</b> It needs a house rule" in print_side(driver)


def test_briefing_keeps_its_lines_and_stays_out_of_the_log():
    driver = create_side_fight(RULES["fullthrust"])
    response = driver.commit_request("set_briefing", piece="A", text=" <i>Go</i>\r\n\nnow ")
    assert "&lt;i&gt;Go&lt;/i&gt;\n\nnow</p>" in print_side(driver)
    assert "now" not in re.sub("<[^>]*>", "", response["view"]["log"]).split()
    refusal = driver.send_request("set_briefing", piece="A", text="x" * 2001)
    assert refusal["notice"] == "The briefing for Blue has 2,001 characters. Use 2,000 at most."


def test_printing_gives_one_page_for_each_side_that_has_units():
    driver = FightDriver(RULES["fullthrust"])
    assert "nothing to print" in driver.send_request("print_sides")["notice"]
    for page_count in (1, 2):
        driver.run_command("add")
        assert driver.send_request("print_sides")["html"].count('class="handout"') == page_count


def test_version_1_sample_opens_from_a_file():
    content = base64.b64encode((SAMPLES_DIRECTORY / "snapshot-1.json").read_bytes()).decode()
    response = send_request(RULES["fullthrust"], "open_snapshot", file_base64=content)
    assert response["turn"] == 2
    assert "<h3>Khanjar</h3>" in response["html"]


def test_every_text_of_a_snapshot_is_escaped():
    fixed_keys = ("salvo", "game", "side_id", "kind", "style")

    def add_markup(value, key=""):
        if isinstance(value, dict):
            return {name: add_markup(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [add_markup(item) for item in value]
        return f'"><u>{value}' if isinstance(value, str) and key not in fixed_keys else value

    html = open_document(add_markup(load_sample()))["html"]
    assert "&quot;&gt;&lt;u&gt;Saif" in html
    assert "<u>" not in html


@pytest.mark.parametrize(
    ("changes", "item_changes", "message"),
    [
        ({"turn": "two"}, {}, "snapshot.turn must be an integer"),
        ({"side_id": "A bar"}, {}, "a side must be a letter"),
        ({"version": 2}, {}, "newer Salvo"),
        ({}, {"row_lengths": [10**12]}, "must not exceed the capacity"),
        (
            {},
            {"attribute": {"kind": "store", "key": "", "label": "", "value": -(10**12)}},
            "must be 0 or more",
        ),
    ],
)
def test_damaged_snapshot_is_refused(changes, item_changes, message):
    document = load_sample() | changes
    document["units"][0]["sheet"]["sections"][0]["items"][0].update(item_changes)
    assert message in open_document(document)["notice"]
