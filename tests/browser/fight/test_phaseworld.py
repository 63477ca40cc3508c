"""Every expected value is derived from the article and its rulings."""

from playwright.sync_api import expect

from tests.browser.fight.driver import FightDriver, load_example_fight
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import get_output
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS

VOLLEY, DECOYS = "Gravity heavy volley", "Mini decoys"


def test_a_phase_world_fight(page):
    page.add_init_script(AXE_SOURCE)
    fight = FightDriver(page, "phaseworld/fight/")
    fight.tap_button("Add a ship")
    fight.fill_form({"name": "Hunter", "strike-number": 8, "warhead": "gravity-heavy", "count": 5})
    fight.tap_button("Add a missile type")
    fight.fill_form({"warhead-2": "decoys", "missile-2": "mini"})
    fight.tap_button("Add a ship", fight.dialog)
    fight.perform_action("Add a ship", inputs={"name": "Prey", "shields": 1000, "tons": 20_000})

    # Gaining 10% of light a turn, 500,000 miles takes 28 seconds, and the whole range 80.
    fight.perform_action("Launch", "Hunter", {"count": 3, "distance": "500,000"})
    fight.expect_attributes(VOLLEY, {"Missiles": 3, "Arrives in": "1 turn", "Power for": "6 turns"})
    fight.open_action("Launch", "Hunter")
    fight.fill_form({"from": "stock 2"})
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
    fight.tap_button("Launch", fight.dialog)
    fight.expect_attributes(DECOYS, {"Missiles": 1})

    # A mini decoy burns out in its first turn, and works for two more.
    fight.tap_count = 0
    fight.tap_button("Next turn")
    assert fight.tap_count == 1
    expect(page.get_by_role("list", name="Incoming at Prey")).to_contain_text("Arrives now")
    fight.expect_attributes(DECOYS, {"Works for": "2 turns"})
    fight.perform_action("Switch off", DECOYS)

    # Smart missiles need 8 - 5. Two hit, for 700 and 900, and hold 20,000 tons.
    fight.perform_action("Attack", VOLLEY, dice="3 2 17  1 2 4  3 3 3")
    fight.expect_attributes("Prey", {"Shields": 0, "Hull": "9,400", "Gravity hits this turn": 2})
    expect(fight.get_card("Prey")).to_contain_text("Shields down · Held from FTL")
    fight.reload_page()
    expect(get_output(page, "turn")).to_have_text("2")
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])

    # The distance is remembered, and the last two gravity missiles go.
    fight.tap_count = 0
    fight.perform_action("Launch", "Hunter")
    assert fight.tap_count <= 3
    fight.expect_attributes(VOLLEY, {"Missiles": 2, "Target at": "500,000 miles"})
    fight.tap_button("Next turn")
    fight.expect_attributes("Prey", {"Gravity hits this turn": None, "Held from FTL": None})
    fight.expect_attributes(DECOYS, {"Works for": "2 turns"})
    fight.tap_count = 0
    fight.perform_action("Attack", VOLLEY, dice="roll")
    assert fight.tap_count <= 4
    expect(fight.get_card(VOLLEY)).to_have_count(0)


def test_edit_moves_an_arrival_and_reaches_a_ships_design(page):
    page.add_init_script(AXE_SOURCE)
    fight = load_example_fight(page, "phaseworld/fight/")
    fight.perform_action("Edit", VOLLEY, {"distance": "5,000,000"})
    # It was launched on turn 2 and flies for 90 seconds, into turn 8. It is now turn 3.
    fight.expect_attributes(VOLLEY, {"Arrives in": "5 turns", "Target at": "5,000,000 miles"})
    expect(fight.get_card(VOLLEY)).to_contain_text("Arrives in 5 turns, unpowered")
    fight.open_action("Edit", "Resolute")
    fight.dialog.get_by_text("More options", exact=True).click()
    fight.fill_form({"shields-left": "-500", "count-3": "+4", "pools": "Aft shield: 250"})
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
    fight.tap_button("Save", fight.dialog.locator(".foot"))
    expected = {"Shields": "3,500", "Aft shield": 250, "Gravity heavy, smart": 6}
    fight.expect_attributes("Resolute", expected)
