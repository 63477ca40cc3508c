"""Every expected value here comes from the survey and its rulings."""

from playwright.sync_api import expect

from tests.browser.fight.driver import FightDriver
from tests.browser.layout_check import find_layout_errors
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS


def test_a_special_supplement_3_fight(page):
    page.add_init_script(AXE_SOURCE)
    fight = FightDriver(page, "magazines/fight/")
    fight.perform_action("Add a ship", inputs={"name": "Marigold", "edition": "ss3", "cargo": 20})
    fight.perform_action("Add a ship", inputs={"name": "Shrike", "hull": 10})
    fight.expect_attributes("Marigold", {"Ready": 9, "Stored": 12, "In cargo": 20})

    # Three racks fire three a turn, and the gunner refills them from the 12 stored.
    fight.tap_count = 0
    fight.perform_action("Launch", "Marigold")
    assert fight.tap_count <= 3
    expect(page.get_by_role("list", name="Incoming at Shrike")).to_contain_text("Marigold salvo")
    fight.expect_attributes("Marigold", {"Ready": 6, "Fired this turn": 3})
    fight.tap_button("Next turn")
    fight.expect_attributes("Marigold", {"Ready": 9, "Stored": 9})
    fight.perform_action("Attack", "A1", {"hits": 2, "damage": 7})
    fight.expect_attributes("Shrike", {"Hull": 3})
    for _ in range(3):
        fight.perform_action("Launch", "Marigold")
        fight.tap_button("Next turn")
    fight.reload_page()
    fight.expect_turn(5)
    fight.expect_attributes("Marigold", {"Ready": 9, "Stored": 0})
    expect(fight.get_card("Marigold")).to_contain_text("Can restock Turret 1")

    # A gunner who restocks brings up 12, and loses a turn of fire.
    fight.perform_action("Restock", "Marigold")
    fight.expect_attributes("Marigold", {"Stored": 12, "In cargo": 8, "Can fire in": "1 turn"})
    expect(page.get_by_role("button", name="Launch: Marigold")).to_have_count(0)
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])

    # At 40%, the dice 40 and 7 hit, and 41 misses.
    fight.perform_action("Attack", "A2", {"chance": 40}, dice="40 41 7")
    expect(page.get_by_text("A2 Marigold salvo scores 2 hits on Shrike").first).to_be_visible()
    fight.perform_action("Take damage", "Shrike", {"damage": 3})
    expect(fight.get_card("Shrike")).to_contain_text("Destroyed")

    fight.tap_button("Next turn")
    fight.open_action("Launch", "Marigold")
    fight.fill_form({"count": 4})
    expect(fight.dialog).to_contain_text("4 is more than the 3 available")
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
