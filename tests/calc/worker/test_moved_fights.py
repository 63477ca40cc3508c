"""A fight that is moved by link or by file, through the worker's own entry point."""

import json
from base64 import b64encode

import pytest

from calc import with_house_rules
from calc.text.packing import pack_json, unpack_json
from calc.worker.dispatcher import Dispatcher
from tests.harness.fights import FightDriver
from tests.harness.side_fights import create_side_fight
from tests.support import FIGHT_GAME_IDS, RULES, SAMPLES_DIRECTORY

DISPATCHER = Dispatcher(
    json.dumps({key: (game, dict.fromkeys(game["tables"], "page/")) for key, game in RULES.items()})
)
QR_TOKEN_LENGTH = 1650  # leaves 82 of a code's 1,732 characters for the page's URL


def format_house_rules(missiles):
    header = {"salvo": "house-rules", "version": 1, "game": "fullthrust"}
    return json.dumps(header | {"rows": {"missiles": missiles}})


SENDER_RULES = format_house_rules(
    {
        "standard": {"endurance": "9"},
        "dart": {"copy": "misericorde", "missile": "Dart", "endurance": "7"},
        "spare": {"copy": "misericorde", "missile": "Spare"},
    }
)
READER_RULES = format_house_rules({"standard": {"endurance": "20"}})


class Device:
    """Holds one fight, and sends its own house rules with each request."""

    def __init__(self, game_id, house="", driver=None):
        self.header = {"to": "fight", "game": game_id, "house": house}
        self.state = driver.loaded.data if driver else None
        self.events = driver.events if driver else []

    def send_command(self, command, **fields):
        fight = {"state": self.state, "events": self.events, "length": len(self.events)}
        message = self.header | fight | {"command": command} | fields
        response = json.loads(DISPATCHER(json.dumps(message)))
        assert "fault" not in response
        if "state" in response:
            self.state = response["state"]
            events = [] if response.get("is_new") else self.events
            self.events = [*events, *response.get("add", [])][: response["length"]]
        return response

    def open_link(self, token):
        return self.send_command("open_moved", token=token, house="", state=None)

    def import_file(self, text):
        return self.send_command("read", file_base64=b64encode(text.encode()).decode(), state=None)

    def get_launch_endurance(self, unit_id):
        """The launch costs 1. It is undone afterwards."""
        self.send_command("act", action="launch", piece=unit_id, presses=["confirm"])
        endurance = self.state["pieces"][str(self.state["made"])]["flight"]["endurance"]
        self.send_command("undo")
        return endurance


def create_sender(house):
    rules = with_house_rules(RULES, house) if house else RULES
    driver = FightDriver(rules["fullthrust"])
    driver.run_command("add", inputs={"missile": "standard"})
    driver.run_command("add", inputs={"missile": "dart" if house else "emp"})
    return Device("fullthrust", house, driver)


@pytest.mark.parametrize("game_id", FIGHT_GAME_IDS)
def test_moved_fight_has_the_whole_state_and_a_history_that_starts_there(game_id):
    sender, reader = Device(game_id, driver=create_side_fight(RULES[game_id])), Device(game_id)
    token = sender.send_command("share_fight")["token"]
    assert reader.open_link(token)["is_new"]
    moved_state = sender.state | {"house_rules": ""}
    assert reader.state == moved_state
    reader.send_command("act", action="next-turn")
    importer = Device(game_id)
    importer.import_file(reader.send_command("export")["file"])
    assert importer.state["turn"] == 3
    importer.send_command("undo")
    assert "Nothing to undo" in importer.send_command("undo")["notice"]
    assert importer.state == moved_state


@pytest.mark.parametrize("game_id", FIGHT_GAME_IDS)
def test_three_a_side_fits_a_qr_code(game_id):
    sender = Device(game_id, driver=create_side_fight(RULES[game_id]))
    tokens = [
        sender.send_command(name, piece="A")["token"] for name in ("share_fight", "share_side")
    ]
    assert max(map(len, tokens)) <= QR_TOKEN_LENGTH


@pytest.mark.parametrize("is_by_file", [False, True])
def test_moved_fight_plays_under_the_house_rules_that_it_uses(is_by_file):
    sender, reader = create_sender(SENDER_RULES), Device("fullthrust", READER_RULES)
    if is_by_file:
        reader.import_file(sender.send_command("export_moved")["file"])
    else:
        reader.open_link(sender.send_command("share_fight")["token"])
    assert len(reader.events) == (2 if is_by_file else 1)
    assert "Spare" not in reader.state["house_rules"]
    assert [reader.get_launch_endurance(unit_id) for unit_id in "12"] == [8, 6]
    reader.send_command("follow_house_rules")
    assert reader.get_launch_endurance("1") == 19
    third_device = Device("fullthrust")
    third_device.import_file(reader.send_command("export_moved")["file"])
    assert third_device.get_launch_endurance("1") == 19


def test_fight_under_the_printed_rules_ignores_those_of_the_reader():
    reader = Device("fullthrust", READER_RULES)
    reader.open_link(create_sender("").send_command("share_fight")["token"])
    assert reader.get_launch_endurance("1") == 2


def test_version_1_sample_opens():
    document = json.loads((SAMPLES_DIRECTORY / "moved-fight-1.json").read_bytes())
    reader = Device("fullthrust")
    reader.open_link(pack_json(document))
    assert reader.get_launch_endurance("2") == 6


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"turn": -1}, "damaged: state.turn must be an integer"),
        ({"version": 9}, "newer Salvo"),
        ({"house_rules": 5}, "state.house_rules must be text"),
        ({"house_rules": "{"}, "cannot apply here"),
        ({"house_rules": format_house_rules({"emp": {"endurance": "0"}})}, "cannot apply here"),
    ],
)
def test_damaged_fight_is_refused(changes, message):
    document = unpack_json(create_sender("").send_command("share_fight")["token"])
    document["state"] |= changes
    assert message in Device("fullthrust").open_link(pack_json(document))["notice"]
