import pytest
from playwright.sync_api import expect

from build_tools.diagrams import load_diagrams
from build_tools.paths import PROJECT
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import follow_link, get_output, wait_until_live
from tests.harness.form import fill_form
from tests.harness.host import measure_gzipped_size
from tests.support import RULES

AXE_SOURCE = (PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
FIND_AXE_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)"""
IS_UNCOVERED = """(cell) => {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    return [[left + 3, top + 3], [right - 3, bottom - 3]]
        .every((corner) => cell.contains(document.elementFromPoint(...corner)));
}"""
FIND_ILLEGIBLE_LABELS = """() => {
    const main = document.querySelector("main");
    const pages = [...document.querySelectorAll("template")];
    main.replaceChildren(...pages.flatMap((page) => [...page.content.querySelectorAll("figure")]));
    const illegibleLabels = [...main.querySelectorAll("svg")].flatMap((svg) => {
        const frame = svg.getBoundingClientRect();
        const texts = [...svg.querySelectorAll("text")];
        const boxes = texts.map((text) => text.getBoundingClientRect());
        const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right
            && a.top < b.bottom - 2 && b.top < a.bottom - 2;
        return texts.filter((_, index) => {
            const box = boxes[index];
            const isOutside = box.left < frame.left - 2 || box.right > frame.right + 2
                || box.top < frame.top - 2 || box.bottom > frame.bottom + 2;
            return isOutside || box.height < 12 || boxes.some((other) => overlap(box, other));
        }).map((text) => text.textContent);
    });
    return { diagramCount: main.children.length, illegibleLabels };
}"""
SINGLE_FILE = "downloads/salvo-offline.html"
SHARD_COUNT = 4  # lets the test processes divide the pages


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1300)])
@pytest.mark.parametrize("shard", range(SHARD_COUNT))
def test_no_page_fails_axe_or_has_a_layout_error(page, site, shard, scheme, width):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 740})
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
    page.add_init_script(AXE_SOURCE)
    urls_by_error = {}
    for path in sorted(site.rglob("index.html"))[shard::SHARD_COUNT]:
        page.goto(path.relative_to(site).as_posix())
        errors = page.evaluate(FIND_AXE_VIOLATIONS)
        errors += find_layout_errors(page, touch=width == 360)
        urls_by_error |= dict.fromkeys(errors, page.url)
    assert urls_by_error == {}


@pytest.mark.parametrize(
    ("css", "expected_error"),
    [
        (".scroll { background: none !important }", "has no scroll shadow"),
        ("th { position: static !important }", "has no sticky first column"),
        ("td { max-width: 2em }", "overlaps"),
        ("td { max-width: 2em; overflow: hidden }", "is clipped by its td"),
        (".source a { line-height: 1 !important }", "Change is only"),
    ],
)
def test_the_layout_check_finds_each_kind_of_error(page, css, expected_error):
    page.goto("tne/nuclear/")
    page.add_style_tag(content=css)
    assert any(expected_error in error for error in find_layout_errors(page))


@pytest.mark.parametrize("start", ["calculators/dice/", "tne/nuclear/", SINGLE_FILE])
def test_a_link_to_a_cell_shows_it_with_its_headings(page, start):
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto(start, wait_until="networkidle")
    cell = "table-nuclear-damage-100kt--contact"
    if start == SINGLE_FILE:
        page.goto(f"{start}#tne/nuclear/#{cell}")
    else:
        follow_link(page, f"tne/nuclear/#{cell}", expect_navigation=start != "tne/nuclear/")
    expect(page.locator(f"#{cell}.targeted")).to_have_text("50,000,000")
    page.wait_for_timeout(400)  # Material may still scroll
    table = page.locator("#table-nuclear-damage")
    for heading in ("100kt", "Contact dose"):
        assert table.locator("th", has_text=heading).evaluate(IS_UNCOVERED), heading
    assert page.locator(f"#{cell}").evaluate(IS_UNCOVERED)
    expect(table.locator(".scroll.scrolled")).to_be_attached()


def test_live_answers_and_messages_pass_axe(page):
    page.add_init_script(AXE_SOURCE)
    for query, state in (("count=6&resolve=roll", "current"), ("count=many", "invalid")):
        page.goto(f"calculators/heavy-missile-salvo/?{query}")
        expect(page.locator("salvo-widget")).to_have_attribute("data-state", state)
        assert page.evaluate(FIND_AXE_VIOLATIONS) == []


def test_a_whole_attack_fits_one_phone_screen(page):
    page.goto("calculators/tne-attack/")
    expect(page.locator(".values.rest")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Target G")).to_have_attribute("inputmode", "numeric")
    expect(page.get_by_label("Closing speed")).to_have_attribute("inputmode", "decimal")


def test_the_result_stays_visible_during_keyboard_input(page):
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto("calculators/heavy-missile-salvo/?count=1&pds=0")
    wait_until_live(page)
    page.get_by_label("At least").focus()
    to_more_options, to_fighters = ["Tab"] * 4, ["Tab"] * 3
    for key in (*to_more_options, "Enter", *to_fighters, "6"):
        page.keyboard.press(key)
    expect(get_output(page, "stop_chance")).to_have_text("91.2%")
    expect(get_output(page, "mean_damage")).to_be_in_viewport(ratio=1)


def test_the_layout_does_not_shift_when_the_worker_loads(page):
    page.goto("tne/kinetic/", wait_until="networkidle")
    read_offsets = """[...document.querySelectorAll("article :is(p, input, output, li)")]
        .map((element) => element.getBoundingClientRect().top)"""
    page.get_by_label("Closing speed", exact=True).focus()
    expected_offsets = page.evaluate(read_offsets)
    fill_form(page, {"speed": "10 "})
    wait_until_live(page)
    assert page.evaluate(read_offsets) == expected_offsets


@pytest.mark.parametrize("fights", [0, 5])
def test_every_game_is_on_a_phones_first_screen(page, fights):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("", wait_until="networkidle")
    lines = '<a href="tne/" style="display: block; height: 44px">A fight</a>' * fights
    page.locator("salvo-fights-in-progress").evaluate(
        "(list, html) => list.innerHTML = html", lines
    )
    for game in ("New Era", "magazines", "Car Wars", "Phase World", "Full Thrust"):
        expect(page.locator("article").get_by_role("link", name=game)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", ["tne", "magazines", "carwars", "phaseworld", "fullthrust"])
def test_a_games_first_screen_has_its_task_links(page, game):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{game}/")
    for purpose in ("Learn the rules", "Design a loadout", "Run a fight"):
        expect(page.get_by_role("link", name=purpose)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("start", ["fullthrust/movement/", f"{SINGLE_FILE}#fullthrust/movement/"])
def test_a_term_links_to_its_definition_and_a_diagram_has_a_description(page, start):
    page.goto(start)
    diagram = page.get_by_role("figure").filter(has_text="Reach by turn")
    expect(diagram.get_by_role("img")).to_contain_text("96 mu")
    diagram.get_by_text("The diagram in words").click()
    expect(diagram.get_by_role("listitem").first).to_contain_text("96 mu on turn 5")
    page.get_by_role("link", name="mu", exact=True).click()
    expect(page.locator("#mu.targeted")).to_contain_text("Movement unit")
    expect(page.locator("#mu")).to_be_in_viewport(ratio=1)


def test_every_diagram_is_legible_on_a_phone(page):
    page.goto(SINGLE_FILE)
    count = sum(len(load_diagrams(game)) for game in RULES)
    assert page.evaluate(FIND_ILLEGIBLE_LABELS) == {"diagramCount": count, "illegibleLabels": []}


def test_a_rules_page_transfers_under_200_kb(page, host):
    page.goto("phaseworld/countermeasures/", wait_until="networkidle")
    assert measure_gzipped_size(host, host.requested_paths) < 200_000
