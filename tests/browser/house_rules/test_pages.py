"""House rules in calculators, links and rules pages."""

import re

from playwright.sync_api import expect

from tests.browser.house_rules.editor_actions import (
    CALCULATOR_PATH,
    DART,
    EDITOR_PATH,
    HEAVIER_STANDARD,
    LEGACY_KEY,
    THREE_MISSILES,
    add_missile,
    click_button,
    create_file_text,
    expect_mean_damage,
    expect_status,
    export_missiles,
    find_missile_table_path,
    open_editor,
    open_inline_editor,
    save_cell,
    store_legacy_text,
)
from tests.browser.offline.offline_actions import save_site
from tests.browser.page_actions import follow_link, get_output, wait_until_live
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS
from tests.harness.form import fill_form, get_control

HTML_NAME = '<img src=x> "Dart" & co'


def test_an_added_missile_works_offline_after_a_restart_and_in_a_link(launch_profile, page, site):
    with launch_profile() as profile:
        sender = profile.new_page()
        save_site(sender)
        sender.goto(find_missile_table_path(site))
        open_inline_editor(sender)
        add_missile(sender, HTML_NAME)
        expect(sender.locator("#table-missiles .house-row")).to_contain_text(HTML_NAME)
        cell = sender.locator("#table-missiles-long-lance--endurance")
        cell.tap()
        expect(sender.locator("salvo-house").get_by_label("Endurance")).to_be_focused()
        sender.keyboard.press("Control+A")
        sender.keyboard.type("6\n")
        expect(cell).to_have_text("6 printed: 5")
    with launch_profile() as profile:
        profile.set_offline(True)
        sender = profile.new_page()
        sender.goto(CALCULATOR_PATH)
        wait_until_live(sender)
        get_control(sender, "missile").select_option(label=HTML_NAME)
        fill_form(sender, THREE_MISSILES)
        expect_mean_damage(sender, "24")
        expect(sender.locator(".working")).to_contain_text("House rule")
        sender.wait_for_url("**hull=100*house=*")
        link = sender.url
    assert len(link) < 500
    store_legacy_text(page, create_file_text(HEAVIER_STANDARD))
    page.goto(link)
    expect_mean_damage(page, "24")
    link_notice = page.locator("#heavy-missile-salvo--house")
    expect(link_notice).to_contain_text(HTML_NAME)
    expect(link_notice).not_to_contain_text("Long Lance")
    assert page.locator("article img").count() == 0
    page.locator(".working").get_by_role("link", name="House rule").first.click()
    expect(page.locator("#table-missiles .house-row")).to_contain_text(HTML_NAME)
    expect(page.locator("#table-missiles .house-row")).to_be_in_viewport()
    expect(page.locator(".house-banner + #table-missiles")).not_to_contain_text("4D6 printed")
    open_inline_editor(page)
    expect(page.locator("#table-missiles")).to_contain_text("4D6 printed: 2D6")
    expect(page.locator("#table-missiles .house-row")).to_have_count(0)
    follow_link(page, EDITOR_PATH)
    assert export_missiles(page) == HEAVIER_STANDARD


def test_an_external_link_ignores_stored_rules_and_own_navigation_uses_them(page):
    own_rules_button = page.get_by_role("button", name="Use my house rules")
    store_legacy_text(page, create_file_text(HEAVIER_STANDARD | DART))
    page.goto(f"{CALCULATOR_PATH}?missile=standard&count=3&pds=0&hull=100")
    expect_mean_damage(page, "21")
    page.reload()
    expect_mean_damage(page, "21")
    own_rules_button.click()
    expect_mean_damage(page, "42")
    page.wait_for_url("**house=*")
    page.reload()
    expect_mean_damage(page, "42")
    follow_link(page, EDITOR_PATH)
    save_cell(page, "standard", "damage", "6D6")
    expect_status(page, "Changed Standard")
    page.go_back()
    expect_mean_damage(page, "63")
    expect(get_control(page, "missile")).to_contain_text("Dart")
    page.get_by_text("Compare", exact=True).click()
    fill_form(page, {"compare": "missile"})
    misericorde_link, dart_link = (
        page.locator(".body th").get_by_role("link", name=name) for name in ("Misericorde", "Dart")
    )
    expect(misericorde_link).not_to_have_attribute("href", re.compile("house="))
    expect(dart_link).to_have_attribute("href", re.compile("house="))
    misericorde_link.click()
    expect_mean_damage(page, "31.5")
    expect(get_control(page, "missile")).to_contain_text("Dart")
    expect(own_rules_button).to_have_count(0)
    page.go_back()
    expect(get_output(page, "cases")).to_have_text("5")


def test_every_figure_that_a_house_rule_changes_is_annotated(page):
    tables = {"figures": {"emp-cap": {"value": "7"}}, "defences": {"pds": {"kills": "2"}}}
    text = create_file_text(HEAVIER_STANDARD | DART, tables, readings={"fighter-dice": "group"})
    store_legacy_text(page, text)
    page.add_init_script(AXE_SOURCE)
    page.goto("fullthrust/sheet/")
    expect(page.locator('[data-table="missiles"]')).to_contain_text("4D6 printed: 2D6")
    expect(page.locator('[data-table="missiles"] .house-row')).to_contain_text("Dart")
    expect(page.locator(".house-figure")).to_have_text(["7 (printed: 3)"])
    expect(page.locator(".house-banner + .scroll")).to_contain_text("Chance to stop one missile")
    assert page.evaluate(FIND_AXE_VIOLATIONS) == []
    follow_link(page, "fullthrust/attack/")
    working = page.locator('[data-id="heavy-missile-salvo"] .working')
    expect(page.locator(".ruling + .house-banner")).to_contain_text("House rule")
    expect(working).to_contain_text("House rule")
    assert "?" not in page.url
    click_button(open_editor(page.context.new_page()), "Switch off")
    expect(page.locator(".house-figure, .house-banner, ins")).to_have_count(0)
    expect(page.locator("article")).to_contain_text("at most 3 EMP hits in a turn")
    expect(working).not_to_contain_text("House rule")


def test_a_user_without_house_rules_downloads_nothing_for_them_or_for_backups(page, host):
    page.goto(f"{CALCULATOR_PATH}?count=3")
    wait_until_live(page)
    follow_link(page, "fullthrust/attack/")
    fill_form(page.locator("salvo-widget").first, {"count": "4"})
    wait_until_live(page)
    assert [path for path in host.requested_paths if re.search("house|editor|backup", path)] == []


def test_an_example_has_one_notice_and_a_shared_table_has_one_value(page):
    store_legacy_text(page, create_file_text(HEAVIER_STANDARD))
    page.goto("fullthrust/example/")
    expect(page.locator(".house-banner")).to_have_text([re.compile("as printed")])
    expect(page.locator(".house-figure, article s")).to_have_count(0)
    rows = {"lances-mounts": {"turrets": {"missiles": "3"}}}
    text = create_file_text({}, game="tne", rows=rows)
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [LEGACY_KEY.replace("fullthrust", "tne"), text],
    )
    follow_link(page, "magazines/new-era/")
    expect(page.locator("#table-lances-mounts-turrets--missiles")).to_have_text("3 printed: 2")
    follow_link(page, "magazines/house-rules/")
    expect(page.locator("salvo-house .house-banner")).to_contain_text("Turret: Missiles 3")
