import pytest

from build_tools.data.library import load_rules
from tests.sample_game import write_sample_game


@pytest.fixture(scope="package")
def game(tmp_path_factory):
    return load_rules(project=write_sample_game(tmp_path_factory.mktemp("sample")))["sample"]
