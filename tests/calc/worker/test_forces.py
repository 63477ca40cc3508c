"""The forces page's requests."""

import json
import re
from html import unescape
from itertools import count

import pytest

from calc import calculate, with_house_rules
from calc.registry import load_force_definition
from calc.views.forces.controls import Subject, create_unit_key
from calc.views.links import Links
from calc.worker.dispatcher import handle_forces
from tests.calc.forms.forces.support import create_force, create_force_data
from tests.calc.worker.house_rules.messages import DART, create_file_text
from tests.support import FIGHT_GAME_IDS, RULES, SAMPLES_DIRECTORY


class ForcesClient:
    """Keeps the stored forces between requests, as the page does. Ids count from 1."""

    def __init__(self, game_id="fullthrust", state=None):
        self.game, self.state, self.new_ids = RULES[game_id], state, map(str, count(1))

    def send_command(self, command, **fields):
        message = {"command": command, "forces": self.state, "new_id": next(self.new_ids), **fields}
        response = json.loads(json.dumps(handle_forces(self.game, {}, message)))
        self.state = response.get("state") or self.state
        return response

    def confirm_form(self, action, piece, edits=()):
        inputs = dict(self.send_command("act", action=action, piece=piece)["inputs"]) | dict(edits)
        return self.submit_form(action, piece, inputs)

    def submit_form(self, action, piece, inputs):
        fields = {"action": action, "piece": piece, "inputs": list(inputs.items())}
        return self.send_command("act", presses=["confirm"], **fields)

    def list_forces(self):
        return [entry["force"] for entry in self.state["forces"]]

    def get_unit_piece(self, index):
        [force] = self.list_forces()
        return Subject("1", create_unit_key(index, force["units"][index])).encode()


@pytest.fixture
def client():
    client = ForcesClient()
    units = ({"name": name, "hull": "5"} for name in "AB")
    client.send_command("import", documents=[create_force_data("fullthrust", *units)])
    return client


@pytest.mark.parametrize("game_id", FIGHT_GAME_IDS)
def test_the_example_lists_prints_and_starts_a_fight(game_id):
    client = ForcesClient(game_id)
    client.send_command("example")
    shown = client.send_command("show")
    assert (len(shown["chosen"]), "problem" in shown["html"]) == (2, False)
    names = [unit["name"] for force in client.list_forces() for unit in force["units"]]
    assert names[0] in client.send_command("print", force_id=shown["chosen"][0])["html"]
    pieces = client.send_command("fight")["state"]["pieces"]
    assert [piece["name"] for piece in pieces.values()] == names


@pytest.mark.parametrize(
    ("game_id", "calculator_id", "inputs", "value_name"),
    [
        ("fullthrust", "heavy-missile-fit-out", {"magazine-2": 3, "tubes": 2}, "points"),
        ("tne", "tne-loadout", {"tl": 13, "missile-2": "nuclear", "warhead-2": "50kt"}, "price"),
        ("carwars", "cruise-builder", {"count": 1, "launch": "roof", "console": "no"}, "cost"),
        ("carwars", "ballistic-builder", {"missile": "ICBM", "basing": "silo"}, "cost"),
        ("magazines", "magazine-capacity", {"edition": "book2", "cargo": 7}, "cost"),
        ("phaseworld", "phase-world-cost", {"price": 10, "tachyon": "yes"}, "total_cost"),
    ],
)
def test_a_calculators_design_joins_a_force_at_its_price(
    game_id, calculator_id, inputs, value_name
):
    answer = calculate(RULES, calculator_id, inputs)
    assert answer.result.is_unit_design
    url = Links("", game_id, calculator_id, "", {}).get_force_url(answer.inputs)
    client, edits = ForcesClient(game_id), {"count": "1"} if game_id == "phaseworld" else {}
    client.confirm_form("add-from-calculator", url.partition("?")[2], edits)
    [force] = client.list_forces()
    [expected] = [value.datum for value in answer.result.values if value.name == value_name]
    assert create_force(game_id, *force["units"]).cost.amount == expected


def test_an_edit_follows_a_unit_that_another_tab_moved(client):
    piece = client.get_unit_piece(1)
    inputs = dict(client.send_command("act", action="edit-unit", piece=piece)["inputs"])
    assert inputs["pds"] == "0"
    client.send_command("act", action="remove-unit", piece=client.get_unit_piece(0))
    client.submit_form("edit-unit", piece, inputs | {"hull": "9"})
    assert [(u["name"], u["hull"]) for u in client.list_forces()[0]["units"]] == [("B", "9")]


