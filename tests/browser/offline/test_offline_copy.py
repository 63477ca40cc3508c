"""The offline copy, on a host that serves each kind of file truncated, stalled or stale."""

import re
import shutil
import time
from itertools import product

import pytest
from playwright.sync_api import expect

from build_tools.paths import PROJECT
from build_tools.runtime.service_worker import write_service_worker
from tests.browser.offline.offline_actions import (
    SAVED_STATUS,
    expect_release,
    expect_status,
    press_offline_button,
    run_in_service_worker,
    save_site,
)
from tests.browser.page_actions import (
    get_output,
    ignore_errors,
    search_site,
)
from tests.harness.slow import run_in_worker

# Each kind of file: those that differ in the next release, and then those that do not.
CHANGED_FILE_KINDS = (
    "/tne/kinetic/",
    "/content.css",
    "/rules-",
    "/tables-",
    "/search-index-",
    "/sw.js",
)
FILE_KINDS = (*CHANGED_FILE_KINDS, "/wasm-", "/worker-", "/icon-192.png")
FAST_TIMERS = """const originalSetTimeout = setTimeout;
self.setTimeout = (callback, delayMs) => originalSetTimeout(callback, delayMs / 5);"""
CACHE_FAILURES = {
    "rejected": """for (const name of ["match", "open", "has", "keys", "delete"]) {
        CacheStorage.prototype[name] = async () => { throw new DOMException("Corrupt"); };
    }""",
    "unavailable": """Object.defineProperty(self, "caches", {
        get() { throw new DOMException("Denied", "SecurityError"); },
    });""",
    "unreadable": """CacheStorage.prototype.match = async () => new Response(
        new ReadableStream({ pull: (controller) => controller.error(new DOMException("Corrupt")) }),
    );""",
}
# Evicts a file from an incomplete save's cache, so that the next save requests it again.
EVICT_FILE = """async (kind) => {
    const registration = await navigator.serviceWorker.getRegistration();
    while (registration?.installing) await new Promise((resolve) => setTimeout(resolve, 20));
    for (const name of (await caches.keys()).slice(registration?.active ? 1 : 0)) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) if (key.url.includes(kind)) await cache.delete(key);
    }
}"""


def create_edited_release(site, directory, name, old, new):
    """A release that differs from a built one in one file, without the cost of a build."""
    shutil.copytree(site, directory, ignore=shutil.ignore_patterns("salvo-*"))
    for page in directory.rglob("index.html"):
        page.write_bytes(re.sub(rb'<template id="stamp-\w+"></template>', b"", page.read_bytes()))
    (directory / name).write_text((directory / name).read_text("utf-8").replace(old, new), "utf-8")
    write_service_worker(PROJECT, directory)
    return directory


@pytest.fixture
def next_release(edited_site, tmp_path):
    return create_edited_release(
        edited_site, tmp_path / "next", "assets/css/content.css", ": ", ":  "
    )


