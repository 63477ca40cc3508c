"""A double tap counts once, and deliberate taps all count."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import click_deliberately, double_tap, get_output, wait_until_live
from tests.harness.form import get_control

SALVO_PATH = "calculators/heavy-missile-salvo/"
THREE_ROWS = "?missile=standard&missile-2=long-lance&missile-3=misericorde"
# The first button removes itself, which moves the link under the pointer.
SHIFTING_CONTROLS = """(heading) => heading.insertAdjacentHTML("afterend", `
    <button id="shifting" style="display: block; height: 44px" onclick="this.remove()">×</button>
    <a href="#followed" style="display: block; height: 44px">Link</a>`)"""


def get_button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_row_count(page, row_count):
    wait_until_live(page)
    expect(page.locator(".field [name^=missile]")).to_have_count(row_count)


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
@pytest.mark.parametrize("prefix", ["", "downloads/salvo-offline.html#"], ids=["site", "file"])
def test_a_double_tap_removes_or_adds_one_row(page, prefix, touch):
    page.goto(prefix + SALVO_PATH + THREE_ROWS)
    expect_row_count(page, 3)
    double_tap(get_button(page, "Remove missile type 1"), touch=touch)
    expect_row_count(page, 2)
    double_tap(get_button(page, "Add a missile type"), touch=touch)
    expect_row_count(page, 3)


def test_the_second_tap_does_not_activate_an_element_that_moved_under_it(page):
    page.goto("about/notices/")
    page.locator("h1").evaluate(SHIFTING_CONTROLS)
    double_tap(page.locator("#shifting"))
    expect(page.locator("#shifting")).to_have_count(0)
    assert "#followed" not in page.url


def test_the_keyboard_and_deliberate_taps_repeat_a_control(page):
    page.goto(SALVO_PATH)
    expect_row_count(page, 1)
    add_button = get_button(page, "Add a missile type")
    for _ in range(2):
        add_button.press("Enter")
    expect_row_count(page, 3)
    for _ in range(2):
        click_deliberately(get_button(page, "Remove missile type 1"))
    expect_row_count(page, 1)


def test_the_dice_keypad_accepts_a_double_tap(page):
    page.goto("calculators/dice/?roll=3D6&resolve=typed")
    double_tap(get_button(page, "4"))
    expect(get_control(page, "rolled")).to_have_value(re.compile(r"^4 4 ?$"))


def test_quick_taps_on_adjacent_controls_all_count(page):
    page.goto("calculators/dice/?roll=3D6&resolve=typed")
    get_button(page, "1").scroll_into_view_if_needed()
    for box in [get_button(page, face).bounding_box() for face in "12"]:
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(get_control(page, "rolled")).to_have_value(re.compile(r"^1 2 ?$"))


def test_next_turn_counts_once_and_undo_counts_twice(page):
    page.goto("fullthrust/fight/")
    get_button(page, "Load an example").click()
    expect(get_output(page, "turn")).to_have_text("3")
    click_deliberately(get_button(page, "Next turn"))
    expect(get_output(page, "turn")).to_have_text("4")
    double_tap(get_button(page, "Next turn"))
    expect(page.locator("salvo-fight")).to_have_attribute("data-state", "current")
    expect(get_output(page, "turn")).to_have_text("5")
    double_tap(get_button(page, "Undo"))
    expect(get_output(page, "turn")).to_have_text("3")
