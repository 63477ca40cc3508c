"""Dice, rows, comparisons and shared inputs, by touch and by keyboard."""

import re

import pypdfium2
from playwright.sync_api import expect

from tests.browser.page_actions import follow_link, get_output, wait_until_live
from tests.harness.form import fill_form, get_control
from tests.harness.slow import run_in_worker

SALVO_PATH = "calculators/heavy-missile-salvo/"
# Each request evaluates at most one case, and takes at least 200 ms.
SINGLE_CASE_BATCH_SCRIPT = """addEventListener("message", ({ data }) => {
    data.request = JSON.stringify({ ...JSON.parse(data.request), batch_seconds: 0 });
    for (const end = performance.now() + 200; performance.now() < end; );
});"""


def click_button(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_a_roll_is_an_action_that_its_link_replays_and_an_edit_clears(page):
    page.goto("calculators/dice/?roll=40D100")
    click_button(page, "Roll")
    expect(page).to_have_url(re.compile(r"seed=\d"))
    faces, link = page.locator(".throws .faces").inner_text(), page.url
    click_button(page, "Roll")
    expect(page.locator(".throws .faces")).not_to_have_text(faces)
    fill_form(page, {"roll": "2D6"})
    expect(get_output(page, "mean")).to_have_text("7")
    expect(page).not_to_have_url(re.compile("seed|resolve"))
    page.goto(link)
    expect(page.locator(".throws .faces")).to_have_text(faces)


def test_dice_are_tapped_or_typed_in_the_order_of_play(page):
    page.goto(f"{SALVO_PATH}?count=2&pds=2&hull=6&armour=6")
    click_button(page, "Type my dice")
    expect(page.locator(".headline")).to_contain_text("PDS at missile 1")
    click_button(page, "1")
    expect(page.locator(".prompt")).to_contain_text("PDS at missile 2")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    click_button(page, "4")
    click_button(page, "Total")
    expect(get_control(page, "rolled")).to_have_value("1 4 =")
    page.keyboard.type("12")
    expect(get_output(page, "damage")).to_have_text("12")
    expect(get_output(page, "kill")).to_have_text("yes")
    expect(get_control(page, "rolled")).to_have_attribute("inputmode", "decimal")
    get_control(page, "rolled").clear()
    page.keyboard.type("1.4 3,2", delay=30)
    expect(get_output(page, "damage")).to_have_text("5")


def test_rows_are_added_moved_and_removed_and_live_in_the_link(page):
    page.goto(f"{SALVO_PATH}?missile=long-lance&count=1&pds=0&scatterguns=1")
    click_button(page, "Add a missile type")
    fill_form(page, {"missile-2": "misericorde", "count-2": "1"})
    expect(get_output(page, "mean_damage")).to_have_text("10.5")
    page.get_by_role("button", name="Move missile type 2 up").press("Enter")
    expect(get_output(page, "mean_damage")).to_have_text("3.5")
    expect(page.get_by_role("button", name="Move missile type 1 down")).to_be_focused()
    expect(page).to_have_url(re.compile("missile-2=long-lance"))
    page.reload()
    expect(get_control(page, "missile-2")).to_have_value("long-lance")
    click_button(page, "Remove missile type 1")
    expect(get_control(page, "missile")).to_have_value("long-lance")
    expect(get_control(page, "missile-2")).to_have_count(0)


def test_an_edit_before_the_worker_loads_keeps_the_links_rows(page):
    pending_routes = []
    page.route("**/runtime/worker*", lambda route: pending_routes.append(route))
    page.goto(
        f"{SALVO_PATH}?count=1&pds=0&missile-2=long-lance&count-2=2", wait_until="domcontentloaded"
    )
    fill_form(page, {"count": "2"})
    pending_routes[0].continue_()
    expect(get_output(page, "mean_damage")).to_have_text("21")


def test_a_comparison_row_opens_that_case_and_back_returns(page):
    page.goto(f"{SALVO_PATH}?count=1&pds=0")
    wait_until_live(page)
    page.get_by_text("Compare", exact=True).click()
    fill_form(page, {"compare": "count"})
    fill_form(page, {"compare-from": "1", "compare-to": "3"})
    expect(page.locator(".body tbody tr")).to_have_count(3)
    expect(page.get_by_role("img", name="the chance of at least each total")).to_be_visible()
    page.locator(".body").get_by_role("link", name="3", exact=True).click()
    expect(get_output(page, "mean_damage")).to_have_text("21")
    expect(get_control(page, "count")).to_have_value("3")
    page.go_back()
    expect(page.locator(".body tbody tr")).to_have_count(3)


def test_a_slow_comparison_fills_in_and_an_edit_cancels_the_rest(page, host):
    run_in_worker(host, SINGLE_CASE_BATCH_SCRIPT)
    page.goto(f"{SALVO_PATH}?pds=0&compare=count&compare-from=1&compare-to=40")
    rows = page.locator(".body tbody tr")
    expect(rows.first).to_contain_text("7")
    expect(rows.last).to_contain_text("Working…")
    expect(page.locator(".status")).to_contain_text("Filling in the table")
    fill_form(page, {"compare-to": "4"})
    wait_until_live(page)
    expect(rows.locator("td:first-of-type")).to_have_text(["7", "14", "21", "28"])
    expect(page.locator(".status")).not_to_contain_text("Filling")


def test_shared_inputs_are_stored_until_reset_and_never_applied_to_a_link(page):
    page.goto(SALVO_PATH)
    fill_form(page, {"hull": "33"})
    wait_until_live(page)
    follow_link(page, "calculators/heavy-missile-planner/")
    expect(get_control(page, "hull")).to_have_value("33")
    expect(page.locator(".remarks")).to_contain_text("Hull")
    expect(page).to_have_url(re.compile("hull=33"))
    follow_link(page, f"{SALVO_PATH}?count=3")
    wait_until_live(page)
    expect(get_control(page, "hull")).to_have_value("20")
    follow_link(page, "fullthrust/attack/")
    widget = page.locator("salvo-widget").first
    expect(get_control(widget, "hull")).to_have_value("33")
    click_button(widget, "Reset")
    expect(get_control(widget, "hull")).to_have_value("20")
    follow_link(page, "calculators/heavy-missile-planner/")
    wait_until_live(page)
    expect(get_control(page, "hull")).to_have_value("20")


def test_unknown_query_parameters_are_ignored_with_a_remark(page):
    page.goto("calculators/kinetic-damage/?speed=6&ref=discord&<img>=1")
    expect(get_output(page, "damage")).to_have_text("3,000")
    expect(page.locator(".remarks")).to_have_text("Ignored in the link: “ref”, “<img>”.")


def test_a_link_from_a_rules_page_opens_at_its_calculator(page):
    page.goto("fullthrust/attack/?heavy-missile-planner.hull=9")
    planner = page.locator("[data-id=heavy-missile-planner]")
    expect(planner).to_have_attribute("data-live", "")
    expect(planner.locator(".widget-title")).to_be_in_viewport()
    expect(get_control(planner, "hull")).to_be_in_viewport()


def test_the_result_is_shown_when_replace_state_is_rate_limited(page):
    page.goto("calculators/kinetic-damage/")
    wait_until_live(page)
    page.evaluate(
        "() => { history.replaceState = () => { throw new DOMException('Throttled'); }; }"
    )
    fill_form(page, {"speed": "6"})
    expect(get_output(page, "damage")).to_have_text("3,000")
    page.wait_for_timeout(100)
    expect(page.locator(".headline")).to_have_css("text-decoration-line", "none")
    page.evaluate("delete history.replaceState")
    expect(page).to_have_url(re.compile("speed=6"))


def test_an_internal_error_affects_only_its_request(page):
    page.goto("calculators/dice/")
    wait_until_live(page)
    widget = page.locator("salvo-widget")
    widget.evaluate("widget => (widget.dataset.id = 'missing')")
    fill_form(page, {"roll": "1D6"})
    expect(page.locator(".status")).to_contain_text("failed on these inputs")
    widget.evaluate("widget => (widget.dataset.id = 'dice')")
    fill_form(page, {"roll": "2D6"})
    expect(get_output(page, "mean")).to_have_text("7")


def test_a_changed_input_is_printed_though_its_group_is_closed(page):
    page.goto(f"{SALVO_PATH}?k-guns=37")
    wait_until_live(page)
    page.get_by_text("More options").click()
    expect(get_control(page, "k-guns")).to_be_hidden()
    text = pypdfium2.PdfDocument(page.pdf())[0].get_textpage().get_text_range()
    assert re.search(r"Class-1 K-guns\s+37", text)
