"""The fight page's commands, its list of fights and its layout."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import (
    DELIBERATE_TAP_INTERVAL_MS,
    click_deliberately,
    wait_until_live,
)
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS
from tests.harness.form import get_control
from tests.harness.host import Host


def test_stored_view_renders_without_python_and_home_page_links_to_it(page, fight):
    fight.tap_button("Next turn")
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
    page.goto("")
    page.get_by_role("link", name="Go on with Full Thrust, turn 4").click()
    fight.expect_turn(4)
    expect(fight.get_card("Warden")).to_contain_text("Hull 18 of 24")


def test_taps_before_python_loads_run_in_order(page):
    pending_routes = []
    page.route("**/runtime/worker*", lambda route: pending_routes.append(route))
    page.goto(FIGHT_PATH, wait_until="domcontentloaded")
    for name in ("Load an example", "Next turn", "Next turn", "Undo", "Next turn"):
        click_deliberately(page.get_by_role("button", name=name))
    pending_routes[0].continue_()
    FightDriver(page).expect_turn(5)


def test_undo_and_redo_survive_a_reload_and_a_new_action_clears_redo(page, fight):
    for _ in range(8):  # back past four ships, three launches and the start of turn 3
        page.get_by_role("button", name="Undo").click()
    fight.wait_until_idle()
    fight.reload_page()
    fight.expect_turn(2)
    fight.tap_button("Redo")
    fight.expect_turn(3)
    fight.tap_button("Next turn")
    fight.reload_page()
    expect(page.get_by_role("button", name="Redo")).to_be_hidden()
    fight.expect_attributes("Saif", {"Long Lance, magazine": 4})


def test_a_double_tap_launches_once(page, fight):
    fight.open_action("Launch", "Warden")
    fight.fill_form({"count": 1})
    fight.dialog.get_by_role("button", name="Launch", exact=True).dblclick(delay=60)
    fight.wait_until_idle()
    fight.expect_attributes("Warden", {"Misericorde, racks": 1})
    expect(fight.dialog).to_be_hidden()


def test_two_sites_on_one_host_have_separate_storage(browser, site, tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).symlink_to(site)
    with Host(tmp_path) as host, browser.new_context(base_url=host.url) as context:
        page = context.new_page()
        FightDriver(page, f"one/{FIGHT_PATH}").tap_button("Load an example")
        FightDriver(page, f"two/{FIGHT_PATH}")
        expect(page.locator("[data-unit]")).to_have_count(0)
        FightDriver(page, f"one/{FIGHT_PATH}").expect_attributes("Warden", {"Hull": 18})


def test_a_fight_continues_offline_and_after_an_update(page, host, fight, edited_site):
    host.directory = edited_site
    fight.reload_page()
    fight.tap_button("Next turn")
    page.context.set_offline(True)
    fight.tap_button("Next turn")
    page.context.set_offline(False)
    fight.reload_page()
    fight.expect_turn(5)


def test_starting_importing_and_deleting_preserve_other_fights(page, fight, tmp_path):
    list_items = fight.open_fight_list()
    file = fight.download_file()
    fight.tap_button("New fight")
    expect(page.locator("[data-unit]")).to_have_count(0)
    page.get_by_label("Fight to import").set_input_files(file)
    expect(list_items).to_have_count(3)
    assert fight.download_file().read_text() == file.read_text()
    newer_file = tmp_path / "newer.json"
    newer_file.write_text(json.dumps(json.loads(file.read_text()) | {"version": 99}))
    page.get_by_label("Fight to import").set_input_files(newer_file)
    expect(page.locator(".notice")).to_contain_text("newer Salvo")
    expect(list_items).to_have_count(3)
    fight.tap_button("Delete: Saif, Warden and 4 more", list_items.first)
    expect(page.locator("[data-unit]")).to_have_count(0)
    fight.reload_page()
    fight.tap_button("Restore: Saif, Warden and 4 more", fight.open_fight_list())
    fight.expect_attributes("Warden", {"Hull": 18})


def test_a_unit_is_copied_to_the_roster_a_calculator_and_another_fight(page, fight):
    fight.save_to_roster("Warden")
    fight.open_sheet("Warden")
    page.wait_for_timeout(DELIBERATE_TAP_INTERVAL_MS)  # the link may open under the last tap
    fight.dialog.get_by_role("link", name="A salvo at it").click()
    wait_until_live(page)
    expect(get_control(page, "hull")).to_have_value("18")
    expect(get_control(page, "pds")).to_have_value("3")
    fight = FightDriver(page, FIGHT_PATH)
    fight.tap_button("New fight")
    fight.tap_button("Roster")
    fight.tap_button("Add to Blue: Warden")
    fight.expect_attributes("Warden", {"Hull": 24, "Armour": 6})


def test_names_are_escaped_and_the_fight_copies(page, fight):
    name = '<img src=x>"&'
    fight.perform_action("Edit", "Warden", {"name": name})
    expect(fight.get_card(name)).to_be_visible()
    expect(fight.open_fight_list()).to_contain_text(name)
    fight.tap_button("Copy as text")
    assert f"- {name}\n    Hull: 18 of 24" in page.get_by_label("The fight as text").input_value()
    fight.open_sheet(name)
    expect(page.locator("salvo-fight img")).to_have_count(0)


@pytest.mark.usefixtures("fight")
def test_a_log_entry_opens_its_dice_and_working(page):
    entry = page.locator(".log > section > ol > li", has_text="is attacked")
    entry.get_by_text("Inputs, dice and working").click()
    expect(entry).to_contain_text("5, shot down")
    entry.get_by_role("link", name="Defences, PDS").click()
    expect(page.locator("h1")).to_have_text("Defence and damage")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_board_and_its_forms_pass_axe_and_fit_a_phone(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(AXE_SOURCE)
    fight = FightDriver(page, FIGHT_PATH)
    fight.tap_button("Load an example")
    fight.perform_action("Take damage", "Picket", {"damage": 8})
    for advance in (
        page.get_by_text("Totals for each side").click,
        lambda: fight.open_sheet("Warden"),
        lambda: fight.tap_button("Resolve: Warden", fight.dialog),
        lambda: fight.tap_button("Roll"),
    ):
        advance()
        assert page.evaluate(FIND_AXE_VIOLATIONS) == []
        assert find_layout_errors(page) == []
