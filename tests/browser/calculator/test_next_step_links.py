"""From design to damage by the next-step links, with each value typed once."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import get_output, wait_until_live
from tests.harness.form import fill_form

# Each step has the inputs, the outputs expected from the rules, and the next link's name.
CHAINS = {
    "tne-loadout": [
        ({"missile": "nuclear", "warhead": "50kt", "count": "3", "tl": "8"}, {}, "Fire them"),
        # 36,000 ÷ 90 to each of 9 areas, three times.
        ({"tons": "1000"}, {"price": "Cr535,000", "total": "10,800"}, ""),
    ],
    "ffs-launch-facility": [
        ({"missile-m3": "5", "launchers": "4", "cradles": "8"}, {}, "Count its"),
        ({}, {"ready": "4", "stored": "8"}, ""),
    ],
    "cruise-builder": [
        ({"missile": "heavy", "warhead": "submunitions", "targeting": "2"}, {}, "Roll to hit"),
        ({}, {"needs": "4"}, "Blast on a hit"),
        ({}, {"dice_per_side": "20D", "mean_damage": "350"}, ""),
    ],
    "phase-world-range": [
        ({"missile": "long", "distance": "1000"}, {}, "Roll to strike"),
        ({"strike-number": "12"}, {"needs": "7+"}, "Fire a volley"),
        # Ten of 6D6×10, each striking 14 times in 20.
        ({"count": "10"}, {"mean_damage": "1,470"}, ""),
    ],
    "heavy-missile-fit-out": [
        ({"missile": "misericorde", "racks": "2", "magazine": "5", "tubes": "1"}, {}, "Fire the"),
        ({"pds": "0"}, {"mean_damage": "31.5"}, ""),
    ],
}


@pytest.mark.parametrize("start", CHAINS)
def test_a_chain_needs_no_value_typed_twice(page, start):
    page.goto(f"calculators/{start}/")
    for inputs, expected_outputs, link in CHAINS[start]:
        wait_until_live(page)
        fill_form(page, inputs)
        wait_until_live(page)
        for name, text in expected_outputs.items():
            expect(get_output(page, name)).to_have_text(text)
        if link:
            title = page.locator("h1").inner_text()
            page.locator(".onward").get_by_role("link", name=link).click()
            expect(page.locator("h1")).not_to_have_text(title)
