"""A page object for the fight page."""

import json
import re

from playwright.sync_api import expect

from tests.browser.page_actions import DELIBERATE_TAP_INTERVAL_MS, get_output
from tests.harness.form import fill_form, get_control, is_select

FIGHT_PATH = "fullthrust/fight/"
ADJACENT_TAP_DISTANCE_PX = 60
RECORD_TAPPED_ELEMENT = """(element) => {
  const isSame = element === window.lastTappedElement;
  window.lastTappedElement = element;
  return isSame;
}"""
# A tab with this script is not notified of other tabs' writes, like a suspended one.
DISABLE_NOTIFICATIONS = "BroadcastChannel = class { postMessage() {} close() {} }"
HAS_UNSAVED_WORK = "!dispatchEvent(new Event('salvo-unsaved-work-query', { cancelable: true }))"


class FightDriver:
    def __init__(self, page, url=None):
        self.page = page
        self.dialog = page.locator("dialog.panel")
        self.notice = page.locator("salvo-fight .notice")
        self.tap_count = 0
        self.input_tap_count = 0  # what filling in the forms would take by touch
        self._previous_tap_y = None
        if url:
            page.goto(url)
        self.wait_until_idle()

    def open_second_tab(self, *, is_notified=True):
        page = self.page.context.new_page()
        if not is_notified:
            page.add_init_script(DISABLE_NOTIFICATIONS)
        return FightDriver(page, self.page.url)

    def wait_until_idle(self):
        expect(self.page.locator("salvo-fight")).to_have_attribute("data-state", "current")

    def tap_button(self, name, scope=None):
        self._tap((scope or self.page).get_by_role("button", name=name, exact=True))

    def _tap(self, button):
        button.scroll_into_view_if_needed()
        # The repeat guard discards an immediate second tap near the first, or on its element.
        is_same_element = button.evaluate(RECORD_TAPPED_ELEMENT)
        tap_y = button.bounding_box()["y"]
        previous_y = self._previous_tap_y
        is_adjacent = previous_y is not None and abs(tap_y - previous_y) < ADJACENT_TAP_DISTANCE_PX
        if is_same_element or is_adjacent:
            self.page.wait_for_timeout(DELIBERATE_TAP_INTERVAL_MS)
        self.tap_count += 1
        self._previous_tap_y = tap_y
        button.click()
        self.wait_until_idle()

    def fill_form(self, inputs):
        for name, text in inputs.items():
            # A list is opened, then an option is chosen. A text field is focused, then typed in.
            self.input_tap_count += (
                2 if is_select(get_control(self.dialog, name)) else 1 + len(str(text))
            )
            fill_form(self.dialog, {name: str(text)})
            self.wait_until_idle()

    def select_step(self, label):
        self._tap(self.page.get_by_role("radio", name=label))

    def open_sheet(self, entity_name):
        row = self.get_card(entity_name)
        row.wait_for(state="attached")
        if not row.is_visible():
            self._tap(self.page.locator(".wrecks", has=row).locator("summary"))
        self._tap(row.locator(".open-sheet"))

    def open_action(self, action, entity_name=None):
        """Taps its button if the board shows one. Otherwise goes through the sheet or the step."""
        if entity_name is None:
            step = self.page.locator(".steps p", has=self.page.get_by_text(action, exact=True))
            if step.count() and not step.filter(visible=True).count():
                step_index = step.first.get_attribute("data-steps")
                self._tap(self.page.locator(f'.steps [value="{step_index}"]'))
            self.tap_button(action)
            return
        row = self.get_card(entity_name)
        button_name = f"{action}: {row.get_attribute('aria-label')}"
        if row.get_by_role("button", name=button_name, exact=True).count():
            self.tap_button(button_name, row)
        else:
            self.open_sheet(entity_name)
            self.tap_button(button_name, self.dialog)

    def perform_action(self, action, entity_name=None, inputs=None, dice=None):
        """Opens, fills in and confirms an action. `dice` is the faces to type, or `"roll"`."""
        self.open_action(action, entity_name)
        if not self.dialog.is_visible():
            return
        self.fill_form(inputs or {})
        if dice not in (None, "roll"):
            self.tap_button("Type my dice", self.dialog)
            self.fill_form({"rolled": dice})
        if dice:
            self.tap_button("Roll" if dice == "roll" else "Apply", self.dialog.locator(".foot"))
        else:
            self._tap(self.dialog.locator("[data-action=confirm]"))
        if dice and self.dialog.is_visible():
            self.tap_button("Close", self.dialog)
        expect(self.dialog).to_be_hidden()

    def save_to_roster(self, unit_name):
        self.open_action("Save to the roster", unit_name)

    def open_fight_list(self):
        self.page.get_by_text("Your fights: export").click()
        return self.page.locator(".fights li")

    def import_fight(self, content):
        file = {"name": "fight.json", "mimeType": "application/json", "buffer": content}
        self.page.get_by_label("Fight to import").set_input_files(file)
        self.wait_until_idle()

    def download_file(self, button_name="Export", scope=None):
        with self.page.expect_download() as download:
            self.tap_button(button_name, scope)
        return download.value.path()

    def get_card(self, entity_name):
        """The row of a unit by its name, or of a salvo by its label, its title or both."""
        name = json.dumps(entity_name, ensure_ascii=False)
        attributes = ("aria-label", "data-label", "data-title")
        return self.page.locator(", ".join(f".line[{key}={name}]" for key in attributes))

    def get_unit_id(self, unit_name):
        return self.get_card(unit_name).locator("..").get_attribute("data-unit")

    def read_attributes(self, entity_name):
        """Opens and closes the record sheet, which does not count as taps."""
        tap_count = self.tap_count
        self.open_sheet(entity_name)
        pairs = self.dialog.locator(".figures > div:has(dt)").evaluate_all(
            """(items) => items.map((item) =>
                ["dt", "b"].map((tag) => item.querySelector(tag).textContent))"""
        )
        self.page.keyboard.press("Escape")
        expect(self.page).not_to_have_url(re.compile("dialog=open"))
        self.wait_until_idle()
        self.tap_count = tap_count
        return dict(pairs)

    def expect_attributes(self, entity_name, expected):
        """An expected value of None means that the attribute is not displayed."""
        actual = self.read_attributes(entity_name)
        assert {label: actual.get(label) for label in expected} == {
            label: None if value is None else str(value) for label, value in expected.items()
        }

    def expect_turn(self, turn):
        expect(get_output(self.page, "turn")).to_have_text(str(turn))

    def reload_page(self):
        self.page.reload()
        self.wait_until_idle()


def load_example_fight(page, url=FIGHT_PATH):
    """In the Full Thrust example it is turn 3. A2 and A3 are aimed at Warden, and B1 at Saif."""
    fight = FightDriver(page, url)
    fight.tap_button("Load an example")
    fight.expect_turn(3)
    return fight
