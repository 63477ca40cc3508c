"""Converts a full copy of Salvo 1's sources into an edition.

The conversion can be interrupted at any point and run again: it deletes nothing before the backup
is complete, deletes only unedited files, and is marked as unfinished until its last step.
"""

import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED

from build_tools.archive import create_zip
from build_tools.atomic_write import write_atomically
from build_tools.data.edition_settings import DEFAULT_TITLE
from build_tools.data.yaml_file import YamlFile
from build_tools.diagnostics import BuildError
from build_tools.editions.baseline import compute_file_digest, describe_changed_files
from build_tools.editions.scaffold import format_settings, write_starter_files
from build_tools.output import remove_file
from build_tools.paths import PENDING_SETTINGS_FILENAME, SETTINGS_FILENAME, STOCK_PROJECT
from build_tools.project import is_replaceable, list_files

# The SHA-256 of each file that version 1's `salvo new` wrote, in the format of sha256sum.
MANIFEST_PATH = Path(__file__).with_name("version-1.sha256")
DIGESTS = {
    name: digest for digest, name in map(str.split, MANIFEST_PATH.read_text("utf-8").splitlines())
}
GAME_IDS = sorted({name.split("/")[1] for name in DIGESTS if name.startswith("tables/")})
SOURCE_PATTERNS = ("docs/**/*", "tables/**/*", "mkdocs.yml", "package.json")


def convert_project(project: Path) -> Iterator[str]:
    """Yields the lines of its report as it goes."""
    if (project / "build_tools").is_dir():
        raise BuildError(f"{project} is a checkout of an earlier Salvo. Update it with git.")
    pending_path = project / PENDING_SETTINGS_FILENAME
    if pending_path.is_file():
        yield "Resuming an interrupted upgrade. Its backup is in salvo-backup*.zip."
    else:
        yield f"Saved a backup: {_write_backup(project).name}"
        excluded_ids = [name for name in GAME_IDS if not (project / "tables" / name).is_dir()]
        yield from _describe_deleted_files(project, excluded_ids)
        write_atomically(pending_path, format_settings(_read_title(project), excluded_ids))
    write_starter_files(project)
    shutil.rmtree(project / "docs/theme/__pycache__", ignore_errors=True)
    unedited_names = [name for name in DIGESTS if _is_unedited(project, name)]
    for name in unedited_names:
        remove_file(project, name)
    yield f"Removed {len(unedited_names)} unedited files. The installed Salvo supplies them now."
    for name in _list_sources(project):
        if not is_replaceable(name):
            yield f"Needs a look: {name}: kept, but not used. An edition uses Salvo's own."
        else:
            yield f"Kept {name} ({'edited' if name in DIGESTS else 'added'})."
    yield from (f"Needs a look: {line}" for line in describe_changed_files(project, DIGESTS))
    pending_path.replace(project / SETTINGS_FILENAME)


def _list_sources(project: Path) -> list[str]:
    return [name for pattern in SOURCE_PATTERNS for name in list_files(project, pattern)]


def _write_backup(project: Path) -> Path:
    """Reuses an identical backup from an interrupted run, and never replaces another file."""
    files = {name: (project / name).read_bytes() for name in _list_sources(project)}
    content = create_zip(files, ZIP_DEFLATED)
    paths = (project / f"salvo-backup-{number}.zip" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == content)
    write_atomically(path, content, is_durable=True)
    return path


def _is_unedited(project: Path, name: str) -> bool:
    """A file behind a symbolic link may belong to another project, so it counts as edited."""
    path = project / name
    is_linked = path.resolve() != project.resolve() / name
    return path.is_file() and not is_linked and compute_file_digest(path) == DIGESTS[name]


def _describe_deleted_files(project: Path, excluded_game_ids: list[str]) -> Iterator[str]:
    for game_id in excluded_game_ids:
        yield f"You deleted the game {game_id}, so {SETTINGS_FILENAME} leaves it out."
    for name in DIGESTS:
        is_content = name.endswith((".md", ".yaml")) and is_replaceable(name)
        is_restored = (STOCK_PROJECT / name).is_file() and not (project / name).exists()
        if is_content and is_restored and name.split("/")[1] not in excluded_game_ids:
            yield f"Needs a look: {name}: you deleted it, and the installed Salvo supplies it."


def _read_title(project: Path) -> str:
    content = YamlFile(project / "mkdocs.yml", "mkdocs.yml", []).content
    title = content.get("site_name") if isinstance(content, dict) else None
    return title if title and isinstance(title, str) else DEFAULT_TITLE
