"""An edition's settings, house rules, forces, tables and pages, as rendered and as diagnosed."""

import re

import pytest

from build_tools.data.library import load_rules
from build_tools.editions.scaffold import copy_installed_file
from calc import calculate
from tests.build_tools.editions.rendering import (
    extract_text,
    list_diagnostics,
    render_game,
    render_page_text,
)
from tests.harness.editions import FORCE, NEW_TABLE, create_house_rules, write_file
from tests.support import replace_in_file


def create_missile_rules(row, **cells):
    return create_house_rules("fullthrust", {"missiles": {row: cells}})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("salvo.yaml", "title: A\ntitel: B", "2: unknown setting “titel”. Use: title, without"),
        ("salvo.yaml", "title: [A]", "but must be one line of 1 to 80 characters"),
        ("salvo.yaml", "without: [chess]", "no game “chess”. The games are: carwars, dice"),
        ("salvo.yaml", "version: 99.0.0", "Install 99.0.0 or later"),
        ("salvo.yaml", "version: new", "version is “new”, but must be a Salvo version"),
        ("salvo.yaml", "title: A: B", "not valid YAML"),
        ("salvo.yaml", "Our rules", "write one setting on each line"),
        ("house-rules/a.json", '{"salvo": ', "cut short"),
        ("house-rules/a.json", FORCE, "not a house rules file"),
        ("house-rules/a.json", create_house_rules("chess"), "There is no game “chess”"),
        ("house-rules/a.JSON", create_missile_rules("emp", endurance="0"), "from 1 to 50"),
        ("house-rules/a.json", create_missile_rules("dart", endurance="2"), "no such row"),
        ("forces/a.json", FORCE, "Club fleet, unit 1 (“Saif”)"),
        ("forces/a.json", FORCE | {"game": "chess"}, "“chess” is not one of"),
        ("forces/a.json", "[", "cut short"),
        ("docs/a.md", "# A\n\n[b](b.md)", "broken link to /b/"),
        ("docs/fullthrust/errata.md", "# Mine", "Salvo has another page at /fullthrust/errata/"),
    ],
)
def test_an_invalid_file_is_reported_by_name_and_cause(edition, name, content, message):
    write_file(edition, name, content)
    [diagnostic] = list_diagnostics(edition, "fullthrust")
    assert diagnostic.startswith(f"{name}:")
    assert message in diagnostic


def test_two_files_for_one_game_combine_unless_they_set_the_same_cell(edition):
    write_file(edition, "house-rules/a.json", create_missile_rules("standard", endurance="4"))
    write_file(edition, "house-rules/b.json", create_missile_rules("standard", damage="4D6"))
    row = load_rules(project=edition)["fullthrust"]["tables"]["missiles"]["rows"]["standard"]
    assert (row["endurance"], row["damage"]) == ("4", "4D6")
    write_file(edition, "house-rules/b.json", create_missile_rules("standard", endurance="5"))
    [diagnostic] = list_diagnostics(edition, "fullthrust")
    assert re.match(r"house-rules/b.json:1: .*endurance.*house-rules/a.json sets", diagnostic)


def test_a_file_that_the_build_ignores_gets_a_warning(edition):
    names = ["house-rules/a.json.txt", "docs/assets/js/site.js", "tables/tne/a.yml"]
    for name in names:
        write_file(edition, name, "")
    assert [warning.file for warning in render_game(edition, "dice").warnings] == names


def test_a_sentence_gives_the_house_rule_and_the_printed_value(edition):
    rows = {"launch-figures": {"minimum-range": {"value": "300"}}}
    write_file(edition, "house-rules/a.json", create_house_rules("tne", rows))
    assert "300 (house rule; printed: 250) km" in render_page_text(edition, "tne/launch.md")


def test_a_diagram_and_an_example_each_get_one_notice(edition):
    rows = {"figures": {"armour-share": {"value": "1/4"}}}
    write_file(edition, "house-rules/a.json", create_house_rules("fullthrust", rows))
    pages = render_game(edition, "fullthrust").pages
    example = extract_text(pages["fullthrust/example.md"].html)
    # Hits of 7 and 5. A quarter of each, rounded up, is 2 and 2; the other 8 go on the hull.
    assert "left with 2 armour and 16 hull boxes" in example
    assert example.count("House rule of this edition.") == 1
    assert "1/4 (printed: 1/2)" in example
    before_diagram = pages["fullthrust/attack.md"].html.partition('id="diagram-armour-split"')[0]
    assert extract_text(before_diagram + ">").endswith("1/4 (printed: 1/2).")


