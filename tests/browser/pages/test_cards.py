import pytest
from playwright.sync_api import expect

from tests.browser.house_rules.editor_actions import DART, create_file_text
from tests.browser.page_actions import get_output, search_site
from tests.harness.host import URL_PREFIX

SINGLE_FILE = "downloads/salvo-offline.html"


def test_a_search_for_a_missiles_name_finds_its_card_first(page):
    names_by_path = {}
    for game in ("tne", "carwars", "phaseworld", "fullthrust"):
        page.goto(f"{game}/cards/")
        for heading in page.locator("[data-card] h2").all():
            names_by_path[f"{game}/cards/#{heading.get_attribute('id')}"] = heading.inner_text()
    assert len(names_by_path) == 24
    for path, name in names_by_path.items():
        assert search_site(page, name).first.get_attribute("href").endswith(path), name
    search_site(page, "long lance missile").first.click()
    expect(page.locator("#card-long-lance.targeted")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("file", ["", SINGLE_FILE])
def test_a_missile_added_by_house_rule_has_a_card_that_opens_its_calculator(page, file):
    page.goto("about/notices/")
    entry = [f"salvo {URL_PREFIX}{file} fullthrust house rules", create_file_text(DART)]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)
    page.goto(f"{file and file + '#'}fullthrust/cards/#card-dart")
    expect(page.locator("#card-dart.targeted")).to_be_in_viewport(ratio=1)
    card = page.locator("[data-card=dart]")
    expect(card).to_contain_text("2D6+1")
    card.get_by_role("link", name="Reach: Dart").click()
    expect(get_output(page, "reach")).to_have_text("24")


def test_the_drawer_lists_a_games_pages_under_their_groups(page):
    page.goto("tne/hit/")
    page.locator(".md-header label[for=__drawer]").click()
    drawer = page.locator(".md-nav--primary")
    expect(drawer.locator("label.md-nav__link", has_text="Learn")).to_be_in_viewport()
    drawer.get_by_role("link", name="TNE missile cards").click()
    expect(page.locator("[data-card]")).to_have_count(7)
