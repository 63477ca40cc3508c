"""Applies an edition's house-rules/*.json, and records every cell that differs from the article."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from pathlib import Path

from build_tools.data.game_files import GameFiles, read_game
from build_tools.data.house_file import read_house_rules_file
from build_tools.diagnostics import SourceDiagnostic
from build_tools.paths import STOCK_PROJECT
from build_tools.project import list_files, list_game_ids, list_json_files
from calc import InputError, registry
from calc.house_rules.apply import apply_leniently, format_diagnostic
from calc.house_rules.serialization import HouseRules, format_location, parse_house_rules
from calc.rules.tables import Game
from calc.text.errors import quote_text

type Rows = dict[str, dict[str, str]]


def apply_edition_rules(
    project: Path, games: Mapping[str, GameFiles], diagnostics: list[SourceDiagnostic]
) -> None:
    """Modifies the tables of `games` in place, and sets the `edition` key of their data."""
    printed_rows = {game.id: _read_printed_rows(project, game) for game in games.values()}
    filenames_by_location: dict[tuple[str, ...], str] = {}
    for name, house_rules in _read_house_rules(project, list_game_ids(project), diagnostics):
        game = games.get(house_rules.game)
        if game and not game.has_errors:
            errors = _apply_file(game.data, house_rules, name, filenames_by_location)
            diagnostics += [SourceDiagnostic(name, 1, error) for error in errors]
    for game in games.values():
        for table_id, table in game.data["tables"].items():
            owner_id = _get_owner_id(game.data, table_id)
            rows = printed_rows.get(owner_id, {}).get(table_id, table["rows"])
            if changes := diff_rows(rows, table["rows"]):
                game.data["edition"]["cells"][table_id] = changes


def diff_rows(old_rows: Rows, new_rows: Rows) -> Rows:
    """Returns the old text of each cell that differs in `new_rows`, or "" if the cell is new."""
    changes: Rows = {}
    for key, row in new_rows.items():
        old_row = old_rows.get(key, {})
        for column, text in row.items():
            if old_row.get(column) != text:
                changes.setdefault(key, {})[column] = old_row.get(column, "")
    return changes


def _get_owner_id(game: Game, table_id: str) -> str:
    return next(iter(game["shared_tables"].get(table_id, ())), game["id"])


def _read_printed_rows(project: Path, game: GameFiles) -> dict[str, Rows]:
    """A table that the edition adds has no article, so its own file is the printed version."""
    tables = dict(game.tables)
    if list_files(project, f"tables/{game.id}/*.yaml"):
        installed_game = read_game(STOCK_PROJECT, game.id, [])
        for name, installed in installed_game.tables.items() if installed_game else ():
            tables[name] = installed
            game.tables[name].template_cells |= installed.template_cells
    return {name: deepcopy(table_file.table["rows"]) for name, table_file in tables.items()}


def _read_house_rules(
    project: Path, game_ids: Collection[str], diagnostics: list[SourceDiagnostic]
) -> Iterator[tuple[str, HouseRules]]:
    for name in list_json_files(project, "house-rules"):
        try:
            house_rules = parse_house_rules(read_house_rules_file(project / name))
        except InputError as error:
            diagnostics.append(SourceDiagnostic(name, 1, error.message))
            continue
        if house_rules.game in game_ids:
            yield name, house_rules
        else:
            message = (
                f"There is no game {quote_text(house_rules.game)}. "
                f"The games are: {', '.join(game_ids)}."
            )
            diagnostics.append(SourceDiagnostic(name, 1, message))


def _apply_file(
    game: Game,
    house_rules: HouseRules,
    filename: str,
    filenames_by_location: dict[tuple[str, ...], str],
) -> list[str]:
    """Returns the error messages. It is an error to change what an earlier file has set."""
    applied = apply_leniently(game, house_rules, registry)
    errors = [format_diagnostic(diagnostic) for diagnostic in applied.diagnostics]
    overrides = applied.game["house"]
    changed_locations = [
        (_get_owner_id(game, table_id), format_location(table_id, key, column))
        for table_id, rows in overrides["cells"].items()
        for key, cells in rows.items()
        for column in cells
    ] + [
        (game["id"], f"reading {quote_text(name)}")
        for name, option in overrides["readings"].items()
        if option != game["edition"]["readings"].get(name)
    ]
    for owner_id, location in changed_locations:
        first_filename = filenames_by_location.setdefault((owner_id, location), filename)
        if first_filename != filename:
            errors.append(f"In {location}: {first_filename} sets another value. Keep only one.")
    for table_id, table in game["tables"].items():
        # In place, because a game that borrows the table holds the same object.
        table.update(applied.game["tables"][table_id])
    game["edition"]["readings"] |= overrides["readings"]
    return errors
