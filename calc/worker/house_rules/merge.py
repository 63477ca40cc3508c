"""Merges house rules from a backup, another tab or a legacy key into the stored ones."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from calc import registry
from calc.house_rules.apply import apply_leniently
from calc.house_rules.editing import flatten_rules
from calc.house_rules.entries import COPY_KEY
from calc.house_rules.merging import merge_changes
from calc.house_rules.row_keys import match_row_keys, record_row_names, replace_row_keys
from calc.house_rules.serialization import HouseRules
from calc.house_rules.storage import format_stored_text, parse_stored_text
from calc.rules.tables import Game
from calc.text.errors import InputError
from calc.views.house_rules.formatting import format_rule_title, format_unvalidated_rule


class MergeRequest(NamedTuple):
    """What differs between `base_text` and `incoming_text` is applied to `text`."""

    text: str
    incoming_text: str
    base_text: str = ""
    row_names: Mapping[str, list[str]] = {}
    incoming_row_names: Mapping[str, list[str]] = {}


def handle_request(printed: Game, request: MergeRequest) -> dict[str, Any]:
    try:
        current = parse_stored_text(printed, request.text, registry)
    except InputError as error:
        return {"error": f"The house rules in this browser cannot be read. {error.message}"}
    try:
        return _merge_into(printed, current, request)
    except InputError as error:
        return {"error": error.message}


def _merge_into(printed: Game, current: HouseRules, request: MergeRequest) -> dict[str, Any]:
    base, incoming = (
        parse_stored_text(printed, text, registry)
        for text in (request.base_text, request.incoming_text)
    )
    base_keys, new_keys = (
        match_row_keys(printed, current, request.row_names, rules) for rules in (base, incoming)
    )
    applied = apply_leniently(printed, current, registry)
    base = replace_row_keys(applied, base, base_keys)
    incoming = replace_row_keys(applied, incoming, new_keys)
    merged, conflicts = merge_changes(applied, current, base, incoming)

    applied = applied.apply_other(merged)
    current_rules = flatten_rules(current)
    added = {key: text for key, text in flatten_rules(merged).items() if key not in current_rules}
    row_names = record_row_names(printed, request.row_names, current, merged)
    return {
        "changes": {
            "text": request.text if merged == current else format_stored_text(merged),
            "row_names": {**request.incoming_row_names, **row_names},
        },
        # An added row is one item, not one for each of its cells.
        "added": [
            format_unvalidated_rule(applied, location, text)
            for location, text in added.items()
            if location[2] == COPY_KEY or (*location[:2], COPY_KEY) not in added
        ],
        "conflicts": [format_rule_title(applied, location) for location in conflicts],
        "rekeyed": [
            format_rule_title(applied, (table_id, key, ""))
            for (table_id, _), key in new_keys.items()
        ],
    }
