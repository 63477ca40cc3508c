"""The dialog's history entry, and the draft that keeps a form's input."""

from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, HAS_UNSAVED_WORK, FightDriver
from tests.browser.page_actions import double_tap
from tests.harness.form import get_control


def test_back_closes_the_form_and_keeps_its_input(page, root_url):
    page.goto(f"{root_url}fullthrust/")
    fight = FightDriver(page, root_url + FIGHT_PATH)
    fight.tap_button("Add a ship")
    fight.fill_form({"name": "Heron"})
    page.go_back()
    expect(page.locator("salvo-fight dialog:not([open])")).to_be_attached()
    fight.wait_until_idle()
    assert not page.evaluate(HAS_UNSAVED_WORK)
    page.go_forward()
    expect(get_control(fight.dialog, "name")).to_have_value("Heron")
    fight.wait_until_idle()
    assert page.evaluate(HAS_UNSAVED_WORK)
    page.keyboard.press("Escape")
    expect(fight.dialog).to_be_hidden()
    fight.perform_action("Add a ship")
    expect(fight.get_card("Heron")).to_be_visible()

    # A closed dialog leaves no history entry behind.
    fight.open_action("Edit", "Heron")
    fight.fill_form({"name": "Otter"})
    fight.tap_button("Cancel")
    fight.open_action("Edit", "Heron")
    expect(get_control(fight.dialog, "name")).to_have_value("Heron")
    fight.tap_button("Cancel")
    page.go_back()
    expect(page.locator("salvo-fight")).to_have_count(0)


def test_input_survives_a_link_and_a_reload(page, fight_in_each_build):
    fight = fight_in_each_build
    fight.open_action("Attack", "Long Lance salvo")
    fight.tap_button("Remove salvo 2")
    fight.tap_button("Type my dice")
    # Three PDS miss, and the two Long Lances do 6 and 5 to a hull of 18 with no armour left.
    fight.fill_form({"rolled": "1 2 3 6 5"})
    link = fight.dialog.locator("a[href]").first
    link.evaluate("link => link.closest('details')?.setAttribute('open', '')")
    link.click()
    expect(page.locator("salvo-fight")).to_have_count(0)
    page.go_back()
    expect(get_control(fight.dialog, "rolled")).to_have_value("1 2 3 6 5")
    fight.reload_page()
    expect(get_control(fight.dialog, "rolled")).to_have_value("1 2 3 6 5")
    fight.tap_button("Apply")
    page.go_back()
    expect(fight.dialog).to_be_hidden()
    fight.expect_attributes("Warden", {"Hull": 7})
    fight.reload_page()
    expect(fight.dialog).to_be_hidden()


def test_a_failure_to_load_python_is_shown_in_the_restored_form(page, fight):
    fight.open_action("Edit", "Warden")
    fight.fill_form({"name": "Heron"})
    page.add_init_script("""
        window.RealWorker = Worker;
        Worker = class { terminate() {} set onerror(handler) { setTimeout(handler, 0, {}); } };""")
    page.reload()
    expect(get_control(fight.dialog, "name")).to_have_value("Heron")
    expect(fight.dialog.get_by_text("failed to load")).to_be_in_viewport()
    page.evaluate("() => { Worker = RealWorker; }")
    fight.tap_button("Retry", fight.dialog)
    fight.tap_button("Save", fight.dialog)
    expect(fight.get_card("Heron")).to_be_visible()


def test_a_double_tap_advances_one_turn_but_undoes_two(page, fight):
    double_tap(page.get_by_role("button", name="Next turn"))
    fight.wait_until_idle()
    fight.expect_turn(4)
    fight.tap_button("Next turn")
    fight.tap_button("Next turn")
    double_tap(page.get_by_role("button", name="Undo"))
    fight.wait_until_idle()
    fight.expect_turn(4)
