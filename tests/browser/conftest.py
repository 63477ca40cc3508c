import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.chromium import launch_browser
from tests.harness.host import Host

expect.set_options(timeout=30_000)
PHONE_VIEWPORT = {"width": 360, "height": 740}
# Tests are too short to benefit from the optimizing WebAssembly compiler.
BASELINE_WASM_FLAGS = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="session")
def browser():
    with (
        sync_playwright() as playwright,
        launch_browser(playwright, BASELINE_WASM_FLAGS) as chromium,
    ):
        yield chromium


@pytest.fixture
def host(site):
    with Host(site) as running_host:
        yield running_host


@pytest.fixture
def browser_errors():
    """Console errors and third-party requests. A test removes those that it expects."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def page(browser, host, browser_errors):
    allowed_prefixes = (host.url, f"blob:{host.url[:16]}", "blob:null", "data:", "file:")
    with browser.new_context(viewport=PHONE_VIEWPORT, base_url=host.url) as context:
        context.on(
            "request", lambda r: r.url.startswith(allowed_prefixes) or browser_errors.append(r.url)
        )
        context.on("console", lambda m: m.type == "error" and browser_errors.append(m.text))
        context.on("weberror", lambda error: browser_errors.append(str(error.error)))
        yield context.new_page()
