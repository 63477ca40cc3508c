from functools import partial

import pytest

from tests.browser.conftest import PHONE_VIEWPORT
from tests.harness.chromium import LAUNCH_ARGUMENTS, find_executable


@pytest.fixture
def launch_profile(browser, host, tmp_path):
    """Each call starts a browser process on the same profile directory."""
    return partial(
        browser.browser_type.launch_persistent_context,
        tmp_path / "profile",
        executable_path=find_executable(),
        args=LAUNCH_ARGUMENTS,
        base_url=host.url,
        viewport=PHONE_VIEWPORT,
        has_touch=True,
    )
