"""Saved samples of each format, and files that are damaged."""

import json
from fractions import Fraction
from random import Random

import pytest

from build_tools.cli import main
from calc.combat import events as events_module
from calc.combat.serialization import create_blank_data
from calc.text.errors import ValidationError
from tests.harness.fights import FightDriver, import_file, send_request
from tests.support import FIGHT_GAME_IDS, RULES, SAMPLES_DIRECTORY

FULL_THRUST = RULES["fullthrust"]
SAMPLE_TEXTS = {
    path.stem: path.read_text("utf-8") for path in sorted(SAMPLES_DIRECTORY.glob("fight-*.json"))
}
FIGHT_SAMPLES = [
    n for n, text in SAMPLE_TEXTS.items() if json.loads(text)["game"] in FIGHT_GAME_IDS
]


def load_sample(name):
    sample = json.loads(SAMPLE_TEXTS[name])
    return RULES[sample["game"]], sample


def count_figures(state, kinds):
    """By the name of each piece."""
    return {
        piece["name"]: sum(Fraction(f["value"]) for f in piece["figures"] if f["kind"] in kinds)
        for piece in state["pieces"].values()
    }


@pytest.mark.parametrize("game_id", FIGHT_GAME_IDS)
@pytest.mark.parametrize("version", [1, 2])
def test_each_game_has_a_sample_of_each_format(game_id, version):
    samples = map(json.loads, SAMPLE_TEXTS.values())
    assert (game_id, version) in {(sample["game"], sample["version"]) for sample in samples}


@pytest.mark.parametrize("name", FIGHT_SAMPLES)
def test_a_sample_opens_undoes_to_the_start_redoes_and_plays_on(name):
    game, sample = load_sample(name)
    opened = response = import_file(game, SAMPLE_TEXTS[name])
    events = opened["add"]
    for key in ("title", "dice", "steps", "effects"):
        assert [event[key] for event in events] == [event[key] for event in sample["events"]]
    for length in range(len(events), 0, -1):
        latest = events[length - 1 : length]
        response = send_request(game, "undo", state=response["state"], events=latest, length=length)
    assert response["state"] == create_blank_data(game["id"])
    for length, event in enumerate(events):
        response = send_request(game, "redo", state=response["state"], undone=event, length=length)
    assert response["state"] == opened["state"]
    stored = {"state": opened["state"], "events": events, "length": len(events)}
    next_turn = send_request(game, "act", action="next-turn", **stored)
    assert next_turn["state"]["turn"] == sample["state"]["turn"] + 1
    exported = send_request(game, "export", **stored)["file"]
    assert import_file(game, exported)["state"] == opened["state"]
    for kinds in (("pool",), ("store", "flying")):
        expected = count_figures(sample["state"], kinds)
        assert count_figures(json.loads(exported)["state"], kinds) == expected


def test_a_stored_fight_of_format_1_keeps_its_undone_events():
    game, sample = load_sample("fight-1")
    state = json.loads(json.dumps(sample["state"]))
    # The last event launched two Long Lances from Saif's magazine of four.
    del state["pieces"]["4"]
    state["made"] = 3
    state["pieces"]["1"]["figures"][3]["value"] = 4
    state["pieces"]["1"]["figures"][5]["value"] = 0
    migrated = send_request(game, "migrate", state=state, events=sample["events"], length=7)
    assert (migrated["length"], len(migrated["events"])) == (7, 8)
    assert "Long Lance salvo" not in migrated["view"]["board"]
    redone = send_request(
        game, "redo", state=migrated["state"], undone=migrated["events"][7], length=7
    )
    assert redone["state"] == import_file(game, SAMPLE_TEXTS["fight-1"])["state"]


def test_the_command_prints_a_sample_with_the_documented_keys(capsys):
    path = str(SAMPLES_DIRECTORY / "fight-1.json")
    assert main(["fight", path]) == 0
    assert "- Warden\n    Hull: 18 of 24\n" in capsys.readouterr().out
    assert main(["fight", path, "--json"]) == 0
    output = json.loads(capsys.readouterr().out)
    warden = output["state"]["pieces"]["2"]
    assert warden["name"] == "Warden"
    assert warden["figures"] == load_sample("fight-1")[1]["state"]["pieces"]["2"]["figures"]
    assert output["events"][5].keys() >= {"title", "dice", "steps", "changes"}
    assert output["events"][5]["changes"][0].keys() == {"at", "was", "now"}


@pytest.mark.parametrize("name", ["roster-1", "roster-2"])
def test_a_sample_roster_adds_its_unit_undamaged(name):
    roster = json.loads((SAMPLES_DIRECTORY / f"{name}.json").read_bytes())
    body = send_request(FULL_THRUST, "act", action="roster", roster=roster)["panel"]["body"]
    entry_id = body.partition('data-piece="')[2].partition('"')[0]
    added = send_request(
        FULL_THRUST, "act", action="add-from-roster", piece=entry_id, roster=roster
    )
    assert "Hull 24 · Armour 6 · Misericorde, racks 2 · PDS 3" in body
    text = send_request(FULL_THRUST, "text", state=added["state"])["text"]
    assert "Hull: 24 of 24\n    Armour: 6 of 6\n    Misericorde, racks: 2 of 2" in text


