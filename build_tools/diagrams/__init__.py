"""Diagrams of the rules. A game's module lists its own in `DIAGRAMS`."""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec

from build_tools.diagrams.canvas import Diagram
from calc.rules.rule_set import RuleSet


def load_diagrams(game: str) -> Mapping[str, Callable[[RuleSet], Diagram]]:
    module = f"{__name__}.{game}"
    return import_module(module).DIAGRAMS if find_spec(module) else {}
