"""Building, comparing, keeping and playing forces in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fight.conftest import root_url  # noqa: F401
from tests.browser.fight.driver import FightDriver
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import get_output, wait_until_live
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS
from tests.support import SAMPLES_DIRECTORY

FORCES_PATH = "fullthrust/forces/"
FLEET = {
    "name": "Convoy",
    "ships": [
        {"name": f"Hauler {n}", "points": 20, "hull": {"points": 6 * n}} for n in range(1, 9)
    ],
}


class ForcesDriver(FightDriver):
    def __init__(self, page, url=None):
        super().__init__(page, url)
        self.notice = page.locator("salvo-forces .notice")
        self.names = page.locator(".force h2")

    def wait_until_idle(self):
        expect(self.page.locator("salvo-forces")).to_have_attribute("data-state", "current")

    def import_file(self, content):
        file = {"name": "force.json", "mimeType": "application/json", "buffer": content}
        self.page.set_input_files("[type=file]", file)
        self.wait_until_idle()

    def import_samples(self):
        self.import_file((SAMPLES_DIRECTORY / "force-1.json").read_bytes())
        self.import_file(json.dumps(FLEET).encode())
        expect(self.page.locator(".matchup-section")).to_have_attribute("data-state", "current")


def test_imported_forces_are_compared_and_start_a_fight_in_one_tap(page, root_url):  # noqa: F811
    forces = ForcesDriver(page, root_url + FORCES_PATH)
    forces.import_samples()
    expect(page.locator(".matchup td a")).to_have_count(3 * 8)
    # Saif's 8D6 against 48 hull and no defence kills only with eight sixes.
    cell = page.locator(".matchup td a").nth(7)
    expect(cell).to_have_text("<0.1% 28")
    cell.click()
    wait_until_live(page)
    expect(get_output(page, "mean_damage")).to_have_text("28")
    page.go_back()
    expect(page.locator(".grids")).to_be_in_viewport()
    page.get_by_role("button", name="Start a fight").click()
    expect(page.locator("[data-side=A] [data-unit]")).to_have_count(2)
    expect(page.locator("[data-side=B] [data-unit]")).to_have_count(8)


def test_a_calculators_design_survives_a_reload_and_joins_a_force(page):
    page.goto("calculators/heavy-missile-fit-out/?racks=3")
    wait_until_live(page)
    page.get_by_role("link", name="Add to a force").click()
    forces = ForcesDriver(page)
    forces.fill_form({"name": "Saif", "points": 50})
    forces.reload_page()
    forces.tap_button("Add", forces.dialog)
    expect(get_output(page, "cost")).to_have_text("68 points")
    second_tab = ForcesDriver(page.context.new_page(), FORCES_PATH)
    forces.tap_button("More: Force")
    forces.tap_button("Name and budget: Force")
    forces.fill_form({"name": "Blue", "budget": 60})
    forces.tap_button("Save", forces.dialog)
    expect(second_tab.page.locator(".total")).to_contain_text("8 points over the budget")
    forces.tap_button("More: Blue")
    forces.tap_button("Delete: Blue")
    expect(second_tab.names).to_have_count(0)
    forces.reload_page()
    forces.tap_button("Undo")
    expect(second_tab.names).to_have_text(["Blue"])


def test_forces_travel_by_link_and_by_backup(page, browser, host):
    forces = ForcesDriver(page, FORCES_PATH)
    forces.import_samples()
    forces.tap_button("More: Red")
    forces.tap_button("Share a link: Red")
    link = page.get_by_role("textbox", name="Link").input_value()
    page.goto("about/backup/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    with browser.new_context(base_url=host.url) as context:
        other = ForcesDriver(context.new_page(), link)
        expect(other.names).to_have_text(["Red"])
        backup_page = context.new_page()
        backup_page.goto("about/backup/")
        expect(backup_page.get_by_role("button", name="Back up everything")).to_be_enabled()
        backup_page.set_input_files("[type=file]", download.value.path())
        backup_page.locator("[data-action=confirm]").click()
        expect(other.names).to_have_text(["Red", "Convoy"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_and_its_form_pass_axe_and_fit_a_phone(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(AXE_SOURCE)
    forces = ForcesDriver(page, FORCES_PATH)
    forces.import_samples()
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
    forces.tap_button("Add a ship: Red")
    assert (page.evaluate(FIND_AXE_VIOLATIONS), find_layout_errors(page)) == ([], [])
