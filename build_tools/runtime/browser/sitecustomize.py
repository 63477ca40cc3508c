"""Runs first in the browser's Python, and serves every later import from one table of bytecode.

zipimport would search the archive for each module, and unmarshal it twice.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # importlib itself is among the modules to be served

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

# Imported at startup by dependencies but rarely used, so executed on first attribute access.
DEFERRED_MODULES = ("_colorize", "csv")
MODULES: dict[str, tuple[bool, bytes]] = marshal.loads(globals()["__loader__"].get_data("modules"))
# For each module that is downloaded on demand, the name of its part.
PART_BY_MODULE: dict[str, str] = marshal.loads(globals()["__loader__"].get_data("parts"))


class PartNotLoaded(BaseException):
    """Not an Exception, so that no `except Exception` reports it as an error in the request."""


def add_part(content: Any) -> None:
    """Takes a JavaScript buffer."""
    MODULES.update(marshal.loads(content.to_bytes()))


def handle_request(dispatch: Callable[[str], str], message: str) -> str:
    """Returns the JSON response, or the name of a part to add before retrying `message`."""
    try:
        return dispatch(message)
    except PartNotLoaded as error:
        return str(error)


def execute_module(module: ModuleType) -> None:
    exec(marshal.loads(MODULES[module.__name__][1]), vars(module))


def defer_execution(module: ModuleType) -> None:
    """importlib.util.LazyLoader does the same, but imports threading."""

    def get_attribute(name: str) -> Any:
        del vars(module)["__getattr__"]
        execute_module(module)
        return getattr(module, name)

    vars(module)["__getattr__"] = get_attribute


class BytecodeImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in MODULES:
            if name in PART_BY_MODULE:
                raise PartNotLoaded(PART_BY_MODULE[name])
            return None
        loader: Any = self
        return ModuleSpec(name, loader, is_package=MODULES[name][0])

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in DEFERRED_MODULES:
            defer_execution(module)
        else:
            execute_module(module)


# The start allocates many long-lived objects, so frequent garbage collection frees little.
gc.set_threshold(50_000)
# After the built-in and frozen importers, and ahead of the search along sys.path.
sys.meta_path.insert(2, BytecodeImporter())
