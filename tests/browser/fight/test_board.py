"""The board's layout, its steps, its use by keyboard, and the fights of format 1."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, FightDriver, load_example_fight

SAMPLES_DIRECTORY = Path(__file__).parents[2] / "samples"


def test_the_examples_six_ships_are_on_a_phones_first_screen(page, root_url):
    page.set_viewport_size({"width": 390, "height": 844})
    fight = load_example_fight(page, root_url + FIGHT_PATH)
    page.evaluate("scrollTo(0, 0)")
    for side_id in "AB":
        rows = page.locator(f"[data-side={side_id}] [data-unit]")
        expect(rows).to_have_count(3)
        for row in rows.all():
            expect(row).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("list", name="Incoming at Warden")).to_contain_text("A2")

    page.set_viewport_size({"width": 820, "height": 1180})
    left, right = (fight.get_card(name).bounding_box() for name in ("Saif", "Warden"))
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] < right["x"]


def test_a_picked_step_and_open_details_last_until_the_fights_own_step_changes(page, fight):
    def expect_step(label):
        expect(page.get_by_role("radio", name=label)).to_be_checked()

    resolve_button = page.get_by_role("button", name="Resolve: Warden")
    expect_step("4 Launch")
    expect(resolve_button).to_be_hidden()
    fight.select_step("7 Attack")
    expect(resolve_button).to_be_visible()
    page.get_by_text("Totals for each side").click()
    fight.perform_action("Take damage", "Picket", {"damage": 8})
    expect_step("7 Attack")
    expect(page.locator(".side-totals")).to_be_visible()
    expect(fight.get_card("Picket")).to_be_hidden()

    fight.perform_action("Secondary move", "A2")
    expect_step("6 Allocate")
    fight.tap_button("Undo")
    expect_step("4 Launch")
    fight.tap_button("Next turn")
    expect_step("3 Move")


def test_a_turn_is_played_by_keyboard_and_focus_stays_on_the_board(page, fight):
    def press_keys(*keys):
        for key in keys:
            page.keyboard.press(key)
            fight.wait_until_idle()

    def activate_button(name, key="Tab"):
        button = page.get_by_role("button", name=name, exact=True).and_(page.locator(":focus"))
        for _ in range(30):
            if button.count():
                return press_keys("Enter")
            page.keyboard.press(key)
        raise AssertionError(f"{key} does not reach {name}")

    def expect_row_focused(name):
        expect(fight.get_card(name).locator(".open-sheet")).to_be_focused()

    # Rumh fires its last missiles, so its Launch button goes.
    page.get_by_role("button", name="Next turn").focus()
    activate_button("Launch: Rumh")
    activate_button("Launch")
    expect_row_focused("Rumh")
    press_keys("Enter")
    expect(fight.dialog.get_by_role("heading", name="Rumh")).to_be_focused()
    press_keys("Escape")
    expect_row_focused("Rumh")

    # B1 is used up, so focus goes to its target. Saif's PDS misses, and 2D6 twice do 2 and 3.
    page.get_by_role("radio", name="4 Launch").focus()
    press_keys("ArrowRight", "ArrowRight")
    activate_button("Attack: B1 Standard salvo")
    activate_button("Type my dice")
    expect(fight.dialog.get_by_role("button", name="1", exact=True)).to_be_focused()
    for face in "11112":
        activate_button(face)
    activate_button("Apply")
    press_keys("Escape")
    expect_row_focused("Saif")
    expect(fight.get_card("Saif")).to_contain_text("Hull 5 of 10")

    activate_button("Undo", "Shift+Tab")
    activate_button("Redo", "Shift+Tab")
    expect(page.get_by_role("radio", name="7 Attack")).to_be_focused()


def test_the_units_of_a_version_1_fight_get_their_sides_in_two_taps(page):
    fight = FightDriver(page, FIGHT_PATH)
    page.get_by_label("Fight to import").set_input_files(SAMPLES_DIRECTORY / "fight-1.json")
    expect(page.locator("[data-side=none] [data-unit]")).to_have_count(2)
    fight.perform_action("Assign sides")
    assert fight.tap_count == 2
    expect(page.locator("[data-side=none]")).to_have_count(0)
    expect(page.locator("[data-side=A]")).to_contain_text("Saif")
    expect(page.locator("[data-side=B]")).to_contain_text("Warden")
