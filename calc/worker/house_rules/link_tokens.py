"""The URL token of the house rules that one evaluation of a calculator has used."""

from collections.abc import Iterator
from functools import lru_cache

from calc import registry
from calc.forms.evaluation import EvaluationResult
from calc.forms.inputs import Inputs
from calc.house_rules.apply import AppliedHouseRules, format_diagnostic
from calc.house_rules.cache import apply_cached
from calc.house_rules.entries import RowId
from calc.house_rules.minimization import minimize_house_rules
from calc.house_rules.serialization import create_house_rules_error
from calc.house_rules.url_token import decode_token, encode_token
from calc.rules.reads import find_overridden_rows, find_overridden_variants
from calc.rules.tables import BLANK_VALUES, Game
from calc.rules.trace import TableRead

MAX_CACHED_TOKENS = 200


def apply_token(printed: Game, token: str) -> AppliedHouseRules:
    """Raises `InputError` unless every rule in `token` applies."""
    applied = apply_cached(printed, decode_token(token, printed["id"]), registry)
    if applied.diagnostics:
        cause = format_diagnostic(applied.diagnostics[0])
        raise create_house_rules_error(f"One of its house rules cannot apply. {cause}")
    return applied


def compute_token(applied: AppliedHouseRules | None, evaluation: EvaluationResult) -> str:
    if applied is None:
        return ""
    game, context = applied.game, evaluation.context
    used_inputs = context.rules.trace.used_inputs
    table_reads = context.rules.trace.table_reads | {
        read
        for name, read in iterate_added_counts(context.inputs)
        if context.inputs.is_changed(name)
    }
    variant_names = (used_inputs & game["house"]["readings"].keys()) | {
        name
        for name in find_overridden_variants(game, table_reads)
        if name not in context.inputs.slots
    }
    rows = frozenset(find_overridden_rows(game, table_reads))
    return _encode_minimized_rules(applied, rows, frozenset(variant_names))


def iterate_added_counts(inputs: Inputs) -> Iterator[tuple[str, TableRead]]:
    """Yields each input that the printed game lacks, with the cell that adds it."""
    for field, counts in inputs.row_count_fields.items():
        for key, printed_cells in inputs.game["house"]["cells"].get(field.name, {}).items():
            if key in counts and printed_cells.get(field.required_column) in ("", *BLANK_VALUES):
                yield counts[key].name, (field.name, key, field.required_column)


@lru_cache(maxsize=MAX_CACHED_TOKENS)
def _encode_minimized_rules(
    applied: AppliedHouseRules, rows: frozenset[RowId], variant_names: frozenset[str]
) -> str:
    keys_by_table: dict[str, list[str]] = {}
    for table_id, key in rows:
        keys_by_table.setdefault(table_id, []).append(key)
    inputs = dict.fromkeys(variant_names, "")
    return encode_token(minimize_house_rules(applied, keys_by_table, inputs))
