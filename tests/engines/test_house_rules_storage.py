"""House rules storage in WebKit and Firefox."""

import json
import shutil

from tests.browser.house_rules.editor_actions import (
    CALCULATOR_PATH,
    DART,
    EDITOR_PATH,
    HEAVIER_STANDARD,
    LEGACY_KEY,
    THREE_MISSILES,
    create_file_text,
)

RULE_LIST = "salvo-house .house-list"
SUBMIT_CELL = """
    const submitCell = (page, column, value) => {
        const control = page.querySelector(`[name="cell/missiles/standard/${column}"]`);
        control.value = value;
        control.dispatchEvent(new Event("input", { bubbles: true }));
        control.form.requestSubmit();
    };"""
EDIT_BUTTON = "[aria-label='Edit Standard']"
DAMAGE_INPUT = "[name='cell/missiles/standard/damage']"


def store_legacy_text(engine, key, text):
    engine.run_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(text)})")


def open_standard_row(engine):
    engine.click_element(EDIT_BUTTON)
    engine.wait_for_element(DAMAGE_INPUT)


def test_rules_are_migrated_saved_by_two_pages_at_once_and_used(engine):
    engine.open_page("about/notices/")
    legacy_rows = DART | {"standard": {"damage": "3D6"}}
    store_legacy_text(engine, LEGACY_KEY, create_file_text(legacy_rows))
    engine.open_page(EDITOR_PATH)
    open_standard_row(engine)
    # A frame has its own store, worker and database connection, as a second tab does.
    engine.run_script(f"""{SUBMIT_CELL}
        const frame = Object.assign(document.createElement("iframe"), {{ src: "?frame" }});
        document.body.append(frame);
        const timer = setInterval(() => {{
            if (!frame.contentDocument.querySelector("{DAMAGE_INPUT}")) {{
                return frame.contentDocument.querySelector("{EDIT_BUTTON}")?.click();
            }}
            clearInterval(timer);
            submitCell(document, "damage", "4D6");
            submitCell(frame.contentDocument, "endurance", "9");
        }}, 200);""")
    for text in ("Damage 4D6", "Endurance 9"):
        engine.expect_text(RULE_LIST, text)

    store_legacy_text(
        engine, LEGACY_KEY, create_file_text(legacy_rows | {"emp": {"endurance": "8"}})
    )
    engine.open_page(EDITOR_PATH)
    for text in ("Dart", "Damage 4D6", "Endurance 9", "Endurance 8"):
        engine.expect_text(RULE_LIST, text)
    engine.run_script("localStorage.clear()")
    engine.open_page(CALCULATOR_PATH)
    for name, text in THREE_MISSILES.items():
        engine.fill_input(name, text)
    engine.expect_output("mean_damage", "42")


def test_the_single_file_migrates_and_keeps_rules(engine, site, tmp_path):
    file_url = shutil.copy(site / "downloads/salvo-offline.html", tmp_path / "salvo.html").as_uri()
    engine.open_page(f"{file_url}#about/notices/")
    legacy_key = f"salvo {tmp_path}/older.html fullthrust house rules"
    store_legacy_text(engine, legacy_key, create_file_text(HEAVIER_STANDARD))
    engine.open_page(f"{file_url}#{EDITOR_PATH}")
    open_standard_row(engine)
    engine.run_script(f"{SUBMIT_CELL} submitCell(document, 'endurance', '9')")
    engine.expect_text(RULE_LIST, "Endurance 9")
    engine.run_script("localStorage.clear()")
    engine.open_page("about/notices/")
    engine.open_page(f"{file_url}#{EDITOR_PATH}")
    engine.expect_text(RULE_LIST, "Damage 4D6 (printed: 2D6) Endurance 9")
