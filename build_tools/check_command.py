"""`salvo check`: everything that a build validates, without the build."""

from collections.abc import Collection, Iterable
from pathlib import Path

from build_tools.data.edition_settings import read_settings
from build_tools.data.library import load_rules, read_games
from build_tools.data.smoke_checks import find_crashes
from build_tools.diagnostics import BuildError, log_warnings, raise_diagnostics
from build_tools.downloads.pdf import serialize_documents
from build_tools.pages.edition import Edition
from build_tools.project import get_base_directory, require_upgraded
from calc.rules.tables import Game


def check_project(project: Path) -> str:
    """Returns a summary and logs the warnings, or raises `BuildError` with every diagnostic."""
    require_complete_project(project)
    edition = Edition(project)
    _check_calculators(chapter.game.data for chapter in edition.chapters)
    log_warnings(edition.warnings)
    serialize_documents(edition)  # warns about the characters that a PDF cannot print
    table_count = sum(len(chapter.game.tables) for chapter in edition.chapters)
    return f"No problems in {table_count} tables and {len(edition.pages)} pages."


def check_before_build(project: Path, excluded_game_ids: Collection[str]) -> None:
    """Skips a game that has errors: the build reports those, with the errors of its pages."""
    require_complete_project(project)
    games = read_games(project, [*excluded_game_ids, *read_settings(project, []).without], [])
    _check_calculators(game.data for game in games if not game.has_errors)


def require_complete_project(project: Path) -> None:
    """For a directory with only tables, reports their errors instead of every missing page."""
    require_upgraded(project)
    if not (get_base_directory(project) / "mkdocs.yml").is_file():
        _check_calculators(load_rules(project=project).values())
        raise BuildError(
            "The tables have no problems, but there is no salvo.yaml beside them. "
            "Make an edition with “salvo new DIR”, and move them into it."
        )


def _check_calculators(games: Iterable[Game]) -> None:
    raise_diagnostics([diagnostic for game in games for diagnostic in find_crashes(game)])
