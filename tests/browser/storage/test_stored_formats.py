"""What the page does with Python's verdicts on stored and imported data."""

import copy
import json

import pytest
from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.browser.storage.faults import call_fault
from tests.browser.storage.sample_profile import PROFILES


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_form_applies_only_what_its_user_changed(fight, is_reloaded):
    other_tab = fight.open_second_tab()
    fight.open_action("Edit", "Warden")
    fight.fill_form({"name": "Heron"})
    other_tab.perform_action("Take damage", "Warden", {"damage": 11})
    if is_reloaded:
        fight.reload_page()
    fight.tap_button("Save", fight.dialog)
    fight.expect_attributes("Heron", {"Hull": 7})


def test_a_stale_roster_removes_the_unit_that_was_tapped(fight):
    for name in ("Saif", "Warden"):
        fight.save_to_roster(name)
    fight.perform_action("Edit", "Saif", {"name": "Pike"})
    fight.save_to_roster("Pike")
    stale_tab = fight.open_second_tab(is_notified=False)
    stale_tab.tap_button("Roster")
    fight.tap_button("Roster")
    fight.tap_button("Remove: Saif")
    stale_tab.tap_button("Remove: Warden")
    stale_tab.tap_button("Roster")
    expect(stale_tab.dialog.locator(".roster-entry h3")).to_have_text(["Pike"])


def test_a_damaged_roster_is_offered_for_download_and_can_be_replaced(page, fight):
    fight.save_to_roster("Warden")
    call_fault(page, "patchFirstValue", "rosters", {"units": 7, "entries": 7})
    [roster] = call_fault(page, "readStore", "rosters")
    fight.tap_button("Next turn")
    fight.expect_turn(4)
    fight.save_to_roster("Saif")
    assert json.loads(fight.download_file("Download the data", fight.dialog).read_text()) == roster
    fight.tap_button("Start a new roster", fight.dialog)
    fight.tap_button("Save to the roster: Saif")
    expect(fight.notice).to_contain_text("Saif is on the roster")
    assert roster in call_fault(page, "readStore", "documents")


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_version_1_fight_is_migrated_or_left_untouched(page, is_damaged):
    profile = copy.deepcopy(PROFILES["site"])
    [stores] = profile["databases"].values()
    record = stores["fights"][0][1]
    if is_damaged:
        stores["events"][2][1]["changes"] = 7
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto("blank")
    call_fault(page, "writeVersion1Profile", profile)
    fight = FightDriver(page, f"{FIGHT_PATH}?fight={record['id']}")
    expect(page.locator(".board")).to_contain_text("18 of 24")
    stored_record = call_fault(page, "readStore", "fights")[0]
    if is_damaged:
        expect(fight.notice.get_by_role("button", name="Download the data")).to_be_visible()
        assert stored_record == record
    else:
        assert stored_record["state"]["version"] == 2
        assert stored_record["touched"] == record["touched"]


def test_a_file_that_is_not_utf_8_is_refused_with_the_cause(fight):
    list_items = fight.open_fight_list()
    content = fight.download_file().read_text().replace("Warden", "Sécur").encode("cp1252")
    fight.import_fight(content)
    expect(fight.notice).to_contain_text("UTF-8")
    expect(list_items).to_have_count(1)
