"""Compiles source files with pyodide-build."""

import importlib
import marshal
import sys
from collections.abc import Mapping
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

BYTECODE_ARCHIVE = Path("/build/all.zip")
HOST_PACKAGES_DIRECTORY = "/host"
PYC_HEADER_BYTE_COUNT = 16


def compile_sources(sources: Mapping[str, bytes]) -> dict[str, CodeType]:
    """By the path of each source file."""
    with ZipFile(BYTECODE_ARCHIVE, "w") as archive:
        for path, source in sources.items():
            archive.writestr(path, source)
    if HOST_PACKAGES_DIRECTORY not in sys.path:
        sys.path.append(HOST_PACKAGES_DIRECTORY)
    py_compile = importlib.import_module("pyodide_build._py_compile")
    py_compile._py_compile_archive(BYTECODE_ARCHIVE, keep=False, verbose=False, compression_level=0)
    with ZipFile(BYTECODE_ARCHIVE) as archive:
        return {
            path: marshal.loads(archive.read(f"{path}c")[PYC_HEADER_BYTE_COUNT:])
            for path in sources
        }
