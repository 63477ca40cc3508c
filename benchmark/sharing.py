"""The size of a fight's links, and the time to make and open them inside Pyodide."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from build_tools.data.library import load_rules
from calc.rules.tables import Game
from tests.harness.bundle import run_in_bundle
from tests.harness.side_fights import ENEMY_NAMES, OWN_NAMES, SCENARIOS, create_side_fight

SCRIPT = """
from time import perf_counter
from calc.worker.dispatcher import Dispatcher

dispatch = Dispatcher(PUBLISHED)

def time_command(game, command, **fields):
    message = json.dumps({"to": "fight", "game": game, "command": command, **fields})
    durations = []
    for _ in range(7):
        start = perf_counter()
        response = json.loads(dispatch(message))
        durations.append((perf_counter() - start) * 1000)
    if "fault" in response or "is_error" in response:
        raise ValueError(response)
    return response, sorted(durations)[3]

found = {}
for game, state in given.items():
    found[game] = []
    for share, open_link in (("share_side", "open_snapshot"), ("share_fight", "open_moved")):
        response, share_ms = time_command(game, share, state=state, piece="A")
        _, open_ms = time_command(game, open_link, token=response["token"])
        found[game].append([len(response["token"]), share_ms, open_ms])
"""


def _create_state(game: Game, scale: int) -> Any:
    driver = create_side_fight(game)
    for name in (*OWN_NAMES, *ENEMY_NAMES) * (scale - 1):
        driver.run_command("copy", name)
    return driver.loaded.data


def measure_sharing(site: Path, scale: int) -> Iterator[str]:
    rules = load_rules()
    states = {game_id: _create_state(rules[game_id], scale) for game_id in SCENARIOS}
    unit_count = len(OWN_NAMES) * scale
    yield f"{unit_count} a side: characters (a QR code holds 1,732), ms to make, ms to open"
    yield f"{'':24}{'a side':>21}{'the fight':>21}"
    for game_id, links in run_in_bundle(site, SCRIPT, states).items():
        columns = (f"{size:7,}{share_ms:7.1f}{open_ms:7.1f}" for size, share_ms, open_ms in links)
        yield f"{game_id:24}{''.join(columns)}"
