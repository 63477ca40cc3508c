"""`salvo upgrade`, from a version 1 project and from an earlier edition."""

import os
import shutil
from zipfile import ZipFile

import pytest

from build_tools.check_command import check_project
from build_tools.data.edition_settings import INSTALLED_VERSION, read_settings
from build_tools.data.library import load_rules
from build_tools.diagnostics import BuildError
from build_tools.editions.baseline import read_baseline, write_baseline
from build_tools.editions.scaffold import copy_installed_file
from build_tools.editions.upgrade import upgrade_project
from build_tools.editions.version_1 import convert_project
from tests.build_tools.commands import run_salvo
from tests.harness.editions import (
    create_house_rules,
    edit_version_1_project,
    extract_version_1_project,
    write_file,
)
from tests.support import replace_in_file

EDITED_NAMES = {
    "tables/tne/kinetic-damage.yaml",
    "tables/tne/game.yaml",
    "tables/tne/club-prices.yaml",
    "docs/tne/missiles.md",
    "docs/tne/club.md",
}


def read_files(directory):
    paths = filter(lambda path: path.is_file(), directory.rglob("*"))
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def select_sources(files):
    prefixes = ("docs/", "tables/", "mkdocs.yml", "package.json")
    return {
        name: content
        for name, content in files.items()
        if name.startswith(prefixes) and not name.endswith(".gitkeep")
    }


@pytest.fixture
def old_project(tmp_path):
    return edit_version_1_project(extract_version_1_project(tmp_path / "old"))


@pytest.mark.parametrize("command", ["calc kinetic-damage", "check", "build", "serve", "copy a"])
def test_a_command_on_a_version_1_project_names_the_upgrade(old_project, command):
    process = run_salvo(old_project / "docs", *command.split())
    assert process.returncode == 1
    assert "Run “salvo upgrade”" in process.stderr


def test_an_upgrade_backs_up_keeps_only_the_edits_and_is_idempotent(old_project):
    write_file(old_project, "README.md", "Ours")
    replace_in_file(old_project / "docs/assets/js/site.js", "import", "/* ours */ import")
    unedited_path = old_project / "docs/tne/hit.md"
    unedited_path.write_bytes(unedited_path.read_bytes().replace(b"\n", b"\r\n"))
    before = read_files(old_project)
    process = run_salvo(old_project, "upgrade")
    after = read_files(old_project)
    assert process.returncode == 0
    kept_names = {*EDITED_NAMES, "docs/assets/js/site.js"}
    assert select_sources(after) == {name: before[name] for name in kept_names}
    assert after["README.md"] == b"Ours"
    with ZipFile(old_project / "salvo-backup-1.zip") as backup:
        assert {name: backup.read(name) for name in backup.namelist()} == select_sources(before)
    assert "Needs a look: docs/assets/js/site.js: kept, but not used" in process.stdout
    assert "Needs a look: docs/tne/missiles.md: Salvo's version has changed" in process.stdout
    assert "already up to date" in run_salvo(old_project, "upgrade").stdout
    assert read_files(old_project) == after


@pytest.mark.parametrize(
    ("function", "call_number"),
    [*(("replace", number) for number in (1, 2, 3, 10, 11)), ("unlink", 12), ("unlink", 120)],
)
def test_an_interrupted_upgrade_resumes(old_project, monkeypatch, function, call_number):
    expected_project = shutil.copytree(old_project, old_project.with_name("expected"))
    list(convert_project(expected_project))
    original, calls = getattr(os, function), []

    def interrupt_call(*arguments, **options):
        calls.append(arguments)
        if len(calls) == call_number:
            raise KeyboardInterrupt
        return original(*arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, function, interrupt_call)
        list(convert_project(old_project))
    with pytest.raises(BuildError, match="salvo upgrade"):
        load_rules(project=old_project)
    list(convert_project(old_project))
    assert read_files(old_project) == read_files(expected_project)


def test_an_upgrade_keeps_the_title_and_leaves_out_a_deleted_game(old_project):
    replace_in_file(old_project / "mkdocs.yml", "site_name: Salvo", "site_name: 'Leeds: #1'")
    for name in ("tables/carwars", "docs/carwars"):
        shutil.rmtree(old_project / name)
    list(convert_project(old_project))
    assert read_settings(old_project, []) == ("Leeds: #1", ("carwars",), INSTALLED_VERSION)


def test_an_edited_copy_of_every_version_1_table_and_page_still_passes_the_check(old_project):
    paths = [*old_project.glob("tables/*/*.yaml"), *old_project.rglob("*.md")]
    for path in paths:
        path.write_bytes(path.read_bytes() + b"\n")
    list(convert_project(old_project))
    assert all(path.is_file() for path in paths)
    assert check_project(old_project).startswith("No problems")
    changes = {
        name: game["edition"]["cells"] for name, game in load_rules(project=old_project).items()
    }
    assert changes.pop("tne") == {"kinetic-damage": {"10": {"KE": "4080"}}}
    # An edited copy keeps its version 1 text, which differs from the installed row's wording.
    [(table_id, rows)] = changes.pop("magazines").items()
    assert (table_id, list(rows)) == ("editions", ["striker"])
    assert not any(changes.values())


def test_a_later_upgrade_lists_what_changed_under_the_overrides_only(edition):
    settings = "without: [carwars, magazines, phaseworld, fullthrust]\nversion: 0.9  # ours\n"
    write_file(edition, "salvo.yaml", settings)
    rows = {"kinetic-damage": {"10": {"KE": "4321"}}}
    write_file(edition, "house-rules/tne.json", create_house_rules("tne", rows))
    for name in ("docs/tne/hit.md", "docs/tne/launch.md"):
        copy_installed_file(edition, name)
    baseline = read_baseline(edition)
    baseline["rows"]["tne"]["kinetic-damage"]["10"] |= {"KE": "4000", "SFF": "1"}
    baseline["digests"] |= {"docs/tne/hit.md": "old", "docs/tne/kinetic.md": "old"}
    write_baseline(edition, baseline)
    page_line, cell_line, _ = upgrade_project(edition)
    assert "docs/tne/hit.md: Salvo's version has changed" in page_line
    assert cell_line.endswith(
        "kinetic-damage.yaml, row 10, column KE: the printed value was 4000, and is now 4080. "
        "This edition has 4321."
    )
    assert (edition / "salvo.yaml").read_text() == settings.replace("0.9", INSTALLED_VERSION)
    assert "already up to date" in next(upgrade_project(edition))
