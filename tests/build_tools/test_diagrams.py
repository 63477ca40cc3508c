"""Diagrams are drawn from the tables, for any valid table values."""

import re
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from build_tools.data.library import read_games
from build_tools.diagrams import load_diagrams
from build_tools.pages.blocks import Blocks
from build_tools.pages.page import Page
from calc import InputError, registry
from calc.house_rules.apply import apply_strictly
from calc.house_rules.serialization import HouseRules
from calc.rules.rule_set import RuleSet
from calc.rules.tables import get_cell_settings
from calc.text.errors import ValidationError
from tests.support import RULES, ReadTrackingTables, replace_in_file

DIAGRAMS = [(game, name) for game in RULES for name in load_diagrams(game)]
MAX_EDIT_COUNT = 60

# A cell and its new text; then what the drawing says with the article's figure, and with the new.
CHANGES = {
    ("tne", "flight"): ("launch-figures.short-range-burn.value", "1", "2 phases", "5 phases"),
    ("tne", "speed-by-range"): (
        "launch-figures.short-range-share.value",
        "1/4",
        "4 bands",
        "4 or more",
    ),
    ("tne", "defence"): ("time-to-impact.2.phases", "7", "| 2 | 5 |", "| 2 | 7 |"),
    ("tne", "bursts"): ("nuclear-damage.10kt.xray", "30000", "= 106", "= 200"),
    ("magazines", "turret-flow"): ("ss3-figures.ss3-stored.value", "20", "holds 21", "holds 29"),
    ("magazines", "turns-of-fire"): (
        "book2-figures.book2-ready.value",
        "5",
        "27 missiles",
        "30 missiles",
    ),
    ("carwars", "interception"): ("shoot-down.burnout.penalty", "-7", "-8", "-7"),
    ("carwars", "decoys"): ("ballistic-figures.decoy-roll.value", "1D10", "16.7%", "| 10% |"),
    ("carwars", "blast-rings"): ("he-rings.standard-impact.inner-dice", "11", "10D", "11D"),
    ("carwars", "area-warheads"): ("area-warheads.heavy-fuel-air.stun", "60", "to 50″", "to 60″"),
    ("phaseworld", "ranges"): ("performance.long.air", "3500", "3,400", "3,500"),
    ("phaseworld", "ftl-fuel"): ("ftl-figures.ftl-fuel.value", "60", "50 turns", "60 turns"),
    ("phaseworld", "ftl-facings"): ("ftl-facing.conventional.side", "1/3", "1/4", "1/3"),
    ("fullthrust", "reach"): ("missiles.long-lance.endurance", "4", "96 mu", "78 mu"),
    ("fullthrust", "defence-dice"): ("defences.pds.kills", "3", "4+", "3+"),
    ("fullthrust", "armour-split"): (
        "figures.armour-share.value",
        "1/3",
        "4 | Armour",
        "3 | Armour",
    ),
}


def apply_cells(game, table, row, cells):
    return apply_strictly(RULES[game], HouseRules(game, {table: {row: cells}}, {}), registry).game


def extract_labels(diagram):
    svg = fromstring(diagram.canvas.render_svg(""))
    return " | ".join(part.text for part in svg if part.text)


@pytest.mark.parametrize(("game", "name"), DIAGRAMS)
def test_changing_a_cell_changes_the_diagram_that_uses_it(game, name):
    cell_path, text, before, after = CHANGES[game, name]
    table, row, column = cell_path.split(".")
    draw = load_diagrams(game)[name]
    printed, edited = (
        draw(RuleSet(RULES[game])),
        draw(RuleSet(apply_cells(game, table, row, {column: text}))),
    )
    assert (before in extract_labels(printed), after in extract_labels(printed)) == (True, False)
    assert (before in extract_labels(edited), after in extract_labels(edited)) == (False, True)
    assert printed.description != edited.description


def generate_extreme_edits(game, tables):
    for name in sorted(tables):
        table = RULES[game]["tables"][name]
        for row in table["rows"]:
            yield name, "900" if table.get("numbered") else "mine", {"copy": row}
            for column in ["value"] if "limits" in table else list(table["columns"])[1:]:
                spec = get_cell_settings(table, row, column)
                texts = (spec.get("least", "0"), spec.get("most", "1"), "1/3", "n/a", "not stated")
                for text in (*texts, *spec.get("options", ())):
                    yield name, row, {column: text}


@pytest.mark.parametrize(("game", "name"), DIAGRAMS)
def test_a_diagram_survives_any_edit_that_the_checks_accept(game, name):
    draw, tables = load_diagrams(game)[name], ReadTrackingTables(RULES[game]["tables"])
    draw(RuleSet(RULES[game] | {"tables": tables}))
    edits, drawn_count = list(generate_extreme_edits(game, tables.read_names)), 0
    for change in Random(name).sample(edits, min(len(edits), MAX_EDIT_COUNT)):
        try:
            svg = draw(RuleSet(apply_cells(game, *change))).canvas.render_svg("")
        except InputError, ValidationError:
            continue
        drawn_count += 1
        root = fromstring(svg)
        _, _, width, height = map(float, root.get("viewBox").split())
        for label in root.iterfind("{*}text"):
            assert 0 <= float(label.get("x")) <= width, (change, label.text)
            assert 0 <= float(label.get("y")) <= height, (change, label.text)
        assert not re.search(r'\b(nan|inf|None)\b|(width|height| r)="-', svg), change
    assert drawn_count >= 3


def test_the_blast_rings_skip_a_row_that_is_given_an_area_warhead():
    game = apply_cells("carwars", "he-rings", "standard-impact", {"load": "napalm"})
    assert "40D" in extract_labels(load_diagrams("carwars")["blast-rings"](RuleSet(game)))


def render_diagram(project, game, name):
    [files] = read_games(project, set(RULES) - {game}, [])
    page = Page(f"{game}/index.md")
    return page.expand_blocks(Blocks(files, {}).render_diagram(page, name))


def test_a_label_stays_text_in_a_diagram(project):
    replace_in_file(
        project / "tables/fullthrust/missiles.yaml", "[Long Lance,", '["<b>Lance & co",'
    )
    html = render_diagram(project, "fullthrust", "reach")
    assert "<b>" not in html
    assert ">&lt;b&gt;Lance &amp; co</text>" in html


def test_a_diagram_whose_example_cannot_happen_says_why(project):
    replace_in_file(project / "tables/tne/ke.yaml", "[8, 35000, 12]", "[8, 35000, 1]")
    html = render_diagram(project, "tne", "flight")
    assert "<svg" not in html
    assert "needs more than the target" in html
