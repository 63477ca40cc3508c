"""Large exact odds inside Pyodide: a calculator's whole answer against plain icepool's bare sum."""

from pathlib import Path
from typing import Any

from tests.harness.bundle import run_in_bundle

# Each has the calculator, its inputs, and the same sum in plain icepool.
CASES = {
    "200D6": ("dice", {"roll": "200D6"}, "200 @ Die(range(1, 7))"),
    "100 heavy missiles, 100 PDS": (
        "heavy-missile-salvo",
        {"missile": "misericorde", "count": 100, "pds": 100},
        "100 @ Die([0, 3 @ d(6)])",
    ),
    "50 standard and 50 misericorde, 100 PDS": (
        "heavy-missile-salvo",
        {"count": 50, "missile-2": "misericorde", "count-2": 50, "pds": 100},
        "50 @ Die([0, 2 @ d(6)]) + 50 @ Die([0, 3 @ d(6)])",
    ),
    "100 of three types, 100 PDS": (
        "heavy-missile-salvo",
        {"count": 33, "missile-2": "misericorde", "count-2": 34, "pds": 100}
        | {"missile-3": "long-lance", "count-3": 33},
        "33 @ Die([0, d(6)]) + 33 @ Die([0, 2 @ d(6)]) + 34 @ Die([0, 3 @ d(6)])",
    ),
    "500 beams, 80% striking": (
        "phase-world-volley",
        {"warhead": "x-ray", "count": 50, "needs": 5},
        "500 @ Die([0, 2 @ d(4) * 100], times=[1, 4])",
    ),
}
SCRIPT = """
from time import perf_counter
from icepool import Die, d
from calc import calculate
from calc.dice import rollers
from calc.views.answer import render_body
from calc.views.links import Links

def time_call(action):
    start = perf_counter()
    return action(), (perf_counter() - start) * 1000

def render_answer(name, inputs):
    rollers._compute_roll_weights.cache_clear()
    answer = calculate(rules, name, inputs)
    render_body(answer._replace(steps=[]), Links("", "", name, "", {}))
    return answer.result.headline

found = {}
for title, (name, inputs, expression) in given.items():
    die, icepool_ms = time_call(lambda: eval(expression))
    runs = [time_call(lambda: render_answer(name, inputs)) for _ in range(5)]
    if die.mean() not in [value.datum for value in runs[0][0]]:
        raise ValueError(f"{title}: the mean differs from icepool's {die.mean()}")
    found[title] = sorted(time for _, time in runs)[2], icepool_ms
"""


def time_odds(site: Path) -> Any:
    return run_in_bundle(site, SCRIPT, CASES)
