"""Glossary links, task navigation, and the abridged examples in print."""

import json
import re

import pytest

from build_tools.diagnostics import BuildError
from build_tools.pages.edition import Edition
from build_tools.pages.glossary import Term, TermLinker
from build_tools.pages.landing_page import group_by_purpose
from build_tools.pages.page import Block, Page
from build_tools.pages.worked_example import abridge_answer, get_step_name
from build_tools.paths import PROJECT
from calc import calculate
from tests.support import CALCULATORS, GAME_ID_BY_CALCULATOR, RULES, replace_in_file

TERMS = [Term(name, "") for name in ("range band or band", "M.D.C.", "mu", "bay", "missile bay")]


def list_glossary_links(page):
    TermLinker(page, TERMS).link_terms()
    return re.findall(r'href="/game/glossary/#([^"]*)">([^<]*)<', page.html)


@pytest.mark.parametrize(
    ("markdown", "links"),
    [
        ("Bands are far. One band is a range band.", [("range-band", "Bands")]),
        ("It has 45 M.D.C., and must go 18 mu.", [("mdc", "M.D.C."), ("mu", "mu")]),
        ("A missile bay is a bay.", [("missile-bay", "missile bay"), ("bay", "bay")]),
        ("## A band\n\n[a band](x.md), `band`, <i title='band'>bandit</i>, side-band", []),
    ],
)
def test_a_term_is_linked_where_the_prose_first_uses_it(markdown, links):
    assert list_glossary_links(Page("game/rules.md", markdown)) == links


def test_a_term_that_a_table_introduces_is_linked_below_it_on_screen():
    page = Page("game/rules.md")
    table = page.insert_block(
        Block('<div class="table"><table><tr><th>M.D.C.</th></tr></table></div>')
    )
    page.markdown = f"{table}\n\nMore M.D.C. here."
    assert list_glossary_links(page) == [("mdc", "M.D.C.")]
    assert page.html.index("</table>") < page.html.index("glossary/") < page.html.index("More")
    assert "glossary" not in page.print_html


def test_a_term_that_a_ruling_introduces_is_linked_there():
    page = Page("game/rules.md")
    page.markdown = (
        page.insert_block(Block('<p class="ruling">Go 6 mu, or 3 mu.</p>')) + "\n\nOne mu."
    )
    assert list_glossary_links(page) == [("mu", "mu")]
    assert "</a>, or 3 mu." in page.html


def test_every_term_is_linked_from_the_rules(site):
    glossaries = list(site.glob("*/glossary/index.html"))
    assert len(glossaries) == 5
    for glossary in glossaries:
        terms = re.findall(r'class="defined" id="([^"]+)"', glossary.read_text("utf-8"))
        pages = "".join(p.read_text("utf-8") for p in glossary.parent.parent.rglob("index.html"))
        assert terms
        assert set(terms) == set(re.findall(r'class="term" href="[^"#]*#([^"]+)"', pages))


def test_a_games_page_lists_each_of_its_calculators(site):
    for name, game in GAME_ID_BY_CALCULATOR.items():
        assert f'calculators/{name}/"' in (site / game / "index.html").read_text("utf-8")


def test_a_calculator_with_no_purpose_joins_the_first():
    purposes = group_by_purpose({"Attack": ["b"], "Design": ["c"]}, dict.fromkeys("abc"))
    assert [list(purpose.calculators) for purpose in purposes] == [["b", "a"], ["c"]]


def test_a_typo_in_a_purpose_or_a_definition_is_reported_at_its_line(project):
    about = project / "tables/fullthrust/game.yaml"
    replace_in_file(about, "[heavy-missile-fit-out]", "[fit-out]")
    replace_in_file(about, 'fig("move-cost")', 'fig("moves")')
    with pytest.raises(BuildError) as error:
        Edition(project, set(RULES) - {"fullthrust"})
    lines = about.read_text("utf-8").splitlines()
    for typo, message in (("[fit-out]", "calculator “fit-out”"), ('"moves"', "figure “moves”")):
        number = next(at for at, line in enumerate(lines, 1) if typo in line)
        assert f"game.yaml:{number}: unknown {message}" in str(error.value)


def test_a_printed_example_keeps_only_the_steps_named():
    answer = calculate(RULES, "xray-concussion", {"warhead": "10kt", "burst": "close", "tons": 200})
    brief = abridge_answer(answer, ["X-ray per area", "Soft x-ray concussion"])
    assert [step.text for step in brief.steps] == [
        "16,000 ÷ 150, rounded down = 106",
        "Close divisor 150; Close areas 9",
    ]
    assert (brief.result.headline, brief.result.details) == (answer.result.headline, ())
    assert {step.kind for step in abridge_answer(answer).steps} == {"table", "rule"}


def test_every_step_that_a_page_names_is_in_its_example():
    pages = (page for game in RULES for page in PROJECT.glob(f"docs/{game}/*.md"))
    prose = "".join(page.read_text("utf-8") for page in pages)
    teach_arguments = re.findall(r'widget\("([^"]+)", teach=(\[.*?\])', prose)
    assert teach_arguments
    for name, teach in teach_arguments:
        answer = calculate(RULES, name, CALCULATORS[name].example)
        assert set(json.loads(teach)) <= set(map(get_step_name, abridge_answer(answer).steps)), name
