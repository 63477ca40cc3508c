"""Printing, snapshots and moved fights, between separate browser profiles."""

import json
import re
from base64 import b64encode
from contextlib import contextmanager
from random import Random

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from calc.text.packing import pack_json
from tests.browser.fight.driver import FIGHT_PATH, FightDriver
from tests.browser.house_rules import editor_actions
from tests.browser.layout_check import find_layout_errors
from tests.browser.offline.offline_actions import save_site
from tests.browser.page_actions import click_deliberately, follow_link
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS
from tests.harness.side_fights import ENEMY_NAMES, OWN_NAMES, SECRET_BRIEFING, create_side_fight
from tests.support import FIGHT_GAME_IDS, RULES, SAMPLES_DIRECTORY

PHONE_SCREEN = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
READ_PIXELS = """async (base64) => {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const green = new Uint8Array(data.length / 4).map((_, index) => data[index * 4 + 1]);
  return [image.height, image.width, green.toHex()];
}"""
LIST_STORED_DATA = "async () => [...await indexedDB.databases(), ...Object.keys(localStorage)]"
RECORD_SHARES = "navigator.share = async (content) => { window.sharedUrl = content.url; }"


@contextmanager
def open_profile(browser, host):
    with browser.new_context(base_url=host.url, **PHONE_SCREEN) as context:
        yield context.new_page()


def import_fight(page, url, driver):
    fight = FightDriver(page, url)
    content = driver.export_file().encode()
    file = {"name": "fight.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Fight to import").set_input_files(file)
    fight.expect_turn(2)
    fight.tap_button("Print or share")
    return fight


def get_top_dialog(page):
    return page.locator("dialog.sharing").last


def scan_screen(page):
    expect(page.locator(".qr-code")).to_be_visible()
    height, width, pixels = page.evaluate(READ_PIXELS, b64encode(page.screenshot()).decode())
    [code] = zxingcpp.read_barcodes(memoryview(bytes.fromhex(pixels)).cast("B", (height, width)))
    return code.text


def assert_accessible(page):
    page.evaluate(f"() => {{ {AXE_SOURCE} }}")
    assert page.evaluate(FIND_AXE_VIOLATIONS) == []
    assert find_layout_errors(page) == []


def test_scanned_codes_open_a_side_and_the_fight_in_a_new_profile(browser, host):
    with open_profile(browser, host) as page:
        page.add_init_script(RECORD_SHARES)
        editor_actions.open_editor(page)
        editor_actions.save_cell(page, "standard", "endurance", "9")
        editor_actions.expect_status(page, "Changed Standard")
        fight = import_fight(page, FIGHT_PATH, create_side_fight(RULES["fullthrust"]))
        page.get_by_label("Briefing for Blue").fill("Take the <b>left</b> flank.")
        assert_accessible(page)
        fight.tap_button("Share Blue")
        side_url = scan_screen(page)
        assert_accessible(page)
        fight.tap_button("Share…")
        assert page.evaluate("sharedUrl") == side_url
        fight.tap_button("Close", get_top_dialog(page))
        fight.tap_button("Move the fight")
        fight_url = scan_screen(page)

    with open_profile(browser, host) as page:
        save_site(page)
        host.stop()
        stored_data = page.evaluate(LIST_STORED_DATA)
        page.goto(side_url)
        snapshot = page.locator(".handout")
        expect(snapshot.locator("article > h3")).to_have_text([*OWN_NAMES, "A1 Standard salvo"])
        for text in ("Turn 2", "Take the <b>left</b> flank.", "Endurance 9 (printed: 3)"):
            expect(snapshot).to_contain_text(text)
        assert page.evaluate(LIST_STORED_DATA) == stored_data
        assert_accessible(page)

        fight = FightDriver(page, fight_url)
        expect(fight.notice).to_contain_text("It plays under its own house rules.")
        expect(page.locator("[data-unit]")).to_have_count(6)
        expect(page).to_have_url(re.compile(r"\?fight=[^#]+$"))
        fight.reload_page()
        fight.perform_action("Launch", "Saif")
        fight.expect_attributes("A2", {"Endurance left": 8})
        expect(fight.open_fight_list()).to_have_count(1)
        editor_actions.open_editor(page)
        editor_actions.expect_rule_names(page, [])


