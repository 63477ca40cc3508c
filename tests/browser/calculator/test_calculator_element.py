import re

import pytest
from playwright.sync_api import expect

from calc import calculate
from tests.browser.page_actions import follow_link, get_output, ignore_errors, wait_until_live
from tests.harness.form import fill_form
from tests.harness.random_inputs import generate_inputs
from tests.support import CALCULATORS, GAME_ID_BY_CALCULATOR, RULES

READ_OUTPUTS = (
    "w => Object.fromEntries([...w.querySelectorAll('output')].map(o => [o.name, o.value]))"
)
KINETIC_PATH = "calculators/kinetic-damage/"


def count_runtime_downloads(host):
    return sum("/runtime/wasm" in path for path in host.requested_paths)


def edit_and_check_outputs(widget, name):
    """Changes one input, and asserts that the outputs equal CPython's."""
    calculator, game = CALCULATORS[name], RULES[GAME_ID_BY_CALCULATOR[name]]
    default_answer = calculate(RULES, name)
    inputs = next(
        {key: text}
        for generated_inputs in generate_inputs(calculator, game, 1, 30)
        for key, text in generated_inputs.items()
        if key in default_answer.inputs and changes_result(name, {key: text}, default_answer)
    )
    fill_form(widget, inputs)
    expect(widget).to_have_attribute("data-state", "current")
    expected = {value.name: value.shown for value in calculate(RULES, name, inputs).result.values}
    assert widget.evaluate(READ_OUTPUTS) == expected
    return expected


def changes_result(name, inputs, default_answer):
    try:
        return calculate(RULES, name, inputs).result.values != default_answer.result.values
    except ValueError:
        return False


@pytest.mark.parametrize("game", RULES)
def test_every_widget_answers_on_its_page_and_beside_its_rule_with_one_worker(page, host, game):
    page.goto("")
    page.wait_for_load_state("networkidle")
    for name in (name for name in CALCULATORS if GAME_ID_BY_CALCULATOR[name] == game):
        widget = page.locator(f'salvo-widget[data-id="{name}"]')
        page.evaluate("localStorage.clear()")
        follow_link(page, f"calculators/{name}/")
        expected = edit_and_check_outputs(widget, name)
        page.evaluate("localStorage.clear()")
        page.get_by_role("link", name="the rule", exact=True).click()
        expect(widget.locator(".widget-title")).to_be_attached()
        edit_and_check_outputs(widget, name)
        page.go_back()
        expect(widget.locator(".widget-title")).to_have_count(0)
        wait_until_live(page)
        assert widget.evaluate(READ_OUTPUTS) == expected
    assert count_runtime_downloads(host) == 1


def test_a_late_response_does_not_write_to_the_next_pages_url(page):
    page.goto("calculators/dice/")
    wait_until_live(page)
    page.route("**/downloads/", lambda route: None)
    fill_form(page, {"roll": "2000D10"})
    page.locator("a[href$='/downloads/']").first.dispatch_event("click")
    expect(get_output(page, "mean")).to_have_text("11,000")
    assert page.url.endswith("/downloads/")


def test_a_rules_page_starts_python_only_when_a_widget_is_touched(page, host):
    page.goto("tne/kinetic/", wait_until="networkidle")
    expect(get_output(page, "damage")).to_have_text("4,080")
    assert not any(
        re.search("wasm|search-(index|engine)|sw.js", path) for path in host.requested_paths
    )
    fill_form(page, {"speed": "6"})
    expect(get_output(page, "damage")).to_have_text("3,000")
    expect(page).to_have_url(re.compile("kinetic-damage.speed=6"))
    page.reload()
    expect(get_output(page, "damage")).to_have_text("3,000")


def test_the_default_answer_needs_no_javascript(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url + KINETIC_PATH)
        expect(get_output(page, "damage")).to_have_text("4,080")


def test_a_link_accepts_loosely_formatted_inputs(page):
    page.goto(f"{KINETIC_PATH}?Missile=ke+(he)&speed=2,5&tons=1+200&utm_source=chat")
    expect(get_output(page, "damage")).to_have_text("1,960")
    expect(page.get_by_label("Missile", exact=True)).to_have_value("KE(HE)")
    expect(page.get_by_label("Closing speed", exact=True)).to_have_value("2,5")


