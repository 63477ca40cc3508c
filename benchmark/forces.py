"""The forces page: taps on a force, and the time to fill in a matchup."""

import json
from collections.abc import Sequence
from random import Random
from statistics import median

from playwright.sync_api import Page

from benchmark.taps import time_taps

FORCE_SIZES = (6, 60)
MATCHUP_SIZES = (6, 20)  # 84 and 840 cells
TAPS = (
    ("open a unit", "[data-open=edit-unit]"),
    ("", "[data-close]"),
    ("open its menu", "[data-open=unit-menu]"),
    ("Copy", "dialog [data-open=copy-unit]"),
    ("Undo", "[data-command=undo]"),
)
ROUND_COUNT = 3
MEASURE_SCRIPT = """async () => {
  const section = document.querySelector(".matchup-section");
  const waitForState = async (state) => {
    while (section.dataset.state !== state) {
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(section, { attributeFilter: ["data-state"] }));
    }
  };
  const checkbox = document.querySelector(".force [type=checkbox]");
  await waitForState("current");
  checkbox.click();
  await waitForState("empty");
  const start = performance.now();
  checkbox.click();
  await waitForState("current");
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def create_force_file(name: str, ship_count: int) -> bytes:
    """Full Thrust ships that all differ, so that hardly any two cells share a calculation."""
    random = Random(name)
    units = [
        {
            "name": f"{name} {number}",
            "hull": 8 + 3 * number + random.randrange(3),
            "armour": random.choice(("0", "4", "6", "8/4")),
            "pds": random.randint(1, 4),
            "beams": random.randint(0, 2),
            "missile": ("standard", "long-lance", "misericorde")[number % 3],
            "racks": 2 + number // 3,
        }
        for number in range(ship_count)
    ]
    force = {"salvo": "force", "version": 1, "game": "fullthrust", "name": name, "units": units}
    return json.dumps(force).encode()


def _import_forces(page: Page, root_url: str, names: Sequence[str], ship_count: int) -> None:
    page.goto(f"{root_url}fullthrust/forces/")
    page.wait_for_selector("salvo-forces[data-live]")
    for name in names:
        content = create_force_file(name, ship_count)
        page.set_input_files(
            "[type=file]", {"name": "force.json", "mimeType": "application/json", "buffer": content}
        )
        page.wait_for_selector(f".force:has-text('{name}')")


def time_force_taps(page: Page, root_url: str, ship_count: int) -> dict[str, float]:
    _import_forces(page, root_url, ["Blue"], ship_count)
    return time_taps(page, TAPS)


def measure_matchup(page: Page, root_url: str, ship_count: int) -> tuple[float, int]:
    """The median milliseconds from ticking a force to the last cell, and the cell count."""
    _import_forces(page, root_url, ["Blue", "Red"], ship_count)
    times = [page.evaluate(MEASURE_SCRIPT) for _ in range(ROUND_COUNT)]
    return median(times), page.locator(".matchup td a").count()
