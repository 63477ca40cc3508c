"""An edition's site: its house rules, a reader's on top of them, and its forces."""

import pytest
from playwright.sync_api import expect

from tests.browser.house_rules import editor_actions
from tests.browser.page_actions import click_deliberately, wait_until_live
from tests.harness.host import Host


@pytest.fixture
def host(edition_site):
    with Host(edition_site) as running_host:
        yield running_host


def test_a_readers_house_rule_goes_on_top_of_the_editions(page, edition_site):
    page.goto(f"{editor_actions.CALCULATOR_PATH}?missile=dart&count=3&pds=0&hull=100")
    editor_actions.expect_mean_damage(page, "24")  # 3 × (2D6 + 1)
    expect(page.locator(".working")).to_contain_text("House rule of this edition, Heavy missile")

    editor_actions.open_editor(page)
    expect(page.locator(".edition-notice")).to_contain_text("Endurance 6 (printed: 5)")
    editor_actions.save_cell(page, "long-lance", "endurance", "7")
    expect(page.locator(".house-list")).to_contain_text("7 (this edition: 6; printed: 5)")

    page.goto(editor_actions.find_missile_table_path(edition_site))
    cell = page.locator("#table-missiles-long-lance--endurance")
    expect(cell).to_have_text("7 this edition: 6 house rule; printed: 5")
    page.goto("calculators/heavy-missile-reach/?missile=long-lance")
    expect(page.get_by_text("This link uses this edition's rules")).to_be_visible()
    page.goto("calculators/heavy-missile-reach/")
    wait_until_live(page)
    page.locator("select[name=missile]").select_option("long-lance")
    expect(page.locator(".working")).to_contain_text("7 (this edition: 6; printed: 5)")


def test_an_editions_force_is_offered_on_the_forces_page(page):
    page.goto("fullthrust/forces/")
    ready_made = page.get_by_role("group", name="Ready-made forces")
    click_deliberately(ready_made.get_by_role("button", name="Club fleet"))
    expect(page.locator("salvo-forces")).to_contain_text("Saif")
