"""Sample house rules, and the steps that the house rules tests share."""

import json

from playwright.sync_api import expect

from tests.browser.page_actions import click_deliberately, get_output, wait_until_live
from tests.harness.host import URL_PREFIX

LEGACY_KEY = f"salvo {URL_PREFIX} fullthrust house rules"
EDITOR_PATH = "fullthrust/house-rules/"
CALCULATOR_PATH = "calculators/heavy-missile-salvo/"
DART = {"dart": {"copy": "misericorde", "missile": "Dart", "damage": "2D6+1"}}
HEAVIER_STANDARD = {"standard": {"damage": "4D6"}}
LONGER_LANCE = {"long-lance": {"endurance": "6"}}
# Three missiles and no defence, so the mean damage is three times that of one missile's dice.
THREE_MISSILES = {"count": "3", "pds": "0", "hull": "100"}
HAS_UNSAVED_WORK = "!dispatchEvent(new Event('salvo-unsaved-work-query', { cancelable: true }))"


def create_file_text(missiles, tables=None, **fields):
    rows = {"missiles": missiles} | (tables or {})
    header = {"salvo": "house-rules", "version": 1, "game": "fullthrust"}
    return json.dumps(header | {"rows": rows} | fields)


def store_legacy_text(page, text):
    """Writes localStorage as version 1 of the storage format does."""
    page.goto("about/notices/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [LEGACY_KEY, text])


def open_editor(page):
    page.goto(EDITOR_PATH)
    expect(page.get_by_label("Import a file")).to_be_visible()
    return page


def get_button(page, name):
    return page.locator("salvo-house").get_by_role("button", name=name, exact=True).first


def click_button(page, name):
    click_deliberately(get_button(page, name))


def expect_status(page, text):
    expect(page.locator("salvo-house [role=status]")).to_contain_text(text)


def expect_rule_names(page, names):
    expect(page.locator(".house-list strong")).to_have_text(names)


def download_text(page, button_name="Export"):
    with page.expect_download() as download:
        click_button(page, button_name)
    return download.value.path().read_text("utf-8")


def export_missiles(page):
    return json.loads(download_text(page))["rows"]["missiles"]


def fill_cell(page, row, column, text):
    editor = page.locator("salvo-house")
    editor.get_by_label("Table", exact=True).select_option("missiles")
    editor.get_by_label("Row", exact=True).select_option(row)
    editor.locator(f'[name="cell/missiles/{row}/{column}"]').fill(text)


def save_cell(page, row, column, text):
    fill_cell(page, row, column, text)
    click_button(page, "Save")


def add_missile(page, name):
    """Copies Misericorde with a damage of 2D6+1, in the editor that is open."""
    editor = page.locator("salvo-house")
    if editor.get_by_label("Table", exact=True).count():
        editor.get_by_label("Table", exact=True).select_option("missiles")
    editor.get_by_label("Row", exact=True).select_option("misericorde")
    expect(editor.get_by_label("Damage")).to_have_value("3D6")
    click_button(page, "Copy as a new row")
    editor.get_by_label("Name").fill(name)
    editor.get_by_label("Damage").fill("2d6 + 1")
    click_button(page, "Add row")
    expect_status(page, f"Added {name}")


def import_file(page, content):
    buffer = content.encode() if isinstance(content, str) else content
    file = {"name": "rules.json", "mimeType": "application/json", "buffer": buffer}
    page.get_by_label("Import a file").set_input_files(file)


def expect_mean_damage(page, mean):
    wait_until_live(page)
    expect(get_output(page, "mean_damage")).to_have_text(mean)


def find_missile_table_path(site):
    [index_file] = [
        path
        for path in (site / "fullthrust").rglob("index.html")
        if 'id="table-missiles"' in path.read_text("utf-8")
    ]
    return f"{index_file.parent.relative_to(site).as_posix()}/"


def open_inline_editor(page):
    page.get_by_role("link", name="Change Heavy missile types").click()
    expect(get_button(page, "Save")).to_be_visible()
