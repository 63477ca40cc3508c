"""Back up everything, and Restore."""

import json
import re
import shutil

from playwright.sync_api import expect

from tests.browser.fight.driver import FIGHT_PATH, FightDriver, load_example_fight
from tests.browser.house_rules.editor_actions import (
    HEAVIER_STANDARD,
    create_file_text,
    expect_status,
    export_missiles,
    open_editor,
    save_cell,
    store_legacy_text,
)
from tests.browser.layout_check import find_layout_errors
from tests.browser.offline.offline_actions import save_site
from tests.browser.page_actions import click_deliberately, follow_link
from tests.browser.pages.test_layout import AXE_SOURCE, FIND_AXE_VIOLATIONS
from tests.harness.host import URL_PREFIX
from tests.support import RULES, SAMPLES_DIRECTORY

BACKUP_PATH = "about/backup/"
SAMPLE = (SAMPLES_DIRECTORY / "backup-1.json").read_bytes()
# Writes a backup entry to the database unchanged, as the release that stored it would have.
STORE_FIGHT = """([databaseName, { events, name, ...record }]) => new Promise((resolve) => {
    indexedDB.open(databaseName).onsuccess = ({ target: { result: connection } }) => {
        const transaction = connection.transaction(["fights", "events"], "readwrite");
        const view = { name, turn: "3", board: "", log: "" };
        transaction.objectStore("fights").put({ ...record, view, title: "", revision: 1 });
        const eventStore = transaction.objectStore("events");
        events.forEach((event, index) => eventStore.put(event, [record.id, index]));
        transaction.oncomplete = () => resolve(connection.close());
    };
})"""


def click_button(page, name):
    click_deliberately(page.get_by_role("button", name=name, exact=True))


def download_backup(page):
    with page.expect_download() as download:
        click_button(page, "Back up everything")
    expect(page.locator(".last-backup")).to_contain_text("Last backup:")
    return download.value.path().read_bytes()


def choose_backup(page, content):
    with page.expect_file_chooser() as chooser:
        click_button(page, "Restore")
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def get_items(page, heading):
    return page.locator(f'.restore-preview:visible h2:has-text("{heading}") + ul li')


def confirm_restore(page):
    click_button(page, "Add to this browser")
    expect(page.locator(".backup-status")).to_contain_text("Restored")


def expect_nothing_to_add(page, content):
    choose_backup(page, content)
    expect(page.locator(".restore-preview:visible")).to_contain_text("It has nothing to add")
    expect(page.get_by_role("button", name="Add to this browser")).to_have_count(0)


def test_a_backup_of_the_offline_site_is_restored_in_the_single_file(page, site, tmp_path):
    save_site(page)
    page.context.set_offline(True)
    fight = load_example_fight(page)
    fight.save_to_roster("Saif")
    fight.tap_button("Next turn")
    fight.tap_button("Undo")
    follow_link(page, "fullthrust/house-rules/")
    save_cell(page, "standard", "damage", "4D6")
    expect_status(page, "Changed")
    page.locator("article").get_by_role("link", name="Back up everything").click()
    expect(page.locator(".last-backup")).to_contain_text("No backup has been made")
    backup = download_backup(page)
    expect_nothing_to_add(page, backup)

    file_url = shutil.copy(site / "downloads/salvo-offline.html", tmp_path / "salvo.html").as_uri()
    page.goto(f"{file_url}#{BACKUP_PATH}")
    choose_backup(page, backup)
    expect(get_items(page, "Will be added")).to_contain_text(
        ["Damage 4D6", "roster: Saif", "turn 3"]
    )
    confirm_restore(page)
    expect_nothing_to_add(page, backup)
    fight = FightDriver(page, f"{file_url}#{FIGHT_PATH}")
    fight.expect_turn(3)
    fight.tap_button("Redo")
    fight.expect_turn(4)
    page.goto(f"{file_url}#fullthrust/house-rules/")
    assert export_missiles(page) == HEAVIER_STANDARD


def test_the_sample_merges_once_and_a_diverged_fight_is_added_as_a_copy(page):
    page.add_init_script(AXE_SOURCE)
    store_legacy_text(page, create_file_text({"long-lance": {"endurance": "7"}}))
    page.goto(BACKUP_PATH)
    choose_backup(page, SAMPLE)
    expect(get_items(page, "Yours is kept")).to_contain_text(["Long Lance: Endurance"])
    assert page.evaluate(FIND_AXE_VIOLATIONS) + find_layout_errors(page, touch=True) == []
    click_button(page, "Cancel")
    choose_backup(page, SAMPLE)
    expect(get_items(page, "Will be added")).to_contain_text(["Dart", "roster: Warden", "turn 3"])
    confirm_restore(page)
    missiles = export_missiles(open_editor(page))
    assert (missiles["long-lance"], missiles["dart"]["damage"]) == ({"endurance": "7"}, "2D6+1")

    follow_link(page, FIGHT_PATH)
    fight = FightDriver(page)
    fight.expect_turn(3)
    follow_link(page, BACKUP_PATH)
    expect_nothing_to_add(page, SAMPLE)
    follow_link(page, FIGHT_PATH)
    fight.tap_button("Next turn")
    fight.expect_turn(4)
    follow_link(page, BACKUP_PATH)
    choose_backup(page, SAMPLE)
    expect(get_items(page, "Will be added")).to_contain_text(["turn 3, as a copy"])
    confirm_restore(page)
    expect_nothing_to_add(page, SAMPLE)
    follow_link(page, FIGHT_PATH)
    expect(fight.open_fight_list()).to_contain_text(["turn 4", "turn 3"])


