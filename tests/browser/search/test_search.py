import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.page_actions import ignore_errors, search_site


def list_result_paths(page, host, query):
    urls = search_site(page, query).evaluate_all("(links) => links.map((link) => link.href)")
    return [url.removeprefix(host.url) for url in urls]


def find_failed_queries(page, host, filename):
    """The top two paths of each query in `filename` that has no expected path among them."""
    queries = yaml.load(Path(__file__).with_name(filename).read_bytes(), yaml.BaseLoader)
    failures = {}
    for query, expected_paths in queries.items():
        paths = list_result_paths(page, host, query)[:2]
        if not any(f"{path}#".startswith(tuple(expected_paths)) for path in paths):
            failures[query] = paths
    return failures


def test_each_query_ranks_its_rule_in_the_top_two(page, host):
    page.goto("")
    assert find_failed_queries(page, host, "queries.yaml") == {}


def test_nine_in_ten_questions_rank_their_page_in_the_top_two(page, host):
    page.goto("")
    failures = find_failed_queries(page, host, "questions.yaml")
    assert len(failures) <= 4, failures


def test_the_rule_comes_first_then_its_calculator_and_errata_last(page, host):
    page.goto("")
    for query, rule, calculator in (
        ("kinetic damage", "tne/kinetic/", "calculators/kinetic-damage/"),
        ("magazine capacity", "magazines/", "calculators/magazine-capacity/"),
    ):
        paths = list_result_paths(page, host, query)
        assert paths[0].startswith(rule)
        assert calculator in paths[1:6]
    errata = ["errata/" in path for path in list_result_paths(page, host, "cannister")]
    assert any(errata)
    assert errata == sorted(errata)
    assert not list_result_paths(page, host, "shoot down")[0].startswith("downloads")


def test_an_excerpt_shows_the_rule_and_names_the_game(page):
    page.goto("")
    for query in ("2D6x10", "2d6 x 10", "2D6×10"):
        first = search_site(page, query).first
        expect(first.locator("mark").first).to_have_text("2D6×10")
        expect(first).to_contain_text("Rifts Phase World")
    expect(search_site(page, "2d6x100").first.locator("mark").first).to_have_text("2D6×100")
    expect(search_site(page, "proximity burst").first).to_contain_text("does no physical damage")
    expect(search_site(page, "4080").first).to_contain_text(
        re.compile(r"Speed.*: 10 · KE.*: 1-4080")
    )


def test_a_query_is_escaped(page):
    page.goto("calculators/dice/?q=<zzzq>")
    expect(page.get_by_role("search")).to_contain_text("Nothing found for “<zzzq>”")
    for query in ("", "((", "constructor __proto__", "missile " * 500):
        search_site(page, query)


@pytest.mark.parametrize("start", ["", "tne/nuclear/"])
def test_a_result_opens_at_its_rule(page, start):
    page.goto(start, wait_until="networkidle")
    page.mouse.wheel(0, 300)
    search_site(page, "xray").filter(has_text="Proximity burst").first.click()
    heading = page.locator("#proximity-burst")
    expect(heading).to_be_in_viewport()
    page.wait_for_timeout(400)
    assert 48 <= heading.bounding_box()["y"] < 150
    expect(page.get_by_role("search")).to_be_hidden()


def test_back_from_a_result_restores_the_scroll_position(page):
    page.goto("tne/nuclear/#contact-burst", wait_until="networkidle")
    expect(page.locator("#contact-burst.targeted")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 1500)")
    page.wait_for_function("history.state?.y === 1500")
    search_site(page, "minimum range").first.click()
    expect(page.locator("#minimum-range")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Nuclear damage")
    page.wait_for_timeout(300)  # Material may still scroll
    assert page.evaluate("scrollY") == 1500


def test_search_loads_only_when_opened_and_works_by_keyboard(page, host):
    page.goto("tne/hit/", wait_until="networkidle")
    assert not [path for path in host.requested_paths if re.search("search-(engine|index)", path)]
    expect(page.get_by_role("button", name="Search")).to_be_visible()
    page.keyboard.press("/")
    page.keyboard.type("minimum range")
    expect(page.get_by_role("search").get_by_role("link").first).to_contain_text("Minimum range")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#minimum-range")).to_be_in_viewport()


@pytest.mark.parametrize("file", ["search-engine", "search-index"])
def test_a_failed_load_is_reported_and_can_be_retried(page, file):
    page.route(f"**/{file}-*", lambda route: route.fulfill(body="{ truncated"), times=1)
    page.goto("?q=napalm")
    expect(page.get_by_role("search")).to_contain_text("Search failed to load")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("search").get_by_role("link").first).to_contain_text("Car Wars")


def test_search_recovers_on_a_page_left_open_across_a_publish(
    page, host, edited_site, browser_errors
):
    page.goto("tne/hit/", wait_until="networkidle")
    host.directory = edited_site
    search_site(page, "4321")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("search").get_by_role("link").first).to_contain_text("1-4321")
    ignore_errors(browser_errors, "404")
