"""Checks house rules against the calculators' options: rule variants and added rows' keys."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from calc.house_rules.cell_parsing import resolve_name
from calc.house_rules.entries import RowEntry, RowId
from calc.rules.relations import get_parent_table
from calc.rules.tables import Game
from calc.rules.validation import Diagnostic
from calc.rules.variants import RuleVariant
from calc.text.errors import quote_text


class OptionCatalog(Protocol):
    """What a game's calculators offer. `calc.registry` implements it.

    Each call may import every calculator, so call it only where the result is needed.
    """

    def get_variants(self, game: Game) -> Mapping[str, RuleVariant]: ...

    def list_option_sets(self, game: Game) -> Sequence[tuple[str, Mapping[str, str]]]: ...


def resolve_variant_options(
    game: Game,
    typed_options: Mapping[str, str],
    catalog: OptionCatalog,
    diagnostics: list[Diagnostic],
) -> dict[str, str]:
    """A rule variant's diagnostic has an empty `table`, and the variant's name as its `row`."""
    variants = catalog.get_variants(game) if typed_options else {}
    labels = {name: variant.label for name, variant in variants.items()}
    resolved_options: dict[str, str] = {}
    for typed_name, text in typed_options.items():
        name = resolve_name(typed_name, labels)
        if name is None:
            message = f"There is no such reading. Use: {', '.join(variants) or 'none'}."
        elif name in resolved_options:
            message = "This reading is given twice. Give it once."
        elif option := resolve_name(text, options := variants[name].options):
            resolved_options[name] = option
            continue
        else:
            message = f"{quote_text(text)} is not one of: {', '.join(options)}."
        diagnostics.append(Diagnostic("", name or typed_name, "", message))
    return resolved_options


def find_name_conflicts(
    game: Game, entries: Mapping[RowId, RowEntry], catalog: OptionCatalog
) -> Iterator[Diagnostic]:
    """A copy is added to its source's option sets, where an option with its key would hide it."""
    copies = {row: entry.source_key for row, entry in entries.items() if entry.source_key}
    option_sets = catalog.list_option_sets(game) if copies else []
    for (table_id, key), source in copies.items():
        table = game["tables"][table_id]
        parent = game["tables"].get(get_parent_table(table), table)
        if table.get("numbered") or key in table["rows"] or key in parent["rows"]:
            continue
        for label, options in option_sets:
            # A list may offer a table's printed rows as one option, under the table's id.
            if (source in options or table_id in options) and key in options:
                yield Diagnostic(
                    table_id, key, "", f"The list “{label}” has that name already. Use another."
                )
                break
