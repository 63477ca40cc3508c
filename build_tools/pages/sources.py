"""Finds and reads the Markdown sources of a project's pages."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from build_tools.data.game_files import GameFiles
from build_tools.diagnostics import SourceDiagnostic
from build_tools.pages.page import get_page_url
from build_tools.paths import STOCK_PROJECT
from build_tools.project import (
    is_edition,
    is_edition_file,
    list_files,
    list_game_ids,
    list_source_files,
    resolve_file,
)

OTHER_TABLES_PAGE = "other-tables.md"
TABLE_CALL_PATTERN = r"""{{-? *table\( *["']([^"']+)"""


class PageSources:
    """A checkout must list every page and show every table exactly once.

    An edition need not: its copies of game.yaml and of pages can predate the installed files.
    """

    def __init__(self, project: Path, diagnostics: list[SourceDiagnostic]) -> None:
        self.project = project
        self.diagnostics = diagnostics
        self.is_edition = is_edition(project)
        self._generated_sources: dict[str, str] = {}

    def read_source(self, path: str) -> str:
        """`path` is relative to docs/."""
        if path in self._generated_sources:
            return self._generated_sources[path]
        try:
            return resolve_file(self.project, f"docs/{path}").read_text("utf-8-sig")
        except FileNotFoundError:
            message = "this page is missing"
        except UnicodeDecodeError:
            message = "save this page as UTF-8"
        self.diagnostics.append(SourceDiagnostic(f"docs/{path}", 1, message))
        return ""

    def get_origin(self, game: GameFiles, path: str) -> Literal["game", "edited", "added"]:
        """Whether the credit of `game` covers the page, or the edition edited or added it."""
        name = f"docs/{path}"
        is_own_page = is_edition_file(self.project, name) or path in self._generated_sources
        if not is_own_page or not (STOCK_PROJECT / "tables" / game.id).is_dir():
            return "game"
        return "edited" if (STOCK_PROJECT / name).is_file() else "added"

    def list_game_pages(self, game: GameFiles) -> list[str]:
        paths = [f"{game.id}/{name}.md" for name in game.about["pages"]]
        for name in list_source_files(self.project, f"docs/{game.id}/*.md"):
            path = name.removeprefix("docs/")
            if path not in paths and self.is_edition:
                paths.append(path)
            elif path not in paths:
                self.diagnostics.append(SourceDiagnostic(name, 1, "not among game.yaml's pages"))
        shown_tables = {
            table
            for path in paths
            for table in re.findall(TABLE_CALL_PATTERN, self.read_source(path))
        }
        other_tables = [name for name in game.tables if name not in shown_tables]
        if other_tables and self.is_edition:
            path = f"{game.id}/{OTHER_TABLES_PAGE}"
            source = self.read_source(path) if path in paths else "# Other tables\n"
            calls = "".join(f"\n{{{{ table({name!r}) }}}}\n" for name in other_tables)
            self._generated_sources[path] = source + calls
            return list(dict.fromkeys([*paths, path]))
        for name in other_tables:
            game.tables[name].file.report_error((), "this table is shown on no page")
        return paths

    def find_table_page_urls(self, game: GameFiles, paths: list[str]) -> dict[str, str]:
        """Runs before rendering, because a widget's steps may link to a table on a later page."""
        urls: dict[str, str] = {}
        for path in paths:
            for number, line in enumerate(self.read_source(path).splitlines(), 1):
                for table in re.findall(TABLE_CALL_PATTERN, line):
                    if table in urls and not self.is_edition:
                        message = f"table “{table}” already has a page; use excerpt() to repeat it"
                        self.diagnostics.append(SourceDiagnostic(f"docs/{path}", number, message))
                    urls.setdefault(table, get_page_url(path))
        return urls | {name: "" for name in game.tables if name not in urls}

    def list_edition_files(self, included_game_ids: Collection[str]) -> list[str]:
        """Returns the paths of the edition's files under docs/, except those of excluded games."""
        excluded_ids = set(list_game_ids(self.project)) - set(included_game_ids)
        return [
            name.removeprefix("docs/")
            for name in list_files(self.project, "docs/**/*")
            if is_edition_file(self.project, name) and name.split("/")[1] not in excluded_ids
        ]
