"""A fight and a roster survive cleared, full, refused and damaged storage."""

import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, HAS_UNSAVED_WORK, FightDriver, load_example_fight
from tests.browser.page_actions import follow_link
from tests.browser.storage.faults import call_fault
from tests.harness.chromium import launch_with_profile


def clear_site_data(page):
    origin = page.evaluate("location.origin")
    parameters = {"origin": origin, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", parameters)


@pytest.mark.parametrize(
    "clear_storage",
    [
        clear_site_data,
        lambda page: call_fault(page, "clearStores"),
        lambda page: call_fault(page, "deleteDatabase"),
    ],
    ids=["site_data", "object_stores", "database"],
)
def test_cleared_storage_is_written_again_from_memory(page, fight, clear_storage):
    fight.save_to_roster("Warden")
    clear_storage(page)
    fight.tap_button("Next turn")
    fight.expect_turn(4)
    expect(fight.notice).not_to_contain_text("another tab")
    fight.reload_page()
    fight.tap_button("Undo")
    fight.tap_button("Undo")
    fight.expect_attributes("Picket", {"Standard, racks": 2})
    fight.tap_button("Roster")
    expect(fight.dialog).to_contain_text("Warden")


def test_tabs_that_diverge_after_a_clear_keep_both_fights(page, fight):
    stale_tab = fight.open_second_tab(is_notified=False)
    fight.perform_action("Launch", "Warden")
    call_fault(page, "clearStores")
    stale_tab.tap_button("Next turn")
    fight.tap_button("Next turn")
    expect(fight.notice).to_contain_text("separate copy")
    fight.reload_page()
    fight.expect_turn(3)
    expect(fight.get_card("Misericorde salvo")).to_be_visible()
    stale_tab.reload_page()
    stale_tab.expect_turn(4)
    expect(stale_tab.open_fight_list()).to_have_count(2)


def test_a_write_is_applied_once_when_the_connection_drops(page, fight):
    for turn, fault in ((4, "dropConnection"), (5, "dropConnectionAfterCommit")):
        call_fault(page, fault)
        fight.tap_button("Next turn")
        expect(fight.notice).to_contain_text(f"Turn {turn} begins")
        expect(page.locator(".unsaved")).to_be_hidden()
    fight.reload_page()
    fight.expect_turn(5)


def test_a_tab_allows_a_newer_release_to_upgrade_and_asks_for_a_reload(page, fight):
    call_fault(page, "upgradeDatabase")
    fight.tap_button("Next turn")
    expect(fight.notice).to_contain_text("A newer version of Salvo")
    fight.expect_turn(3)


def test_full_storage_is_reported_and_the_fight_is_stored_once_there_is_space(page, fight):
    call_fault(page, "refuseWrites")
    fight.tap_button("Next turn")
    expect(page.locator(".unsaved")).to_be_in_viewport()
    assert page.evaluate(HAS_UNSAVED_WORK)
    assert json.loads(fight.download_file("Export now").read_text())["state"]["turn"] == 4
    fight.save_to_roster("Warden")
    expect(fight.dialog).to_contain_text(
        "That was not done, because this browser's storage is full"
    )
    expect(fight.dialog.get_by_text("not storing the fight")).to_be_in_viewport()
    fight.tap_button("Close")
    call_fault(page, "allowWrites")
    fight.tap_button("Next turn")
    expect(page.locator(".unsaved")).to_be_hidden()
    assert not page.evaluate(HAS_UNSAVED_WORK)
    fight.reload_page()
    fight.tap_button("Undo")
    fight.tap_button("Undo")
    fight.expect_turn(3)


def test_refused_storage_is_reported_and_the_fight_continues_in_memory(page):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    fight = FightDriver(page, FIGHT_PATH)
    expect(page.locator(".unsaved")).to_be_visible()
    fight.tap_button("Load an example")
    follow_link(page, "fullthrust/")
    follow_link(page, FIGHT_PATH)
    fight.expect_turn(3)


def test_writes_are_strict_and_request_persistent_storage(page):
    page.add_init_script("""
        window.calls = new Set();
        navigator.storage.persist = async () => calls.add("persist");
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...parameters) {
            calls.add(this.transaction.durability);
            return put.apply(this, parameters);
        };""")
    load_example_fight(page).save_to_roster("Warden")
    assert page.evaluate("[...calls]") == ["strict", "persist"]


def test_a_fight_survives_a_browser_restart(browser, host, tmp_path):
    def launch_browser():
        return launch_with_profile(SimpleNamespace(chromium=browser.browser_type), tmp_path)

    with launch_browser() as context:
        load_example_fight(context.new_page(), host.url + FIGHT_PATH).tap_button("Next turn")
    with launch_browser() as context:
        FightDriver(context.new_page(), host.url + FIGHT_PATH).expect_turn(4)


@pytest.mark.parametrize(
    "damage",
    [
        ("patchFirstValue", "fights", {"view": None}),
        ("patchFirstValue", "fights", {"state": {"version": 1, "turn": "three"}}),
        ("clearStores", ["events"]),
    ],
    ids=["record", "state", "events"],
)
def test_a_damaged_fight_is_kept_and_offered_for_download(page, fight, damage):
    call_fault(page, *damage)
    [record] = call_fault(page, "readStore", "fights")
    events = call_fault(page, "readStore", "events")
    fight.reload_page()
    downloaded = json.loads(fight.download_file("Download the data").read_text())
    assert downloaded == {"record": record, "events": events}
    fight.tap_button("Load an example")
    fight.tap_button("Next turn")
    fight.expect_turn(4)
    expect(fight.open_fight_list()).to_have_count(2)
    assert record in call_fault(page, "readStore", "fights")


def test_a_damaged_record_is_listed_and_hides_no_other_fight(page, fight):
    call_fault(page, "patchFirstValue", "fights", {"game": None, "view": 7})
    fight.tap_button("Load an example")
    page.goto("")
    expect(page.get_by_role("link", name="Go on with")).to_have_count(1)
    fight = FightDriver(page, FIGHT_PATH)
    fight.expect_turn(3)
    expect(fight.notice).to_contain_text("A stored fight is damaged")
    list_items = fight.open_fight_list()
    downloaded = json.loads(fight.download_file("Download: damaged fight").read_text())
    assert downloaded["record"]["view"] == 7
    page.on("dialog", lambda confirmation: confirmation.accept())
    fight.tap_button("Erase for good: damaged fight")
    expect(list_items).to_have_count(1)
