"""Merging two sets of house rules whose names are normalized and whose row keys are matched."""

from collections.abc import Mapping
from typing import NamedTuple

from calc.house_rules.apply import AppliedHouseRules, list_new_diagnostics
from calc.house_rules.editing import RuleLocation, flatten_rules, get_cells, replace_row
from calc.house_rules.entries import COPY_KEY, RowId
from calc.house_rules.serialization import HouseRules


class MergeResult(NamedTuple):
    rules: HouseRules
    conflicts: list[RuleLocation]  # the changes that were not applied


def overlay_rules(existing: HouseRules, incoming: HouseRules) -> HouseRules:
    """`incoming` wins where both set one cell, or both add a row with one key."""
    for table_id, rows in incoming.rows.items():
        for key, cells in rows.items():
            kept_cells = {} if COPY_KEY in cells else get_cells(existing, (table_id, key))
            existing = replace_row(existing, (table_id, key), kept_cells | cells)
    return existing._replace(readings=existing.readings | incoming.readings)


def merge_changes(
    applied: AppliedHouseRules, current: HouseRules, base: HouseRules, incoming: HouseRules
) -> MergeResult:
    """A three-way merge: applies to `current` what differs between `base` and `incoming`.

    A change conflicts if `current` has changed the same rule, or if it would make a rule of
    `current` invalid. `current` wins each conflict. `applied` is the result of applying `current`.
    """
    readings, names = _merge_values(current.readings, base.readings, incoming.readings)
    conflicts: list[RuleLocation] = [("", name, "") for name in names]
    changed_rows: dict[RowId, dict[str, str]] = {}
    for row in _list_rows(incoming) | _list_rows(base):
        cells, columns = _merge_cells(*(get_cells(r, row) for r in (current, base, incoming)))
        conflicts += [(*row, column) for column in columns]
        if cells != get_cells(current, row):
            changed_rows[row] = cells

    merged = valid_rules = current._replace(readings=readings)
    for row, cells in changed_rows.items():
        merged = replace_row(merged, row, cells)
    if not _invalidates_rules(applied, current, merged):
        return MergeResult(merged, conflicts)
    # The slow path applies the rows one at a time, to find those that cause the failure.
    for row, cells in changed_rows.items():
        candidate = replace_row(valid_rules, row, cells)
        if _invalidates_rules(applied, current, candidate):
            conflicts.append((*row, ""))
        else:
            valid_rules = candidate
    return MergeResult(valid_rules, conflicts)


def _list_rows(rules: HouseRules) -> dict[RowId, None]:
    return {(table_id, key): None for table_id, rows in rules.rows.items() for key in rows}


def _merge_cells(
    current: dict[str, str], base: dict[str, str], incoming: dict[str, str]
) -> tuple[dict[str, str], list[str]]:
    """A row that either side has added or deleted is merged as a whole. Its conflict is ""."""
    if current.get(COPY_KEY) == base.get(COPY_KEY) == incoming.get(COPY_KEY):
        return _merge_values(current, base, incoming)
    if current == base:
        return incoming, []
    return current, [] if incoming in (base, current) else [""]


def _merge_values(
    current: Mapping[str, str], base: Mapping[str, str], incoming: Mapping[str, str]
) -> tuple[dict[str, str], list[str]]:
    """Returns the merged values, and the names of those that conflict."""
    merged, conflicts = dict(current), []
    for name in {**incoming, **base}:
        if incoming.get(name) in (base.get(name), current.get(name)):
            continue
        if current.get(name) != base.get(name):
            conflicts.append(name)
        elif name in incoming:
            merged[name] = incoming[name]
        else:
            del merged[name]
    return merged, conflicts


def _invalidates_rules(applied: AppliedHouseRules, current: HouseRules, merged: HouseRules) -> bool:
    cells = flatten_rules(current).keys()
    locations = {*cells, *((table_id, key, "") for table_id, key, _ in cells)}
    diagnostics = list_new_diagnostics(applied, applied.apply_other(merged))
    return any(diagnostic[:3] in locations for diagnostic in diagnostics)