def edit_sample(name, old, new):
    assert old in SAMPLE_TEXTS[name]
    return SAMPLE_TEXTS[name].replace(old, new).encode()


def create_file_with_101_units():
    sample = load_sample("fight-1")[1]
    unit = sample["events"][0]["changes"][-1]["now"]
    pieces = {str(number): unit for number in range(1, 102)}
    changes = [{"at": ["pieces", key], "was": None, "now": unit} for key in pieces]
    event = sample["events"][0] | {"changes": [{"at": ["made"], "was": 0, "now": 101}, *changes]}
    state = sample["state"] | {"turn": 1, "spent": 0, "made": 101, "pieces": pieces}
    return json.dumps(sample | {"state": state, "events": [event]}).encode()


DAMAGED_FILES = {
    "newer Salvo": edit_sample("fight-1", '"version": 1', '"version": 3'),
    "not a fight": edit_sample("fight-1", '"salvo": "fight"', '"salvo": "house-rules"'),
    "cut short": SAMPLE_TEXTS["fight-1"][:5000].encode(),
    "UTF-8": SAMPLE_TEXTS["fight-1"].replace("Saif", "Sécur").encode("cp1252"),
    "nested": b'{"salvo": "fight", "events": ' + b"[" * 3000 + b"]" * 3000 + b"}",
    "limit of 100 units": create_file_with_101_units(),
    "lacks the fact “missile”": edit_sample("fight-1", '"missile": "long-lance", ', ""),
    "flight lacks “missile”": edit_sample(
        "fight-2-fullthrust", '{"missile": "long-lance", "launch_turn"', '{"launch_turn"'
    ),
    "events[5]: changes[1] does not follow": edit_sample("fight-1", '"was": 24', '"was": 25'),
    "do not lead to the state": edit_sample("fight-1", '"now": 18', '"now": 17'),
    "events[5]: pieces.2.state.hull must be an integer from 0": edit_sample(
        "fight-2-fullthrust", '"now": 18', '"now": -4'
    ),
    "events[0]: event lacks “title”": edit_sample("fight-1", '"title": "Saif j', '"x": "Saif j'),
}


@pytest.mark.parametrize("cause", DAMAGED_FILES)
def test_a_damaged_file_is_refused_with_one_cause_in_browser_and_command(cause, tmp_path, capsys):
    response = import_file(FULL_THRUST, DAMAGED_FILES[cause])
    assert response["is_error"]
    assert cause in response["notice"]
    (tmp_path / "fight.json").write_bytes(DAMAGED_FILES[cause])
    assert main(["fight", str(tmp_path / "fight.json")]) == 2
    assert response["notice"] in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_opens(encoding):
    text = SAMPLE_TEXTS["fight-1"].replace("Saif", "Sécur").replace("\n", "\r\n")
    assert import_file(FULL_THRUST, text.encode(encoding))["view"]["name"] == "Sécur and Warden"


def corrupt_one_value(data, random):
    container, key = data, "events"
    while isinstance(container[key], dict | list) and container[key] and random.random() < 0.93:
        container = container[key]
        keys = list(container) if isinstance(container, dict) else range(len(container))
        key = "changes" if "changes" in keys and random.random() < 0.8 else random.choice(keys)
    container[key] = random.choice([None, 0, -1, 1.5, "", "x", [], {}, [[]], True, ["pieces"]])


@pytest.mark.parametrize("name", FIGHT_SAMPLES)
def test_any_corruption_gives_a_message_or_a_fight_that_can_be_undone(name):
    random, refused_count = Random(1), 0
    for _ in range(40):
        game, sample = load_sample(name)
        corrupt_one_value(sample, random)
        response = import_file(game, json.dumps(sample))
        refused_count += response.get("is_error", False)
        events = response.get("add", [])
        for length in range(len(events), 0, -1):
            latest, state = events[length - 1 : length], response["state"]
            response = send_request(game, "undo", state=state, events=latest, length=length)
    assert refused_count > 15


def test_play_stops_before_a_fight_is_too_large_to_import(monkeypatch):
    driver = FightDriver(FULL_THRUST)
    monkeypatch.setattr(events_module, "MAX_HISTORY_BYTES", 5000)
    with pytest.raises(ValidationError, match="5,000 bytes of log"):
        for _ in range(100):
            driver.run_command("next-turn")
    assert 4000 < sum(len(json.dumps(event)) for event in driver.events) <= 5000


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("fight", {"command": "show", "state": create_blank_data("fullthrust") | {"turn": "x"}}),
        ("roster", {"command": "act", "action": "roster", "roster": {"version": 1, "units": [4]}}),
    ],
)
def test_damaged_stored_data_is_named(kind, fields):
    response = send_request(FULL_THRUST, **fields)
    assert response["damaged"] == kind
    assert "must be" in response["notice"]
