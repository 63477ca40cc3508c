"""Loads and validates one game's directory of YAML files."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from build_tools.data import schemas
from build_tools.data.calculator_ids import list_calculator_ids
from build_tools.data.inheritance import inherit_missing_entries
from build_tools.data.table_file import ANY_FIGURE, TableFile, read_figure_limits, read_table
from build_tools.data.yaml_file import YamlFile
from build_tools.diagnostics import SourceDiagnostic
from build_tools.paths import STOCK_PROJECT
from build_tools.project import is_edition_file, list_source_files, resolve_file
from calc.rules.cells import get_cell_error
from calc.rules.relations import resolve_relations
from calc.rules.tables import Game
from calc.rules.validation import get_ruled_cell_error, validate_game, validate_settings


@dataclass
class GameFiles:
    id: str
    about: dict[str, Any]
    about_file: YamlFile
    tables: dict[str, TableFile]
    rulings: dict[str, Any]
    rulings_file: YamlFile | None
    has_errors: bool = False
    forces: list[dict[str, Any]] = field(default_factory=list)  # the edition's, as file data

    @cached_property
    def data(self) -> Game:
        """The subset that `calc` reads."""
        return {
            "id": self.id,
            "tables": {name: table_file.table for name, table_file in self.tables.items()},
            "rulings": {
                name: {
                    "title": ruling["title"],
                    "cells": ruling.get("cells", []),
                    "figures": ruling.get("figures", {}),
                }
                for name, ruling in self.rulings.items()
            },
            "figures": {
                figure: name
                for name, table_file in self.tables.items()
                if table_file.holds_figures
                for figure in table_file.table["rows"]
            },
            "calculators": list_calculator_ids(self.id),
            "shared_tables": {},
            "edition": {"cells": {}, "readings": {}},
            "house": {"cells": {}, "readings": {}},
        }

    @property
    def has_edition_rules(self) -> bool:
        return any(self.data["edition"].values())

    def revert_edition_rules(self) -> GameFiles:
        """Returns a copy whose `data` has the printed values. Rows that the edition added stay."""
        game = replace(self)
        game.data = deepcopy(self.data) | {"edition": {"cells": {}, "readings": {}}}
        for table_id, rows in self.data["edition"]["cells"].items():
            for key, cells in rows.items():
                printed_cells = {column: text for column, text in cells.items() if text}
                game.data["tables"][table_id]["rows"][key].update(printed_cells)
        return game


def read_game(project: Path, game_id: str, diagnostics: list[SourceDiagnostic]) -> GameFiles | None:
    """Returns None if a file is unreadable, because everything that depends on it would fail."""
    previous_count = len(diagnostics)
    names = list_source_files(project, f"tables/{game_id}/*.yaml")
    results = {PurePosixPath(name).stem: _read_file(project, name, diagnostics) for name in names}
    if "game" not in results:
        message = "every game needs this file"
        diagnostics.append(SourceDiagnostic(f"tables/{game_id}/game.yaml", 1, message))
        return None
    files = {stem: file for stem, file in results.items() if file}
    if len(files) < len(results):
        return None
    about, rulings = files.pop("game"), files.pop("rulings", None)
    tables = {
        stem: table_file for stem, file in files.items() if (table_file := read_table(stem, file))
    }
    if len(tables) < len(files):
        return None
    rulings_by_id = rulings.content if rulings else {}
    game = GameFiles(game_id, about.content, about, tables, rulings_by_id, rulings)
    if setting_errors := list(validate_settings(game.data)):
        for error in setting_errors:
            tables[error.table].report_diagnostic(error)
        return None
    resolve_relations(game.data)
    for error in list(validate_game(game.data)):
        tables[error.table].report_diagnostic(error)
    _check_figure_names(game)
    if rulings:
        _check_rulings(game, rulings)
    game.has_errors = len(diagnostics) > previous_count
    return game


def _read_file(project: Path, name: str, diagnostics: list[SourceDiagnostic]) -> YamlFile | None:
    """Returns None unless the file `name` is valid against its schema."""
    path = resolve_file(project, name)
    file = YamlFile(path, name, diagnostics)
    if not schemas.validate_file(file, schemas.select_schema(path.stem, file.content)):
        return None
    if is_edition_file(project, name) and (STOCK_PROJECT / name).is_file():
        installed_file = YamlFile(STOCK_PROJECT / name, name, diagnostics)
        inherit_missing_entries(path.stem, file.content, installed_file.content)
    return file


def _check_figure_names(game: GameFiles) -> None:
    owners: dict[str, str] = {}
    for table_file in game.tables.values():
        for figure in table_file.table["rows"] if table_file.holds_figures else ():
            if owners.setdefault(figure, table_file.id) != table_file.id:
                table_file.report_row_error(
                    figure, f"duplicate key: {owners[figure]}.yaml has this figure too"
                )


def _check_rulings(game: GameFiles, file: YamlFile) -> None:
    for name, ruling in game.rulings.items():
        for index, cell in enumerate(ruling.get("cells", [])):
            if error := get_ruled_cell_error(game.data, cell):
                file.report_error((name, "cells", index), f"{name}: {error}")
        figures, limits = ruling.get("figures", {}), read_figure_limits(ruling)
        for figure in sorted(limits.keys() - figures.keys()):
            file.report_error(
                (name, "limits", figure), f"{name}: the rules need the figure “{figure}”"
            )
        for figure, text in figures.items():
            if error := get_cell_error(limits.get(figure, ANY_FIGURE), text):
                file.report_error((name, "figures", figure), f"{name}: {figure} {error}")
