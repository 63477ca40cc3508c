"""Two tabs share a fight, and neither undoes the other's writes."""

import random
import re

from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.browser.storage.faults import call_fault
from tests.harness.form import get_control

DELETE_BUTTON = "Delete: Saif, Warden and 4 more"


def test_a_notified_tab_follows_and_a_stale_tab_is_refused(fight):
    notified_tab = fight.open_second_tab()
    stale_tab = fight.open_second_tab(is_notified=False)
    fight.perform_action("Launch", "Warden")
    expect(notified_tab.get_card("Misericorde salvo")).to_be_visible()
    stale_tab.tap_button("Next turn")
    expect(stale_tab.notice).to_contain_text("another tab")
    stale_tab.expect_turn(3)
    expect(stale_tab.get_card("Misericorde salvo")).to_be_visible()


def test_an_open_form_keeps_its_input_and_is_checked_against_the_new_state(fight):
    other_tab = fight.open_second_tab()
    fight.open_action("Launch", "Warden")
    fight.fill_form({"count": 2})
    other_tab.perform_action("Launch", "Warden", {"count": 1})
    expect(fight.dialog).to_contain_text("2 is more than the 1 available")
    expect(fight.dialog).to_contain_text("changed in another tab")
    expect(get_control(fight.dialog, "count")).to_have_value("2")
    fight.fill_form({"count": 1})
    fight.tap_button("Launch", fight.dialog)
    fight.expect_attributes("Warden", {"Misericorde, racks": 0})


def test_a_conflict_is_shown_in_the_form_and_keeps_its_input(fight):
    stale_tab = fight.open_second_tab(is_notified=False)
    stale_tab.open_action("Edit", "Warden")
    stale_tab.fill_form({"name": "Heron"})
    fight.tap_button("Next turn")
    stale_tab.tap_button("Save", stale_tab.dialog)
    expect(stale_tab.dialog.get_by_text("another tab had just changed")).to_be_in_viewport()
    stale_tab.tap_button("Save", stale_tab.dialog)
    fight.reload_page()
    expect(fight.get_card("Heron")).to_be_visible()
    fight.expect_turn(4)


def test_an_open_roster_follows_the_other_tab(fight):
    fight.save_to_roster("Saif")
    fight.save_to_roster("Warden")
    other_tab = fight.open_second_tab()
    fight.tap_button("Roster")
    other_tab.tap_button("Roster")
    other_tab.tap_button("Remove: Saif")
    expect(fight.dialog).not_to_contain_text("Saif")
    other_tab.tap_button("Restore")
    expect(fight.dialog).to_contain_text("Saif")


def test_a_fight_deleted_in_another_tab_is_reported_and_can_be_restored(page, fight):
    other_tab = fight.open_second_tab()
    fight.open_action("Edit", "Warden")
    other_tab.open_fight_list()
    other_tab.tap_button(DELETE_BUTTON)
    expect(fight.notice).to_contain_text("deleted in another tab")
    expect(fight.dialog).to_be_hidden()
    expect(page.locator("[data-unit]")).to_have_count(0)
    fight.reload_page()
    expect(fight.notice).to_contain_text("has been deleted")
    fight.tap_button("Restore", fight.notice)
    fight.expect_turn(3)


def test_an_erased_fight_is_reported_and_is_not_written_again(page, fight):
    stale_tab = fight.open_second_tab(is_notified=False)
    fight.open_fight_list()
    fight.tap_button(DELETE_BUTTON)
    page.on("dialog", lambda confirmation: confirmation.accept())
    fight.tap_button("Erase for good: Saif, Warden and 4 more")
    stale_tab.tap_button("Next turn")
    expect(stale_tab.notice).to_contain_text("erased for good in another tab")
    assert call_fault(page, "readStore", "fights") == []
    stale_tab.reload_page()
    expect(stale_tab.notice).to_contain_text("has been erased")


def test_an_unknown_fight_url_is_reported_and_opens_no_other_fight(page, fight):
    page.goto(f"{FIGHT_PATH}?fight=1-2")
    expect(fight.notice).to_contain_text("not stored in this browser")
    expect(page.locator("[data-unit]")).to_have_count(0)


def test_random_actions_and_faults_lose_no_acknowledged_action(page):
    """Both tabs tap without waiting for each other, so their writes also conflict."""
    generator = random.Random(17)
    first_tab = FightDriver(page, FIGHT_PATH)
    first_tab.tap_button("New fight")
    tabs = [first_tab, first_tab.open_second_tab()]
    faults = ["dropConnection", "dropConnectionAfterCommit", "clearStores", "deleteDatabase"]
    schedule = [*faults * 3, *["reload"] * 3, *[None] * 5]
    generator.shuffle(schedule)
    acknowledged_names, acknowledged_turn = set(), 1

    for step_index, fault in enumerate(schedule):
        adding_tab, advancing_tab = generator.sample(tabs, 2)
        ship_name = f"Ship {step_index}"
        adding_tab.tap_button("Add a ship")
        adding_tab.fill_form({"name": ship_name})
        faulty_tab = generator.choice(tabs)
        if fault == "reload":
            faulty_tab.reload_page()
        elif fault:
            call_fault(faulty_tab.page, fault)
        buttons = [adding_tab.dialog.get_by_role("button", name="Add a ship", exact=True)]
        is_advancing = generator.random() < 0.7
        if is_advancing:
            buttons.append(advancing_tab.page.get_by_role("button", name="Next turn"))
        generator.shuffle(buttons)
        for button in buttons:
            button.dispatch_event("click")
        for tab in tabs:
            tab.wait_until_idle()
        if adding_tab.dialog.is_visible():
            expect(adding_tab.dialog).to_contain_text("another tab")
            adding_tab.tap_button("Add a ship", adding_tab.dialog)
        expect(adding_tab.dialog).to_be_hidden()
        acknowledged_names.add(ship_name)
        if is_advancing and "not done" not in advancing_tab.notice.inner_text():
            acknowledged_turn += 1
        for tab in tabs:
            expect(tab.get_card(ship_name)).to_be_visible()
            tab.expect_turn(acknowledged_turn)

    for tab in tabs:
        tab.page.close()
    final_tab = FightDriver(page.context.new_page(), FIGHT_PATH)
    final_tab.expect_turn(acknowledged_turn)
    assert acknowledged_turn > 1
    assert set(re.findall(r"Ship \d+", final_tab.page.inner_text(".board"))) == acknowledged_names
    event_count = len(call_fault(final_tab.page, "readStore", "events"))
    assert event_count == len(acknowledged_names) + acknowledged_turn - 1
