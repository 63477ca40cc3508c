"""The files that a browser needs to calculate, each named by its content.

A page names the exact files that it was built with, so page and calculator cannot disagree.
"""

import json
from concurrent.futures import Future
from copy import deepcopy
from pathlib import Path
from typing import Any

from build_tools.archive import compress_gzip
from build_tools.cache import compute_digest, get_or_build
from build_tools.pages.edition import Chapter, Edition
from build_tools.project import resolve_file
from build_tools.runtime import glue, node
from build_tools.runtime.python_bundle import PART_PREFIX
from build_tools.runtime.scripts import bundle_script, bundle_stylesheet
from calc.house_rules.shared_tables import list_sharing_games
from calc.rules.tables import Game

PYODIDE_FILES = {"wasm": "pyodide.asm.wasm", "glue": "pyodide.asm.mjs", "loader": "pyodide.mjs"}
# Modules in docs/assets/js that are fetched only when lazy-assets.js's loadModule() requests one.
LAZY_SCRIPTS = (
    "house-rules/editor-bundle.js",
    "search/search-engine.js",
    "sharing/sharing-bundle.js",
    "storage/backup/backup-page.js",
)
# Style sheets in docs/assets/css that are fetched with a lazy module.
LAZY_STYLES = ("house", "sharing")


class Release:
    def __init__(self, edition: Edition, python_bundle: Future[dict[str, bytes]]) -> None:
        published = {
            c.game.id: (_render_game(c), c.blocks.table_page_urls) for c in edition.chapters
        }
        self.sharing_games = {
            game_id: list(list_sharing_games(game))
            for game_id, (game, _) in published.items()
            if game["shared_tables"]
        }
        # Gzipped here, so that the download is small on hosts that compress nothing.
        self.payloads = {
            **{name: _compress_pyodide_file(name) for name in PYODIDE_FILES},
            **python_bundle.result(),
            "rules": compress_gzip(json.dumps(published, separators=(",", ":")).encode()),
        }
        self.worker = bundle_script(edition.project, "runtime/worker.js")
        lock = json.loads((node.install_packages() / "pyodide/pyodide-lock.json").read_bytes())
        self.settings = {
            "lock": {"info": lock["info"], "packages": {}},
            "bytes": sum(
                len(data)
                for name, data in self.payloads.items()
                if not name.startswith(PART_PREFIX)
            ),
        }
        self.fight_styles = bundle_stylesheet(edition.project, "fight")
        self.files = {"assets/css/fight.css": self.fight_styles}
        self.script = self._add_file("site", "js", bundle_script(edition.project, "site.js"))
        self.manifest: dict[str, Any] = self.settings | {
            "worker": self._add_file("worker", "js", self.worker),
            "payloads": {
                name: self._add_file(name, "bin", data) for name, data in self.payloads.items()
            },
        }
        self.lazy: dict[str, bytes] = {}
        self.lazy_paths: dict[str, str] = {}
        for name in LAZY_SCRIPTS:
            self.add_lazy(name, bundle_script(edition.project, name, as_module=True))
        for name in LAZY_STYLES:
            styles = resolve_file(edition.project, f"docs/assets/css/{name}.css").read_text("utf-8")
            self.add_lazy(f"{name}-styles.json", json.dumps(styles).encode())
        for chapter in edition.chapters:
            marks = json.dumps(chapter.blocks.lookups.marks.entries, separators=(",", ":"))
            if chapter.game.tables:
                self.add_lazy(f"house-reads-{chapter.game.id}.json", marks.encode())

    def add_lazy(self, name: str, content: bytes) -> None:
        """Ships a file that lazy-assets.js can load by this name."""
        stem, _, suffix = name.rpartition("/")[2].rpartition(".")
        self.lazy[name] = content
        self.lazy_paths[name] = self._add_file(stem, suffix, content)

    def _add_file(self, name: str, suffix: str, content: bytes) -> str:
        path = f"runtime/{name}-{compute_digest(content)}.{suffix}"
        self.files[path] = content
        return path


def _render_game(chapter: Chapter) -> Game:
    """Returns the game with its text cells rendered, because the browser runs no Jinja."""
    game = deepcopy(chapter.game.data)
    for name, grid in chapter.blocks.grids.items():
        for key, row in grid.rows.items():
            rendered_cells = {column: cell.text for column, cell in row.items() if cell.marked}
            game["tables"][name]["rows"][key].update(rendered_cells)
            for column, cell in row.items():
                if cell.printed and cell.printed.marked:
                    game["edition"]["cells"][name][key][column] = cell.printed.text
    return game


def _compress_pyodide_file(name: str) -> bytes:
    pyodide = node.install_packages() / "pyodide"

    def compress_file() -> bytes:
        content = (pyodide / PYODIDE_FILES[name]).read_bytes()
        if name == "glue":
            loader = (pyodide / PYODIDE_FILES["loader"]).read_text("utf-8")
            content = glue.trim_glue(content.decode(), loader).encode()
        return compress_gzip(content)

    sources = [(pyodide / "package.json").read_bytes(), Path(glue.__file__).read_bytes()]
    return get_or_build(f"{name}.gz", sources, compress_file)
