"""Whole processes: `salvo calc`, the build from cold and after an edit, and the tests."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmark.forces import create_force_file
from build_tools.paths import STOCK_PROJECT
from calc.house_rules.entries import COPY_KEY
from calc.house_rules.serialization import HouseRules, serialize_house_rules
from tests.harness.processes import BIN_DIRECTORY, copy_project, find_free_address

ADDED_MISSILE_COUNT = 10
EDITION_ITEM_COUNT = 3
CLUB_PAGE = "# Club night {}\n\n" + "Each side brings a fleet of 300 points.\n\n" * 50
PLANNER_INPUTS = {
    "missile": "misericorde",
    "pds": "9",
    "beams": "9",
    "armour": "1000",
    "hull": "880",
}


def time_command(
    command: Sequence[str | Path], directory: Path | None = None, **environment: str
) -> float:
    start_time = time.perf_counter()
    subprocess.run(
        command, check=True, capture_output=True, cwd=directory, env=os.environ | environment
    )
    return time.perf_counter() - start_time


def time_calc(name: str, input_sets: Sequence[Mapping[str, str]]) -> float:
    option_lists = ([f"--{key}={text}" for key, text in inputs.items()] for inputs in input_sets)
    return median(
        time_command([BIN_DIRECTORY / "salvo", "calc", name, *options]) for options in option_lists
    )


def time_python_startup() -> float:
    return median(time_command([sys.executable, "-c", "pass"]) for _ in range(9))


def _create_added_missiles(missile_count: int) -> str:
    """A Full Thrust house rules file. No two missiles have equal damage."""
    rows = {
        f"added-{index}": {
            COPY_KEY: "misericorde",
            "missile": f"Added {index}",
            "damage": f"3D6+{index}",
        }
        for index in range(1, missile_count + 1)
    }
    return serialize_house_rules(HouseRules("fullthrust", {"missiles": rows}, {}))


def time_planner_with_added_missiles() -> tuple[float, float]:
    """Returns the seconds without the added missiles, and with them."""
    with TemporaryDirectory() as directory:
        path = Path(directory, "house-rules.json")
        path.write_text(_create_added_missiles(ADDED_MISSILE_COUNT))
        return (
            time_calc("heavy-missile-planner", [PLANNER_INPUTS] * 3),
            time_calc("heavy-missile-planner", [PLANNER_INPUTS | {"house": str(path)}] * 3),
        )


def time_edition_builds(scale: int) -> tuple[float, float]:
    """Returns the seconds with an empty build cache, and with a full one.

    The edition has `EDITION_ITEM_COUNT` times `scale` each of missiles, forces and pages.
    """
    item_count = EDITION_ITEM_COUNT * scale
    with TemporaryDirectory() as directory:
        edition, cache = Path(directory, "edition"), f"{directory}/cache"
        time_command([BIN_DIRECTORY / "salvo", "new", edition])
        (edition / "house-rules/missiles.json").write_text(_create_added_missiles(item_count))
        for number in range(item_count):
            (edition / f"forces/{number}.json").write_bytes(create_force_file(f"Fleet {number}", 6))
            (edition / f"docs/club-{number}.md").write_text(CLUB_PAGE.format(number), "utf-8")
        command: list[str | Path] = [BIN_DIRECTORY / "salvo", "build"]
        cold, warm = (time_command(command, edition, SALVO_CACHE=cache) for _ in range(2))
        return cold, warm


def time_test_suite() -> float:
    return time_command(["make", "test"], STOCK_PROJECT)


def time_builds() -> tuple[float, float, float]:
    """With an empty build cache; after an edit, under a server; after an edit, in a new process."""
    with TemporaryDirectory() as directory:
        project = copy_project(Path(directory))
        table = project / "tables/tne/kinetic-damage.yaml"
        original, damages = table.read_text("utf-8"), iter(range(4081, 5000))

        def edit_table() -> None:
            table.write_text(original.replace("4080", str(next(damages))), "utf-8")

        command: list[str | Path] = [
            BIN_DIRECTORY / "mkdocs",
            "build",
            "-s",
            "-f",
            project / "mkdocs.yml",
        ]
        cold, warm = [], []
        for run in range(3):
            cache = f"{directory}/cache-{run}"
            cold.append(time_command(command, SALVO_CACHE=cache))
            edit_table()
            warm.append(time_command(command, SALVO_CACHE=cache))
        return median(cold), _time_served_rebuild(project, cache, edit_table), median(warm)


def _time_served_rebuild(project: Path, cache: str, edit_table: Callable[[], None]) -> float:
    """The median of five, as MkDocs reports them."""
    times = []
    with subprocess.Popen(
        [BIN_DIRECTORY / "mkdocs", "serve", "-a", find_free_address()],
        cwd=project,
        env=os.environ | {"SALVO_CACHE": cache},
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        for line in server.stderr or ():
            if match := re.search(r"built in ([\d.]+) seconds", line):
                times.append(float(match[1]))
            if len(times) > 5:
                server.terminate()
            elif "Serving on" in line or "Reloading browsers" in line:
                edit_table()
    return median(times[1:])
