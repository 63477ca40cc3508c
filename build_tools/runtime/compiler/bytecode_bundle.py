"""Packs the project's sources, and the standard modules that they import, as bytecode."""

import importlib
import marshal
import sys
from collections.abc import Collection, Mapping
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from .import_scanner import C_IMPORTS, Module, find_import_closure
from .parts import PART_ENTRIES, STARTUP_ENTRIES, divide_modules, select_modules
from .source_compiler import BYTECODE_ARCHIVE, compile_sources

STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
SOURCE_ARCHIVE = Path("/build/sources.zip")
BUNDLE_ARCHIVE = Path("/build/python.zip")
# Python imports these before sitecustomize has installed its importer.
BOOT_PATH_PREFIXES = ("encodings/", "sitecustomize.")
PYC_HEADER = MAGIC_NUMBER + bytes(12)  # no flags, source timestamp or source size


def get_module_name(path: str) -> str:
    return path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__")


def list_loaded_standard_files(module_names: list[str]) -> list[str]:
    """Imports `module_names` from the bytecode of the latest `compile_sources`."""
    sys.path.insert(0, str(BYTECODE_ARCHIVE))
    for name in module_names:
        importlib.import_module(name)
    sys.path.remove(str(BYTECODE_ARCHIVE))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {str(spec.origin) for spec in specs if spec}
    prefix = f"{STANDARD_LIBRARY}/"
    return sorted(origin.removeprefix(prefix) for origin in origins if origin.startswith(prefix))


class BundleCompiler:
    def __init__(self) -> None:
        """Compiles the sources, and writes an undivided bundle for measuring import closures."""
        with ZipFile(SOURCE_ARCHIVE) as archive:
            sources = {path: archive.read(path) for path in archive.namelist()}
        self.own_names = set(map(get_module_name, sources))
        self.standard_library = ZipFile(STANDARD_LIBRARY)
        self.standard_paths = {
            get_module_name(path): path
            for path in self.standard_library.namelist()
            if path.endswith(".py")
        }
        own_code = compile_sources(sources)
        standard_files = list_loaded_standard_files(select_modules(self.own_names, ["calc"]))
        files = {path: self.standard_library.read(path) for path in standard_files}
        self.boot_files: dict[str, bytes] = {}
        self.modules: dict[str, Module] = {}
        for path, code in (compile_sources(files) | own_code).items():
            if path.startswith("asyncio/") and path not in sources:  # a stub replaces the package
                continue
            if path.startswith(BOOT_PATH_PREFIXES):
                self.boot_files[f"{path}c"] = PYC_HEADER + marshal.dumps(code)
            else:
                self.modules[get_module_name(path)] = Module(path.endswith("/__init__.py"), code)
        self._write_bundle(self.modules, {})

    def list_entry_modules(self) -> dict[str, list[str]]:
        """The modules to import for the startup bundle and for each part."""
        entries = {"startup": STARTUP_ENTRIES, **PART_ENTRIES}
        return {name: select_modules(self.own_names, globs) for name, globs in entries.items()}

    def write_divided_bundle(self, closures: Mapping[str, list[str]]) -> None:
        """`closures` has the modules that importing each list of entry modules loaded."""
        part_closures = {name: self.modules.keys() & closure for name, closure in closures.items()}
        root_names = self.own_names.union(C_IMPORTS, *part_closures.values())
        self.modules = find_import_closure(root_names, self._find_module)
        # Integer arithmetic imports _pylong, and must not wait for a download.
        startup_closure = part_closures.pop("startup") | {"_pylong"}
        parts = divide_modules(set(self.modules), startup_closure, part_closures)
        self._write_bundle(startup_closure.difference(*parts.values()), parts)

    def _find_module(self, name: str) -> Module | None:
        if name in self.modules:
            return self.modules[name]
        path = self.standard_paths.get(name)
        if path is None or path.startswith(BOOT_PATH_PREFIXES) or FrozenImporter.find_spec(name):
            return None
        code = compile_sources({path: self.standard_library.read(path)})[path]
        return Module(path.endswith("/__init__.py"), code)

    def _serialize_modules(self, names: Collection[str]) -> bytes:
        modules = sorted((name, self.modules[name]) for name in names)
        return marshal.dumps(
            {name: (module.is_package, marshal.dumps(module.code)) for name, module in modules}
        )

    def _write_bundle(self, startup_names: Collection[str], parts: Mapping[str, set[str]]) -> None:
        """Uncompressed, because the browser decompresses a whole file faster than Python can."""
        for part, names in parts.items():
            BUNDLE_ARCHIVE.with_name(part).write_bytes(self._serialize_modules(names))
        part_by_module = {name: part for part, names in parts.items() for name in sorted(names)}
        files = self.boot_files | {
            "modules": self._serialize_modules(startup_names),
            "parts": marshal.dumps(part_by_module),
        }
        with ZipFile(BUNDLE_ARCHIVE, "w") as bundle:
            for path, content in files.items():
                # A ZipInfo has no timestamp, so the same sources give the same release.
                bundle.writestr(ZipInfo(path), content)
