import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import get_output, search_site, wait_until_live
from tests.harness.form import fill_form
from tests.support import CALCULATORS


@pytest.fixture
def file_url(page, site, tmp_path):
    copy = tmp_path / "clé de l'arbitre" / "règles à jour.html"
    copy.parent.mkdir()
    shutil.copy(site / "downloads/salvo-offline.html", copy)
    page.context.set_offline(True)
    return copy.as_uri()


def get_step_link(page):
    return page.locator('.working a[href*="#table-kinetic-damage-15"]').first


def test_every_calculator_answers_from_disk(page, file_url):
    page.goto(f"{file_url}#calculators/kinetic-damage")
    fill_form(page, {"speed": "15"})
    expect(get_output(page, "damage")).to_have_text("5,200")
    for name in CALCULATORS:
        page.get_by_role("link", name="Salvo: contents").click()
        page.get_by_role("link", name="Each calculator").click()
        page.locator(f'.questions a[href="#calculators/{name}/"]').click()
        wait_until_live(page)


def test_search_opens_a_rule(page, file_url):
    page.goto(f"{file_url}?q=canister+airless")
    page.get_by_role("search").get_by_role("link").first.click()
    expect(page.locator("#cannister-on-airless-worlds")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(search_site(page, "missle fuel").first).to_be_visible()
    page.evaluate("location.hash = 'dice/?q=napalm'")
    expect(page.get_by_role("search").get_by_role("link").first).to_contain_text("Car Wars")


def test_a_link_in_the_working_keeps_the_inputs_on_its_page(page, file_url):
    page.goto(f"{file_url}#tne/kinetic/")
    fill_form(page, {"speed": "15"})
    expect(get_output(page, "damage")).to_have_text("5,200")
    for _ in range(2):
        get_step_link(page).click()
        expect(page.locator("#table-kinetic-damage-15")).to_be_in_viewport()
        expect(get_output(page, "damage")).to_have_text("5,200")
    page.reload()
    expect(get_output(page, "damage")).to_have_text("5,200")


@pytest.mark.parametrize(
    "start", ["calculators/kinetic-damage/?speed=15", "tne/kinetic/?kinetic-damage.speed=15"]
)
def test_back_restores_the_scroll_position(page, file_url, start):
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto(f"{file_url}#{start}")
    expect(get_output(page, "damage")).to_have_text("5,200")
    get_step_link(page).evaluate("(link) => link.scrollIntoView({ block: 'end' })")
    expected_top = get_step_link(page).bounding_box()["y"]
    assert page.evaluate("scrollY") > 0
    get_step_link(page).dispatch_event("click")
    expect(page.locator("#table-kinetic-damage-15")).to_be_in_viewport()
    page.go_back()
    expect(get_step_link(page)).to_be_in_viewport()
    expect(get_output(page, "damage")).to_have_text("5,200")
    assert get_step_link(page).bounding_box()["y"] == pytest.approx(expected_top, abs=1)


def test_back_to_an_edited_rules_page_keeps_the_scroll_position(page, site):
    file_url = (site / "downloads/salvo-offline.html").as_uri()
    page.goto(f"{file_url}#fullthrust/attack/?heavy-missile-planner.hull=9")
    expect(page.locator("[data-id=heavy-missile-planner] .widget-title")).to_be_in_viewport()
    wait_until_live(page)
    page.evaluate("scrollTo(0, 500)")
    page.wait_for_timeout(200)
    page.evaluate("location.hash = 'tne/hit/'")
    expect(page.locator("main h1")).to_have_text("Rolling to hit")
    page.go_back()
    expect(page.locator("main h1")).to_have_text("Defence and damage")
    page.wait_for_timeout(300)  # the widget may still scroll
    assert page.evaluate("scrollY") == 500