def test_each_side_of_three_prints_on_one_page_in_every_game(page):
    page.add_init_script("print = () => {}")
    for game_id in FIGHT_GAME_IDS:
        driver = create_side_fight(RULES[game_id])
        if game_id == FIGHT_GAME_IDS[0]:
            url = f"{game_id}/fight/"
        else:  # instant navigation keeps Python running
            page.keyboard.press("Escape")
            follow_link(page, f"{game_id}/fight/")
            url = None
        import_fight(page, url, driver).tap_button("Print a page for each side")
        for paper in ("A4", "Letter"):
            document = pypdfium2.PdfDocument(page.pdf(format=paper))
            texts = [sheet.get_textpage().get_text_range() for sheet in document]
            assert len(texts) == 2, (game_id, paper)
            assert all(name in texts[0] for name in (*OWN_NAMES, *ENEMY_NAMES))
            assert [SECRET_BRIEFING in text for text in texts] == [False, True]
            assert "Run a" not in "".join(texts)


def test_single_file_shares_without_its_path_and_opens_a_pasted_link(page, site):
    root_url = f"{(site / 'downloads/salvo-offline.html').as_uri()}#"
    fight = import_fight(page, root_url + FIGHT_PATH, create_side_fight(RULES["fullthrust"]))
    links = []
    for button_name in ("Share Blue", "Move the fight"):
        fight.tap_button(button_name)
        links.append(page.get_by_label("Link", exact=True).input_value())
        fight.tap_button("Close", get_top_dialog(page))
    assert [link.partition("=")[0] for link in links] == [
        "salvo:fullthrust/shared/#side",
        "salvo:fullthrust/fight/#fight",
    ]

    def paste_link(link):
        page.get_by_label("Paste a link").fill(link)
        click_deliberately(page.get_by_role("button", name="Open the link"))

    page.goto(f"{root_url}tne/shared/")
    paste_link(links[0][:-40])
    expect(page.locator("salvo-shared .advice")).to_contain_text("cut short")
    paste_link(f"Here you are: {links[0]}.")
    expect(page.locator(".handout h2")).to_have_text("A Blue")
    paste_link(links[1])
    expect(fight.notice).to_contain_text("Opened as a new fight.")
    expect(fight.open_fight_list()).to_have_count(2)


def test_large_fight_is_offered_as_a_link_and_a_file(page):
    driver, random = create_side_fight(RULES["fullthrust"]), Random(1)
    driver.commit_request("set_briefing", piece="A", text=random.randbytes(900).hex())
    fight = import_fight(page, FIGHT_PATH, driver)
    briefing = page.get_by_label("Briefing for Red")
    briefing.fill("x" * 2001)
    fight.tap_button("Close", get_top_dialog(page))
    expect(get_top_dialog(page)).to_contain_text("has 2,001 characters")
    expect(briefing).to_have_value("x" * 2001)
    briefing.fill("Withdraw.")

    fight.tap_button("Share Blue")
    expect(get_top_dialog(page)).to_contain_text("too large for a QR code")
    expect(page.locator(".qr-code")).to_have_count(0)
    path = fight.download_file("Save as a file")
    page.goto("fullthrust/shared/")
    page.get_by_label("Snapshot to open").set_input_files(path)
    expect(page.locator(".handout h2")).to_have_text("A Blue")

    document = json.loads((SAMPLES_DIRECTORY / "snapshot-1.json").read_bytes())
    token = pack_json(document | {"briefing": " " * 600_000}, max_bytes=10**6)
    page.goto(f"fullthrust/shared/#side={token}")
    expect(page.locator("salvo-shared .advice")).to_contain_text("limit of 500,000 bytes")
    expect(page.locator(".handout")).to_have_count(0)
