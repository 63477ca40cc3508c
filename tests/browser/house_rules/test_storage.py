"""House rules in the browser's storage: durability, concurrent tabs, failures and migration."""

import json
import os
import shutil
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.browser.house_rules.editor_actions import (
    CALCULATOR_PATH,
    DART,
    EDITOR_PATH,
    HAS_UNSAVED_WORK,
    HEAVIER_STANDARD,
    LEGACY_KEY,
    LONGER_LANCE,
    THREE_MISSILES,
    add_missile,
    click_button,
    create_file_text,
    download_text,
    expect_mean_damage,
    expect_rule_names,
    expect_status,
    export_missiles,
    fill_cell,
    find_missile_table_path,
    get_button,
    open_editor,
    open_inline_editor,
    save_cell,
    store_legacy_text,
)
from tests.browser.page_actions import follow_link, wait_until_live
from tests.harness.form import fill_form

SET_ITEM = "([key, text]) => localStorage.setItem(key, text)"
FAIL_WRITES = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...parameters) {
        if (!window.hasSpace) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, parameters);
    };"""
# Holds the next request to the worker until release() is called, and notifies no other tab.
HOLD_REQUESTS = """() => {
    const postMessage = Worker.prototype.postMessage;
    BroadcastChannel.prototype.postMessage = () => {};
    Worker.prototype.postMessage = function (message) {
        Worker.prototype.postMessage = postMessage;
        window.release = () => this.postMessage(message);
    };
}"""
# Delays the database until release() is called, and records the requests to the worker.
HOLD_DATABASE = """
    const released = new Promise((resolve) => (window.release = resolve));
    const addListener = EventTarget.prototype.addEventListener;
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        addListener.call(this, type, (event) => released.then(() => listener(event)));
    };
    window.requests = [];
    window.Worker = class extends Worker {
        constructor(...parameters) {
            super(...parameters);
            this.addEventListener("message", ({ data }) => {
                window.isReady ||= /ready/i.test(JSON.stringify(data));
            });
        }
        postMessage(message) {
            requests.push(JSON.stringify(message));
            super.postMessage(message);
        }
    };"""


def test_a_rule_survives_killing_the_browser_as_soon_as_it_is_shown_as_changed(launch_profile):
    profile = launch_profile()
    session = profile.browser.new_browser_cdp_session()
    page = open_editor(profile.new_page())
    process_ids = [info["id"] for info in session.send("SystemInfo.getProcessInfo")["processInfo"]]
    save_cell(page, "standard", "damage", "4D6")
    page.wait_for_function("document.querySelector('salvo-house').textContent.includes('Changed')")
    with profile.expect_event("close"):
        for process_id in process_ids:
            with suppress(ProcessLookupError):
                os.kill(process_id, signal.SIGKILL)
    with launch_profile() as profile:
        assert export_missiles(open_editor(profile.new_page())) == HEAVIER_STANDARD


def test_two_tabs_that_save_different_cells_at_once_keep_both(page):
    tabs = [open_editor(page), open_editor(page.context.new_page())]
    fill_cell(tabs[0], "standard", "damage", "4D6")
    fill_cell(tabs[1], "standard", "endurance", "9")
    for tab in tabs:
        tab.evaluate(HOLD_REQUESTS)
        click_button(tab, "Save")
    for tab in tabs:
        tab.evaluate("release()")
    for tab in tabs:
        expect_status(tab, "Changed Standard")
    assert export_missiles(open_editor(page)) == {"standard": {"damage": "4D6", "endurance": "9"}}


def test_a_calculator_sends_no_request_before_the_stored_rules_have_loaded(page):
    page.add_init_script("navigator.storage.persist = async () => (window.isPersistent = true)")
    save_cell(open_editor(page), "standard", "damage", "4D6")
    expect_status(page, "Changed Standard")
    assert page.evaluate("window.isPersistent")
    page.add_init_script(HOLD_DATABASE)
    page.goto(CALCULATOR_PATH)
    fill_form(page, {"missile": "standard"} | THREE_MISSILES)
    page.wait_for_function("window.isReady")
    assert page.evaluate("requests") == []
    page.evaluate("release()")
    expect_mean_damage(page, "42")


def test_full_storage_is_reported_and_the_rule_is_merged_in_once_there_is_space(page):
    page.add_init_script(FAIL_WRITES)
    save_cell(open_editor(page), "standard", "damage", "4D6")
    expect(page.locator(".house-alert")).to_be_in_viewport()
    expect_status(page, "has not stored them")
    assert export_missiles(page) == HEAVIER_STANDARD
    follow_link(page, "about/notices/")
    assert page.evaluate(HAS_UNSAVED_WORK)

    other_tab = open_editor(page.context.new_page())
    page.evaluate("window.hasSpace = true")
    save_cell(other_tab, "long-lance", "endurance", "6")
    expect_rule_names(other_tab, ["Long Lance", "Standard"])
    page.wait_for_function(f"!({HAS_UNSAVED_WORK})")


def test_cleared_storage_is_written_again_by_the_next_change(page):
    save_cell(open_editor(page), "standard", "damage", "4D6")
    expect_status(page, "Changed Standard")
    origin = {"origin": page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", origin)
    save_cell(page, "long-lance", "endurance", "6")
    expect_status(page, "Changed Long Lance")
    assert export_missiles(open_editor(page)) == HEAVIER_STANDARD | LONGER_LANCE


@pytest.mark.parametrize(
    "text", ['{"salvo": "hou', create_file_text(DART, version=2)], ids=["damaged", "newer"]
)
def test_unreadable_rules_are_kept_and_offered_for_download(page, text):
    store_legacy_text(page, text)
    page.goto(CALCULATOR_PATH)
    expect(page.locator("salvo-widget .status")).to_contain_text("house rules were not used")
    follow_link(page, EDITOR_PATH)
    expect(page.locator(".house-alert")).to_contain_text("left as they are")
    expect(get_button(page, "Save")).to_have_count(0)
    assert download_text(page) == text


def test_later_saves_of_a_version_1_tab_are_merged_and_a_conflict_is_kept_for_review(page):
    old_tab = page.context.new_page()
    store_legacy_text(old_tab, create_file_text(HEAVIER_STANDARD))
    save_cell(open_editor(page), "standard", "damage", "5D6")
    expect_status(page, "Changed Standard")
    old_tab.evaluate(SET_ITEM, [LEGACY_KEY, create_file_text(HEAVIER_STANDARD | DART)])
    expect_rule_names(page, ["Standard", "Dart"])
    assert export_missiles(page) == {"standard": {"damage": "5D6"}} | DART

    conflicting = {"standard": {"damage": "6D6"}} | DART
    old_tab.evaluate(SET_ITEM, [LEGACY_KEY, create_file_text(conflicting)])
    assert json.loads(download_text(page, "Download"))["rows"] == {"missiles": conflicting}
    follow_link(page, CALCULATOR_PATH)
    expect(page.locator("salvo-widget .status")).to_contain_text("Other house rules were found")
    follow_link(page, EDITOR_PATH)
    click_button(page, "Review")
    expect(page.locator(".house-preview")).to_contain_text("Damage 6D6 (yours: 5D6)")
    click_button(page, "Add to mine")
    expect(page.locator(".house-alert")).to_have_count(0)
    assert export_missiles(open_editor(page)) == conflicting


def test_a_renamed_single_file_finds_its_rules_and_those_of_version_1_files(page, site, tmp_path):
    first_url, renamed_url = (
        shutil.copy(site / "downloads/salvo-offline.html", tmp_path / name).as_uri()
        for name in ("salvo.html", "salvo (1).html")
    )
    page.context.set_offline(True)
    page.goto(f"{first_url}#{find_missile_table_path(site)}")
    open_inline_editor(page)
    add_missile(page, "Dart")
    legacy_key = f"salvo {tmp_path}/older.html fullthrust house rules"
    page.evaluate(SET_ITEM, [legacy_key, create_file_text(HEAVIER_STANDARD)])

    page.goto(f"{renamed_url}#{CALCULATOR_PATH}")
    wait_until_live(page)
    fill_form(page, {"missile": "standard"} | THREE_MISSILES)
    expect_mean_damage(page, "42")
    fill_form(page, {"missile": "dart"})
    expect_mean_damage(page, "24")
    page.locator('.working a[href*="dart"]').first.click()
    expect(page.locator(".house-row .targeted")).to_be_in_viewport()
    page.go_back()
    expect_mean_damage(page, "24")
    expect(page.get_by_role("button", name="Use my house rules")).to_have_count(0)