def test_a_stored_format_1_fight_matches_its_backup_after_it_is_migrated(page):
    [entry] = json.loads(SAMPLE)["data"]["fights"]
    page.goto(BACKUP_PATH)
    expect(page.locator(".last-backup")).to_contain_text("No backup")
    page.evaluate(STORE_FIGHT, [f"salvo {URL_PREFIX} fights", entry])
    backup = download_backup(page)
    assert json.loads(backup)["data"]["fights"] == [entry]
    follow_link(page, FIGHT_PATH)
    expect(page.locator("salvo-fight[data-live][data-state=current]")).to_contain_text("Saif")
    follow_link(page, BACKUP_PATH)
    assert json.loads(download_backup(page))["data"]["fights"][0]["state"]["version"] > 1
    expect_nothing_to_add(page, backup)


def test_an_unusable_file_is_refused_with_the_cause(page):
    page.goto(BACKUP_PATH)
    for content, cause in [
        (b"", "is empty"),
        (SAMPLE[:-100], "cut short"),
        (SAMPLE.decode().replace("Saif", "Sécur").encode("cp1252", "replace"), "not UTF-8"),
        (b"[1]", "not a Salvo backup"),
        ((SAMPLES_DIRECTORY / "fight-1.json").read_bytes(), "one fight, not a backup"),
        (json.dumps(json.loads(SAMPLE) | {"version": 2}).encode(), "from a newer Salvo"),
        (json.dumps(json.loads(SAMPLE) | {"data": {"fights": 1}}).encode(), "must be a list"),
        (b'{"other": ' + b"[" * 3000 + b"]" * 3000 + b"," + SAMPLE[1:], "64 levels"),
    ]:
        choose_backup(page, content)
        expect(page.locator(".backup-status")).to_contain_text(cause)
        expect(page.locator(".restore-preview")).to_be_hidden()


def test_damaged_data_is_backed_up_and_does_not_stop_the_rest_from_being_restored(page):
    content = json.loads(SAMPLE.decode().replace("Saif", "<img src=x>"))
    [entry] = content["data"]["fights"]
    damaged_entry = entry | {"id": "damaged", "state": {"version": 1}}
    store_legacy_text(page, '{"salvo": "hou')
    page.goto(BACKUP_PATH)
    expect(page.locator(".last-backup")).to_contain_text("No backup")
    page.evaluate(STORE_FIGHT, [f"salvo {URL_PREFIX} fights", damaged_entry])
    data = json.loads(download_backup(page))["data"]
    assert (data["house_rules"][0]["text"], data["fights"]) == ('{"salvo": "hou', [damaged_entry])

    fights = [damaged_entry, entry | {"view": {"board": "<img src=x>"}}, entry | {"game": "chess"}]
    content["data"] |= {"fights": fights, "campaigns": []}
    choose_backup(page, json.dumps(content).encode())
    causes = ["in this browser cannot be read", "damaged", "no game “chess”", "“campaigns”"]
    expect(get_items(page, "Cannot be restored")).to_contain_text(causes)
    expect(get_items(page, "Will be added")).to_contain_text(["roster: Warden", "<img src=x>"])
    confirm_restore(page)
    follow_link(page, f"{FIGHT_PATH}?fight={entry['id']}")
    expect(page.locator(".board")).to_contain_text("<img src=x>")
    assert page.locator("article img").count() == 0


def test_every_games_fight_is_restored_after_the_storage_is_cleared(page):
    game_ids = [game_id for game_id, game in RULES.items() if game["tables"]]
    page.goto(BACKUP_PATH)
    boards = {}
    for game_id in game_ids:
        follow_link(page, f"{game_id}/fight/")
        click_button(page, "Load an example")
        expect(page).to_have_url(re.compile("fight="))
        FightDriver(page).wait_until_idle()
        boards[page.url] = page.locator(".board").text_content()
    follow_link(page, BACKUP_PATH)
    backup = download_backup(page)
    origin = {"origin": page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", origin)
    choose_backup(page, backup)
    expect(get_items(page, "Will be added")).to_have_count(len(game_ids))
    confirm_restore(page)
    for url, board in boards.items():
        follow_link(page, url)
        expect(page.locator("salvo-fight[data-live] .board")).to_have_text(board)
