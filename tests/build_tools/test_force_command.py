"""`salvo force` and `salvo matchup`."""

import json

import pytest

from build_tools.cli import main
from tests.support import SAMPLES_DIRECTORY

SAMPLE = str(SAMPLES_DIRECTORY / "force-1.json")


@pytest.fixture
def ship_file(tmp_path):
    path = tmp_path / "ship.json"
    path.write_text(json.dumps({"name": "Tug", "points": 20, "hull": {"points": 50}}))
    return str(path)


def test_force_prints_the_cost_as_text_and_as_json(capsys):
    assert main(["force", SAMPLE]) == 0
    assert "160 points left of 300 points." in capsys.readouterr().out
    assert main(["force", "--json", SAMPLE]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["name"], data["cost"], data["units"][0]["cost"]) == ("Red", 140, 104)
    assert data["units"][0]["inputs"]["racks"] == "4"


def test_matchup_takes_a_ship_builder_file(capsys, ship_file):
    assert main(["matchup", SAMPLE, ship_file, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["rows"]
    # 2D6 a standard missile, 1D6 a Long Lance and 3D6 a Misericorde, with no defence.
    assert [(row["attackers"], row["values"]["mean_damage"]) for row in rows] == [
        (["Saif"], 28),
        (["Khanjar"], 28),
        (["Saif", "Khanjar"], 56),
    ]
    assert main(["matchup", SAMPLE, ship_file]) == 0
    assert "Tug has no missile to fire" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["force", "absent.json"], "absent.json: No such file"),
        (["force", str(SAMPLES_DIRECTORY / "fight-1.json")], "not a force"),
        (["force", SAMPLE, "--range", "3"], "no such option"),
        (["matchup", SAMPLE], "Expected 2"),
        (["matchup", SAMPLE, SAMPLE, "--range", "3"], "no such input"),
    ],
)
def test_a_bad_command_line_gets_a_message(capsys, arguments, message):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err
