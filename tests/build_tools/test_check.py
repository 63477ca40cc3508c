import pytest

from build_tools.data.library import load_rules
from build_tools.diagnostics import BuildError
from build_tools.pages.edition import Edition
from tests.support import replace_in_file

TABLE = "tables/tne/kinetic-damage.yaml"
OTHER_GAMES = ("magazines", "carwars", "phaseworld", "fullthrust")
SOURCE_ERRORS = {
    "short row": (TABLE, "[2, 1560, 1960, 51, 102]", "[2, 1560, 1960, 51]", "row 2: 4 cells for 5"),
    "duplicate row": (TABLE, "[3, 2000", "[2, 2000", "duplicate key “2”"),
    "duplicate key": (TABLE, "notes:", "title: Again\nnotes:", "duplicate key “title”"),
    "not a number": (TABLE, "1560", "15b0", "row 2: KE is “15b0”"),
    "keys out of order": (TABLE, "[4, 2360", "[2.5, 2360", "keys must rise"),
    "unknown setting": (TABLE, "{label: Speed", "{units: x, label: Speed", "'units'"),
    "broken YAML": (TABLE, "  - [5, 2700", "\t- [5, 2700", "not valid YAML"),
    "bad look-up": ("tables/tne/traits.yaml", "[KE, impact", "[KE, ram", "unknown reference"),
    "bad ruled cell": ("tables/tne/rulings.yaml", "row: 8,", "row: 7,", "unknown row “7”"),
    "bad figure": ("docs/tne/launch.md", '"minimum-range"', '"least"', "unknown figure “least”"),
    "bad ruling": ("docs/tne/launch.md", 'reason("T5")', 'reason("T99")', "unknown ruling “T99”"),
    "undefined name": ("docs/tne/hit.md", "Start from", "{{ nobody }}", "'nobody' is undefined"),
    "broken link": ("docs/tne/hit.md", "#short-range", "#far", "broken link to /tne/launch/#far"),
}


def list_diagnostics(project):
    with pytest.raises(BuildError) as caught:
        Edition(project, OTHER_GAMES)
    return str(caught.value).splitlines()[1:]


@pytest.mark.parametrize("error_name", SOURCE_ERRORS)
def test_an_error_is_reported_with_its_file_and_line(project, error_name):
    file, old, new, message = SOURCE_ERRORS[error_name]
    text = (project / file).read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    replace_in_file(project / file, old, new)
    assert any(p.startswith(f"{file}:{line}: ") and message in p for p in list_diagnostics(project))


def test_one_run_lists_every_error(project):
    error_names = ("short row", "duplicate key", "bad figure", "bad ruling", "bad look-up")
    for error_name in error_names:
        file, old, new, _ = SOURCE_ERRORS[error_name]
        replace_in_file(project / file, old, new)
    replace_in_file(project / "docs/tne/missiles.md", '{{ table("mass-budget") }}', "")
    replace_in_file(
        project / "docs/tne/surface.md", 'widget("tne-surface-strike"', 'widget("tne-attack"'
    )
    listing = "\n".join(list_diagnostics(project))
    assert all(SOURCE_ERRORS[error_name][3] in listing for error_name in error_names)
    assert "mass-budget.yaml:1: this table is shown on no page" in listing
    assert "tne_surface_strike.py:1: this calculator is embedded in no page" in listing
    assert "T5 is shown beside no rule" in listing


@pytest.mark.parametrize(
    "error_name", [name for name in SOURCE_ERRORS if SOURCE_ERRORS[name][0] == TABLE]
)
def test_a_broken_table_gives_its_cause_and_nothing_else(project, error_name):
    file, old, new, _ = SOURCE_ERRORS[error_name]
    replace_in_file(project / file, old, new)
    assert len(list_diagnostics(project)) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_table_saved_on_windows_loads_the_same(project, encoding):
    path = project / "tables/tne/missile-figures.yaml"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert load_rules("tne", project=project) == load_rules("tne")


def test_a_legacy_encoding_is_rejected_with_its_line(project):
    path = project / "tables/tne/missile-figures.yaml"
    path.write_text(path.read_text("utf-8"), "cp1252")
    assert "missile-figures.yaml:5: " in list_diagnostics(project)[0]
