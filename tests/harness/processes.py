"""Helpers for running commands: the executable directory, a project copy and a free port."""

import shutil
import socket
import sys
from pathlib import Path

from build_tools.paths import PROJECT

BIN_DIRECTORY = Path(sys.executable).parent


def copy_project(directory: Path) -> Path:
    for name in ("docs", "tables"):
        shutil.copytree(PROJECT / name, directory / name)
    for name in ("mkdocs.yml", "package.json"):
        shutil.copy(PROJECT / name, directory)
    return directory


def find_free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"
