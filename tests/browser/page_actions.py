import time

from playwright.sync_api import expect

# Longer than DOUBLE_TAP_MS in runtime/repeat-guard.js.
DELIBERATE_TAP_INTERVAL_MS = 350


def get_output(scope, name):
    return scope.locator(f'output[name="{name}"]')


def wait_until_live(scope):
    expect(scope.locator("salvo-widget[data-live][data-state=current]").first).to_be_attached()


def click_deliberately(locator):
    """Clicks after a pause, so that the repeat guard does not discard it as a double tap."""
    locator.page.wait_for_timeout(DELIBERATE_TAP_INTERVAL_MS)
    locator.click()


def double_tap(locator, *, touch=True, interval_ms=150):
    """Taps twice at the center of `locator`, whatever element is there by the second tap.

    The events have explicit timestamps, so a busy machine cannot lengthen `interval_ms`.
    """
    locator.page.wait_for_timeout(DELIBERATE_TAP_INTERVAL_MS)
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = locator.page.context.new_cdp_session(locator.page)
    start_time = time.time()
    for timestamp in (start_time, start_time + interval_ms / 1000):
        if touch:
            for event_type, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": event_type, "touchPoints": points, "timestamp": timestamp}
                session.send("Input.dispatchTouchEvent", event)
        else:
            for event_type in ("mousePressed", "mouseReleased"):
                event = {"type": event_type, "button": "left", "clickCount": 1, **point}
                session.send("Input.dispatchMouseEvent", {**event, "timestamp": timestamp})
        locator.page.wait_for_timeout(interval_ms)
    session.detach()


def follow_link(page, path, *, expect_navigation=True):
    """Clicks an injected link to `path`, which triggers instant navigation."""
    page.evaluate(
        """(path) => {
            const root = new URL("..", document.querySelector("script[src*=runtime]").src);
            const link = Object.assign(document.createElement("a"), { href: new URL(path, root) });
            document.querySelector("article").append(link);
            link.id = "injected-link";
            link.click();
        }""",
        path,
    )
    if expect_navigation:
        expect(page.locator("#injected-link")).to_have_count(0)


def search_site(page, query):
    """Returns the result links for `query`, on the site or in the single file."""
    dialog = page.get_by_role("search")
    if not dialog.is_visible():
        page.get_by_role("button", name="Search").click()
    dialog.get_by_role("searchbox").fill(query)
    expect(dialog.get_by_role("status")).not_to_contain_text("Loading")
    return dialog.get_by_role("link")


def ignore_errors(browser_errors, *substrings):
    """Removes the expected errors, those that contain one of `substrings`."""
    browser_errors[:] = [
        error for error in browser_errors if not any(text in error for text in substrings)
    ]
