"""The house rules editor: validation, import, export, removal, undo and unsaved input."""

import json

from playwright.sync_api import expect

from tests.browser.house_rules.editor_actions import (
    DART,
    HAS_UNSAVED_WORK,
    HEAVIER_STANDARD,
    LONGER_LANCE,
    add_missile,
    click_button,
    create_file_text,
    download_text,
    expect_rule_names,
    expect_status,
    export_missiles,
    fill_cell,
    find_missile_table_path,
    get_button,
    import_file,
    open_editor,
    open_inline_editor,
    save_cell,
    store_legacy_text,
)
from tests.browser.layout_check import find_layout_errors
from tests.browser.page_actions import double_tap, follow_link
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS


def test_the_page_validates_imports_exports_and_prints(page):
    obsolete_tables = {"gone": {"row": {"column": "1"}}}
    page.add_init_script(AXE_SOURCE)
    store_legacy_text(page, create_file_text(HEAVIER_STANDARD, obsolete_tables))
    editor = open_editor(page).locator("salvo-house")
    expect(editor).to_contain_text("Kept, but not in use")
    save_cell(page, "long-lance", "endurance", "0")
    expect(editor.locator("[aria-invalid]")).to_have_value("0")
    expect(editor).to_contain_text("must be a whole number from 1 to 50")
    import_file(page, create_file_text(DART).replace("Dart", "Sécur").encode("cp1252"))
    expect(editor).to_contain_text("The file is not UTF-8 text")
    imported = DART | {"standard": {"damage": "5D6"}}
    import_file(page, create_file_text(imported).encode("utf-16"))
    expect(editor.locator(".house-preview")).to_contain_text("Damage 5D6 (yours: 4D6)")
    assert export_missiles(page) == HEAVIER_STANDARD
    assert page.evaluate(FIND_AXE_VIOLATIONS) + find_layout_errors(page, touch=True) == []
    click_button(page, "Add to mine")
    expect_status(page, "Imported")
    assert json.loads(download_text(page))["rows"] == {"missiles": imported} | obsolete_tables
    page.emulate_media(media="print")
    expect(editor.get_by_text("Damage 5D6 (printed: 2D6)")).to_be_visible()
    expect(editor.locator("button:visible, input:visible, select:visible")).to_have_count(0)


def test_add_to_mine_keeps_two_rows_with_different_cyrillic_names(page):
    add_missile(open_editor(page), "Стрела")
    import_file(page, create_file_text({"own": {"copy": "standard", "missile": "Гарпун"}}))
    click_button(page, "Add to mine")
    expect_rule_names(page, ["Стрела", "Гарпун"])


def test_the_key_of_a_deleted_row_is_not_reused_after_a_reload(page):
    add_missile(open_editor(page), "Dart")
    assert list(export_missiles(page)) == ["dart"]
    click_button(page, "Delete Dart")
    expect_status(page, "Removed")
    add_missile(open_editor(page), "DART")
    assert list(export_missiles(page)) == ["dart-v2"]


def test_a_double_tap_deletes_one_rule_and_undo_reverts_several_steps(page):
    names = ["Arrow", "Bolt", "Dart"]
    rows = {name.lower(): {"copy": "standard", "missile": name} for name in names}
    store_legacy_text(page, create_file_text(rows))
    double_tap(get_button(open_editor(page), "Delete Arrow"), touch=False)
    expect_status(page, "Removed Arrow from Heavy missile types.")
    click_button(page, "Delete Bolt")
    expect_rule_names(page, ["Dart"])
    page.wait_for_timeout(350)  # ends the repeat guard's interval for Delete
    double_tap(get_button(page, "Undo"), touch=False)
    expect_rule_names(page, names)
    expect_status(page, "Undone: Removed Arrow")
    expect(get_button(page, "Undo")).to_have_count(0)


def test_undo_keeps_the_change_of_another_tab(page):
    other_tab = open_editor(page.context.new_page())
    save_cell(open_editor(page), "standard", "damage", "4D6")
    expect_status(page, "Changed Standard")
    save_cell(other_tab, "long-lance", "endurance", "6")
    expect_rule_names(page, ["Standard", "Long Lance"])
    click_button(page, "Undo")
    expect_status(page, "Undone: Changed Standard.")
    assert export_missiles(page) == LONGER_LANCE


def test_input_survives_navigation_and_counts_as_unsaved_work(page, site):
    fill_cell(open_editor(page), "long-lance", "endurance", "6")
    assert page.evaluate(HAS_UNSAVED_WORK)
    page.get_by_role("link", name="How they work").click()
    expect(page.locator("salvo-house")).to_have_count(0)
    page.go_back()
    expect(page.locator("salvo-house").get_by_label("Endurance")).to_have_value("6")
    click_button(page, "Save")
    expect_status(page, "Changed Long Lance")
    assert not page.evaluate(HAS_UNSAVED_WORK)

    follow_link(page, find_missile_table_path(site))
    open_inline_editor(page)
    click_button(page, "Copy as a new row")
    page.locator("salvo-house").get_by_label("Name").fill("Half-typed")
    follow_link(page, "about/notices/")
    page.go_back()
    expect(page.locator("salvo-house").get_by_label("Name")).to_have_value("Half-typed")
    click_button(page, "Close")
    assert not page.evaluate(HAS_UNSAVED_WORK)
