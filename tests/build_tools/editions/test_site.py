"""The built site of an upgraded project that has a title, house rules and a force."""

import json

import pytest

from tests.build_tools.editions.rendering import extract_text
from tests.build_tools.pdf_text import normalize_typography, read_pdf_pages
from tests.harness.bundle import run_in_bundle
from tests.harness.editions import TITLE

HANDBOOK = "downloads/salvo-handbook-a4.pdf"
SINGLE_FILE = "downloads/salvo-offline.html"


def read_text(site, name):
    if name.endswith(".pdf"):
        return "".join(read_pdf_pages(site / name))
    return extract_text((site / name).read_text("utf-8"))


@pytest.mark.parametrize(
    "name", ["tne/kinetic/index.html", SINGLE_FILE, HANDBOOK, "downloads/salvo-sheet-tne-a4.pdf"]
)
def test_an_edited_cell_and_a_house_rule_are_marked_with_the_printed_value(edition_site, name):
    text = normalize_typography(read_text(edition_site, name))
    assert normalize_typography("1-4321 house rule; printed: 1-4080") in text
    assert normalize_typography("1-4600 house rule; printed: 1-4300") in text
    assert normalize_typography("except what is marked as a house rule") in text


def test_the_data_files_and_the_search_index_mark_a_house_rule(edition_site):
    csv_lines = (edition_site / "data/fullthrust/missiles.csv").read_text("utf-8").splitlines()
    assert {"Long Lance,6,1D6,Endurance (printed: 5)", "Dart,1,2D6+1,added"} <= set(csv_lines)
    table = json.loads((edition_site / "data/fullthrust/missiles.json").read_bytes())
    assert table["house_rules"][0] == {"row": 0, "column": "endurance", "printed": "5"}
    assert "except what is marked" in table["source"]
    [index] = edition_site.glob("runtime/search-index-*.json")
    assert "1-4600 house rule; printed: 1-4300" in index.read_text("utf-8")


def test_a_card_and_a_ruling_show_the_house_rule(edition_site):
    cards = read_text(edition_site, "fullthrust/cards/index.html")
    assert "Dart" in cards
    assert "printed: 5" in cards
    errata = read_text(edition_site, "tne/errata/index.html")
    assert "overrides this ruling. Kinetic damage, Speed 8: KE(HE) 1-4600" in errata


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("tne/missiles", "We play on Tuesdays."),
        ("tne/club", "Decoy 777"),
        ("nights", "Club nights"),
    ],
)
def test_an_own_page_is_on_the_site_and_in_the_single_file(edition_site, page, text):
    assert text in read_text(edition_site, f"{page}/index.html")
    assert text in read_text(edition_site, SINGLE_FILE)


def test_the_title_is_on_the_site_the_cover_the_manifest_and_the_single_file(edition_site):
    assert TITLE in " ".join(read_pdf_pages(edition_site / HANDBOOK)[0].split())
    assert json.loads((edition_site / "manifest.webmanifest").read_bytes())["name"] == TITLE
    for name in ("index.html", SINGLE_FILE):
        html = (edition_site / name).read_text("utf-8")
        assert "<title>Leeds &lt;Wargames&gt; &amp; Co</title>" in html
        assert "<Wargames>" not in html


def test_the_site_has_own_files_but_no_developer_page_or_excluded_game(edition_site):
    names = {path.name for path in edition_site.iterdir()}
    assert {"map.txt", "tne"} <= names
    assert not {"develop", "carwars", "theme"} & names


def test_the_published_calculators_use_the_edited_cell(edition_site):
    script = "from calc import calculate\nfound = calculate(rules, given).result.headline[0].datum"
    assert run_in_bundle(edition_site, script, "kinetic-damage") == 4321
