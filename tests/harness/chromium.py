"""Finds a Chromium for Playwright to drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright

# With no window to draw, the shell opens a page for a third of the work.
HEADLESS_SHELL = "chromium-headless-shell"
EXECUTABLE_NAMES = (
    HEADLESS_SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
LAUNCH_ARGUMENTS = ["--disable-quic"]


def find_executable() -> str | None:
    return next(filter(None, map(shutil.which, EXECUTABLE_NAMES)), None)


def launch_browser(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find_executable(), args=[*LAUNCH_ARGUMENTS, *arguments]
    )


def launch_with_profile(playwright: Playwright, profile: str) -> BrowserContext:
    """Caches on disk as a reader's browser does. The other is a private window."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=find_executable(), args=LAUNCH_ARGUMENTS
    )


def install_browser() -> None:
    if shutil.which(HEADLESS_SHELL):
        return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", HEADLESS_SHELL], check=False)
    if not find_executable():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install_browser()
