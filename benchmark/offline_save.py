"""Saving the site for offline use, on a link with high latency."""

from pathlib import Path
from time import perf_counter

from playwright.sync_api import Playwright

from tests.harness.chromium import launch_browser
from tests.harness.host import Host

LATENCY_SECONDS = 0.1


def time_save(playwright: Playwright, site: Path) -> tuple[float, int]:
    """The seconds from the press of the button to "Saved", and the requests made in them."""
    with Host(site) as host, launch_browser(playwright) as browser:
        page = browser.new_page()
        page.goto(f"{host.url}downloads/", wait_until="networkidle")
        host.delay_seconds = LATENCY_SECONDS
        host.requested_paths.clear()
        start_time = perf_counter()
        page.get_by_role("button", name="Save for offline use").click()
        is_saved = "document.querySelector('salvo-offline').textContent.includes('Saved.')"
        page.wait_for_function(is_saved, timeout=120_000)
        return perf_counter() - start_time, len(host.requested_paths)


def count_saved_files(site: Path) -> int:
    """The files that an offline copy can serve."""
    paths = (path.relative_to(site) for path in site.rglob("[!.]*") if path.is_file())
    return sum(not path.as_posix().startswith(("downloads/salvo-", "stock/")) for path in paths)
