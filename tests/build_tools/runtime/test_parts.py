import gzip
import marshal
from io import BytesIO
from zipfile import ZipFile

import pytest

from build_tools.paths import PROJECT
from build_tools.runtime.compiler.parts import FALLBACK_PART, divide_modules
from tests.harness.bundle import read_release_manifest, run_in_bundle

# int's C code imports _pylong for operands of thousands of digits. The rest import in a function.
ON_DEMAND_IMPORTS = """
import collections, datetime, sys
sys.set_int_max_str_digits(0)
dividend, divisor = 7**40_000, 3**20_000
found = [
    dividend // divisor % 1009,
    str(dividend)[-9:],
    int("9" * 10_000) % 1009,
    datetime.datetime.strptime("1993-04-05", "%Y-%m-%d").month,
    collections.Counter("abb").most_common(1),
]
"""


def test_the_bundle_has_the_standard_modules_that_are_imported_on_demand(site):
    assert run_in_bundle(site, ON_DEMAND_IMPORTS, None) == [
        7**40_000 // 3**20_000 % 1009,
        f"{pow(7, 40_000, 10**9):09}",
        (10**10_000 - 1) % 1009,
        4,
        [["b", 2]],
    ]


def test_every_calc_module_can_be_imported_from_the_bundle(site):
    paths = [path.relative_to(PROJECT) for path in (PROJECT / "calc").rglob("*.py")]
    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    script = "import importlib\nfound = [importlib.import_module(name).__name__ for name in given]"
    assert run_in_bundle(site, script, names) == names


def test_the_startup_bundle_has_pylong_but_no_part_or_unreached_module(site):
    payload = (site / read_release_manifest(site)["payloads"]["python"]).read_bytes()
    with ZipFile(BytesIO(gzip.decompress(payload))) as archive:
        startup_modules = marshal.loads(archive.read("modules"))
        part_by_module = marshal.loads(archive.read("parts"))
    assert "_pylong" in startup_modules
    assert startup_modules.keys().isdisjoint(part_by_module)
    assert part_by_module["calc.house_rules.apply"] != FALLBACK_PART
    assert part_by_module["calc.views.terminal"] == FALLBACK_PART


def test_a_shared_module_is_in_both_parts_and_an_unreached_one_is_in_the_fallback():
    closures = {"part-house": {"core", "shared"}, "part-fight": {"core", "shared", "board"}}
    assert divide_modules({"core", "shared", "board", "unreached"}, {"core"}, closures) == {
        "part-house": {"shared"},
        "part-fight": {"shared", "board"},
        FALLBACK_PART: {"unreached"},
    }


def test_each_game_and_icepool_have_their_own_parts():
    startup_closure = {"calc.games", "calc.games.tne.rules", "calc.games.dice", "icepool.math"}
    fight_closure = {"calc.combat", "calc.games.tne.rules", "calc.games.tne.combat"}
    module_names = startup_closure | fight_closure
    assert divide_modules(module_names, startup_closure, {"part-fight": fight_closure}) == {
        "part-calculators-dice": {"calc.games.dice"},
        "part-calculators-tne": {"calc.games.tne.rules"},
        "part-fight": {"calc.combat"},
        "part-fight-tne": {"calc.games.tne.combat"},
        "part-icepool": {"icepool.math"},
    }


@pytest.mark.parametrize("name", ["calc.house_rules.entries", "calc.games.tne.fight_forms.attack"])
def test_a_lazy_module_that_startup_imports_fails_the_build(name):
    with pytest.raises(ImportError, match=f"Startup imports {name}"):
        divide_modules({name}, {name}, {})


def test_the_startup_archive_has_no_timestamps_so_a_rebuild_is_the_same_release(site):
    payload = (site / read_release_manifest(site)["payloads"]["python"]).read_bytes()
    with ZipFile(BytesIO(gzip.decompress(payload))) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
