"""`engine` runs a test in both browsers, and `webkit` in that alone. Each has a new profile."""

import pytest

from tests.engines import engine as browsers
from tests.harness.host import Host


@pytest.fixture
def host(site):
    with Host(site) as server:
        yield server


@pytest.fixture
def webkit(host, tmp_path_factory):
    with browsers.launch_webkit(host.url, tmp_path_factory.mktemp("webkit")) as driver:
        yield driver


@pytest.fixture
def firefox(host, tmp_path_factory):
    with browsers.launch_firefox(host.url, tmp_path_factory.mktemp("firefox")) as driver:
        yield driver


@pytest.fixture(params=["webkit", "firefox"])
def engine(request):
    return request.getfixturevalue(request.param)
