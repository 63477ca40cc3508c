"""The storage layer in WebKit and Firefox. tests/browser/storage has the full set, in Chromium."""

import json
import time

from tests.browser.storage.faults import INSTALL_FAULTS
from tests.browser.storage.sample_profile import PROFILES
from tests.engines import engine as browsers

FIGHT_PATH = "fullthrust/fight/"
TURN_SELECTOR = "output[name=turn]"
# Longer than DOUBLE_TAP_MS in runtime/repeat-guard.js.
DELIBERATE_TAP_INTERVAL_SECONDS = 0.35


def tap_button(engine, selector):
    engine.wait_for_element("salvo-fight[data-state=current]")
    time.sleep(DELIBERATE_TAP_INTERVAL_SECONDS)
    engine.click_element(selector)
    engine.wait_for_element("salvo-fight[data-state=current]")


def call_fault(engine, name, *arguments):
    engine.run_script(f"""{INSTALL_FAULTS}
        delete document.body.dataset.faultDone;
        Promise.resolve(faults.{name}(...{json.dumps(arguments)}))
            .then(() => (document.body.dataset.faultDone = ""));""")
    engine.wait_for_element("[data-fault-done]")


def load_example_fight(engine):
    engine.open_page(FIGHT_PATH)
    tap_button(engine, "[data-command=example]")
    engine.expect_text(TURN_SELECTOR, "3")


def test_a_fight_survives_dropped_connections_and_cleared_or_full_storage(engine):
    load_example_fight(engine)
    faults = ["dropConnection", "dropConnectionAfterCommit", "clearStores", "deleteDatabase"]
    for turn, fault in enumerate([*faults, "refuseWrites", "allowWrites"], 4):
        call_fault(engine, fault)
        tap_button(engine, "[data-command=next]")
        engine.expect_text(".notice", f"Turn {turn} begins")
        engine.wait_for_element(
            ".unsaved:not([hidden])" if fault == "refuseWrites" else ".unsaved[hidden]"
        )
    engine.open_page(FIGHT_PATH)
    engine.expect_text(TURN_SELECTOR, "9")
    engine.expect_text(".log", "Picket launches")


def test_a_form_survives_another_tabs_change_and_a_reload_and_closes_on_back(engine):
    load_example_fight(engine)
    tap_button(engine, ".steps [value='3']")
    tap_button(engine, "[data-unit='1'] [data-open=resolve][data-steps~='3']")
    tap_button(engine, "[data-action=typed]")
    engine.fill_input("rolled", "1 2 3")
    # A frame has its own connection and channel, as a tab does.
    engine.run_script("""
        const frame = Object.assign(document.createElement("iframe"), { src: "?other" });
        frame.onload = () => frame.contentDocument.querySelector("[data-command=next]").click();
        document.body.append(frame);""")
    engine.expect_text("dialog.panel", "changed in another tab")
    engine.expect_text(TURN_SELECTOR, "4")
    engine.run_script("document.querySelector('iframe').remove(); document.body.id = 'before'")
    engine.run_script("setTimeout(() => location.reload())")
    engine.wait_for_element("body:not(#before) salvo-fight[data-state=current] dialog[open]")
    assert engine.run_script("return document.querySelector('[name=rolled]').value") == "1 2 3"
    engine.run_script("history.back()")
    engine.wait_for_element("salvo-fight dialog:not([open])")
    engine.expect_text(TURN_SELECTOR, "4")


def test_a_version_1_profile_opens_once_an_old_tab_closes_its_connection(engine):
    engine.open_page("missing-page")
    call_fault(engine, "writeVersion1Profile", PROFILES["site"], True)
    engine.run_script(f"""const frame = document.createElement("iframe");
        frame.src = "{FIGHT_PATH}";
        const output = document.createElement("pre");
        document.body.append(frame, output);
        setInterval(() => (output.textContent = frame.contentDocument.body?.textContent), 100);""")
    engine.expect_text("pre", "Close or reload your other Salvo tabs")
    engine.run_script("version1Connection.close()")
    engine.expect_text("pre", "Warden")
    engine.open_page(FIGHT_PATH)
    tap_button(engine, "[data-command=redo]")
    engine.expect_text(TURN_SELECTOR, "4")


def test_a_fight_survives_a_firefox_restart(host, tmp_path):
    with browsers.launch_firefox(host.url, tmp_path) as engine:
        load_example_fight(engine)
        tap_button(engine, "[data-command=next]")
    with browsers.launch_firefox(host.url, tmp_path) as engine:
        engine.open_page(FIGHT_PATH)
        engine.expect_text(TURN_SELECTOR, "4")


def test_a_fight_is_played_and_stored(engine):
    engine.open_page(FIGHT_PATH)
    tap_button(engine, "[data-command=example]")
    engine.expect_text(TURN_SELECTOR, "3")
    tap_button(engine, "[data-command=next]")
    engine.open_page(FIGHT_PATH)
    engine.expect_text(TURN_SELECTOR, "4")
    engine.expect_text("[data-label=A2]", "3 endurance left")  # of 5: the launch, and one more move
    # Saif's PDS misses, and the two missiles of B1 do 3 and 4 to its hull of 10.
    tap_button(engine, ".steps [value='3']")
    tap_button(engine, "[data-unit='1'] [data-open=resolve][data-steps~='3']")
    tap_button(engine, "[data-action=typed]")
    for face in (1, 1, 2, 1, 3):
        tap_button(engine, f"[data-action='face {face}']")
    tap_button(engine, "[data-action=confirm]")
    engine.open_page(FIGHT_PATH)
    engine.expect_text("[data-unit='1'] .health", "3 of 10")
    tap_button(engine, "[data-command=undo]")
    tap_button(engine, "[data-unit='1'] .open-sheet")
    engine.expect_text("dialog .sheet .pool", "10 of 10")
