"""Finds the modules that code can import after it has loaded."""

import dis
from collections.abc import Callable, Iterable, Iterator
from importlib.util import resolve_name
from types import CodeType
from typing import NamedTuple

# Imported by CPython's C code, so no bytecode names them.
C_IMPORTS = ("_pylong", "_strptime", "_py_warnings", "copyreg", "linecache", "traceback")
# The standard library imports these in self-tests, as fallbacks for built-in modules, and in
# features that need an operating system. Their closure is most of the library.
EXCLUDED_PACKAGES = (
    "_pydatetime", "_pyrepl", "argparse", "asyncio", "concurrent", "ctypes", "doctest", "email",
    "http", "importlib._bootstrap", "importlib._bootstrap_external", "importlib.metadata",
    "importlib.resources", "multiprocessing", "pdb", "pydoc", "shutil", "socket", "ssl",
    "subprocess", "tarfile", "tempfile", "tracemalloc", "unittest", "urllib.request", "webbrowser",
    "zipfile",
)  # fmt: skip


class Module(NamedTuple):
    is_package: bool
    code: CodeType


def find_import_closure(
    root_names: Iterable[str], find_module: Callable[[str], Module | None]
) -> dict[str, Module]:
    """Follows every import statement, at any depth of nesting, from the modules `root_names`."""
    modules = {}
    pending_names = list(root_names)
    visited_names = set(pending_names)
    while pending_names:
        name = pending_names.pop()
        module = find_module(name)
        if module is None:
            continue
        modules[name] = module
        parent_name = name.rpartition(".")[0]
        package_name = name if module.is_package else parent_name
        new_names = {parent_name, *_list_imports(module.code, package_name)} - visited_names
        visited_names |= new_names
        pending_names += [new_name for new_name in new_names if not _is_excluded(new_name)]
    return modules


def _is_excluded(name: str) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in EXCLUDED_PACKAGES)


def _list_imports(code: CodeType, package_name: str) -> Iterator[str]:
    """For `from a import b`, yields both a and a.b, because b may be a submodule."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _list_imports(constant, package_name)
    # Disassembly is slow, and most functions import nothing.
    if dis.opmap["IMPORT_NAME"] not in code.co_code[::2]:
        return
    instructions = [item for item in dis.get_instructions(code) if item.opname != "EXTENDED_ARG"]
    for index, instruction in enumerate(instructions):
        if instruction.opname == "IMPORT_NAME":
            level, member_names = (item.argval for item in instructions[index - 2 : index])
            name = resolve_name("." * level + instruction.argval, package_name)
            yield name
            yield from (f"{name}.{member_name}" for member_name in member_names or ())
