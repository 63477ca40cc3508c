"""A seeded search for each calculator's slowest accepted input, then its time in Pyodide."""

from collections.abc import Mapping
from math import exp, log
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from calc.forms.comparison import COMPARISON_FIELDS
from calc.forms.dice import ROLLED, SEED
from calc.forms.fields import Bounded, Field, Name, Notation, Selection
from calc.registry import load_calculator
from calc.rules.tables import Game
from calc.worker.calculator import CalculationRequest, handle_request
from tests.harness.bundle import run_in_bundle

Inputs = dict[str, str]
RANDOM_ATTEMPT_COUNT, MUTATION_ATTEMPT_COUNT = 120, 160
SEARCH_TIMEOUT_SECONDS = 25
# Known slow inputs that random search seldom finds. Hill climbing candidates from them.
KNOWN_SLOW_INPUTS: dict[str, list[Inputs]] = {
    "dice": [{"roll": "2000D10"}, {"roll": "200D100"}],
    "missile-interception": [{"shots": "100", "damage": "28D", "to-hit": "2"}],
    "heavy-missile-salvo": [
        {"missile": "misericorde", "count": "200", "pds": "250", "beams": "70", "armour": "1000"},
        {"missile": "misericorde", "count": "200", "pds": "9", "beams": "9", "armour": "1000"},
    ],
    "heavy-missile-planner": [
        {"missile": "misericorde", "pds": "9", "beams": "9", "armour": "1000", "hull": "880"}
    ],
    "phase-world-volley": [
        {"warhead": "other", "dice": "60D4", "count": "41", "needs": "8"},
        {"warhead": "x-ray", "count": "200", "needs": "8", "in-blast": "yes", "failures": "yes"}
        | {"mdc": "700000"},
    ],
    "phase-world-planner": [
        {"warhead": "other", "dice": "50D6/2", "needs": "8", "mdc": "5000"},
        {"warhead": "x-ray", "needs": "8", "in-blast": "yes", "failures": "yes", "mdc": "600000"},
    ],
}
SCRIPT = """
from time import perf_counter
from calc.worker.dispatcher import Dispatcher
dispatch, found = Dispatcher(PUBLISHED), []
for game, name, inputs in given:
    dispatch(json.dumps({"game": game, "id": name}))
    request = json.dumps({"game": game, "id": name, "inputs": [*inputs.items()]})
    start = perf_counter()
    response = json.loads(dispatch(request))
    found.append((perf_counter() - start) * 1000)
    if response.get("state") != "current":
        raise ValueError(name, response.get("fault"))
found = {"times": found, "memory": memory_in_use()}
"""


def find_slowest_inputs(game: Game, name: str) -> Inputs:
    """Tries random inputs up to every limit, then mutations of the slowest so far."""
    random, deadline = Random(name), process_time() + SEARCH_TIMEOUT_SECONDS
    candidates = [
        (_time_request(game, name, inputs), inputs) for inputs in KNOWN_SLOW_INPUTS.get(name, [{}])
    ]
    slowest = max(candidates, key=lambda candidate: candidate[0])
    for attempt in range(RANDOM_ATTEMPT_COUNT + MUTATION_ATTEMPT_COUNT):
        if process_time() > deadline:
            break
        if attempt < RANDOM_ATTEMPT_COUNT:
            inputs = _mutate_inputs(
                game,
                name,
                _generate_rows(game, name, random),
                random,
                mutation_rate=random.choice((0.15, 0.4)),
            )
        else:
            inputs = _mutate_inputs(game, name, slowest[1], random, mutation_rate=0.12)
        if (seconds := _time_request(game, name, inputs)) > slowest[0]:
            slowest = seconds, inputs
    return slowest[1]


def time_in_pyodide(site: Path, requests: list[tuple[str, str, Inputs]]) -> Any:
    return run_in_bundle(site, SCRIPT, requests)


def _time_request(game: Game, name: str, inputs: Inputs) -> float:
    start = process_time()
    response = handle_request(
        game, dict.fromkeys(game["tables"], ""), CalculationRequest(name, inputs=inputs.items())
    )
    return process_time() - start if response["state"] == "current" else 0


def _generate_rows(game: Game, name: str, random: Random) -> Inputs:
    rows = load_calculator(game["id"], name).rows
    if rows is None:
        return {}
    first, count = rows.fields[0], random.choice((1, 1, 1, 2, 3, rows.max_count))
    return {f"{first.name}-{row}": first.default for row in range(2, count + 1)}


def _mutate_inputs(
    game: Game, name: str, inputs: Mapping[str, str], random: Random, mutation_rate: float
) -> Inputs:
    mutated_inputs = dict(inputs)
    for key, (field, _) in (
        load_calculator(game["id"], name).create_inputs(game, inputs.items()).slots.items()
    ):
        is_mutable = field not in (*COMPARISON_FIELDS, ROLLED, SEED) and not isinstance(field, Name)
        if is_mutable and random.random() < mutation_rate:
            mutated_inputs[key] = _generate_text(field, game, inputs.get(key, ""), random)
    return mutated_inputs


def _generate_text(field: Field[Any], game: Game, current_text: str, random: Random) -> str:
    def generate_integer(maximum: int) -> int:
        if current_text.isdigit() and random.random() < 0.5:
            return min(maximum, round((int(current_text) + 1) * random.uniform(0.7, 1.6)))
        return (
            maximum
            if random.random() < 0.15
            else round(exp(random.uniform(0, log(max(maximum, 1)))))
        )

    if isinstance(field, Selection):
        return random.choice(list(field.get_options(game)))
    if isinstance(field, Notation):
        suffix = random.choice(("", "", "x10", "/2", "+1D4"))
        return f"{generate_integer(1999)}D{random.choice((4, 6, 10, 20, 100))}{suffix}"
    return str(
        generate_integer(
            min(field.get_maximum(game), 10**6) if isinstance(field, Bounded) else 1000
        )
    )
