"""The browser's bytecode: `calc`, icepool and the standard modules that they import."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from build_tools.archive import compress_gzip, create_zip
from build_tools.cache import get_or_build
from build_tools.runtime import annotations, node

COMPILER_DIRECTORY = Path(__file__).with_name("compiler")
BROWSER_DIRECTORY = Path(__file__).with_name("browser")
PART_PREFIX = "part-"  # of each payload that the worker downloads on demand
BROWSER_FILENAME_BY_PATH = {
    "sitecustomize.py": "sitecustomize.py",
    "asyncio/__init__.py": "async_stub.py",
    "html/entities.py": "unused_stub.py",
    "ipaddress.py": "unused_stub.py",
    "pyodide/webloop.py": "async_stub.py",
    "pyodide/_package_loader.py": "package_loader_stub.py",
}


@cache
def build_python_bundle(game_ids: frozenset[str]) -> dict[str, bytes]:
    """Returns the startup archive and each part, gzipped.

    Cached for the life of the process, as are the imported modules that render the pages.
    """
    browser_sources = {
        path: (BROWSER_DIRECTORY / filename).read_bytes()
        for path, filename in BROWSER_FILENAME_BY_PATH.items()
    }
    sources = browser_sources | _read_sources("icepool", ()) | _read_sources("calc", game_ids)
    pyodide_directory = node.install_packages() / "pyodide"
    tool_paths = [*sorted(COMPILER_DIRECTORY.glob("*.*")), pyodide_directory / "package.json"]
    tool_paths.append(Path(annotations.__file__))
    cache_inputs = [create_zip(sources), *(path.read_bytes() for path in tool_paths)]
    bundle = get_or_build(
        "python", cache_inputs, lambda: _compile_sources(sources, pyodide_directory)
    )
    with ZipFile(BytesIO(bundle)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _find_package_directory(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _read_sources(package: str, game_ids: Collection[str]) -> dict[str, bytes]:
    directory = _find_package_directory(package)
    excluded_directories = [
        path.parent
        for path in directory.glob("games/*/calculators")
        if path.parent.name not in game_ids
    ]
    return {
        path.relative_to(directory.parent).as_posix(): path.read_bytes()
        for path in directory.rglob("*.py")
        if not any(path.is_relative_to(excluded) for excluded in excluded_directories)
    }


def _compile_sources(sources: Mapping[str, bytes], pyodide_directory: Path) -> bytes:
    stripped_sources = {path: annotations.strip_annotations(code) for path, code in sources.items()}
    with TemporaryDirectory() as build_directory:
        Path(build_directory, "sources.zip").write_bytes(create_zip(stripped_sources))
        node.run_program(
            "node",
            COMPILER_DIRECTORY / "compile.mjs",
            pyodide_directory / "pyodide.mjs",
            build_directory,
            _find_package_directory("pyodide_build").parent,
        )
        part_paths = sorted(Path(build_directory).glob(f"{PART_PREFIX}*"))
        output_paths = [Path(build_directory, "python.zip"), *part_paths]
        return create_zip({path.stem: compress_gzip(path.read_bytes()) for path in output_paths})
