"""Time to the first answer, on a first visit and on a return visit, against stock Pyodide."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from zipfile import ZIP_DEFLATED

import icepool
from playwright.sync_api import Page, Playwright

from build_tools.archive import create_zip
from build_tools.runtime import node
from tests.harness.chromium import launch_browser, launch_with_profile
from tests.harness.form import fill_form
from tests.harness.host import Host
from tests.harness.slow import SLOW_WORKER_SCRIPT, run_in_worker

BENCHMARK_DIRECTORY = Path(__file__).parent
SETTLING_DELAY_MS = 500
# Resolves after the frame that paints the answer. Playwright's own waits poll at intervals of up
# to a second, which would be added to the result.
WAIT_SCRIPT = """
window.answerTimeMs = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("No answer within 120 s")), 120000);
  const observer = new MutationObserver(() => {
    if (document.querySelector("output[name=damage]")?.textContent !== "%s") return;
    observer.disconnect();
    const domTimeMs = performance.now();
    requestAnimationFrame(() => setTimeout(resolve, 0, domTimeMs));
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
});
"""


class MeasuredPage(NamedTuple):
    path: str
    expected_answer: str


class VisitTime(NamedTuple):
    """`external_ms` is what a user waits. `in_page_ms` ends at the DOM change, before layout."""

    external_ms: float
    in_page_ms: float


CALCULATOR_PAGE = MeasuredPage("calculators/kinetic-damage/?missile=SFF&speed=15", "344")
STOCK_PAGE = MeasuredPage("stock/", "7")


def add_stock_page(site: Path) -> None:
    directory = site / STOCK_PAGE.path
    shutil.copytree(node.install_packages() / "pyodide", directory / "pyodide")
    shutil.copy(BENCHMARK_DIRECTORY / "stock.html", directory / "index.html")
    shutil.copy(BENCHMARK_DIRECTORY / "stock.js", directory)
    # Sources only: unpacking this Python's __pycache__ would slow the baseline.
    package = Path(icepool.__file__).parent
    sources = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in package.rglob("*.py")
    }
    (directory / "icepool.zip").write_bytes(create_zip(sources, ZIP_DEFLATED))


def _time_visit(page: Page, root_url: str, measured_page: MeasuredPage) -> VisitTime:
    page.add_init_script(WAIT_SCRIPT % measured_page.expected_answer)
    page.wait_for_timeout(SETTLING_DELAY_MS)  # the browser finishes starting
    start_time = perf_counter()
    page.goto(root_url + measured_page.path, wait_until="commit")
    in_page_ms = page.evaluate("answerTimeMs")
    return VisitTime((perf_counter() - start_time) * 1000, in_page_ms)


def time_first_visit(
    playwright: Playwright, root_url: str, measured_page: MeasuredPage
) -> VisitTime:
    with launch_browser(playwright) as browser:
        return _time_visit(browser.new_page(), root_url, measured_page)


def _alternate_visits(
    time_visit: Callable[[MeasuredPage], VisitTime], run_count: int
) -> list[VisitTime]:
    """Returns the median times of the calculator's page, and then of the stock page."""
    runs = [(time_visit(CALCULATOR_PAGE), time_visit(STOCK_PAGE)) for _ in range(run_count)]
    return [VisitTime(*map(median, zip(*times, strict=True))) for times in zip(*runs, strict=True)]


def compare_first_visits(playwright: Playwright, root_url: str, run_count: int) -> list[VisitTime]:
    """Each visit is in a new browser."""
    return _alternate_visits(partial(time_first_visit, playwright, root_url), run_count)


def compare_return_visits(playwright: Playwright, root_url: str, run_count: int) -> list[VisitTime]:
    """Each visit is in a new tab of one profile, which has opened both pages before."""
    with TemporaryDirectory() as profile, launch_with_profile(playwright, profile) as browser:

        def time_visit(measured_page: MeasuredPage) -> VisitTime:
            with browser.new_page() as page:
                visit_time = _time_visit(page, root_url, measured_page)
                page.wait_for_timeout(SETTLING_DELAY_MS)  # the caches are written
                return visit_time

        _alternate_visits(time_visit, run_count=1)
        return _alternate_visits(time_visit, run_count)


def time_cancellation(playwright: Playwright, site: Path) -> float:
    """Milliseconds from an edit to its answer, while the worker is in an infinite loop."""
    with Host(site) as host, launch_browser(playwright) as browser:
        run_in_worker(host, SLOW_WORKER_SCRIPT)
        page = browser.new_page()
        page.goto(f"{host.url}calculators/dice/")
        page.wait_for_selector("salvo-widget[data-live]")
        page.wait_for_timeout(1000)  # about as soon as a user would start
        fill_form(page, {"roll": "1d6+9999"})
        start_time = perf_counter()
        fill_form(page, {"roll": "2d6"})
        page.wait_for_function("document.querySelector('salvo-widget[data-state=current]')")
        return (perf_counter() - start_time) * 1000
