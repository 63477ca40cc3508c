"""`salvo upgrade`: converts a version 1 project, or moves an edition to the installed version."""

import re
from collections.abc import Iterator
from pathlib import Path

from build_tools.atomic_write import write_atomically
from build_tools.check_command import check_project
from build_tools.data.edition_settings import INSTALLED_VERSION, read_settings
from build_tools.data.library import read_games
from build_tools.diagnostics import (
    BuildError,
    SourceDiagnostic,
    raise_diagnostics,
    report_os_errors,
)
from build_tools.editions import baseline
from build_tools.editions.version_1 import convert_project
from build_tools.paths import SETTINGS_FILENAME
from build_tools.project import is_version_1_project, require_edition


def upgrade_project(project: Path) -> Iterator[str]:
    """Yields the lines of its report as it goes."""
    with report_os_errors(f"Cannot upgrade {project}"):
        if is_version_1_project(project):
            yield from convert_project(project)
            try:
                check_project(project)
            except BuildError as error:
                yield f"Needs a look before it builds: {error}"
            yield f"{project} is now an edition of Salvo {INSTALLED_VERSION}."
        else:
            require_edition(project)
            yield from _upgrade_edition(project)


def _upgrade_edition(project: Path) -> Iterator[str]:
    diagnostics: list[SourceDiagnostic] = []
    settings = read_settings(project, diagnostics)
    raise_diagnostics(diagnostics)
    old, new = baseline.read_baseline(project), baseline.create_baseline()
    if old == new and settings.version == INSTALLED_VERSION:
        yield f"This edition is already up to date with Salvo {INSTALLED_VERSION}."
        return
    if old is None:
        yield f"{baseline.BASELINE_FILENAME} is missing, so Salvo's changes cannot be listed."
    else:
        changes = list(baseline.describe_changed_files(project, old["digests"]))
        for game in read_games(project, settings.without, []):
            changes += baseline.describe_changed_cells(project, game.data, old, new)
        yield from (f"Needs a look: {line}" for line in changes)
        if not changes:
            yield "No printed value or page that this edition overrides has changed."
    # If this raises, the old baseline stays, and the next run lists the changes again.
    check_project(project)
    _write_version(project / SETTINGS_FILENAME, settings.version)
    baseline.write_baseline(project, new)
    yield f"This edition is now for Salvo {INSTALLED_VERSION}."


def _write_version(path: Path, old_version: str) -> None:
    """Edits the value in place, to keep the user's comments. `path` may be UTF-8 or UTF-16."""
    content = path.read_bytes()
    encoding = "utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
    pattern = rf"""(?m)^([^#\n]*?\bversion["']?\s*:\s*["']?){re.escape(old_version)}"""
    text = re.sub(pattern, rf"\g<1>{INSTALLED_VERSION}", content.decode(encoding))
    write_atomically(path, text.encode(encoding))
