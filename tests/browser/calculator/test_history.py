"""A calculator's inputs survive following a ruling's link and going Back."""

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import get_output, wait_until_live
from tests.harness.form import fill_form, get_control

# In one task, so that the navigation starts before any timer or response.
EDIT_AND_FOLLOW_LINK = """(link) => {
    const input = document.querySelector(".field [name=speed]");
    input.value = "6";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    link.click();
}"""


@pytest.mark.parametrize("path", ["calculators/kinetic-damage/", "tne/kinetic/"])
@pytest.mark.parametrize("prefix", ["", "downloads/salvo-offline.html#"], ids=["site", "file"])
def test_back_from_a_ruling_restores_the_latest_edit(page, prefix, path):
    page.goto(prefix + path)
    fill_form(page, {"speed": "12"})
    wait_until_live(page)
    page.locator("salvo-widget a[href*=errata]").first.evaluate(EDIT_AND_FOLLOW_LINK)
    expect(page.locator("salvo-widget")).to_have_count(0)
    page.go_back()
    expect(get_control(page, "speed")).to_have_value("6")
    expect(get_output(page, "damage")).to_have_text("3,000")
