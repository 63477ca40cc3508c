"""A browser profile that version 1 filled opens whole."""

import copy
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.browser.page_actions import get_output
from tests.browser.storage.faults import call_fault
from tests.browser.storage.sample_profile import EXPECTED_FIGHTS, PROFILES
from tests.harness.form import fill_form


@pytest.fixture
def blank_page(page):
    """On the site's origin, without the site's scripts."""
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto("blank")
    return page


@pytest.fixture
def single_file_url(page, site, tmp_path):
    """Of a renamed single file. `page` is left on a blank file that shares its storage."""
    (tmp_path / "blank.html").touch()
    page.goto((tmp_path / "blank.html").as_uri())
    path = shutil.copy(site / "downloads/salvo-offline.html", tmp_path / "salvo (2).html")
    return f"{path.as_uri()}#"


def tap_repeatedly(fight, button_name, tap_count):
    for _ in range(tap_count):
        fight.page.get_by_role("button", name=button_name).dispatch_event("click")
    fight.wait_until_idle()


def open_fight(page, root_url, game):
    """Navigates within the page, so that Python is loaded only once."""
    page.evaluate(
        """(href) => {
            const link = Object.assign(document.createElement("a"), { href });
            document.body.append(link);
            link.click();
        }""",
        f"{root_url}{game}/fight/",
    )
    expect(page.locator(f"salvo-fight[data-game={game}]")).to_be_visible()
    return FightDriver(page)


def check_fight(fight, game):
    turn, event_count, unit_name = EXPECTED_FIGHTS[game]
    fight.expect_turn(turn)
    attributes = fight.read_attributes(unit_name)
    tap_repeatedly(fight, "Undo", event_count)
    expect(fight.page.locator("[data-unit]")).to_have_count(0)
    tap_repeatedly(fight, "Redo", event_count)
    assert fight.read_attributes(unit_name) == attributes
    tap_repeatedly(fight, "Redo", 2)
    fight.tap_button("Next turn")
    fight.expect_turn(turn + 3)
    fight.tap_button("New fight")
    fight.tap_button("Roster")
    fight.tap_button(f"Add to Blue: {unit_name}")
    expect(fight.get_card(unit_name)).to_be_visible()


def check_deleted_fight(page, root_url):
    fight = open_fight(page, root_url, "fullthrust")
    expect(fight.open_fight_list()).to_have_count(3)
    fight.tap_button("Restore: Saif and Warden")
    fight.expect_turn(5)


def check_house_rules(page, root_url):
    page.goto(f"{root_url}calculators/heavy-missile-salvo/")
    fill_form(page, {"count": "3", "pds": "0", "hull": "100"})
    expect(get_output(page, "mean_damage")).to_have_text("42")  # three times the mean of 4D6


def test_the_site_opens_a_version_1_profile(blank_page, host):
    call_fault(blank_page, "writeVersion1Profile", PROFILES["site"])
    blank_page.goto("")
    expect(blank_page.get_by_role("link", name="Go on with")).to_have_count(2)
    for game in EXPECTED_FIGHTS:
        check_fight(open_fight(blank_page, host.url, game), game)
    check_deleted_fight(blank_page, host.url)
    check_house_rules(blank_page, host.url)


def test_a_renamed_single_file_opens_a_version_1_profile(page, single_file_url):
    call_fault(page, "writeVersion1Profile", PROFILES["single_file"])
    check_fight(FightDriver(page, single_file_url + FIGHT_PATH), "fullthrust")
    page.goto(single_file_url)
    page.reload()
    check_deleted_fight(page, single_file_url)
    check_house_rules(page, single_file_url)


def test_single_files_merge_their_fights_and_rosters_but_not_a_sites(page, single_file_url):
    [first_database] = PROFILES["single_file"]["databases"].values()
    [site_database] = PROFILES["site"]["databases"].values()
    second_database = copy.deepcopy(site_database)
    dict(second_database["rosters"])["fullthrust"]["units"][0]["name"] = "Heron"
    databases = {"salvo /a.html fights": first_database, "salvo /site/ fights": site_database}
    call_fault(page, "writeVersion1Profile", {"databases": databases, "localStorage": {}})
    fight = FightDriver(page, single_file_url + FIGHT_PATH)
    expect(fight.open_fight_list()).to_have_count(2)
    databases = {"salvo /b.html fights": second_database}
    call_fault(page, "writeVersion1Profile", {"databases": databases, "localStorage": {}})
    fight.reload_page()
    expect(fight.open_fight_list()).to_have_count(4)
    fight.tap_button("Roster")
    expect(fight.dialog.locator(".roster-entry h3")).to_have_text(["Saif", "Heron"])


def test_an_upgrade_blocked_by_an_old_tab_explains_and_then_continues(blank_page):
    call_fault(blank_page, "writeVersion1Profile", PROFILES["site"], True)
    page = blank_page.context.new_page()
    page.goto(FIGHT_PATH)
    instruction = page.get_by_text("Close or reload your other Salvo tabs")
    expect(instruction).to_be_in_viewport()
    page.get_by_role("button", name="Next turn").click()
    blank_page.close()
    FightDriver(page).expect_turn(4)
    expect(instruction).to_be_hidden()
