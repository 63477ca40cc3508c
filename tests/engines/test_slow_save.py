"""Firefox terminates a service worker whose event outlasts its idle timeouts, by default 60 s."""

import time

import pytest

from tests.engines import engine as browsers

IDLE_TIMEOUT_MS = 1500
STALL_SECONDS = 6  # twice the sum of both idle timeouts


@pytest.fixture
def firefox(host, tmp_path):
    preferences = [
        f'user_pref("dom.serviceWorkers.{name}", {IDLE_TIMEOUT_MS});'
        for name in ("idle_timeout", "idle_extended_timeout")
    ]
    (tmp_path / "prefs.js").write_text("\n".join(preferences))
    with browsers.launch_firefox(host.url, tmp_path) as engine:
        yield engine


def stall_download(host, name):
    """Stalls the file for STALL_SECONDS from its first request."""
    deadlines = []

    def is_stalled(path):
        if name not in path:
            return False
        if not deadlines:
            deadlines.append(time.monotonic() + STALL_SECONDS)
        return time.monotonic() < deadlines[0]

    host.requested_paths.clear()
    host.should_stall = is_stalled


def count_requests(host, name):
    return sum(name in path for path in host.requested_paths)


def test_a_slow_save_repair_and_update_each_finish_in_one_attempt(firefox, host, edited_site):
    firefox.open_page("downloads/")
    stall_download(host, "/wasm-")
    firefox.click_element("[data-action=save]:enabled")
    firefox.expect_text("salvo-offline", "ready to use offline")
    assert count_requests(host, "/wasm-") == 1

    firefox.run_script("""return caches.keys()
        .then(([name]) => caches.open(name))
        .then((cache) => cache.delete("../tne/nuclear/"))""")
    host.headers = {"Cache-Control": "no-store"}
    stall_download(host, "/tne/nuclear/")
    firefox.click_element("[data-action=save]:enabled")
    firefox.expect_text("salvo-offline", "ready to use offline")
    assert count_requests(host, "/tne/nuclear/") == 1

    # An update that the browser starts by itself, outside the page's update task.
    host.directory = edited_site
    stall_download(host, "/rules-")
    firefox.run_script("""document.body.id = "before";
        navigator.serviceWorker.getRegistration().then((registration) => registration.update())""")
    firefox.wait_for_element("body:not(#before) salvo-offline")
    assert count_requests(host, "/rules-") == 1
