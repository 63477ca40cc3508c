import shutil

import pytest

from tests.browser.fight.driver import FIGHT_PATH, load_example_fight


@pytest.fixture
def fight(page):
    return load_example_fight(page)


@pytest.fixture(params=["site", "single_file"])
def root_url(request, site, tmp_path):
    """The prefix of a page's path, on the site and in the single file."""
    if request.param == "site":
        return ""
    return (
        f"{shutil.copy(site / 'downloads/salvo-offline.html', tmp_path / 'salvo.html').as_uri()}#"
    )


@pytest.fixture
def fight_in_each_build(page, root_url):
    return load_example_fight(page, root_url + FIGHT_PATH)
