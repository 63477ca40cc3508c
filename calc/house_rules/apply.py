"""Validates house rules and applies them to a copy of the printed game."""

from calc.house_rules.draft import GameDraft
from calc.house_rules.entries import RowEntry, RowId, parse_entries
from calc.house_rules.options import OptionCatalog, find_name_conflicts, resolve_variant_options
from calc.house_rules.serialization import HouseRules, create_house_rules_error, format_location
from calc.rules.tables import Game, Table, get_row_label
from calc.rules.validation import Diagnostic, validate_table
from calc.text.errors import quote_text


class AppliedHouseRules:
    """Compared and hashed by identity, so that it can be a cache key."""

    def __init__(
        self, draft: GameDraft, diagnostics: list[Diagnostic], catalog: OptionCatalog
    ) -> None:
        self.game = draft.game  # the modified copy
        self.printed = draft.printed
        self.entries = draft.entries  # the rules that apply
        self.origins = draft.origins  # of every added row
        self.diagnostics = diagnostics  # the rules that do not apply, with the causes
        self.catalog = catalog

    def apply_other(self, rules: HouseRules) -> AppliedHouseRules:
        """Applies `rules`, instead of these rules, to the same printed game."""
        return apply_leniently(self.printed, rules, self.catalog)

    def is_added_row(self, row: RowId) -> bool:
        """Whether `row` is a user's copy, as opposed to a printed row or a generated one."""
        return row in self.origins and self.origins[row].entry == row


def apply_strictly(printed: Game, rules: HouseRules, catalog: OptionCatalog) -> AppliedHouseRules:
    """Raises `InputError` at the first rule that cannot apply."""
    applied = apply_leniently(printed, rules, catalog)
    if applied.diagnostics:
        raise create_house_rules_error(format_diagnostic(applied.diagnostics[0]))
    return applied


def apply_leniently(printed: Game, rules: HouseRules, catalog: OptionCatalog) -> AppliedHouseRules:
    """A rule that cannot apply gets a diagnostic, and the others apply without it."""
    check_game(printed, rules)
    all_diagnostics: list[Diagnostic] = []
    entries = parse_entries(printed, rules, all_diagnostics)
    diagnostics = list(find_name_conflicts(printed, entries, catalog))
    while True:
        for diagnostic in diagnostics:
            _discard_rule(entries, diagnostic)
        all_diagnostics += diagnostics
        draft = GameDraft(printed, entries)
        changes = {
            table_id: changed
            for table_id, table in draft.tables.items()
            if (changed := _diff_table(printed["tables"][table_id], table))
        }
        diagnostics = draft.diagnostics or _attribute_diagnostics(draft, [*changes])
        if not diagnostics:
            break
    readings = resolve_variant_options(draft.game, rules.readings, catalog, all_diagnostics)
    draft.game["house"] = {"cells": changes, "readings": readings}
    return AppliedHouseRules(draft, all_diagnostics, catalog)


def check_game(printed: Game, rules: HouseRules) -> None:
    if rules.game != printed["id"]:
        raise create_house_rules_error(
            f"These house rules are for {quote_text(rules.game)}, not “{printed['id']}”."
        )


def list_new_diagnostics(before: AppliedHouseRules, after: AppliedHouseRules) -> list[Diagnostic]:
    known_locations = {diagnostic[:3] for diagnostic in before.diagnostics}
    return [diagnostic for diagnostic in after.diagnostics if diagnostic[:3] not in known_locations]


def format_diagnostic(diagnostic: Diagnostic) -> str:
    location = (
        format_location(*diagnostic[:3])
        if diagnostic.table
        else f"reading {quote_text(diagnostic.row)}"
    )
    return f"In {location}: {diagnostic.message}"


def format_row_location(game: Game, row: RowId) -> str:
    """Names the table by its title, and the row by its label if `game` has the row."""
    table_id, key = row
    table = game["tables"].get(table_id)
    if table is None:
        return format_location(table_id, key)
    return format_location(
        table["title"], get_row_label(table, key) if key in table["rows"] else key
    )


def _diff_table(printed: Table, table: Table) -> dict[str, dict[str, str]]:
    changes = {}
    for key, row in table["rows"].items():
        printed_row = printed["rows"].get(key)
        if printed_row is None:
            changes[key] = dict.fromkeys(row, "")
        elif printed_row != row:
            changes[key] = {
                column: text for column, text in printed_row.items() if text != row[column]
            }
    return changes


def _attribute_diagnostics(draft: GameDraft, tables: list[str]) -> list[Diagnostic]:
    """Validates `tables`, and locates each diagnostic at the rule to discard."""
    diagnostics = [
        diagnostic for table_id in tables for diagnostic in validate_table(draft.game, table_id)
    ]
    direct_diagnostics = [
        diagnostic._replace(message=_format_sentence(f"{diagnostic.column} {diagnostic.message}"))
        for diagnostic in diagnostics
        if _is_set_by_entry(draft, diagnostic)
    ]
    if direct_diagnostics:  # the others may be consequences of these
        return direct_diagnostics
    diagnostics_by_row: dict[RowId, Diagnostic] = {}
    for diagnostic in diagnostics:
        for row in _find_causes(draft, diagnostic):
            message = _format_sentence(f"{diagnostic.column} {diagnostic.message}".strip())
            if row != diagnostic[:2]:
                location = format_row_location(draft.game, diagnostic[:2])
                message = f"This conflicts with {location}. {message}"
            diagnostics_by_row.setdefault(row, Diagnostic(*row, "", message))
    return list(diagnostics_by_row.values())


def _is_set_by_entry(draft: GameDraft, diagnostic: Diagnostic) -> bool:
    entry = draft.entries.get((diagnostic.table, diagnostic.row), RowEntry())
    return diagnostic.column in entry.cells or diagnostic.column in entry.links


def _find_causes(draft: GameDraft, diagnostic: Diagnostic) -> list[RowId]:
    """Returns the nearest entries that may have invalidated a cell that no rule sets."""
    row, table = (diagnostic.table, diagnostic.row), draft.tables[diagnostic.table]
    if target := table.get("links", {}).get(diagnostic.row, {}).get(diagnostic.column):
        source = (table["columns"][diagnostic.column]["lookup"].partition(".")[0], target)
        if source in draft.entries:
            return [source]
    if row in draft.entries:
        return [row]
    if row in draft.origins:
        return [draft.origins[row].entry]
    return [other for other in draft.entries if other[0] == diagnostic.table] or list(draft.entries)


def _discard_rule(entries: dict[RowId, RowEntry], diagnostic: Diagnostic) -> None:
    row = (diagnostic.table, diagnostic.row)
    if diagnostic.column:
        entries[row].cells.pop(diagnostic.column, None)
        entries[row].links.pop(diagnostic.column, None)
    else:
        del entries[row]


def _format_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
