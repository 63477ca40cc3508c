"""An open page switches to a newer release, but only when no work would be lost."""

from contextlib import contextmanager

from playwright.sync_api import expect

from build_tools.paths import PROJECT
from build_tools.runtime.scripts import bundle_script
from tests.browser.offline.offline_actions import (
    expect_release,
    save_site,
)
from tests.browser.page_actions import (
    follow_link,
    get_output,
    ignore_errors,
    search_site,
    wait_until_live,
)
from tests.harness.form import fill_form, get_control

# Longer than USER_IDLE_MS in offline/update-reload.js.
IDLE_MS = 10_000
FILL_STORAGE = """() => {
    window.originalPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""


def open_fight(page):
    page.clock.install()
    page.goto("fullthrust/fight/")
    page.get_by_role("button", name="Load an example").click()
    expect(get_output(page, "turn")).to_have_text("3")


def play_unstored_turn(page):
    page.evaluate(FILL_STORAGE)
    page.get_by_role("button", name="Next turn").click()
    expect(get_output(page, "turn")).to_have_text("4")


def store_next_turn(page):
    page.evaluate("() => { IDBObjectStore.prototype.put = originalPut; }")
    page.get_by_role("button", name="Next turn").press("Enter")
    expect(get_output(page, "turn")).to_have_text("5")


def install_update(page, host, release):
    host.directory = release
    page.evaluate("""() => new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = () => resolve();
        dispatchEvent(new Event("online"));
    })""")


@contextmanager
def expect_no_reload(page):
    page.evaluate("window.isSameDocument = true")
    yield
    page.clock.run_for(IDLE_MS)
    page.wait_for_timeout(500)  # a reload would need time to start
    assert page.evaluate("window.isSameDocument")


def test_an_update_waits_until_the_open_form_is_closed(page, host, edited_site):
    save_site(page)
    open_fight(page)
    page.locator("[data-open=launch]:visible").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    with expect_no_reload(page):
        install_update(page, host, edited_site)
    with page.expect_event("load"):
        page.get_by_role("button", name="Cancel").click()


def test_an_update_waits_until_the_fight_is_stored(page, host, edited_site):
    save_site(page)
    open_fight(page)
    play_unstored_turn(page)
    with expect_no_reload(page):
        install_update(page, host, edited_site)
    with page.expect_event("load"):
        store_next_turn(page)
    expect(get_output(page, "turn")).to_have_text("5")


def test_a_page_of_a_new_release_waits_until_the_fight_is_stored(page, host, edited_site):
    open_fight(page)
    play_unstored_turn(page)
    host.directory = edited_site
    with expect_no_reload(page):
        follow_link(page, "calculators/kinetic-damage/?speed=11")
        expect(page.locator(".status")).to_contain_text("It will reload when")
        expect(get_output(page, "damage")).to_have_text("")
    follow_link(page, "fullthrust/fight/")
    expect(get_output(page, "turn")).to_have_text("4")
    with page.expect_event("load"):
        store_next_turn(page)
    expect(get_output(page, "turn")).to_have_text("5")


def test_a_missing_lazy_asset_does_not_reload_over_an_unstored_fight(
    page, host, edited_site, browser_errors
):
    open_fight(page)
    play_unstored_turn(page)
    host.directory = edited_site
    with expect_no_reload(page):
        search_site(page, "4321")
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_role("search")).to_contain_text("It will reload when")
    page.keyboard.press("Escape")
    with page.expect_event("load"):
        store_next_turn(page)
    ignore_errors(browser_errors, "404")


def test_a_missing_runtime_does_not_reload_over_unsaved_work(
    page, host, edited_site, browser_errors
):
    page.clock.install()
    page.goto("tne/kinetic/")
    # No form or fight can be opened without the runtime, so the test registers the work itself.
    source = bundle_script(PROJECT, "runtime/unsaved-work.js", as_module=True).decode()
    page.evaluate(
        """async (source) => {
            const registry = await import(`data:text/javascript,${encodeURIComponent(source)}`);
            registry.registerUnsavedWork(() => !window.isSaved);
        }""",
        source,
    )
    host.directory = edited_site
    with expect_no_reload(page):
        fill_form(page, {"speed": "11"})
        expect(page.locator(".status")).to_contain_text("It will reload when")
    page.evaluate("window.isSaved = true")
    expect(get_output(page, "damage")).to_have_text("4,321")
    ignore_errors(browser_errors, "404")


def test_an_open_copy_updates_on_reconnection_but_not_while_typing(page, host, edited_site):
    save_site(page)
    page.goto("calculators/kinetic-damage/")
    wait_until_live(page)
    page.context.set_offline(True)
    host.directory = edited_site
    page.evaluate("""() => {
        navigator.serviceWorker.oncontrollerchange = () => (window.hasUpdated = true);
        addEventListener("salvo-before-reload", () => sessionStorage.setItem("isReloading", "yes"));
    }""")
    get_control(page, "speed").fill("11")
    page.context.set_offline(False)
    keys_since_update = 0
    while keys_since_update < 10:
        page.keyboard.press("End", delay=100)
        keys_since_update += page.evaluate("window.hasUpdated ?? 0")
        assert page.evaluate("performance.now() < 30000 && !sessionStorage.isReloading")
    expect(get_output(page, "damage")).to_have_text("4,321")
    expect(get_control(page, "speed")).to_have_value("11")
    assert page.evaluate("sessionStorage.isReloading")


def test_a_new_release_is_not_answered_by_the_old_worker(page, host, edited_site):
    expect_release(page, 4080)
    host.directory = edited_site
    with page.expect_event("load"):
        follow_link(page, "calculators/kinetic-damage/?speed=11")
    wait_until_live(page)
    expect(get_output(page, "damage")).to_have_text("4,321")


def test_a_page_left_open_across_a_publish_recovers_with_its_inputs(
    page, host, edited_site, browser_errors
):
    host.headers = {"Cache-Control": "max-age=600"}
    page.goto("tne/kinetic/")
    host.directory = edited_site
    fill_form(page, {"speed": "11"})
    expect(page.locator(".status")).to_contain_text("has been updated")
    expect(get_output(page, "damage")).to_have_text("4,321")
    expect(get_control(page, "speed")).to_have_value("11")
    ignore_errors(browser_errors, "404")
