"""What 100 house rules add to an ordinary answer inside Pyodide."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path

from build_tools.data.library import load_rules
from calc import registry
from calc.house_rules import editing, row_edit
from calc.house_rules.apply import apply_leniently
from calc.house_rules.serialization import HouseRules, serialize_house_rules
from calc.registry import load_calculator
from calc.rules.tables import Game, get_key_column
from tests.harness.bundle import run_in_bundle
from tests.harness.random_inputs import generate_inputs

RULE_COUNT = 100
# One from each game.
CALCULATOR_BY_GAME = {
    "tne": "tne-attack",
    "magazines": "magazine-capacity",
    "carwars": "cruise-builder",
    "phaseworld": "phase-world-volley",
    "fullthrust": "heavy-missile-salvo",
}
SCRIPT = """
from time import perf_counter
from calc.worker.dispatcher import Dispatcher

dispatch = Dispatcher(PUBLISHED)

def time_request(message):
    text = json.dumps(message)
    start = perf_counter()
    response = dispatch(text)
    time = (perf_counter() - start) * 1000
    if "fault" in json.loads(response):
        raise ValueError(response)
    return time

found = {}
for game, (name, house, cases) in given.items():
    messages = [{"game": game, "id": name, "inputs": list(case.items())} for case in cases]
    for message in messages:
        time_request(message)
    first_ms = time_request(messages[0] | {"house": house})
    uncached_ms = sum(time_request(message | {"house": house}) for message in messages)
    totals = [0, 0]
    for message in messages:
        house_message = message | {"house": house}
        pairs = [(time_request(message), time_request(house_message)) for _ in range(7)]
        for side, times in enumerate(zip(*pairs)):
            totals[side] += sorted(times)[3]
    found[name] = [total / len(messages) for total in (*totals, uncached_ms)] + [first_ms]
"""


def create_house_rules(game: Game) -> str:
    """Cells raised by one, from each table in turn; then new rows, if those are too few."""
    rules = HouseRules(game["id"], {}, {})
    house = apply_leniently(game, rules, registry)
    edits = chain(
        _interleave_edits(game, copies_row=False), _interleave_edits(game, copies_row=True)
    )
    accepted_count = 0
    for name, key, cells, copies_row in edits:
        edit = (row_edit.copy_row if copies_row else row_edit.edit_row)(
            house, rules, (name, key), cells
        )
        if not edit.errors and editing.flatten_rules(edit.rules) != editing.flatten_rules(rules):
            rules, house, accepted_count = (
                edit.rules,
                apply_leniently(game, edit.rules, registry),
                accepted_count + 1,
            )
        if accepted_count == RULE_COUNT:
            return serialize_house_rules(rules, compact=True)
    raise ValueError(f"{game['id']} accepted only {accepted_count} of {RULE_COUNT} house rules")


def _interleave_edits(
    game: Game, *, copies_row: bool
) -> Iterator[tuple[str, str, dict[str, str], bool]]:
    def list_table_edits(name: str) -> Iterator[tuple[str, str, dict[str, str], bool]]:
        table = game["tables"][name]
        for key, row in table["rows"].items():
            if copies_row:
                for number in range(5):
                    yield name, key, {get_key_column(table): f"Own {key} {number}"}, True
            else:
                for column, text in islice(row.items(), 1, None):
                    if text.isdigit():
                        yield name, key, {column: str(int(text) + 1)}, False

    names = [
        name for name in game["tables"] if not copies_row or row_edit.can_copy_rows(game, name)
    ]
    return filter(None, chain.from_iterable(zip_longest(*map(list_table_edits, names))))


def measure_house_rules(site: Path) -> Iterator[str]:
    rules = load_rules()
    given = {
        game: (
            name,
            create_house_rules(rules[game]),
            generate_inputs(load_calculator(game, name), rules[game], 1, 20),
        )
        for game, name in CALCULATOR_BY_GAME.items()
    }
    yield f"A whole response in Pyodide: printed, with {RULE_COUNT} house rules, added (target 20%)"
    yield "Then each input's first request under them, and the first request, which applies them"
    for name, (printed_ms, house_ms, uncached_ms, first_ms) in run_in_bundle(
        site, SCRIPT, given
    ).items():
        times = f"{printed_ms:6.1f} ms{house_ms:6.1f} ms{house_ms / printed_ms - 1:6.0%}"
        yield f"{name:24}{times}{uncached_ms:7.1f} ms{first_ms:6.0f} ms"
