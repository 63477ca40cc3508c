import shutil

import pytest
from filelock import FileLock

from build_tools.editions.scaffold import create_edition
from build_tools.editions.upgrade import upgrade_project
from build_tools.mkdocs_adapter import build_site
from tests.harness import editions
from tests.harness.processes import copy_project
from tests.support import SAMPLES_DIRECTORY, replace_in_file


def build_once(tmp_path_factory, worker_id, name, build):
    """Shared between the test processes."""
    root = tmp_path_factory.getbasetemp()
    directory = (root if worker_id == "master" else root.parent) / name
    with FileLock(f"{directory}.lock"):
        if not directory.exists():
            build_directory = tmp_path_factory.mktemp(f"making-{name}")
            build(build_directory)
            shutil.move(build_directory / "site", directory)
    return directory


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    return build_once(tmp_path_factory, worker_id, "site", lambda at: build_site(at / "site", []))


@pytest.fixture(scope="session")
def edited_site(tmp_path_factory, worker_id):
    """The same site with one cell changed: KE at speed 10 does 4321."""

    def build_edited_site(directory):
        replace_in_file(copy_project(directory) / "tables/tne/kinetic-damage.yaml", "4080", "4321")
        build_site(directory / "site", [], directory)

    return build_once(tmp_path_factory, worker_id, "edited", build_edited_site)


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / "project")


@pytest.fixture
def edition(tmp_path):
    create_edition(tmp_path / "edition")
    return tmp_path / "edition"


@pytest.fixture(scope="session")
def edition_site(tmp_path_factory, worker_id):
    """An upgraded version 1 project, with a title, house rules, a force and only two games."""

    def build_edition_site(directory):
        editions.edit_version_1_project(editions.extract_version_1_project(directory))
        list(upgrade_project(directory))
        settings = f"title: {editions.TITLE}\nwithout: [carwars, magazines, phaseworld]\n"
        rows = {"kinetic-damage": {"8": {"KE(HE)": "4600"}}}
        for name, content in {
            "salvo.yaml": settings,
            "house-rules/tne.json": editions.create_house_rules("tne", rows),
            "house-rules/ft.json": (SAMPLES_DIRECTORY / "house-rules-1.json").read_text("utf-8"),
            "forces/club.json": editions.FORCE,
            "docs/nights.md": "# Club nights\n\nSee the [map](map.txt).\n",
            "docs/map.txt": "Second door on the left",
        }.items():
            editions.write_file(directory, name, content)
        build_site(directory / "site", [], directory)

    return build_once(tmp_path_factory, worker_id, "edition", build_edition_site)
