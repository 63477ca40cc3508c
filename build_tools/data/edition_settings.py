"""Reads and validates an edition's salvo.yaml."""

from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from build_tools.data import schemas
from build_tools.data.yaml_file import YamlFile
from build_tools.diagnostics import SourceDiagnostic
from build_tools.paths import SETTINGS_FILENAME
from build_tools.project import is_edition, list_game_ids, list_ignored_files
from calc.text.errors import quote_text

DEFAULT_TITLE = "Salvo"
MAX_TITLE_LENGTH = 80
INSTALLED_VERSION = version("salvo-rules")
TYPE_DESCRIPTIONS = {
    "title": f"one line of 1 to {MAX_TITLE_LENGTH} characters",
    "without": "a list of game ids, such as [carwars], or [] for none",
    "version": f"a Salvo version, such as {INSTALLED_VERSION}",
}
SCHEMAS = {
    "title": {"type": "string", "pattern": rf"^[^\x00-\x1f]{{1,{MAX_TITLE_LENGTH}}}$"},
    "without": schemas.create_array_schema(schemas.TEXT),
    "version": {"type": "string", "pattern": r"^[0-9]{1,6}(\.[0-9]{1,6}){0,2}$"},
}


class EditionSettings(NamedTuple):
    """The fields are the keys of salvo.yaml."""

    title: str = DEFAULT_TITLE
    without: tuple[str, ...] = ()
    version: str = INSTALLED_VERSION


def read_settings(project: Path, diagnostics: list[SourceDiagnostic]) -> EditionSettings:
    """A missing or invalid setting takes its default, as do all of them outside an edition."""
    if not is_edition(project):
        return EditionSettings()
    file = YamlFile(project / SETTINGS_FILENAME, SETTINGS_FILENAME, diagnostics)
    if not isinstance(file.content, dict):
        if file.content is not None:
            file.report_error((), "write one setting on each line, as in “title: Our rules”")
        return EditionSettings()
    values: dict[str, Any] = {}
    for key, value in file.content.items():
        if key == "without" and isinstance(value, str):
            value = value.replace(",", " ").split()
        if key not in SCHEMAS:
            file.report_error((key,), f"unknown setting “{key}”. Use: {', '.join(SCHEMAS)}")
        elif not schemas.matches_schema(value, SCHEMAS[key]):
            message = f"{key} is {quote_text(str(value))}, but must be {TYPE_DESCRIPTIONS[key]}"
            file.report_error((key,), message)
        else:
            values[key] = value
    values["without"] = _validate_game_ids(file, values.get("without", []), list_game_ids(project))
    settings = EditionSettings(**values)
    if parse_version(settings.version) > parse_version(INSTALLED_VERSION):
        file.report_error(
            ("version",),
            f"version is {settings.version}, but the installed Salvo is {INSTALLED_VERSION}. "
            f"Install {settings.version} or later",
        )
    return settings


def find_edition_warnings(project: Path, settings: EditionSettings) -> Iterator[SourceDiagnostic]:
    if parse_version(settings.version) < parse_version(INSTALLED_VERSION):
        message = (
            f"this edition is for Salvo {settings.version}, and {INSTALLED_VERSION} is installed. "
            "Run “salvo upgrade” to list what has changed"
        )
        yield SourceDiagnostic(SETTINGS_FILENAME, 1, message)
    for name, reason in list_ignored_files(project):
        yield SourceDiagnostic(name, 1, f"this file is not used: {reason}")


def parse_version(text: str) -> list[int]:
    return [int(part) for part in [*text.split("."), "0", "0"][:3]]


def _validate_game_ids(file: YamlFile, names: list[str], game_ids: list[str]) -> tuple[str, ...]:
    for index, name in enumerate(names):
        if name not in game_ids:
            message = f"without: there is no game “{name}”. The games are: {', '.join(game_ids)}"
            file.report_error(("without", index), message)
    return tuple(name for name in names if name in game_ids)
