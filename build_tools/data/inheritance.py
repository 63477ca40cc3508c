"""Completes an edition's copy of a YAML file with what the installed file has gained since.

The installed calculators and pages may read those entries. Whatever the copy states, including
a column's bounds, is left as it is.
"""

from typing import Any

from calc.rules.tables import NOT_STATED

type Content = dict[str, Any]


def inherit_missing_entries(stem: str, copy: Content, installed: Content) -> None:
    """Modifies `copy` in place. Both arguments must be valid against the schema for `stem`."""
    if stem == "game":
        _set_defaults(copy, installed)
    elif stem == "rulings":
        _set_defaults(copy, installed)
        for name, ruling in installed.items():
            _inherit_figures(copy[name], ruling)
    elif "figures" in copy:
        _inherit_figures(copy, installed)
    elif "rows" in installed and type(copy["rows"]) is type(installed["rows"]):
        _inherit_columns(copy, installed)
        _inherit_required_rows(copy, installed)


def _set_defaults(copy: Content, installed: Content) -> None:
    for key, value in installed.items():
        copy.setdefault(key, value)


def _inherit_figures(copy: Content, installed: Content) -> None:
    for name, figure in installed.get("figures", {}).items():
        if name not in copy.setdefault("figures", {}):
            copy["figures"][name] = figure
            if name in installed.get("limits", {}):
                copy.setdefault("limits", {}).setdefault(name, installed["limits"][name])


def _inherit_columns(copy: Content, installed: Content) -> None:
    installed_rows = _read_rows(installed)
    for name, settings in list(installed["columns"].items())[1:]:
        if name not in copy["columns"]:
            copy["columns"][name] = settings
            for key, cells in _list_rows(copy):
                cells.append(installed_rows.get(key, {}).get(name, NOT_STATED))


def _inherit_required_rows(copy: Content, installed: Content) -> None:
    installed_rows = _read_rows(installed)
    for setting in ("needs-rows", "fixed-rows"):
        for key in installed.get(setting, []):
            is_new = key not in copy.get(setting, []) and key not in copy["rows"]
            if is_new and isinstance(copy["rows"], dict):
                row = installed_rows[key]
                copy["rows"][key] = [row.get(name, NOT_STATED) for name in copy["columns"]]
                copy.get(setting, []).append(key)


def _list_rows(table: Content) -> list[tuple[str, list[Any]]]:
    """Returns the key and the cells of each row."""
    if isinstance(table["rows"], dict):
        return list(table["rows"].items())
    return [(str(cells[0]), cells) for cells in table["rows"] if cells]


def _read_rows(table: Content) -> dict[str, dict[str, Any]]:
    return {
        key: dict(zip(table["columns"], cells, strict=False)) for key, cells in _list_rows(table)
    }
