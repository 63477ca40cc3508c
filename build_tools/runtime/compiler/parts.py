"""Divides modules into the startup bundle and the parts that the worker downloads on demand.

Each is the import closure of its entry modules. An entry is a glob, and includes its submodules.
A game's own modules are split off into a part with the game's id as a suffix: part-fight-tne.
"""

from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatchcase

# The startup bundle is their closure, without icepool and without the games' own modules.
STARTUP_ENTRIES = ("calc.worker.dispatcher", "calc.games.*.calculators", "icepool")
CALCULATORS_PART = "part-calculators"
ICEPOOL_PART = "part-icepool"
# A module that is in several parts is fetched with the last of them.
PART_ENTRIES = {
    "part-forces": ("calc.worker.forces", "calc.games.*.forces"),
    "part-house": ("calc.house_rules", "calc.views.house_rules", "calc.worker.house_rules"),
    "part-fight": (
        "calc.combat",
        "calc.forms.fights",
        "calc.views.fight",
        "calc.worker.fight",
        "calc.games.*.fight_forms",
        "calc.games.*.presenters.handout",
        "calc.games.*.presenters.cards",
    ),
    "part-cards": ("calc.worker.cards", "calc.games.*.presenters.cards"),
}
# Each key imports most of its value, so it does not repeat the modules that they share.
PREREQUISITE_PARTS = {"part-forces": "part-fight"}
# Holds the modules that no entry imports at load time, so that a function can still import them.
FALLBACK_PART = "part-other"


def select_modules(module_names: Iterable[str], entries: Collection[str]) -> list[str]:
    return sorted(
        name
        for name in module_names
        if any(fnmatchcase(f"{name}.", f"{entry}.*") for entry in entries)
    )


def divide_modules(
    module_names: set[str], startup_closure: set[str], part_closures: Mapping[str, set[str]]
) -> dict[str, set[str]]:
    """Returns each part's modules. A module in several closures is in each of those parts."""
    for part, entries in PART_ENTRIES.items():
        if eager_modules := select_modules(startup_closure, entries):
            raise ImportError(
                f"Startup imports {', '.join(eager_modules)}, which must load on demand as {part}. "
                "Move the import into the function that needs it."
            )
    lazy_modules = module_names - startup_closure
    parts = {part: closure & lazy_modules for part, closure in part_closures.items()}
    for part in PREREQUISITE_PARTS.keys() & parts.keys():
        parts[part] -= parts[PREREQUISITE_PARTS[part]]
    parts[FALLBACK_PART] = lazy_modules.difference(*parts.values())
    parts[CALCULATORS_PART] = set(select_modules(startup_closure, ["calc.games.*"]))
    parts[ICEPOOL_PART] = set(select_modules(startup_closure, ["icepool"]))
    return _split_by_game(parts)


def _split_by_game(parts: Mapping[str, set[str]]) -> dict[str, set[str]]:
    split_parts: dict[str, set[str]] = {}
    for part, module_names in parts.items():
        for name in sorted(module_names):
            suffix = f"-{name.split('.')[2]}" if name.startswith("calc.games.") else ""
            split_parts.setdefault(part + suffix, set()).add(name)
    return split_parts
