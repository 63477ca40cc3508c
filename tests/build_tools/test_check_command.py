from copy import deepcopy

from build_tools.data.smoke_checks import find_crashes
from tests.build_tools.commands import run_salvo
from tests.sample_game import TABLES, write_sample_game
from tests.support import RULES, replace_in_file


def test_a_directory_with_only_tables_has_them_checked(project):
    (project / "mkdocs.yml").unlink()
    assert "there is no salvo.yaml beside them" in run_salvo(project, "check").stderr
    replace_in_file(project / "tables/tne/kinetic-damage.yaml", "4080", "oops")
    assert "KE is “oops”" in run_salvo(project, "check").stderr


def test_the_check_finds_an_option_that_crashes_a_calculator():
    game = deepcopy(RULES["fullthrust"])
    assert list(find_crashes(game)) == []
    del game["tables"]["missiles"]["rows"]["long-lance"]["endurance"]
    problems = "\n".join(map(str, find_crashes(game)))
    assert "“heavy-missile-reach --missile long-lance” crashed at" in problems


def test_a_game_with_tables_but_no_code_passes_the_check(project):
    write_sample_game(project)
    (project / "docs/sample").mkdir()
    (project / "docs/sample/index.md").write_text(
        "# Sample\n\n" + "".join(f'{{{{ table("{name}") }}}}\n\n' for name in TABLES), "utf-8"
    )
    checked = run_salvo(project, "check")
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "700" in run_salvo(project, "calc", "dice").stdout
