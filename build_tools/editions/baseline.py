"""A snapshot of the installed tables and pages, from which an upgrade finds what has changed."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from build_tools.archive import compress_gzip
from build_tools.atomic_write import write_atomically
from build_tools.data.edition_rules import Rows, diff_rows
from build_tools.data.library import load_rules
from build_tools.diagnostics import BuildError
from build_tools.paths import STOCK_PROJECT
from build_tools.project import is_edition_file, list_replaceable_files
from calc.rules.tables import Game

BASELINE_FILENAME = ".salvo-baseline.json.gz"


class Baseline(TypedDict):
    digests: dict[str, str]  # by file name
    rows: dict[str, dict[str, Rows]]  # by game and table


def create_baseline() -> Baseline:
    names = list_replaceable_files(STOCK_PROJECT)
    return {
        "digests": {name: compute_file_digest(STOCK_PROJECT / name) for name in names},
        "rows": {
            game_id: {table_id: table["rows"] for table_id, table in game["tables"].items()}
            for game_id, game in load_rules(project=STOCK_PROJECT).items()
        },
    }


def compute_file_digest(path: Path) -> str:
    """Ignores the line endings of a text file, which git converts on Windows."""
    content = path.read_bytes()
    if b"\0" not in content:
        content = content.replace(b"\r\n", b"\n")
    return hashlib.sha256(content).hexdigest()


def read_baseline(project: Path) -> Baseline | None:
    path = project / BASELINE_FILENAME
    if not path.is_file():
        return None
    try:
        baseline: Baseline = json.loads(gzip.decompress(path.read_bytes()))
    except gzip.BadGzipFile, zlib.error, EOFError, ValueError:
        raise BuildError(f"{path} is damaged. Restore it or delete it, then run again.") from None
    return baseline


def write_baseline(project: Path, baseline: Baseline) -> None:
    write_atomically(project / BASELINE_FILENAME, compress_gzip(json.dumps(baseline).encode()))


def describe_changed_files(project: Path, old_digests: dict[str, str]) -> Iterator[str]:
    """Yields a line for each file of the edition whose installed version has changed."""
    for name in list_replaceable_files(project):
        installed_path = STOCK_PROJECT / name
        if not installed_path.is_file():
            if name in old_digests:
                yield f"{name}: Salvo no longer has this file."
        elif name not in old_digests:
            yield f"{name}: it replaces a file that is new in Salvo. Compare {installed_path}"
        elif old_digests[name] != compute_file_digest(installed_path):
            yield f"{name}: Salvo's version has changed. Compare {installed_path}"


def describe_changed_cells(
    project: Path, game: Game, old: Baseline, new: Baseline
) -> Iterator[str]:
    """Yields a line for each printed value that has changed, where the edition sets its own."""
    old_tables = old["rows"].get(game["id"], {})
    for table_id, rows in new["rows"].get(game["id"], {}).items():
        name = f"tables/{game['id']}/{table_id}.yaml"
        overrides = game["edition"]["cells"].get(table_id, {})
        own_rows = game["tables"].get(table_id, {"rows": {}})["rows"]
        for key, old_cells in diff_rows(old_tables.get(table_id, rows), rows).items():
            for column, old_text in old_cells.items():
                if column in overrides.get(key, ()) or is_edition_file(project, name):
                    own_text = own_rows.get(key, {}).get(column, "no value")
                    yield (
                        f"{name}, row {key}, column {column}: the printed value was "
                        f"{old_text or 'absent'}, and is now {rows[key][column]}. "
                        f"This edition has {own_text}."
                    )
