"""`salvo new` and `salvo copy`: the files that an edition starts with, or copies to edit."""

import json
from collections.abc import Collection
from difflib import get_close_matches
from os.path import lexists, relpath
from pathlib import Path

from build_tools.atomic_write import write_atomically
from build_tools.data.edition_settings import DEFAULT_TITLE, INSTALLED_VERSION
from build_tools.diagnostics import BuildError, report_os_errors
from build_tools.editions.baseline import create_baseline, write_baseline
from build_tools.paths import SETTINGS_FILENAME, STOCK_PROJECT
from build_tools.project import (
    EDITION_DIRECTORIES,
    is_replaceable,
    list_game_ids,
    list_replaceable_files,
    require_edition,
)
from calc.text.errors import quote_text

TEMPLATE_DIRECTORY = Path(__file__).with_name("templates")
TEMPLATES_BY_NAME = {"README.md": "README.md", ".github/workflows/publish.yml": "publish.yml"}


def create_edition(directory: Path) -> None:
    with report_os_errors(f"Cannot create an edition in {directory}"):
        if directory.is_dir() and any(directory.iterdir()):
            raise BuildError(f"{directory} is not empty. Name a new or empty directory.")
        write_starter_files(directory)
        write_atomically(directory / SETTINGS_FILENAME, format_settings(DEFAULT_TITLE, ()))


def write_starter_files(directory: Path) -> None:
    """Writes all but salvo.yaml. Replaces no existing file except the baseline."""
    contents = {
        name: (TEMPLATE_DIRECTORY / template).read_bytes()
        for name, template in TEMPLATES_BY_NAME.items()
    }
    contents[".gitignore"] = b"/site/\n/salvo-backup*.zip\n"
    contents |= {f"{name}/.gitkeep": b"" for name in EDITION_DIRECTORIES}
    for name, content in contents.items():
        if not lexists(directory / name):
            write_atomically(directory / name, content)
    write_baseline(directory, create_baseline())


def format_settings(title: str, excluded_game_ids: Collection[str]) -> bytes:
    return (
        "# The name of the site, the app, the handbook and the single file.\n"
        f"title: {json.dumps(title, ensure_ascii=False)}\n"
        f"# The games to leave out, from: {', '.join(list_game_ids(STOCK_PROJECT))}.\n"
        f"without: [{', '.join(excluded_game_ids)}]\n"
        "# The version of Salvo that this edition is for. `salvo upgrade` updates it.\n"
        f"version: {INSTALLED_VERSION}\n"
    ).encode()


def copy_installed_file(project: Path, path: str) -> Path:
    """`path` is relative to the edition or to the working directory. Returns the copy's path."""
    require_edition(project)
    names = list_replaceable_files(STOCK_PROJECT)
    typed_name = Path(path.replace("\\", "/")).as_posix()
    candidates = (typed_name, Path(relpath(typed_name, project)).as_posix())
    name = next((candidate for candidate in candidates if candidate in names), None)
    if name is None and not is_replaceable(typed_name):
        raise BuildError(f"An edition cannot replace {typed_name}: it always uses Salvo's own.")
    if name is None:
        suggestions = [other for other in names if typed_name in other]
        suggestions = suggestions or get_close_matches(typed_name, names, cutoff=0)
        raise BuildError(
            f"Salvo has no file {quote_text(path)} under docs/ or tables/. "
            f"The nearest are: {', '.join(suggestions)}."
        )
    with report_os_errors(f"Cannot write {project / name}"):
        if lexists(project / name):
            raise BuildError(
                f"This edition already has {name}. Salvo's version is {STOCK_PROJECT / name}."
            )
        write_atomically(project / name, (STOCK_PROJECT / name).read_bytes())
    return project / name
