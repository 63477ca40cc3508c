"""No number in a calculated result is clipped or overlaps another, at 360 px."""

from urllib.parse import urlencode

import pytest

from calc import InputError, calculate
from calc.forms.fields import Selection
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import follow_link, wait_until_live
from tests.harness.random_inputs import generate_inputs
from tests.support import CALCULATORS, GAME_ID_BY_CALCULATOR, RULES

EXTRA_INPUTS = {
    "magazine-capacity": [{"turrets": 11}, {"turrets": 9000, "bays-100": 900, "cargo": 10**6}],
    "tne-attack": [{"missile": "cannister", "tl": 9, "range": 20000, "range-unit": "km"}],
    "ballistic-builder": [
        {"missile": "ICBM", "basing": "silo"},
        {"missile": "ICBM", "basing": "silo", "count": 1000},
    ],
    "dice": [{"roll": "200D6x100,000+1,000", "at-least": 70_000_000}],
    "phase-world-range": [{"distance": 4_000_000}],
    "heavy-missile-salvo": [{"missile-2": "emp", "armour": "10/20/30", "resolve": "typed"}],
}


def create_large_inputs(name):
    """Ten times the usual size: as odds, rolled, in two rows, and compared."""
    calculator = CALCULATORS[name]
    first, last = generate_inputs(calculator, RULES[GAME_ID_BY_CALCULATOR[name]], 10, 8)[::7]
    cases = [first, last | {"resolve": "roll", "seed": 1}]
    if calculator.rows:
        repeated = calculator.rows.fields[0]
        cases.append({f"{repeated.name}-2": repeated.default})
    cases += [{"compare": f.name} for f in calculator.fields if isinstance(f, Selection)][:1]
    return [inputs for inputs in cases if is_accepted(name, inputs)] + EXTRA_INPUTS.get(name, [])


def is_accepted(name, inputs):
    try:
        return bool(calculate(RULES, name, inputs))
    except InputError:
        return False


@pytest.mark.parametrize("game", RULES)
def test_large_results_fit_a_phone(page, game):
    page.goto("")
    errors = {}
    for name in (name for name in CALCULATORS if GAME_ID_BY_CALCULATOR[name] == game):
        follow_link(page, f"calculators/{name}/")
        wait_until_live(page)
        for inputs in create_large_inputs(name):
            page.evaluate(APPLY_QUERY, urlencode(inputs))
            page.wait_for_selector("salvo-widget:is([data-state=current], [data-state=waiting])")
            errors |= dict.fromkeys(find_layout_errors(page), f"{name} {inputs}")
    assert errors == {}


# Follows a link that changes only the query string, and waits for the request to be sent.
APPLY_QUERY = """async (query) => {
    const link = Object.assign(document.createElement("a"), { href: `?${query}` });
    const widget = document.querySelector("salvo-widget");
    const stateChange = new Promise((resolve) =>
        new MutationObserver(resolve).observe(widget, { attributeFilter: ["data-state"] }));
    widget.after(link);
    link.click();
    link.remove();
    await stateChange;
}"""
