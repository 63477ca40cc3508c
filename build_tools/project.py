"""Resolves a project's source files. An edition's files overlay those of the installed Salvo.

Any other project, such as a checkout, contains all of its sources. A file's name is its POSIX
path relative to the project.
"""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from build_tools.diagnostics import BuildError
from build_tools.paths import PENDING_SETTINGS_FILENAME, SETTINGS_FILENAME, STOCK_PROJECT

EDITION_DIRECTORIES = ("house-rules", "forces", "docs", "tables")
TABLE_PATTERN = "tables/*/*.yaml"
# An edition cannot replace these: the scripts and the theme must match the installed Python.
INSTALLED_ONLY_PATTERN = (
    r"docs/(assets/js|assets/css/[^/]+|theme|develop)/|mkdocs\.yml|package\.json"
)


def is_edition(project: Path) -> bool:
    return (project / SETTINGS_FILENAME).is_file()


def is_version_1_project(project: Path) -> bool:
    """Whether `project` is a full copy of Salvo 1's sources, or is partly converted from one."""
    if is_edition(project):
        return False
    if (project / PENDING_SETTINGS_FILENAME).is_file():
        return True
    has_current_scripts = (project / "docs/assets/js/runtime").is_dir()
    return (project / "mkdocs.yml").is_file() and not has_current_scripts


def require_upgraded(project: Path) -> None:
    if is_version_1_project(project):
        raise BuildError(
            f"The project in {project} was made by an earlier Salvo. Run “salvo upgrade” there "
            "first: it makes a backup, and keeps every file that you edited or added."
        )


def require_edition(project: Path) -> None:
    require_upgraded(project)
    if not is_edition(project):
        raise BuildError(
            f"There is no {SETTINGS_FILENAME} in this directory or above it. "
            "Go to your edition, or make one with “salvo new DIR”."
        )


def is_replaceable(name: str) -> bool:
    return not re.match(INSTALLED_ONLY_PATTERN, name)


def get_base_directory(project: Path) -> Path:
    """Returns the directory that supplies the scripts, the theme and mkdocs.yml."""
    return STOCK_PROJECT if is_edition(project) else project


def is_edition_file(project: Path, name: str) -> bool:
    """Whether `project` is an edition that adds or replaces the file `name`."""
    return is_replaceable(name) and is_edition(project) and (project / name).is_file()


def resolve_file(project: Path, name: str) -> Path:
    """Returns the path to read for the file `name`. It may not exist."""
    return (project if is_edition_file(project, name) else get_base_directory(project)) / name


def list_files(directory: Path, pattern: str) -> list[str]:
    """Returns the sorted names of the files that match the glob `pattern`, except hidden ones."""
    paths = (path.relative_to(directory) for path in directory.glob(pattern) if path.is_file())
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    )


def list_replaceable_files(directory: Path) -> list[str]:
    names = [*list_files(directory, "docs/**/*"), *list_files(directory, "tables/**/*")]
    return list(filter(is_replaceable, names))


def list_json_files(project: Path, directory_name: str) -> list[str]:
    return list(filter(_is_json_file, list_files(project, f"{directory_name}/**/*")))


def list_ignored_files(project: Path) -> Iterator[tuple[str, str]]:
    """Yields the name of each file in an edition's directories that a build ignores, and why."""
    for directory_name in EDITION_DIRECTORIES:
        for name in list_files(project, f"{directory_name}/**/*"):
            if name.endswith("/README.md"):
                continue
            if not is_replaceable(name):
                yield name, "an edition uses Salvo's own scripts, theme and developer pages"
            elif directory_name == "tables" and not PurePosixPath(name).full_match(TABLE_PATTERN):
                yield name, "a table's path must be tables/GAME/NAME.yaml"
            elif directory_name in ("house-rules", "forces") and not _is_json_file(name):
                yield name, "its name must end in .json"


def _is_json_file(name: str) -> bool:
    return name.lower().endswith(".json")


def list_source_files(project: Path, pattern: str) -> list[str]:
    """Like `list_files`, but an edition's list includes the installed files."""
    directories = {project, get_base_directory(project)}
    return sorted({name for directory in directories for name in list_files(directory, pattern)})


def list_game_ids(project: Path) -> list[str]:
    require_upgraded(project)
    names = list_source_files(project, TABLE_PATTERN)
    return sorted({name.split("/")[1] for name in names})