def test_an_edit_of_a_unit_that_another_tab_changed_keeps_both(client):
    piece = client.get_unit_piece(1)
    inputs = dict(client.send_command("act", action="edit-unit", piece=piece)["inputs"])
    client.confirm_form("edit-unit", piece, {"hull": "7"})
    assert client.send_command("act", action="remove-unit", piece=piece)["is_error"]
    client.submit_form("edit-unit", piece, inputs | {"hull": "9"})
    assert [unit["hull"] for unit in client.list_forces()[0]["units"]] == ["5", "7", "9"]


def test_undo_keeps_other_changes_and_never_overwrites_one(client):
    piece = Subject("1").encode()
    duplication = client.send_command("act", action="duplicate-force", piece=piece)["changes"]
    renaming = client.confirm_form("rename-force", piece, {"name": "Red", "budget": "50"})[
        "changes"
    ]
    deletion = client.send_command("act", action="delete-force", piece=piece)["changes"]
    assert client.send_command("undo", changes=renaming)["is_error"]
    client.send_command("undo", changes=deletion)
    assert [force["name"] for force in client.list_forces()] == ["Red", "Force 2"]
    client.send_command("undo", changes=duplication)
    assert [(force["name"], force["budget"]) for force in client.list_forces()] == [("Red", "50")]


def test_a_link_imports_once(client):
    token, other = client.send_command("export", force_id="1")["token"], ForcesClient()
    assert "cut short" in other.send_command("import", token=token[:-9])["notice"]
    assert "not “tne”" in ForcesClient("tne").send_command("import", token=token)["notice"]
    for _ in range(2):
        other.send_command("import", token=token)
    assert other.list_forces() == client.list_forces()


def test_a_roster_unit_keeps_its_design(client):
    roster = json.loads((SAMPLES_DIRECTORY / "roster-2.json").read_bytes())
    piece = Subject("1").encode()
    body = client.send_command("act", action="roster", piece=piece, roster=roster)["panel"]["body"]
    piece = unescape(re.search('data-piece="([^"]+)"', body)[1])
    client.send_command("act", action="add-from-roster", piece=piece, roster=roster)
    client.send_command("act", action="duplicate-force", piece=piece)
    added = client.send_command("fight")["state"]["pieces"]["3"]
    assert added["design"].items() >= roster["units"][0]["design"].items()


def test_a_damaged_force_and_an_invalid_unit_are_kept_beside_the_others():
    state = json.loads((SAMPLES_DIRECTORY / "force-collection-1.json").read_bytes())
    state["forces"].append({"id": "x", "force": {"salvo": "force"}})
    client = ForcesClient(state=state)
    data = create_force_data("fullthrust", {"name": "<b>", "hull": "1", "missile": "dart"})
    assert "Edit 1 unit" in client.send_command("import", documents=[data])["notice"]
    html = client.send_command("show")["html"]
    for text in ("Vigil", "A damaged force", "&lt;b&gt;", "“dart” is not on the list"):
        assert text in html
    assert client.list_forces()[1:] == [{"salvo": "force"}, data]
    assert "“dart”" in client.send_command("fight")["notice"]


def test_equal_cells_share_a_job_and_an_invalid_input_stops_the_matchup():
    client = ForcesClient("tne")
    for name in "XY":
        units = ({"name": f"{name}{number}", "turrets": "1"} for number in range(3))
        client.send_command("import", documents=[create_force_data("tne", *units, name=name)])
    plan = client.send_command("matchup")
    assert (plan["grids"].count("data-job"), len(plan["jobs"])) == (2 * 4 * 3, 2)
    [cell] = client.send_command("cells", jobs=plan["jobs"][:1])["cells"]
    assert "calculators/tne-attack/?" in cell["html"]
    assert "the chances to hit" in cell["remarks"][0]
    plan = client.send_command("matchup", inputs=[("range", "far")])
    assert (plan["jobs"], "aria-invalid" in plan["form"]) == ([], True)
    assert load_force_definition("magazines").matchup is None


def test_the_list_follows_a_change_of_house_rules():
    client = ForcesClient()
    unit = {"name": "Saif", "hull": "5", "missile": "dart", "racks": "1"}
    client.send_command("import", documents=[create_force_data("fullthrust", unit)])
    house_game = with_house_rules(RULES, create_file_text(DART))["fullthrust"]
    for game, has_error in ((house_game, False), (RULES["fullthrust"], True)):
        client.game = game
        assert ("is not on the list" in client.send_command("show")["html"]) == has_error
