"""What house rules change on a prebuilt page, and the pages that a link's steps lead to."""

import re

import pytest

from build_tools.pages.marks import Marks
from calc import calculate, with_house_rules
from calc.worker.house_rules.annotations import AS_PRINTED_NOTICE
from tests.calc.worker.house_rules.messages import DART, create_file_text, send_message
from tests.calc.worker.house_rules.test_calculation import create_link, open_link
from tests.support import RULES

LOW_CELL = create_file_text({"kinetic-damage": {"8": {"KE(HE)": "4600"}}}, "tne")
RULED_CELLS = [
    (game_id, ruling_id, cell)
    for game_id, game in RULES.items()
    for ruling_id, ruling in game["rulings"].items()
    for cell in ruling["cells"]
    if game["tables"][cell["table"]]["rows"][cell["row"]][cell["column"]].isdigit()
]


def test_a_ruling_names_the_house_rule_that_overrides_it():
    rulings = send_message(to="house_marks", game="tne", house=LOW_CELL)["rulings"]
    assert list(rulings) == ["t1"]
    assert "this ruling is overridden" in rulings["t1"]
    assert "KE(HE) 1-4600 (printed: 1-4300)" in rulings["t1"]


@pytest.mark.parametrize(("game_id", "ruling_id", "cell"), RULED_CELLS)
def test_every_ruling_on_a_number_can_be_overridden(game_id, ruling_id, cell):
    printed = RULES[game_id]["tables"][cell["table"]]["rows"][cell["row"]][cell["column"]]
    rows = {cell["table"]: {cell["row"]: {cell["column"]: str(int(printed) + 1)}}}
    response = send_message(to="house_marks", game=game_id, house=create_file_text(rows, game_id))
    assert "overridden" in response["rulings"][ruling_id.lower()]


@pytest.mark.parametrize("reading", ["printed", "corrected"])
def test_the_working_says_that_a_ruling_is_overridden(reading):
    inputs = {"missile": "KE(HE)", "speed": 8, "ke-he-cell": reading}
    steps = calculate(with_house_rules(RULES, LOW_CELL), "kinetic-damage", inputs).steps
    assert [s.text for s in steps if s.source == "Ruling T1"] == ["Overridden by a house rule"]


def test_a_page_whose_statement_reads_tables_has_one_mark():
    marks = Marks({"tables": {}})
    figure = marks.add_mark("3", [("figures", "cap", "value")])
    text = marks.merge_marks(f"# Title\nAt most {figure}.", [("missiles", "emp", "damage")])
    (number,) = re.findall('data-read="([0-9]+)"', text)
    assert text.endswith("At most 3.")
    assert marks.entries[int(number)] == (
        "",
        (("figures", "cap", "value"), ("missiles", "emp", "damage")),
    )


def test_the_steps_of_a_link_lead_to_a_table_with_its_rules():
    link = create_link(create_file_text(DART), missile="dart")
    own_rules = create_file_text({"missiles": {"standard": {"damage": "4D6"}}})
    assert f'href="rules/?house={link["house"]}#table-missiles-dart' in open_link(link)["body"]
    tables = [("missiles", ("missile", "damage"), True)]
    response = send_message(to="house_marks", house=own_rules, link=link["house"], tables=tables)
    assert response["tables"][0]["changed_cells"] == []
    ((_, row_html),) = response["tables"][0]["added_rows"]
    assert 'id="table-missiles-dart"' in row_html
    assert "a link's house rules" in response["link_notice"]


def test_a_page_reports_a_truncated_link():
    response = send_message(to="house_marks", link="1eNqLrlbKzSwu")
    assert "cut short" in response["warning"]
    assert not response["link_notice"]


def test_a_cell_in_a_sentence_is_replaced_and_a_derived_figure_gets_a_notice():
    house = create_file_text({"warhead-figures": {"beam-air": {"value": "10"}}}, "phaseworld")
    unit, value = (("warhead-figures", "beam-air", column) for column in ("unit", "value"))
    figures = [("4", [value]), ("4 miles (6.4 km)", [unit, value]), ("8", [value]), ("", [value])]
    response = send_message(to="house_marks", game="phaseworld", house=house, figures=figures)
    cell, with_metric, derived, block = response["figures"]
    assert (cell["current_text"], cell["remark"]) == ("10", "printed: 4")
    assert with_metric["current_text"].startswith("10 miles (16")
    assert derived == block == {"notice": AS_PRINTED_NOTICE}
