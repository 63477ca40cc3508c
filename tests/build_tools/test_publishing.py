import os
import subprocess

import pytest

from build_tools.diagnostics import BuildError
from build_tools.mkdocs_adapter import build_site
from build_tools.output import publish_site, write_manifest
from tests.build_tools.commands import start_server
from tests.harness.processes import BIN_DIRECTORY
from tests.support import replace_in_file


def write_files(path, **files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def create_site(path, **files):
    write_manifest(write_files(path, **files))
    return path


def read_files(path):
    return {str(f.relative_to(path)): f.read_bytes() for f in path.rglob("[!.]*") if f.is_file()}


def test_a_build_removes_only_its_own_old_files(tmp_path):
    out = write_files(tmp_path / "out", CNAME="mine")
    publish_site(create_site(tmp_path / "first", **{"old/page": "1", "kept/page": "1"}), out)
    write_files(out, **{"old/notes": "mine"})
    publish_site(create_site(tmp_path / "second", **{"kept/page": "2"}), out)
    assert read_files(out) == {"CNAME": b"mine", "old/notes": b"mine", "kept/page": b"2"}


@pytest.mark.parametrize("user_path", ["tne/index.html", "tne"])
def test_a_build_will_not_overwrite_a_file_that_it_did_not_generate(tmp_path, user_path):
    out = write_files(tmp_path / "out", **{user_path: "mine"})
    with pytest.raises(BuildError, match="Salvo did not generate it"):
        publish_site(create_site(tmp_path / "site", **{"a": "new", "tne/index.html": "new"}), out)
    assert read_files(out) == {user_path: b"mine"}


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ("file", "file already exists"),
        ("file/site", "file already exists"),
        ("link", "link is a broken symbolic link"),
        ("link/site", "link is a broken symbolic link"),
        ("x" * 300, "Cannot write the site to .*: File name too long"),
    ],
)
def test_an_output_directory_that_cannot_be_created_is_reported(tmp_path, out, message):
    site = create_site(tmp_path / "site", a="new")
    write_files(tmp_path, file="mine")
    (tmp_path / "link").symlink_to(tmp_path / "nowhere")
    with pytest.raises(BuildError, match=message):
        publish_site(site, tmp_path / out)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["file", "link", "site"]


def test_each_file_is_replaced_in_one_step_and_the_service_worker_last(tmp_path, monkeypatch):
    names = ["runtime/rules.bin", "tne/table.csv", "index.html", "tne/index.html", "sw.js"]
    out = tmp_path / "out"
    publish_site(create_site(tmp_path / "first", **dict.fromkeys(names, "old")), out)
    order = []
    replace = os.replace
    monkeypatch.setattr(os, "replace", lambda new, old: (order.append(old), replace(new, old)))
    with (out / "index.html").open() as open_file:
        publish_site(create_site(tmp_path / "second", **dict.fromkeys(names, "new")), out)
        assert open_file.read() == "old"
    assert [os.path.relpath(path, out) for path in order[1:-1]] == names
    assert read_files(out) == dict.fromkeys(names, b"new")


def test_a_failed_build_leaves_the_last_good_site(project):
    command = [BIN_DIRECTORY / "mkdocs", "build", "--strict"]
    subprocess.run(command, cwd=project, check=True, capture_output=True)
    good = read_files(project / "site")
    replace_in_file(project / "tables/tne/ke.yaml", "[8, 35000, 12]", "[8, 35000]")
    failed = subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)
    assert failed.returncode
    assert "ke.yaml:8: row 8" in failed.stderr
    with pytest.raises(BuildError, match=r"ke\.yaml:8: row 8"):
        build_site(project / "site", [], project)
    assert read_files(project / "site") == good


def test_mkdocs_serve_shows_an_edit_and_survives_a_bad_one(project):
    table = project / "tables/tne/kinetic-damage.yaml"
    with start_server([BIN_DIRECTORY / "mkdocs", "serve", "-a"], cwd=project) as (shows, log):
        assert shows("1-4080")
        replace_in_file(table, "4080", "4321")
        assert shows("1-4321")
        replace_in_file(table, "4321", "oops")
        assert any(b"KE is" in line for line in log)
        assert shows("1-4321")
