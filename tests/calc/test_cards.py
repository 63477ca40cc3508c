import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from build_tools.pages.html_tree import parse_html
from calc import calculate
from calc.views.fight.controls import SHEET_ACTION
from tests.calc.worker.house_rules.messages import DART, create_file_text, send_message
from tests.harness.fights import FightDriver
from tests.support import RULES

MISSILE_TABLES = [
    ("tne", "traits", ""),
    ("carwars", "cruise", "cruise-"),
    ("carwars", "ballistic", "ballistic-"),
    ("phaseworld", "performance", ""),
    ("fullthrust", "missiles", ""),
]
GAME_IDS = ("tne", "carwars", "phaseworld", "fullthrust")


def render_cards(game_id, rows=None, **readings):
    house = create_file_text(rows or {}, game_id, **readings)
    response = send_message(to="cards", game=game_id, house=house, root="/")
    assert "house_fault" not in response
    root = parse_html(response["html"])
    return {card.get("data-card"): card for card in root.findall(".//*[@data-card]")}


def get_text(card):
    return "".join(card.itertext())


@pytest.mark.parametrize(("game_id", "table_id", "prefix"), MISSILE_TABLES)
def test_every_missile_row_has_a_complete_card(game_id, table_id, prefix):
    cards = render_cards(game_id)
    for key in RULES[game_id]["tables"][table_id]["rows"]:
        text = get_text(cards[prefix + key])
        assert "Cost" in text
        assert "incomplete" not in text
        assert "House rules" not in text


@pytest.mark.parametrize(
    ("game_id", "card_id", "expected_texts"),
    [
        ("fullthrust", "long-lance", ["Reach 96 mu 93 in vector", "Damage 1D6", "PDS: 4 or more"]),
        ("fullthrust", "emp", ["Damage None", "at most 3 in a turn"]),
        ("tne", "KE", ["1,020–7,800", "G-turns 12–14", "TL 8 Cr35,000 12 G-turns", "+4 levels"]),
        ("tne", "cannister", ["Speed 10: 472.5", "It can attack missiles"]),
        ("tne", "nuclear", ["50t: 1,670", "10kt Cr100,000", "+2 to +4"]),
        ("tne", "laser", ["Damage per hit not stated", "Cost not stated"]),
        (
            "carwars",
            "cruise-heavy",
            ["1,500 miles", "Fuel-air 200 dice $90,000", "10 minutes: 100"],
        ),
        ("carwars", "cruise-standard", ["Nuclear 10 KT price not stated"]),
        ("carwars", "ballistic-IRBM", ["4,000 miles", "$50,000,000", "-8 after burnout"]),
        ("carwars", "rocket", ["Reach 3 miles", "Cost not stated"]),
        ("phaseworld", "mini", ["K-Hex AP mini 2D4×10 3 ft", "Cost not stated"]),
        ("phaseworld", "cruise", ["Mega-Damage 1D6×1,000", "Brilliant has +7"]),
        ("phaseworld", "ftl-cruise", ["Endurance 5 turns", "Anti-matter heavy 3D6×100"]),
    ],
)
def test_a_card_shows_the_figures_of_the_article(game_id, card_id, expected_texts):
    text = get_text(render_cards(game_id)[card_id])
    assert [expected for expected in expected_texts if expected not in text] == []


def test_a_card_lists_only_what_its_missile_can_carry():
    cards = render_cards("phaseworld")
    assert "Anti-matter" not in get_text(cards["long"])
    assert "Brilliant" not in get_text(cards["medium"])
    assert "X-heavy" not in get_text(cards["ftl-cruise"])


@pytest.mark.parametrize(
    ("game_id", "rows", "card_id", "expected_text"),
    [
        ("fullthrust", {"missiles": {"standard": {"endurance": "4"}}}, "standard", "Reach 78 mu"),
        ("fullthrust", {"missiles": {"emp": {"endurance": "2"}}}, "emp", "printed: 1"),
        ("tne", {"sff": {"15": {"g-turns": "20"}}}, "SFF", "G-turns 8–20"),
        ("carwars", {"payload": {"ICBM": {"rating": "50"}}}, "ballistic-ICBM", "Nuclear 50 KT"),
        ("phaseworld", {"k-hex": {"k-hex-he-mini": {"damage": "9D6"}}}, "mini", "mini 9D6"),
    ],
)
def test_a_changed_cell_changes_and_marks_only_its_card(game_id, rows, card_id, expected_text):
    assert expected_text not in get_text(render_cards(game_id)[card_id])
    cards = render_cards(game_id, rows)
    assert expected_text in get_text(cards[card_id])
    assert [key for key, card in cards.items() if "House rules" in get_text(card)] == [card_id]


@pytest.mark.parametrize(("game_id", "table_id", "prefix"), MISSILE_TABLES)
def test_a_missile_added_by_house_rule_gets_a_card(game_id, table_id, prefix):
    table = RULES[game_id]["tables"][table_id]
    row = {"copy": next(iter(table["rows"])), "missile": "<b>Dart"}
    text = get_text(render_cards(game_id, {table_id: {"dart": row}})[f"{prefix}dart"])
    assert text.startswith("<b>Dart")
    assert "House rules" in text
    assert "incomplete" not in text


def test_a_chosen_correction_applies():
    printed, corrected = (
        get_text(render_cards("phaseworld", **{"k-hex-dice": option})["medium"])
        for option in ("printed", "corrected")
    )
    assert "fragmentation medium 6D4×10" in printed
    assert "fragmentation medium 4D6×10" in corrected


def test_a_missile_that_cannot_launch_says_why_and_spares_the_other_cards():
    cards = render_cards("fullthrust", {"figures": {"move-cost": {"value": "2"}}})
    assert "too little endurance to launch" in get_text(cards["emp"])
    assert "Reach 42 mu" in get_text(cards["long-lance"])


def test_the_bars_of_a_game_share_a_scale():
    cards = render_cards("fullthrust", DART)

    def get_last_bar_width(card_id):
        markup = cards[card_id].find("svg").text
        return float(markup.rpartition(' width="')[2].partition('"')[0])

    assert get_last_bar_width("long-lance") / get_last_bar_width("dart") == 96 / 24


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_calculator_link_gives_an_answer_for_its_missile(game_id):
    for card_id, card in render_cards(game_id).items():
        for link in card.findall("p[@class='card-links']/a"):
            url = urlsplit(link.get("href"))
            inputs = dict(parse_qsl(url.query))
            assert calculate(RULES, url.path.split("/")[2], inputs).result.headline
            if not card_id.startswith("ftl-"):
                assert card_id.removeprefix("cruise-").removeprefix("ballistic-") in inputs.values()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_salvo_of_the_example_links_to_its_card(game_id):
    driver, names_by_anchor = FightDriver(RULES[game_id]), {}
    for command in driver.loaded.definition.example:
        driver.run_command(*command[:3])
        for salvo in driver.loaded.fight.salvos.values():
            body = driver.send_request("act", action=SHEET_ACTION, piece=salvo.id)["panel"]["body"]
            [anchor] = re.findall(f'{game_id}/cards/#([^"]+)', body)
            names_by_anchor[anchor] = salvo.name
    headings = [card.find(".//h2") for card in render_cards(game_id).values()]
    titles_by_anchor = {heading.get("id"): heading.text for heading in headings}
    assert names_by_anchor
    for anchor, name in names_by_anchor.items():
        # Phase World names a volley by its warhead, and a card by its class.
        assert titles_by_anchor[anchor] in name or game_id == "phaseworld"
