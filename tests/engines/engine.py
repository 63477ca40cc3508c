"""One driver interface for WebKit and Firefox.

Debian has no geckodriver, so Firefox is driven by Mozilla's own Marionette client.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException

from tests.harness.processes import find_free_address

TIMEOUT_SECONDS = 45


class Engine:
    def __init__(self, driver, navigate, root_url):
        self.driver = driver
        self.navigate = navigate
        self.root_url = root_url

    def open_page(self, path):
        self.navigate(urljoin(self.root_url, path))

    def run_script(self, script):
        """Runs `script` as a function body in the page's global scope."""
        if isinstance(self.driver, Marionette):
            return self.driver.execute_script(script, sandbox=None)
        return self.driver.execute_script(script)

    def expect_text(self, selector, text):
        """Waits until the first element that matches `selector` contains `text`."""
        self._wait_until(lambda: self._find_element(selector).get_property("textContent"), text)

    def expect_output(self, name, text):
        self.wait_for_element("salvo-widget[data-live][data-state=current]")
        self._wait_until(
            lambda: f"<{self._find_element(f'output[name={name}]').text}>", f"<{text}>"
        )

    def wait_for_element(self, selector):
        self._wait_until(lambda: self._find_element(selector) and "found", "found")

    def click_element(self, selector):
        self.wait_for_element(selector)
        self.run_script(
            f"document.querySelector({selector!r}).scrollIntoView({{ block: 'center' }})"
        )
        self._find_element(selector).click()

    def fill_input(self, name, text):
        selector = f'.field [name="{name}"]'
        self.click_element(selector)
        self.run_script(f"document.querySelector({selector!r}).select()")
        self._find_element(selector).send_keys(text)

    def _find_element(self, selector):
        return self.driver.find_element("css selector", selector)

    def _wait_until(self, read_value, expected):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            try:
                actual = read_value()
            except (WebDriverException, MarionetteException) as error:  # no match yet
                actual = [error]
            if expected in actual:
                return
            assert time.monotonic() < deadline, f"Expected {expected!r}, got {actual!r}"
            time.sleep(0.1)


@contextmanager
def run_process(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def launch_webkit(root_url, home_directory):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with run_process(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE
    ) as display_server:
        display = f":{int(display_server.stdout.readline())}"
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"),
            env=os.environ | {"DISPLAY": display, "HOME": str(home_directory)},
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield Engine(driver, driver.get, root_url)


@contextmanager
def launch_firefox(root_url, home_directory):
    port = int(find_free_address().rpartition(":")[2])
    (home_directory / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [
        "firefox-esr",
        "--headless",
        "--marionette",
        "--no-remote",
        "--profile",
        home_directory,
    ]
    with run_process(
        command, env=os.environ | {"HOME": str(home_directory)}, stdout=subprocess.DEVNULL
    ):
        driver = Marionette(port=port)
        driver.raise_for_port(timeout=TIMEOUT_SECONDS)
        driver.start_session()
        try:
            yield Engine(driver, driver.navigate, root_url)
        finally:
            driver.delete_session()
