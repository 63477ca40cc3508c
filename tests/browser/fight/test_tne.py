"""Every expected value here is calculated from the articles and their rulings."""

from playwright.sync_api import expect

from tests.browser.fight.driver import FightDriver
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import get_output
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS

SALVO = "A1"


def test_a_tne_fight(page):
    page.add_init_script(AXE_SOURCE)
    fight = FightDriver(page, "tne/fight/")
    fight.perform_action("Add a ship", inputs={"name": "Lark", "missile": "SFF", "cargo": 3})
    fight.perform_action("Add a ship", inputs={"name": "Ox", "tons": 1000, "g": 3, "turrets": 0})

    # A TL 11 SFF has 11 G-turns. From 2 bands it may burn 4, and speed 4 gives two phases.
    fight.perform_action("Launch", "Lark", {"range": 2})
    fight.expect_attributes("Lark", {"Turret 1: SFF": 0})
    fight.perform_action("Update range", SALVO, {"range": 1})
    expect(fight.get_card(SALVO)).to_contain_text("1 band · fuel 11")
    fight.perform_action("Intercept", SALVO)
    fight.expect_attributes(
        SALVO, {"G-turns left": 7, "Closing speed": 4, "Defence phases left": 2}
    )
    fight.perform_action("Defensive fire", SALVO, {"stopped": 1})
    fight.expect_attributes(SALVO, {"Missiles": 1, "Defence phases left": 1})
    assert page.evaluate(FIND_AXE_VIOLATIONS) == []
    assert find_layout_errors(page) == []

    # 5 hits of 155.
    fight.perform_action("Attack", SALVO, {"hit": 1}, dice="5")
    fight.expect_attributes(
        "Ox", {"Hits taken": 5, "Damage taken": 775, "Direct kills taken": None}
    )
    expect(fight.get_card("Ox")).to_contain_text("5 hits to resolve")
    fight.perform_action("Resolve hits", "Ox")
    expect(fight.get_card("Ox")).not_to_contain_text("to resolve")
    fight.perform_action("Reload", "Lark")
    fight.expect_attributes("Lark", {"Turret 1: SFF": 2, "Cargo: SFF": 1})
    fight.reload_page()

    # Turns 2 and 3 go on reloading.
    for turn in ("2", "3"):
        fight.tap_button("Next turn")
        expect(get_output(page, "turn")).to_have_text(turn)
        expect(page.get_by_role("button", name="Launch: Lark")).to_have_count(0)
    fight.tap_button("Next turn")

    # The range is remembered, and so is Ox's G.
    fight.tap_count = 0
    fight.perform_action("Launch", "Lark", {"count": 1})
    assert fight.tap_count <= 3
    fight.expect_attributes("A2", {"Missiles": 1, "Can burn up to": "4 G-turns"})
    fight.open_action("Attack", "A2")
    expect(fight.dialog).to_contain_text("enter how many missiles hit: 0 to 1")
    assert page.evaluate(FIND_AXE_VIOLATIONS) == []
    assert find_layout_errors(page) == []
    fight.tap_button("Cancel")
    fight.perform_action("Attack", "A2", {"hit": 1}, dice="2")
    fight.expect_attributes("Ox", {"Hits to resolve": 2, "Damage taken": "1,085"})

    # The last missile in the turret goes at the ground: 4 fired, 1 stopped, 3 hit, 7 × 155 damage.
    fight.perform_action("Surface strike", "Lark", {"hit": 1})
    totals = page.locator("#fight-totals")
    totals.locator("summary").click()
    for line in ("Missiles fired 4 0", "Stopped 1 0", "Hit 3 0", "Damage dealt 1,085 0"):
        expect(totals.get_by_role("row", name=line)).to_be_visible()
