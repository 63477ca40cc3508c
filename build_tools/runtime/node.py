"""Node and the pinned npm packages."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

from build_tools.diagnostics import BuildError
from build_tools.paths import CACHE_DIRECTORY, STOCK_PROJECT


def run_program(program: str | Path, *arguments: str | Path) -> bytes:
    executable = shutil.which(program)
    if executable is None:
        raise BuildError(f"Building the site needs Node.js, and {program} was not found.")
    process = subprocess.run(
        [executable, *arguments], cwd=CACHE_DIRECTORY, capture_output=True, check=False
    )
    if process.returncode:
        raise BuildError(f"{program} failed:\n{process.stderr.decode(errors='replace')[-2000:]}")
    return process.stdout


@cache
def install_packages() -> Path:
    """Installs the pinned versions if needed, and returns the node_modules directory."""
    directory = CACHE_DIRECTORY / "node_modules"
    manifest = (STOCK_PROJECT / "package.json").read_text("utf-8")
    pinned_versions = json.loads(manifest)["dependencies"]
    if any(_read_version(directory / name) != version for name, version in pinned_versions.items()):
        if CACHE_DIRECTORY != STOCK_PROJECT:
            CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
            (CACHE_DIRECTORY / "package.json").write_text(manifest, "utf-8")
        omit_options = [] if CACHE_DIRECTORY == STOCK_PROJECT else ["--omit=dev"]
        run_program("npm", "install", "--no-package-lock", "--no-audit", "--no-fund", *omit_options)
    return directory


def _read_version(package: Path) -> str | None:
    manifest = package / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.is_file() else None
