"""Every figure here is worked out by hand from the playtest and its rulings."""

from playwright.sync_api import expect

from tests.browser.fight.driver import FightDriver
from tests.browser.page_actions import get_output


def test_a_full_thrust_fight(page):
    fight = FightDriver(page, "fullthrust/fight/")
    fight.tap_button("Add a ship")
    fight.fill_form({"name": "Saif", "hull": 10, "racks": 3})
    fight.tap_button("Add a missile type")
    fight.fill_form({"missile-2": "emp", "racks-2": 0, "magazine-2": 4, "tubes": 2})
    fight.tap_button("Add a ship", fight.dialog)
    fight.perform_action(
        "Add a ship", inputs={"name": "Warden", "hull": 12, "armour": "4/3", "screen": 1}
    )

    # A standard missile has 3 endurance, and its launch costs 1.
    fight.tap_count = 0
    fight.perform_action("Launch", "Saif")
    assert fight.tap_count <= 3
    fight.expect_attributes("Standard salvo", {"Missiles": 3, "Endurance left": 2})
    fight.expect_attributes("Saif", {"Standard, racks": 0})
    fight.tap_button("Next turn")
    fight.perform_action("Secondary move", "Standard salvo")
    fight.expect_attributes("Standard salvo", {"Endurance left": 0})
    expect(fight.get_card("A1")).to_contain_text("Attacks this turn")

    # Two PDS: 4 kills the first missile, 3 misses the second. Then 7 and 8 points: the outer layer
    # takes 4 of its 8, so 11 pass inward; the inner layer takes 3, and the hull 8.
    fight.perform_action("Attack", "Standard salvo", dice="4 3  3 4  6 2")
    fight.expect_attributes(
        "Warden", {"Armour 1": 0, "Armour 2": 0, "Hull": 4, "PDS used this turn": 2}
    )
    expect(fight.get_card("Standard salvo")).to_have_count(0)
    fight.reload_page()
    expect(get_output(page, "turn")).to_have_text("2")

    # Two tubes fire two a turn. The PDS are used up, and (6 - 1) / 2 twice is 4, capped at 3.
    fight.open_action("Launch", "Saif")
    fight.fill_form({"count": 3})
    expect(fight.dialog).to_contain_text("3 is more than the 2 available")
    fight.tap_button("Cancel")
    fight.perform_action("Launch", "Saif")
    fight.perform_action("Attack", "EMP salvo", dice="6 6")
    fight.expect_attributes("Warden", {"Hull": 4, "EMP hits this turn": 3})
    fight.tap_button("Next turn")
    fight.expect_attributes("Warden", {"PDS used this turn": None, "EMP hits this turn": None})

    # An EMP missile has 1 endurance, so it is gone by the turn after its launch.
    fight.perform_action("Launch", "Saif")
    fight.tap_button("Next turn")
    expect(page.locator(".notice")).to_contain_text("EMP salvo has run out of endurance")
    fight.tap_button("Undo")
    fight.tap_count = 0
    fight.perform_action("Attack", "EMP salvo", dice="roll")
    assert fight.tap_count <= 4
    fight.expect_attributes("Saif", {"EMP, magazine": 0})
    fight.perform_action("Edit", "Warden", {"hull-left": 0})
    expect(page.locator(".wrecks")).to_contain_text("Warden")
