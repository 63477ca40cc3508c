"""Expected values are derived from the articles and their rulings."""

from playwright.sync_api import expect

from tests.browser.fight.driver import FightDriver
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import get_output
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS

CRUISE = "Heavy cruise"


def test_a_car_wars_fight(page):
    page.add_init_script(AXE_SOURCE)
    fight = FightDriver(page, "carwars/fight/")
    fight.tap_button("Add a vehicle")
    fight.fill_form({"name": "Base", "cruise": "heavy", "warhead": "napalm"})
    fight.tap_button("Add a missile type")
    fight.fill_form({"carries-2": "ballistic", "hicap-2": 2})
    fight.tap_button("Add a vehicle", fight.dialog)
    fight.perform_action(
        "Add a vehicle",
        inputs={"name": "Rig", "front": 50, "vehicle-dp": 60, "size": 2, "carries": "none"},
    )
    fight.perform_action("Add a pedestrian", inputs={"name": "Guard", "side": "B"})

    # 90 miles at 600 mph is 9 minutes.
    fight.tap_count = 0
    fight.perform_action("Launch", "Base", {"range": 90})
    assert fight.tap_count <= 3
    fight.expect_attributes(CRUISE, {"Flight time left": "9 min", "DP": 14, "Armour": 14})
    fight.expect_attributes("Base", {"Heavy cruise (Napalm)": 1})

    fight.perform_action("Edit", "Rig", {"name": "Hauler"})
    expect(page.get_by_role("list", name="Incoming at Hauler")).to_contain_text("9 min to go")
    fight.tap_button("Undo")

    # A 2 jams it, a 4 holds it together, and a 7 fails to recover. Next turn, a 3 recovers.
    fight.perform_action("Jam", CRUISE, dice="1 1  4  3 4")
    fight.tap_button("Next turn")
    expect(fight.get_card(CRUISE)).to_contain_text("Pulling up")
    fight.perform_action("Roll the pull-up", CRUISE, dice="2  1 2")
    fight.perform_action("Fly on", CRUISE)
    fight.reload_page()
    expect(get_output(page, "turn")).to_have_text("3")

    # To-hit 6 at -10 + 4 needs 12. Of 17 damage, the armour takes 14.
    fight.perform_action("Intercept", "Rig", {"modifier": 4}, dice="6 6 =17")
    fight.expect_attributes(CRUISE, {"Flight time left": "0 min", "DP": 11, "Armour": 0})

    # Size +2 makes the 6 a 4. Then 13D on each side, and once on a pedestrian at the very edge.
    dice = "2 2 =45 =13 =30 =31 =78 =40"
    fight.perform_action("Attack", CRUISE, {"near": "3", "inches": 30}, dice)
    fight.expect_attributes("Rig", {"Front armour": 5, "Back armour": 17, "Through the top": 48})
    expect(fight.get_card("Rig")).to_contain_text("May be burning (FM 8, BD 5)")
    expect(fight.get_card("Guard")).to_contain_text("Destroyed")

    # Of its 60 DP, 1 went through the right and 48 through the top. Now 4 go through the front.
    fight.perform_action("Take damage", "Rig", {"damage": 9, "where": "front"})
    fight.expect_attributes("Rig", {"Front armour": 0, "DP": 7})

    # The range is remembered: 90 miles at 15,000 mph. The rig's weapon is too, and a 2 is a decoy.
    fight.open_action("Launch", "Base")
    fight.fill_form({"from": "stock 2"})
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
    fight.tap_button("Launch", fight.dialog)
    fight.expect_attributes("SRBM", {"Flight time left": "0.36 min", "DP": 15})
    fight.perform_action("Fly on", "SRBM")
    fight.perform_action("Release warheads", "SRBM")
    fight.perform_action("Intercept", "Rig", dice="6 6 2")
    fight.expect_attributes("SRBM", {"HICAP 1 decoys": 4, "HICAP 2 decoys": 5})
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
    fight.tap_count = 0
    fight.perform_action("Attack", "SRBM", dice="roll")
    assert fight.tap_count <= 4
    expect(fight.get_card("SRBM")).to_have_count(0)
