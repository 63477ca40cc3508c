"""`salvo new` and `salvo copy`."""

import pytest

from build_tools.cli import main
from build_tools.diagnostics import BuildError
from build_tools.editions.scaffold import copy_installed_file
from build_tools.paths import STOCK_PROJECT
from tests.build_tools.commands import run_salvo
from tests.support import replace_in_file


def test_a_new_edition_has_no_copied_source(edition):
    files = {path.relative_to(edition).as_posix() for path in edition.rglob("*") if path.is_file()}
    assert files == {
        *("salvo.yaml", "README.md", ".github/workflows/publish.yml"),
        *(".gitignore", ".salvo-baseline.json.gz"),
        *(f"{name}/.gitkeep" for name in ("house-rules", "forces", "docs", "tables")),
    }


def test_new_overwrites_nothing(tmp_path, capsys):
    file = tmp_path / "salvo.yaml"
    file.write_text("mine")
    assert [main(["new", str(path)]) for path in (tmp_path, file, file / "in")] == [1, 1, 1]
    assert "is not empty" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "mine")


def test_commands_use_the_edition_that_contains_the_working_directory(edition):
    assert "4,080" in run_salvo(edition, "calc", "kinetic-damage").stdout
    assert run_salvo(edition / "tables", "copy", "tne/kinetic-damage.yaml").returncode == 0
    replace_in_file(edition / "tables/tne/kinetic-damage.yaml", "4080", "4321")
    answer = run_salvo(edition / "docs", "calc", "kinetic-damage").stdout
    assert (
        "House rule of this edition, Kinetic damage, Speed 10: KE 1-4321 (printed: 1-4080)"
        in answer
    )
    assert "4,080" in run_salvo(edition.parent, "calc", "kinetic-damage").stdout


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("kinetic-damage", "The nearest are: tables/tne/kinetic-damage.yaml."),
        ("docs/tne/lanch.md", "The nearest are: docs/tne/launch.md"),
        ("docs/../README.md", "Salvo has no file"),
        ("docs/assets/js/site.js", "An edition cannot replace docs/assets/js/site.js"),
    ],
)
def test_copy_explains_a_path_that_it_cannot_copy(edition, path, message):
    with pytest.raises(BuildError, match=message):
        copy_installed_file(edition, path)


def test_copy_does_not_overwrite_an_edited_copy(edition):
    path = copy_installed_file(edition, "docs\\tne\\launch.md")
    assert path.read_bytes() == (STOCK_PROJECT / "docs/tne/launch.md").read_bytes()
    path.write_text("mine")
    with pytest.raises(BuildError, match="already has docs/tne/launch"):
        copy_installed_file(edition, "docs/tne/launch.md")
    assert path.read_text() == "mine"
