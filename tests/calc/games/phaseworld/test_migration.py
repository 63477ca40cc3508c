"""Fights and rosters of format 1. The phases sample used a house rule that is not in force here."""

import json
import re
from fractions import Fraction

import pytest

from calc.combat.serialization import decode_fight
from calc.text.errors import ValidationError
from tests.calc.games.phaseworld.fight_setup import GAME, WELLS, create_attack
from tests.harness.fights import FightDriver, import_file, send_request
from tests.support import SAMPLES_DIRECTORY

PHASES_SAMPLE = "fight-1-phaseworld-phases.json"


def load_sample(filename):
    driver = FightDriver(GAME)
    data = import_file(GAME, (SAMPLES_DIRECTORY / filename).read_bytes())["state"]
    fight = decode_fight(driver.loaded.definition.model, data)
    driver.loaded = driver.loaded._replace(fight=fight, data=data)
    return driver


def read_pieces(file_content):
    return json.loads(file_content)["state"]["pieces"]


def test_the_example_sample_continues():
    driver = load_sample("fight-1-phaseworld.json")
    driver.run_command(*create_attack(WELLS, "3 3 3 2  1 1 1  2 2 2  4 4 4"))
    driver.run_command("launch", "Jackal")
    jackal = driver.get_attributes("Jackal")
    assert (jackal["hull"], jackal["held"], jackal["stock 1"]) == (5300, 1, 4)


def test_every_phase_keeps_its_figures():
    def summarize_figures(pieces):
        return {
            (piece["name"], f["key"]): (
                f["label"],
                f["kind"],
                Fraction(f["value"]),
                f.get("paused"),
            )
            for piece in pieces.values()
            for f in ({**f, "paused": f.get("paused") or None} for f in piece["figures"])
        }

    expected = summarize_figures(read_pieces((SAMPLES_DIRECTORY / PHASES_SAMPLE).read_bytes()))
    assert summarize_figures(read_pieces(load_sample(PHASES_SAMPLE).export_file())) == expected


def test_a_negative_distance_is_refused_until_it_is_edited():
    driver, name = load_sample(PHASES_SAMPLE), "K-Hex AP long volley"
    with pytest.raises(ValidationError, match=r"got -3\. Change it under Edit"):
        driver.run_command("retarget", name)
    driver.run_command("edit-salvo", name, {"distance": 20})
    driver.run_command("retarget", name)
    assert driver.get_attributes(name)["distance"] == 20


def test_a_warhead_whose_house_rule_is_gone_gives_a_message():
    driver = load_sample(PHASES_SAMPLE)
    driver.run_command("edit-salvo", "Void lance volley", {"arrival": 0})
    with pytest.raises(ValidationError, match="Was it a house rule"):
        driver.run_command(*create_attack("Void lance volley", ""))
    driver.run_command("edit", "Heron", {"hull-left": "-5"})
    assert driver.get_attributes("Heron")["hull"] == 9995


def test_a_roster_entry_keeps_its_added_pool_and_corrected_hull():
    otter = read_pieces((SAMPLES_DIRECTORY / PHASES_SAMPLE).read_bytes())["2"]
    roster = {"version": 1, "units": [otter]}
    body = send_request(GAME, "act", action="roster", roster=roster)["panel"]["body"]
    [entry_id] = re.findall('data-piece="([0-9a-f]+:A)"', body)
    added = send_request(GAME, "act", action="add-from-roster", piece=entry_id, roster=roster)
    sheet = send_request(GAME, "act", action="sheet", piece="1", state=added["state"])["panel"][
        "body"
    ]
    assert "<dt>Hull</dt><dd><b>2,200</b> of 2,200" in sheet
    assert "<dt>Aft: port</dt><dd><b>300</b> of 300" in sheet
    assert "<dt>K-Hex AP long, smart</dt><dd><b>12</b> of 12" in sheet
