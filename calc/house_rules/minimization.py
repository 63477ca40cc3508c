"""Selects the smallest subset of house rules that gives the same answer, for a link."""

from collections.abc import Collection, Iterator, Mapping

from calc.house_rules.apply import AppliedHouseRules
from calc.house_rules.entries import COPY_KEY, RowId
from calc.house_rules.serialization import HouseRules
from calc.rules.relations import get_referenced_table


def minimize_house_rules(
    applied: AppliedHouseRules, rows_read: Mapping[str, Collection[str]], inputs: Mapping[str, str]
) -> HouseRules:
    """`rows_read` has the rows that the answer read, by table; `inputs` has those that applied."""
    rows = {(table_id, key) for table_id, keys in rows_read.items() for key in keys}
    for table_id, key in applied.origins:
        # A numbered row bounds its neighbours, whether or not its own cells are read.
        is_boundary = table_id in rows_read and applied.game["tables"][table_id].get("numbered")
        if is_boundary or key in inputs.values():
            rows.add((table_id, key))
    required_rows, pending_rows = set(), list(rows)
    while pending_rows:
        if (row := pending_rows.pop()) not in required_rows:
            required_rows.add(row)
            pending_rows += _iterate_dependencies(applied, row)
    variant_options = applied.game["house"]["readings"]
    variant_options = {
        variant: option for variant, option in variant_options.items() if variant in inputs
    }
    minimized = _select_rules(applied, required_rows, variant_options)
    reapplied = applied.apply_other(minimized)
    # Rules can also depend on each other through validation, as when two rows swap values.
    if reapplied.diagnostics or any(
        _get_cells(reapplied, row) != _get_cells(applied, row) for row in rows
    ):
        return _select_rules(applied, applied.entries, variant_options)
    return minimized


def remove_unused_rows(applied: AppliedHouseRules, used_keys: Collection[str]) -> HouseRules:
    """For a fight, whose later turns may read any rule except an added row that nothing names.

    A row that is found by its number, or by the rows that it is a part of, is always kept.
    """
    rows_read: dict[str, set[str]] = {}
    for table_id, key in applied.entries:
        table, origin = applied.game["tables"][table_id], applied.origins.get((table_id, key))
        is_part = any("part_of" in column for column in table["columns"].values())
        is_found_indirectly = applied.is_added_row((table_id, key)) and (
            is_part or table.get("numbered")
        )
        if origin is None or origin.entry[1] in used_keys or is_found_indirectly:
            rows_read.setdefault(table_id, set()).add(key)
    variant_inputs = dict.fromkeys(applied.game["house"]["readings"], "")
    return minimize_house_rules(applied, rows_read, variant_inputs)


def _iterate_dependencies(applied: AppliedHouseRules, row: RowId) -> Iterator[RowId]:
    table_id, key = row
    table = applied.game["tables"][table_id]
    if origin := applied.origins.get(row):
        yield from ((table_id, origin.source), origin.entry)
    for column, target in table.get("links", {}).get(key, {}).items():
        yield table["columns"][column]["lookup"].partition(".")[0], target
    for column, text in (_get_cells(applied, row) or {}).items():
        if referenced_table := get_referenced_table(table["columns"][column]):
            yield referenced_table, text


def _get_cells(applied: AppliedHouseRules, row: RowId) -> dict[str, str] | None:
    return applied.game["tables"][row[0]]["rows"].get(row[1])


def _select_rules(
    applied: AppliedHouseRules, row_ids: Collection[RowId], variant_options: dict[str, str]
) -> HouseRules:
    rules = HouseRules(applied.game["id"], {}, variant_options)
    for (table_id, key), entry in applied.entries.items():
        cells = (
            ({COPY_KEY: entry.source_key} if entry.source_key else {}) | entry.cells | entry.links
        )
        if cells and (table_id, key) in row_ids:
            rules.rows.setdefault(table_id, {})[key] = cells
    return rules
