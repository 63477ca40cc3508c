"""From a real keystroke to the frame that paints its answer, typed at a user's pace."""

import time
from collections.abc import Sequence
from itertools import pairwise
from random import uniform
from urllib.parse import urlencode

from playwright.sync_api import Page

from tests.harness.form import get_control, is_select

FOCUS_DELAY_SECONDS = 0.1
KEY_INTERVAL_SECONDS = 0.08, 0.2
TIMER_SCRIPT = """() => {
  const widget = document.querySelector("salvo-widget");
  let keydownTime;
  window.editTimes = [];
  addEventListener("keydown", (event) => (keydownTime = event.timeStamp), true);
  addEventListener("input", (event) => {
    const start = keydownTime ?? event.timeStamp;
    keydownTime = undefined;
    editTimes.push(timeEdit(start));
  });

  async function timeEdit(start) {
    while (["stale", "partial"].includes(widget.dataset.state)) {
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(widget, { attributeFilter: ["data-state"] }));
    }
    await new Promise(requestAnimationFrame);
    // A message posted from within a frame is handled once that frame has been painted.
    await new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
    return performance.now() - start;
  }
}"""


def time_edits(page: Page, url: str, input_sets: Sequence[dict[str, str]]) -> list[float]:
    """Opens the first of `input_sets`, then types the changes to each next one. Returns ms."""
    page.goto(f"{url}?{urlencode(input_sets[0])}")
    page.wait_for_selector("salvo-widget[data-live]")
    page.evaluate(TIMER_SCRIPT)
    time.sleep(1)  # about as soon as a user would start
    for before, after in pairwise(input_sets):
        for name, text in after.items() - before.items():
            _enter_text(page, name, text)
        if page.get_attribute("salvo-widget", "data-state") != "current":
            raise ValueError(f"{url} gave no answer to {after}")
    return list(page.evaluate("Promise.all(editTimes)"))


def _enter_text(page: Page, name: str, text: str) -> None:
    field = get_control(page, name)
    field.evaluate("control => (control.focus(), control.select?.())")
    has_options = is_select(field)
    time.sleep(FOCUS_DELAY_SECONDS)
    if has_options:
        field.select_option(text)
        _wait_for_next_key(page)
        return
    for key in text:
        page.keyboard.press(key)
        _wait_for_next_key(page)


def _wait_for_next_key(page: Page) -> None:
    time.sleep(uniform(*KEY_INTERVAL_SECONDS))
    page.evaluate("editTimes.at(-1)")
