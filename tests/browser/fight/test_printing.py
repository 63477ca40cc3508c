"""A printed fight has its record sheets, then its whole log in order."""

import re

import pypdfium2
from playwright.sync_api import expect

from build_tools.data.library import load_rules
from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.harness.fights import FightDriver as ScriptDriver

TURN_COUNT = 60  # more events than the page prepares in one request
IS_RECORD_PREPARED = """() => {
    dispatchEvent(new Event("beforeprint"));
    const isPrepared = document.querySelector(".printed > h2") !== null;
    document.querySelector(".printed").replaceChildren();
    return isPrepared;
}"""


def read_text(document):
    return "".join(pdf_page.get_textpage().get_text_range() for pdf_page in document)


def test_the_browsers_own_print_gives_the_whole_record_in_order(page):
    script = ScriptDriver(load_rules()["fullthrust"])
    script.run_command("add", inputs={"name": "Heron", "hull": 100, "armour": 0})
    for _ in range(1, TURN_COUNT):
        script.run_command("take-damage", "Heron", {"damage": 1})
        script.run_command("next-turn")
    page.emulate_media(color_scheme="dark")
    fight = FightDriver(page, FIGHT_PATH)
    fight.import_fight(script.export_file().encode())
    fight.expect_turn(TURN_COUNT)
    fight.tap_button("Undo")
    page.wait_for_function(IS_RECORD_PREPARED)

    document = pypdfium2.PdfDocument(page.pdf())
    text = read_text(document)
    assert re.findall(r"Turn (\d+)", text) == [str(turn) for turn in range(1, TURN_COUNT)]
    assert text.index("41 of 100") < text.index("Heron joins")
    assert text.count("Heron takes 1 damage") == TURN_COUNT - 1
    pixels = bytes(document[0].render(prefer_bgrx=True, optimize_mode="print").buffer)
    assert pixels[0::4] == pixels[1::4] == pixels[2::4]


def test_the_print_button_waits_for_the_record(page, fight):
    page.evaluate("""() => {
        const record = document.querySelector(".printed");
        print = () => (document.body.dataset.printed = record.textContent);
    }""")
    fight.open_fight_list()
    fight.perform_action("Edit", "Warden", {"name": "<img src=x>"})
    page.get_by_role("button", name="Print", exact=True).dispatch_event("click")
    expected = re.compile("<img src=x>.*18 of 24.*Saif joins.*Picket launches")
    expect(page.locator("body")).to_have_attribute("data-printed", expected)
