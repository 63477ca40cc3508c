"""Three ships a side, with nothing on paper. Expected values are calculated from the playtest."""

from playwright.sync_api import expect

from build_tools.data.library import load_rules
from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.harness.fights import FightDriver as ScriptDriver

MAX_TAP_COUNT = 59


def test_four_turns_with_beam_damage_a_split_salvo_and_an_emp_hit(page, fight):
    # Turn 3. Bulwark's four PDS miss, and behind its screen each 3 is one EMP hit.
    fight.perform_action("Launch", "Rumh", {"target": fight.get_unit_id("Bulwark")})
    fight.perform_action("Split", "A3")
    salvo_id = fight.get_card("A5").locator(".open-sheet").get_attribute("data-piece")
    inputs = {f"target-of-{salvo_id}": fight.get_unit_id("Picket")}
    fight.perform_action("Allocate salvos", inputs=inputs)
    expect(page.get_by_role("list", name="Incoming at Picket")).to_contain_text("A5 2 × Standard")
    fight.perform_action("Resolve", "Bulwark", dice="1 1 1 1  3 3")
    expect(fight.get_card("Bulwark")).to_contain_text("2 EMP hits")
    # Armour takes 2 of the 5, and the other 3 are one of four rows.
    fight.perform_action("Take damage", "Khanjar", {"damage": 5})
    expect(fight.notice).to_contain_text("Khanjar loses hull row 1")
    fight.open_sheet("Khanjar")
    expect(fight.dialog.locator(".boxes .lost")).to_have_count(5)
    fight.tap_button("Close")

    # Turn 4. Three PDS meet A2 and A3 together, and stop both Long Lances. The rest do 6 and 4.
    fight.tap_button("Next turn")
    fight.perform_action("Resolve", "Warden", dice="4 4 1  3 3  2 2")
    expect(fight.get_card("Warden")).to_contain_text("Hull 8 of 24")
    expect(fight.get_card("Warden")).to_contain_text("2 rows lost")
    fight.perform_action("Notes", "Bulwark", {"note": "Drive out", "turns": 2})

    # Turn 5. Picket's PDS misses, and 12 and 2 destroy it.
    fight.tap_button("Next turn")
    expect(fight.get_card("Bulwark")).to_contain_text("Drive out")
    fight.perform_action("Lose missiles", "B1")
    fight.perform_action("Resolve", "Picket", dice="1  6 6  1 1")
    expect(page.locator("[data-side=B] .wrecks")).to_contain_text("Picket")

    # Turn 6. Blue has fired 4, 2, 4 and 2 missiles, and lost 2 in turn 2 and 2 in turn 4.
    fight.tap_button("Next turn")
    expect(fight.notice).to_contain_text("B1 Standard salvo has run out of endurance")
    expect(fight.get_card("Bulwark")).not_to_contain_text("Drive out")
    page.get_by_text("Totals for each side").click()
    for label, totals in {"Missiles fired": ["12", "2"], "Stopped": ["4", "1"]}.items():
        expect(page.get_by_role("row", name=label).get_by_role("cell")).to_have_text(totals)


def test_seven_launches_two_moves_five_attacks_and_a_beam_hit_take_few_taps(page):
    script = ScriptDriver(load_rules()["fullthrust"])
    ship = {"hull": 90, "armour": 0, "pds": 1, "racks": 0, "magazine": 4, "tubes": 1}
    for side_id, names in {"A": ("Ash", "Birch", "Cedar"), "B": ("Dace", "Eel", "Fluke")}.items():
        for name in names:
            script.run_command("add", inputs=ship | {"name": name, "side": side_id})
    fight = FightDriver(page, FIGHT_PATH)
    fight.import_fight(script.export_file().encode())
    targets = {"Ash": "Dace", "Birch": "Eel", "Cedar": "Fluke", "Dace": "Ash", "Eel": "Birch"}

    for name, target in targets.items():
        fight.perform_action("Launch", name, {"target": fight.get_unit_id(target)})
    fight.tap_button("Next turn")
    for name in ("Birch", "Cedar"):
        fight.perform_action("Launch", name, {"target": fight.get_unit_id("Eel")})
    for label in ("A1", "B1"):
        fight.perform_action("Secondary move", label)
    fight.open_action("Resolve", "Ash")
    for name in ("Type my dice", "1", "3", "4", "Apply"):
        fight.tap_button(name, fight.dialog)
    for name in ("Birch", "Dace", "Eel", "Fluke"):
        fight.tap_button(f"Next: {name}")
        fight.tap_button("Roll")
    fight.tap_button("Close")
    fight.perform_action("Take damage", "Ash", {"damage": 3})

    assert fight.tap_count + fight.input_tap_count <= MAX_TAP_COUNT
    expect(page.locator("[data-salvo]")).to_have_count(0)
    expect(fight.get_card("Ash")).to_contain_text("Hull 80 of 90")
