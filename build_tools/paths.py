"""The directories of Salvo's own sources, of its cache, and of the project that a command uses."""

from pathlib import Path

lazy from platformdirs import user_cache_path

PACKAGE_DIRECTORY = Path(__file__).resolve().parent
IS_INSTALLED = (PACKAGE_DIRECTORY / "project").is_dir()
STOCK_PROJECT = PACKAGE_DIRECTORY / "project" if IS_INSTALLED else PACKAGE_DIRECTORY.parent
# Holds node_modules and .cache. An installed package's own directory may be read-only.
CACHE_DIRECTORY = user_cache_path("salvo") if IS_INSTALLED else STOCK_PROJECT

SETTINGS_FILENAME = "salvo.yaml"
# `salvo upgrade` writes this first, and renames it to SETTINGS_FILENAME as its last step.
PENDING_SETTINGS_FILENAME = "salvo.yaml.pending"
PROJECT_PATTERNS = (SETTINGS_FILENAME, PENDING_SETTINGS_FILENAME, "tables/*/game.yaml")


def find_project(directory: Path) -> Path:
    """Returns the nearest project among `directory` and its parents, or else Salvo's own."""
    for candidate in (directory, *directory.parents):
        if any(any(candidate.glob(pattern)) for pattern in PROJECT_PATTERNS):
            return candidate
    return STOCK_PROJECT


PROJECT = find_project(Path.cwd())
