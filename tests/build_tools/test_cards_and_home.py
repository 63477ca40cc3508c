import re

import pytest

from build_tools.pages.edition import Edition
from build_tools.paths import PROJECT
from tests.support import calculate_values


@pytest.fixture(scope="module")
def edition():
    return Edition(PROJECT)


def test_every_link_on_a_card_has_a_target(edition):
    html_by_url = {f"/{page.url}": page.html for page in edition.pages.values()}
    card_pages = [chapter.cards for chapter in edition.chapters if chapter.cards]
    assert len(card_pages) == 4
    broken_links = {
        f"{url}#{anchor}"
        for page in card_pages
        for url, anchor in re.findall(r'href="(/[^"#?]*)[^"#]*#([^"]*)"', page.html)
        if f' id="{anchor}"' not in html_by_url[url]
    }
    assert broken_links == set()


def test_a_games_pages_are_grouped_with_the_example_after_the_overview(edition):
    for chapter in edition.chapters:
        if chapter.game.id != "dice":
            urls = {
                title: [page.url.removeprefix(f"{chapter.game.id}/") for page in pages]
                for title, pages in chapter.page_groups.items()
            }
            assert list(urls) == ["Learn", "Play", "Reference"]
            assert urls["Learn"][:2] == ["", "example/"]
            assert {"fight/", "house-rules/"} <= set(urls["Play"])
            assert urls["Reference"][-3:] == ["sheet/", "glossary/", "errata/"]


def test_the_home_page_links_to_each_game_and_shows_a_calculated_answer(edition):
    html = edition.pages["index.md"].html
    assert html.count('class="emblem"') == len(edition.chapters)
    for url in ("/carwars/", "/calculators/#car-wars", "/carwars/cards/", "/carwars/fight/"):
        assert f'href="{url}"' in html
    [query] = re.findall(r'href="/calculators/heavy-missile-salvo/\?([^"]+)"', html)
    inputs = dict(pair.split("=") for pair in query.split("&amp;"))
    kill_chance = calculate_values("heavy-missile-salvo", inputs)["kill_chance"]
    assert f">{float(kill_chance):.1%}<" in html


def test_the_home_page_has_an_answer_without_full_thrust():
    edition = Edition(PROJECT, ["tne", "magazines", "carwars", "phaseworld", "fullthrust"])
    assert ">50%<" in edition.pages["index.md"].html
