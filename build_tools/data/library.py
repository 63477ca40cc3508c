"""Loads a project's games, with their borrowed tables and the edition's house rules."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

import calc
from build_tools.cache import get_or_build
from build_tools.diagnostics import BuildError, SourceDiagnostic, raise_diagnostics
from build_tools.paths import PROJECT
from build_tools.project import (
    get_base_directory,
    is_edition,
    list_game_ids,
    list_source_files,
    resolve_file,
)
from calc.rules.tables import GamesById
lazy from build_tools.data.edition_rules import apply_edition_rules
lazy from build_tools.data.game_files import GameFiles, read_game
lazy from build_tools.data.house_file import read_house_rules_file
lazy from build_tools.data.yaml_file import YamlFile
lazy from calc.rules.validation import validate_settings


def load_rules(*games: str, project: Path = PROJECT, house: str | Path | None = None) -> GamesById:
    """The validated data of the named games, or of all, for `calc.calculate`.

    `house` is a house rules file for one of them.
    """
    _check_game_ids(games, project)
    game_ids = games or list_game_ids(project)
    # The cache saves importing the YAML parser and the validators: half of `salvo calc`'s time.
    content = get_or_build(
        "-".join(("rules", *games)),
        _list_cache_inputs(project),
        lambda: _serialize_games(project, game_ids),
    )
    rules: GamesById = json.loads(content)
    return rules if house is None else calc.with_house_rules(rules, read_house_rules_file(house))


def read_games(
    project: Path, excluded_game_ids: Collection[str], diagnostics: list[SourceDiagnostic]
) -> list[GameFiles]:
    _check_game_ids(excluded_game_ids, project)
    game_ids = [name for name in list_game_ids(project) if name not in excluded_game_ids]
    results = (read_game(project, game_id, diagnostics) for game_id in game_ids)
    games = {game.id: game for game in results if game}
    for game in games.values():
        for lender, tables in game.about.get("borrows", {}).items():
            for table in tables if lender in games else ():
                if error := _borrow_table(game, games[lender], table):
                    game.about_file.report_error(("borrows",), f"borrows: {error}")
                    game.has_errors = True
    if is_edition(project):
        apply_edition_rules(project, games, diagnostics)
    return sorted(games.values(), key=lambda game: int(game.about["order"]))


def _serialize_games(project: Path, game_ids: Collection[str]) -> bytes:
    diagnostics: list[SourceDiagnostic] = []
    # House rules for a shared table may be in a file for any game that has the table.
    loans = list(_iterate_loans(project))
    owner_ids = {*game_ids, *(lender for borrower, lender in loans if borrower in game_ids)}
    borrower_ids = {borrower for borrower, lender in loans if lender in owner_ids}
    excluded_game_ids = set(list_game_ids(project)) - owner_ids - borrower_ids
    games = read_games(project, excluded_game_ids, diagnostics)
    raise_diagnostics(diagnostics)
    return json.dumps({game.id: game.data for game in games if game.id in game_ids}).encode()


def _iterate_loans(project: Path) -> Iterator[tuple[str, str]]:
    """Yields the ids of each borrower and its lender. `read_game` reports an invalid file."""
    for name in list_source_files(project, "tables/*/game.yaml"):
        about = YamlFile(resolve_file(project, name), name, []).content
        if isinstance(about, dict) and isinstance(about.get("borrows"), dict):
            yield from ((name.split("/")[1], lender) for lender in about["borrows"])


def _list_cache_inputs(project: Path) -> list[bytes | str]:
    """The content of each data file, and the modification time of each module that reads them."""
    inputs: list[bytes | str] = []
    for directory in dict.fromkeys((project, get_base_directory(project))):
        for pattern in ("tables/*/*.yaml", "house-rules/**/*.*"):
            for path in sorted(filter(Path.is_file, directory.glob(pattern))):
                inputs += [str(path), path.read_bytes()]
    calc_directory = Path(calc.__file__).parent
    modules = [
        *Path(__file__).parent.glob("*.py"),
        *calc_directory.glob("rules/*.py"),
        *calc_directory.glob("house_rules/*.py"),
        *calc_directory.glob("games/*/calculators/*.py"),
    ]
    stamps = sorted(f"{path} {path.stat().st_mtime_ns}" for path in modules)
    return [*inputs, str(is_edition(project)), "\n".join(stamps)]


def _check_game_ids(requested_ids: Collection[str], project: Path) -> None:
    game_ids = list_game_ids(project)
    if unknown := sorted(set(requested_ids) - set(game_ids)):
        raise BuildError(f"There is no game “{unknown[0]}”. The games are: {', '.join(game_ids)}.")


def _borrow_table(game: GameFiles, lender: GameFiles, name: str) -> str | None:
    """Adds `lender`'s table `name` to `game.data` only. Returns an error message, or None."""
    if name not in lender.tables:
        return f"{lender.id} has no table “{name}”"
    if name in game.data["tables"]:
        return f"this game has a table “{name}” already"
    table = lender.tables[name].table
    if any(validate_settings(lender.data | {"tables": {name: table}})):
        return f"“{name}” refers to other tables, so it cannot be borrowed"
    game.data["tables"][name] = table
    titles = lender.data["shared_tables"].setdefault(name, {lender.id: lender.about["short"]})
    titles[game.id] = game.about["short"]
    game.data["shared_tables"][name] = titles
    game.has_errors |= lender.has_errors
    return None
