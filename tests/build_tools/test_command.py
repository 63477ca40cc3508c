import json
import os
import subprocess
import tomllib
from decimal import Decimal

import pytest

from build_tools.cli import main
from build_tools.paths import PROJECT
from tests.harness.processes import BIN_DIRECTORY
from tests.support import CALCULATORS


def run_salvo(capsys, *arguments):
    status = main(arguments)
    return status, *capsys.readouterr()


def test_calc_prints_the_answer_then_the_working(capsys):
    status, out, _ = run_salvo(capsys, "calc", "kinetic-damage", "--missile", "sff", "--speed=6")
    assert status == 0
    assert out.splitlines()[0].split() == ["Damage", "per", "hit", "198"]
    assert "Kinetic damage, Speed 6: SFF 1-198" in out


def test_calc_writes_utf8_to_a_pipe_in_any_locale():
    command = [BIN_DIRECTORY / "salvo", "calc", "dice", "--roll", "2d6x10"]
    out = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "2D6×10" in out.decode()


def test_json_has_numbers_fractions_and_nulls(capsys):
    answer = json.loads(run_salvo(capsys, "calc", "dice", "--roll", "1d6", "x", "3", "--json")[1])
    assert answer["values"] == {"mean": "21/2", "chance": None, "min_total": 3, "max_total": 18}
    assert answer["steps"]


def test_json_can_hold_a_fraction_too_long_for_str(capsys):
    options = ("--warhead=x-ray", "--count=200", "--needs=8", "--mdc=650000")
    out = run_salvo(capsys, "calc", "phase-world-volley", *options, "--json")[1]
    numerator, denominator = json.loads(out)["values"]["kill_chance"].split("/")
    assert len(denominator) > 4300
    assert 0.45 < Decimal(numerator) / Decimal(denominator) < 0.55


@pytest.mark.parametrize(
    ("arguments", "expected_texts"),
    [
        (("kinetic-damage", "--speed", "-3"), ("speed", "-3", "from 0 to 1,000")),
        (("kinetic-damage", "--missile", "x"), ("missile", "KE, KE(HE), cannister, SFF")),
        (("kinetic-damage", "--sped", "3"), ("sped", "speed")),
        (("kinetic-damage", "--speed"), ("speed", "needs a value")),
        (("kinetic-damage", "--speed", "3", "--Speed", "4"), ("speed", "twice")),
        (("kinetic-damage", "3"), ("3", "--name value")),
        (("lasers",), ("lasers", "kinetic-damage")),
    ],
)
def test_bad_input_is_one_message_and_status_2(capsys, arguments, expected_texts):
    status, out, error = run_salvo(capsys, "calc", *arguments)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert all(text in error for text in expected_texts)


def test_the_listing_and_help_come_from_the_declarations(capsys):
    listing = run_salvo(capsys, "calc")[1]
    assert all(name in listing for name in CALCULATORS)
    assert (
        "one of: contact, close, far" in run_salvo(capsys, "calc", "xray-concussion", "--help")[1]
    )


def test_version_is_that_of_the_distribution(capsys):
    expected = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with pytest.raises(SystemExit) as caught:
        main(["--version"])
    assert (caught.value.code, capsys.readouterr().out) == (0, f"salvo {expected}\n")


def test_check_passes(capsys):
    status, out, _ = run_salvo(capsys, "check")
    assert status == 0
    assert out.startswith("No problems")


def test_an_unknown_game_cannot_be_excluded(capsys, tmp_path):
    status, _, error = run_salvo(capsys, "build", "--out", str(tmp_path), "--without", "chess")
    assert status == 1
    assert "no game “chess”" in error
