"""Calculator requests under house rules, and the rules that their links carry."""

import json
import re
from functools import partial
from html import unescape
from random import Random
from urllib.parse import parse_qsl

import pytest

from calc import registry
from calc.house_rules.url_token import decode_token
from tests.calc.worker.house_rules.messages import DART, GAME, create_file_text, send_message
from tests.support import CASES, GAME_ID_BY_CALCULATOR, RULES

CALCULATOR_ID = "heavy-missile-salvo"
VERSION_1_TOKEN = (
    "1eNqLrlbKzSwuzsxJLVayqlZKSSwqAdHJ-QWVSlYgqdSizOT8opRUJR2YQqC"
    "4C0iZDlB1bmI6iG_kYqZtqFRbW6tTXRsLALBsG6wz"
)


def test_a_message_is_answered_under_the_house_rules_that_it_brings():
    assert ">Dart<" in send_message(id="heavy-missile-salvo", house=create_file_text(DART))["form"]
    assert ">Dart<" not in send_message(id="heavy-missile-salvo")["form"]


def test_house_rules_that_cannot_be_read_leave_the_printed_game_and_a_warning():
    response = send_message(id="heavy-missile-salvo", house="{")
    assert response["state"] == "current"
    assert "cut short" in response["house_fault"]


def create_link(house, **inputs):
    return dict(send_message(id=CALCULATOR_ID, inputs=list(inputs.items()), house=house)["inputs"])


def open_link(link, house="", calculator=CALCULATOR_ID, game=GAME):
    fields = {"inputs": list(link.items()), "link": link.get("house", ""), "arriving": True}
    return send_message(id=calculator, game=game, house=house, **fields)


def get_linked_rows(link):
    return json.loads(decode_token(link["house"], GAME))["rows"] if "house" in link else {}


def test_a_link_carries_only_the_rules_that_its_answer_used():
    rows = {
        "missiles": DART["missiles"] | {"standard": {"endurance": "9"}},
        "defences": {"beams": {"kills": "2"}, "flak": {"copy": "pds"}},
    }
    house = create_file_text(rows)
    assert get_linked_rows(create_link(house, missile="dart")) == DART
    assert get_linked_rows(create_link(house, missile="standard")) == {}
    assert get_linked_rows(create_link(house, flak="2")) == {"defences": {"flak": {"copy": "pds"}}}
    assert open_link(create_link(house, missile="dart"))["remarks"] == ""


def test_a_link_of_version_1_still_opens():
    link = {"missile": "dart", "count": "3", "pds": "0", "hull": "99", "house": VERSION_1_TOKEN}
    assert ">24<" in open_link(link)["headline"] + open_link(link)["body"]


def test_a_link_truncated_at_any_length_gives_no_answer():
    for length in range(1, len(VERSION_1_TOKEN)):
        for token in (
            VERSION_1_TOKEN[:length],
            VERSION_1_TOKEN[: min(length, len(VERSION_1_TOKEN) - 3)] + "z",
        ):
            response = open_link({"house": token})
            assert (response["state"], response["headline"]) == ("invalid", ""), token
            assert "cut short or damaged" in response["form"]


def test_a_link_that_gives_my_own_answer_becomes_my_own():
    house = create_file_text({"missiles": DART["missiles"] | {"arrow": {"copy": "standard"}}})
    response = open_link(create_link(house, missile="dart"), house)
    assert "link" not in response
    assert ">arrow<" in response["form"]


def test_the_printed_reading_can_be_chosen_against_a_house_reading():
    variant = registry.get_variants(RULES[GAME])["fighter-dice"]
    inputs = {"fighters": "3", "fighter-dice": variant.default}
    link = create_link(create_file_text({}, **{"fighter-dice": "group"}), **inputs)
    assert link["fighter-dice"] == variant.default


def test_a_next_step_carries_what_its_own_answer_needs():
    house = create_file_text(
        {"missiles": {"standard": {"damage": "3D6"}, "long-lance": {"damage": "2D6"}}}
    )
    response = send_message(id="heavy-missile-planner", house=house, thorough=True)
    links = [dict(parse_qsl(unescape(q))) for q in re.findall(r'/\?([^"]+)"', response["body"])]
    assert len(links) > 2
    for link in links:
        missile = link.get("missile", "standard")
        assert [*get_linked_rows(link).get("missiles", ())] == (
            [] if missile == "misericorde" else [missile]
        )


def generate_rules(game, random):
    rows = {}
    for name, table in game["tables"].items():
        for key in random.sample(list(table["rows"]), min(3, len(table["rows"]))):
            integer_cells = [
                (c, text) for c, text in [*table["rows"][key].items()][1:] if text.isdigit()
            ]
            cells = {
                column: str(int(text) + 1)
                for column, text in integer_cells
                if random.random() < 0.6
            }
            if random.random() < 0.3:
                copy = str(int(key) + 1) if key.isdigit() else f"own {key}"
                key, cells = copy, cells | {"copy": key}
            rows.setdefault(name, {})[key] = cells
    return json.dumps({"salvo": "house-rules", "version": 1, "game": game["id"], "rows": rows})


@pytest.mark.parametrize(
    "calculator", [name for name in GAME_ID_BY_CALCULATOR if GAME_ID_BY_CALCULATOR[name] != "dice"]
)
def test_whoever_opens_a_link_gets_the_senders_figures(calculator):
    game = RULES[GAME_ID_BY_CALCULATOR[calculator]]
    send_for_game = partial(send_message, game=game["id"])
    cases = [case.inputs for case in CASES if case.calculator == calculator]
    random = Random(calculator)
    for inputs in [{}, *random.sample(cases, min(3, len(cases)))]:
        sender_response = send_for_game(
            id=calculator, inputs=list(inputs.items()), house=generate_rules(game, random)
        )
        recipient_response = open_link(
            dict(sender_response["inputs"]), calculator=calculator, game=game["id"]
        )
        assert recipient_response["state"] == sender_response["state"], inputs
        figures = [
            re.findall(r"<output.*?</output>|<td.*?</td>", r["headline"] + r["body"])
            for r in (sender_response, recipient_response)
        ]
        assert figures[0] == figures[1], inputs
