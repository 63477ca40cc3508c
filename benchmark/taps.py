"""From a tap on the fight or forces page to the frame that paints its result."""

from collections.abc import Sequence
from statistics import median

from playwright.sync_api import Page

ROUND_COUNT = 9
TAP_INTERVAL_MS = 150
TAP_SCRIPT = """async (selector) => {
  const element = document.querySelector("salvo-fight, salvo-forces");
  const button = element.querySelector(selector);
  const start = performance.now();
  button.click();
  while (element.dataset.state !== "current") {
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(element, { attributeFilter: ["data-state"] }));
  }
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""

type Taps = Sequence[tuple[str, str]]  # each a title and a selector; one with no title is not timed


def time_taps(page: Page, taps: Taps) -> dict[str, float]:
    """Repeats the sequence, and returns the median time of each title in milliseconds."""
    times: dict[str, list[float]] = {title: [] for title, _ in taps}
    for _ in range(ROUND_COUNT):
        for title, selector in taps:
            page.wait_for_timeout(TAP_INTERVAL_MS)
            times[title].append(page.evaluate(TAP_SCRIPT, selector))
    return {title: median(samples) for title, samples in times.items() if title}


def format_tap_times(times: dict[str, float]) -> str:
    return ", ".join(f"{title} {time:.0f}" for title, time in times.items())