@pytest.mark.parametrize(
    "query",
    ["missile=<img src=x onerror=alert(1)>", "speed=%E0%A4%A", "speed=1&speed=2"],
)
def test_a_malformed_link_is_rejected_and_markup_is_escaped(page, query):
    page.goto(f"{KINETIC_PATH}?{query}")
    expect(page.locator("salvo-widget")).to_have_attribute("data-state", "invalid")
    expect(get_output(page, "damage")).to_have_text("")
    expect(page.locator("salvo-widget img")).to_have_count(0)
    fill_form(page, {"missile": "SFF", "speed": "6"})
    expect(get_output(page, "damage")).to_have_text("198")


def test_bad_input_gets_a_message_at_its_field_and_is_kept(page):
    page.goto(KINETIC_PATH)
    speed = page.get_by_label("Closing speed", exact=True)
    speed.fill("fast")
    expect(speed).to_have_accessible_description(re.compile("“fast” is not a number"))
    expect(get_output(page, "damage")).to_have_text("")
    expect(page).to_have_url(re.compile("speed=fast"))
    page.reload()
    expect(speed).to_have_value("fast")
    speed.fill("3")
    expect(get_output(page, "damage")).to_have_text("2,000")
    expect(page.locator(".spoken")).to_contain_text("Damage per hit: 2,000")


def test_only_the_inputs_that_apply_are_shown(page):
    page.goto("calculators/tne-attack/")
    expect(page.get_by_label("Warhead")).to_be_hidden()
    fill_form(page, {"missile": "nuclear"})
    expect(page.get_by_label("Warhead")).to_be_visible()
    fill_form(page, {"missile": "KE"})
    expect(page.get_by_label("Warhead")).to_be_hidden()


def test_a_rule_variant_is_offered_and_a_step_links_to_its_row(page):
    page.goto(f"{KINETIC_PATH}?speed=12")
    page.get_by_text("Other readings").click()
    fill_form(page, {"between-rows": "linear"})
    expect(get_output(page, "damage")).to_have_text("4,528")
    page.get_by_role("link", name="Kinetic damage, Speed 15").click()
    expect(page.locator("tr:has(.targeted)")).to_contain_text("1-5200")
    expect(page.locator("tr:has(.targeted)")).to_be_in_viewport()


@pytest.mark.parametrize("part", ["wasm", "python", "worker"])
def test_a_failed_download_strikes_out_the_answer_and_can_be_retried(
    page, host, browser_errors, part
):
    host.should_reject = lambda path: f"/runtime/{part}" in path
    page.goto(f"{KINETIC_PATH}?speed=3")
    expect(page.locator(".status")).to_contain_text("failed to load")
    expect(page.locator(".headline")).to_have_css("text-decoration-line", "line-through")
    host.should_reject = lambda path: False
    page.get_by_role("button", name="Retry").click()
    expect(get_output(page, "damage")).to_have_text("2,000")
    ignore_errors(browser_errors, "404")


def test_a_slow_download_shows_progress_then_a_retry(page):
    page.clock.install()
    page.route("**/runtime/worker*", lambda route: None)
    page.goto(KINETIC_PATH, wait_until="domcontentloaded")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.clock.fast_forward(20_000)
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_fast_typing_builds_no_backlog_and_does_not_block_the_main_thread(page):
    page.goto("calculators/dice/")
    wait_until_live(page)
    actual = page.evaluate(
        """async () => {
            let requestCount = 0;
            const originalPostMessage = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (data) {
                requestCount++;
                originalPostMessage.call(this, data);
            };
            const roll = document.querySelector("[name=roll]");
            for (let dice = 1951; dice <= 2000; dice++) {
                roll.value = `${dice}D6`;
                roll.dispatchEvent(new Event("input", { bubbles: true }));
            }
            await new Promise(requestAnimationFrame);
            const widget = document.querySelector("salvo-widget");
            const pendingState = widget.dataset.state;
            while (widget.dataset.state !== "current") await new Promise(requestAnimationFrame);
            return [requestCount, pendingState];
        }"""
    )
    assert actual == [2, "stale"]
    expect(get_output(page, "mean")).to_have_text("7,000")
