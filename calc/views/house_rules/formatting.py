"""House rules as text for users: labels in place of keys, with the printed values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calc.house_rules.apply import AppliedHouseRules
from calc.house_rules.editing import RuleLocation
from calc.house_rules.entries import COPY_KEY
from calc.rules.overrides import format_cell_change, get_replaced_text
from calc.rules.tables import (
    Game,
    Table,
    format_row_title,
    get_key_column,
)
from calc.rules.validation import Diagnostic
from calc.text.errors import quote_text

VARIANTS_HEADING = "Readings and optional rules"
MAX_LISTED_NAMES = 5


class RuleSummary(NamedTuple):
    """The rules on one row, or one rule variant."""

    location: RuleLocation
    heading: str
    name: str
    changes: list[str]

    def format_line(self) -> str:
        return f"{self.name}: {'; '.join(self.changes)}."


def summarize_rules(applied: AppliedHouseRules) -> Iterator[RuleSummary]:
    """Omits the rules that cannot apply."""
    for (table_id, key), entry in applied.entries.items():
        table = applied.game["tables"][table_id]
        if key not in table["rows"]:
            continue
        columns = entry.cells | entry.links
        changes = [_format_change(applied.game, (table_id, key, column)) for column in columns]
        if origin := applied.origins.get((table_id, key)):
            changes.insert(0, f"New, copied from {format_row_title(table, origin.source)}")
        if changes := list(filter(None, changes)):
            title = format_row_title(table, key)
            yield RuleSummary((table_id, key, ""), table["title"], title, changes)
    options = applied.game["house"]["readings"]
    variants = applied.catalog.get_variants(applied.game) if options else {}
    for name, option in options.items():
        change = variants[name].options[option]
        yield RuleSummary(("", name, ""), VARIANTS_HEADING, variants[name].label, [change])


def list_rule_names(applied: AppliedHouseRules) -> str:
    names = [summary.name for summary in summarize_rules(applied)]
    omitted_count = len(names) - MAX_LISTED_NAMES
    suffix = f" and {omitted_count} more" if omitted_count > 0 else ""
    return ", ".join(names[:MAX_LISTED_NAMES]) + suffix


def describe_removal(applied: AppliedHouseRules, location: RuleLocation) -> str:
    """`applied` holds the rules before the removal."""
    for summary in summarize_rules(applied):
        if summary.location == location:
            if applied.is_added_row(location[:2]):
                return f"Removed {summary.name} from {summary.heading}."
            return f"Removed your rule for {summary.format_line()}"
    return f"Removed your rule for {format_rule_title(applied, location)}."


def describe_blocked_removal(
    applied: AppliedHouseRules, location: RuleLocation, diagnostics: Sequence[Diagnostic]
) -> str:
    """`diagnostics` are those that removing the rule at `location` would cause."""
    title = format_rule_title(applied, location)
    copy_titles = [
        quote_text(format_row_title(applied.game["tables"][table_id], key))
        for (table_id, key), entry in applied.entries.items()
        if (table_id, entry.source_key) == location[:2] and not location[2]
    ]
    if copy_titles and applied.is_added_row(location[:2]):
        name = quote_text(format_row_title(applied.game["tables"][location[0]], location[1]))
        verb, pronoun = ("was", "that row") if len(copy_titles) == 1 else ("were", "those rows")
        return (
            f"{name} was not deleted, as {', '.join(copy_titles)} {verb} copied from it. "
            f"Delete {pronoun} first."
        )
    dependent_title = format_rule_title(applied, diagnostics[0][:3])
    return (
        f"Your rule for “{title}” was not removed, as your rule for “{dependent_title}” needs it. "
        "Change or remove that rule first."
    )


def format_cell_override(game: Game, location: RuleLocation) -> str:
    table = game["tables"][location[0]]
    row_title = format_row_title(table, location[1])
    return f"{table['title']}, {row_title}: {_format_change(game, location)}."


def format_rule_title(applied: AppliedHouseRules, location: RuleLocation) -> str:
    """`location` may name a table, row, column or rule variant that the game lacks."""
    table_id, key, column = location
    if not table_id:
        variant = applied.catalog.get_variants(applied.game).get(key)
        return variant.label if variant else key
    table = applied.game["tables"].get(table_id)
    if table is None:
        title = f"{table_id}, {key}"
    else:
        title = f"{table['title']}, {_format_key(table, key)}"
        column = table["columns"][column]["label"] if column in table["columns"] else column
    return f"{title}: {column}" if column else title


def format_unvalidated_rule(applied: AppliedHouseRules, location: RuleLocation, text: str) -> str:
    table_id, key, column = location
    if not table_id:
        variant = applied.catalog.get_variants(applied.game).get(key)
        option = variant.options.get(text, text) if variant else text
        return f"{format_rule_title(applied, location)}: {option}"
    if column == COPY_KEY and (table := applied.game["tables"].get(table_id)):
        row_title = format_rule_title(applied, (table_id, key, ""))
        return f"{row_title}: a copy of {_format_key(table, text)}"
    return f"{format_rule_title(applied, location)} {text}"


def _format_key(table: Table, key: str) -> str:
    return format_row_title(table, key) if key in table["rows"] else key


def _format_change(game: Game, location: RuleLocation) -> str:
    table_id, _, column = location
    table = game["tables"][table_id]
    if column == get_key_column(table) and get_replaced_text(game["house"], *location) == "":
        return ""  # an added row's name is its title
    return format_cell_change(game, *location)
