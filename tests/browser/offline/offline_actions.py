from playwright.sync_api import expect

from tests.browser.page_actions import get_output, wait_until_live

SAVED_STATUS = "ready to use offline"


def run_in_service_worker(host, script):
    """Makes `host` prepend `script` to the service worker."""
    host.transform_content = lambda path, content: (
        script.encode() + content if "/sw.js" in path else content
    )


def press_offline_button(page, name):
    """Uses the keyboard, because the repeat guard would discard clicks in quick succession."""
    button = page.locator("salvo-offline").get_by_role("button", name=name)
    expect(button).to_be_enabled()
    button.press("Enter")


def expect_status(page, text):
    expect(page.locator("salvo-offline [role=status]")).to_contain_text(text)


def save_site(page, path="downloads/"):
    page.goto(path)
    press_offline_button(page, "Save for offline use")
    expect_status(page, SAVED_STATUS)


def expect_release(page, damage):
    """Asserts that the page's table and its calculator both give `damage`."""
    page.goto("tne/kinetic/?kinetic-damage.speed=11")
    wait_until_live(page)
    expect(get_output(page, "damage")).to_have_text(f"{damage:,}")
    expect(page.locator("#table-kinetic-damage-10")).to_contain_text(f"1-{damage}")