def test_a_reading_applies_by_default_and_is_shown_at_its_ruling(edition):
    rules = create_house_rules("fullthrust", readings={"fighter-dice": "group"})
    write_file(edition, "house-rules/a.json", rules)
    answer = calculate(load_rules(project=edition), "heavy-missile-salvo", {"fighters": 6})
    assert answer.inputs["fighter-dice"] == "group"
    assert "House rule of this edition" in [step.source for step in answer.steps]
    errata = render_page_text(edition, "fullthrust/errata.md")
    assert "overrides this ruling. Fighters roll: One die a group" in errata


def test_a_name_from_a_house_rules_file_stays_text(edition):
    name = "<b>*A*</b> {{ 6*7 }}"
    write_file(edition, "house-rules/a.json", create_missile_rules("emp", missile=name))
    page = '# A\n\nNamed {{ cell("missiles", "emp", "missile") }}\n\n{{ excerpt("missiles") }}\n'
    write_file(edition, "docs/fullthrust/own.md", page)
    text = render_page_text(edition, "fullthrust/own.md")
    assert f"Named {name} (house rule" in text
    assert f"{name} house rule; printed: EMP" in text


def test_a_page_whose_text_cannot_use_the_house_rules_uses_the_printed_values(edition):
    write_file(edition, "house-rules/a.json", create_missile_rules("standard", damage="n/a"))
    page = '# A\n\nMean {{ cell_num("missiles", "standard", "damage") }}.\n'
    write_file(edition, "docs/fullthrust/own.md", page)
    rendered = render_game(edition, "fullthrust")
    text = extract_text(rendered.pages["fullthrust/own.md"].html)
    assert re.search("As printed. .* Mean 2.", text)
    assert "docs/fullthrust/own.md" in [warning.file for warning in rendered.warnings]


def test_a_table_that_no_page_shows_gets_a_page_that_does_not_credit_the_article(edition):
    write_file(edition, "tables/fullthrust/club-prices.yaml", NEW_TABLE)
    text = render_page_text(edition, "fullthrust/other-tables.md")
    assert re.search("Decoy 777 Source: the club's price list.*this edition's own", text)
    assert "Restated from" not in text


def test_an_old_copy_of_a_table_inherits_the_columns_and_figures_that_it_lacks(edition):
    path = copy_installed_file(edition, "tables/fullthrust/missiles.yaml")
    text = re.sub(r"  damage: .*\n", "", path.read_text("utf-8"))
    path.write_text(re.sub(r", (\dD6|n/a)\]", "]", text).replace("Lance, 5", "Lance, 6"), "utf-8")
    path = copy_installed_file(edition, "tables/fullthrust/figures.yaml")
    path.write_text(re.sub(r"  move-cost: .*\n", "", path.read_text("utf-8")), "utf-8")
    game = load_rules("fullthrust", project=edition)["fullthrust"]
    assert game["tables"]["missiles"]["rows"]["long-lance"]["damage"] == "1D6"
    assert game["tables"]["figures"]["rows"]["move-cost"]["value"] == "1"
    assert game["edition"]["cells"] == {"missiles": {"long-lance": {"endurance": "5"}}}


def test_an_old_copy_of_a_page_need_not_have_every_table_calculator_and_heading(edition):
    write_file(edition, "docs/fullthrust/attack.md", '# Attack\n\n{{ table("missiles") }}\n')
    rendered = render_game(edition, "fullthrust")
    assert 'id="table-defences"' in rendered.pages["fullthrust/other-tables.md"].html
    assert "calculators/heavy-missile-salvo.md" in rendered.pages
    assert "broken link to /fullthrust/attack/#emp" in [item.message for item in rendered.warnings]


def test_a_rule_for_a_borrowed_table_reaches_the_borrower(edition):
    path = copy_installed_file(edition, "tables/magazines/lances-mounts.yaml")
    printed_rows = load_rules("tne")["tne"]["tables"]["lances-mounts"]["rows"]
    key, row = next(iter(printed_rows.items()))
    column, label = next(iter(row.items()))
    replace_in_file(path, f"[{label},", "[Club mount,")
    game = load_rules("tne", project=edition)["tne"]
    assert game["edition"]["cells"] == {"lances-mounts": {key: {column: label}}}