def truncate_content(file):
    return file[: len(file) * 9 // 10]


def reset_host(host):
    host.should_stall = host.should_reject = lambda path: False
    host.transform_content = lambda path, file: file


def test_a_saved_site_reads_searches_and_calculates_with_the_server_stopped(page, host, site):
    save_site(page)
    assert [path for path in host.requested_paths if "/data/" in path] == []
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    session.send("Network.clearBrowserCache")
    host.stop()
    page.goto("carwars/add-ons/index.html")
    expect(page.locator("h1")).to_have_text("Nuclear add-ons")
    expect(search_site(page, "misericorde").first).to_be_visible()
    page.goto("tne/kinetic?kinetic-damage.speed=6")
    expect(get_output(page, "damage")).to_have_text("3,000")
    page.goto("downloads/")
    page.locator(".table-files summary", has_text="The New Era").click()
    for kind in ("CSV", "JSON"):
        with page.expect_download() as download:
            page.get_by_role("link", name=f"Kinetic damage as {kind}").click()
        name = f"kinetic-damage.{kind.lower()}"
        assert download.value.suggested_filename == name
        assert download.value.path().read_bytes() == (site / "data/tne" / name).read_bytes()


def press_with_host_failure(page, host, button, kind, failure):
    """Presses `button` while one kind of file stalls, is missing, or is altered by `failure`."""
    page.evaluate(EVICT_FILE, kind)
    host.should_stall = lambda path: failure == "stall" and kind in path
    host.should_reject = lambda path: failure == "missing" and kind in path
    host.transform_content = lambda path, file: (
        failure(file) if callable(failure) and kind in path else file
    )
    host.requested_paths.clear()
    press_offline_button(page, button)
    deadline = time.monotonic() + 30
    while not any(kind in path for path in host.requested_paths):
        assert time.monotonic() < deadline, f"{kind} was not requested"
        time.sleep(0.01)
    if failure == "stall":
        press_offline_button(page, "Stop")


def test_a_first_save_is_not_used_until_it_is_complete_and_can_be_resumed(
    page, host, browser_errors
):
    page.goto("downloads/", wait_until="networkidle")
    for kind, failure in product(FILE_KINDS, (truncate_content, "stall")):
        press_with_host_failure(page, host, "Save for offline use", kind, failure)
        expect_status(page, "Saving failed")
        assert not page.evaluate("navigator.serviceWorker.controller"), (kind, failure)
    reset_host(host)
    host.requested_paths.clear()
    press_offline_button(page, "Save for offline use")
    expect_status(page, SAVED_STATUS)
    assert {path.rpartition("/")[2] for path in host.requested_paths} == {"sw.js", "icon-192.png"}
    ignore_errors(browser_errors, "matches digest", "abort", "SyntaxError", "Unexpected")


def test_a_stalled_save_times_out(page, host, browser_errors):
    host.should_stall = lambda path: "/wasm-" in path
    run_in_service_worker(host, FAST_TIMERS)
    page.goto("downloads/")
    press_offline_button(page, "Save for offline use")
    expect_status(page, "Saving failed")
    host.should_stall = lambda path: False
    press_offline_button(page, "Save for offline use")
    expect_status(page, SAVED_STATUS)
    ignore_errors(browser_errors, "abort")


def test_an_update_is_used_only_once_it_is_complete(page, host, site, next_release, browser_errors):
    def create_stale_substitute(kind):
        name = kind.strip("/")
        old = site / name / "index.html" if kind.endswith("/") else next(site.rglob(f"{name}*"))
        return lambda file: old.read_bytes()

    save_site(page)
    host.directory = next_release
    for kind in CHANGED_FILE_KINDS:
        for failure in (truncate_content, create_stale_substitute(kind), "stall", "missing"):
            press_with_host_failure(page, host, "Check for updates", kind, failure)
            expect_status(page, re.compile("could not be updated|up to date"))
    host.should_reject = lambda path: True
    expect_release(page, 4080)
    page.goto("downloads/")
    reset_host(host)
    with page.expect_event("load"):
        page.evaluate("dispatchEvent(new Event('online'))")
    host.stop()
    expect_release(page, 4321)
    ignore_errors(browser_errors, "matches digest", "abort", "404", "SyntaxError", "Unexpected")


def test_a_prose_only_release_needs_its_new_page_and_fetches_no_other(
    page, host, site, tmp_path, browser_errors
):
    save_site(page)
    name = "tne/kinetic/index.html"
    host.directory = create_edited_release(site, tmp_path / "next", name, "</h1>", " again</h1>")
    old = (site / name).read_bytes()
    host.transform_content = lambda path, content: old if "/tne/kinetic/" in path else content
    host.requested_paths.clear()
    press_offline_button(page, "Check for updates")
    expect_status(page, "could not be updated")
    # A host may minify a page, and add to it.
    host.transform_content = lambda path, content: (
        re.sub(rb"<!--.*?-->|\n +", b" ", content).replace(b"</body>", b"<p>Hosted</p></body>")
        if path.endswith("/")
        else content
    )
    with page.expect_event("load"):
        press_offline_button(page, "Check for updates")
    assert {host.url + name.removesuffix("index.html"), f"{host.url}sw.js"} == {
        host.url + path.split("/", 3)[3] for path in host.requested_paths
    }
    host.stop()
    page.goto("tne/kinetic/")
    expect(page.locator("h1")).to_contain_text("again")
    ignore_errors(browser_errors, "matches digest")


def test_save_again_repairs_a_corrupt_file_and_a_missing_file_is_detected(page, host):
    save_site(page)
    cache = "(await caches.open((await caches.keys())[0]))"
    page.evaluate(f"async () => {cache}.put('../tne/kinetic/', new Response('<h1>Cut'))")
    press_offline_button(page, "Save again")
    expect(page.get_by_role("button", name="Save again")).to_be_enabled()
    page.evaluate(f"async () => {cache}.delete('../tne/nuclear/')")
    host.should_reject = lambda path: "/tne/" in path
    page.reload()
    expect_status(page, "Saving failed")
    host.should_reject = lambda path: "/kinetic/" in path
    press_offline_button(page, "Save for offline use")
    expect_status(page, SAVED_STATUS)
    host.stop()
    expect_release(page, 4080)


def test_remove_keeps_user_data_and_another_copy_on_the_host(page, host, site, tmp_path):
    host.directory = shutil.copytree(site, tmp_path / "outer")
    (host.directory / "inner").symlink_to(site)
    save_site(page)
    page.goto("inner/downloads/")
    expect_status(page, "Not saved yet")
    save_site(page, "inner/downloads/")
    page.goto("downloads/")
    page.evaluate("""() => new Promise((resolve) => {
        localStorage.setItem("fight", "mine");
        indexedDB.open("house rules").onsuccess = () => resolve();
    })""")
    press_offline_button(page, "Remove")
    expect_status(page, "Not saved yet")
    scopes = "navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope))"
    assert page.evaluate(scopes) == [f"{host.url}inner/"]
    assert [name for name in page.evaluate("caches.keys()") if name.endswith(host.url)] == []
    assert page.evaluate("localStorage.fight") == "mine"
    assert [database["name"] for database in page.evaluate("indexedDB.databases()")] == [
        "house rules"
    ]
    press_offline_button(page, "Save for offline use")
    expect_status(page, SAVED_STATUS)
    host.stop()
    for copy in ("inner/", ""):
        page.goto(f"{copy}calculators/ftl-missile/?speed=3")
        expect(get_output(page, "turns")).to_have_text("16")


def test_an_installed_app_saves_itself(page, host):
    page.add_init_script("navigator.standalone = true")
    page.goto("")
    expect(page.locator(".saving-notice")).to_contain_text(SAVED_STATUS)
    host.stop()
    expect_release(page, 4080)


@pytest.mark.parametrize("script", CACHE_FAILURES.values(), ids=CACHE_FAILURES)
def test_the_saved_site_uses_the_network_when_cache_storage_fails(page, host, script):
    save_site(page)
    [service_worker] = page.context.service_workers
    service_worker.evaluate(f"() => {{ {script} }}")
    page.add_init_script(script)
    run_in_worker(host, script)
    host.requested_paths.clear()
    expect_release(page, 4080)
    assert any("/runtime/wasm" in path for path in host.requested_paths)
    assert "4080" in page.evaluate(
        "fetch('../../data/tne/kinetic-damage.csv').then((r) => r.text())"
    )
