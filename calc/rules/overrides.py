"""The two layers of house rules: an edition's, applied at build time, and a reader's on top."""

from calc.rules.tables import (
    Game,
    HouseRuleOverrides,
    format_cell_text,
    format_cell_with_unit,
    get_cell_settings,
)

HOUSE_RULE_LABEL = "House rule"
EDITION_RULE_LABEL = "House rule of this edition"


def get_replaced_text(layer: HouseRuleOverrides, table: str, row: str, column: str) -> str | None:
    """The text that `layer` replaced, "" in a row that it added, or None if it is unchanged."""
    return layer["cells"].get(table, {}).get(row, {}).get(column)


def describe_base_rules(game: Game) -> str:
    """Names the rules that apply without the reader's house rules."""
    return "this edition's rules" if any(game["edition"].values()) else "the printed rules"


def format_replaced_values(game: Game, table: str, row: str, column: str) -> str:
    """For example “this edition: 12; printed: 10”. Empty if the cell replaced no value."""
    by_reader = get_replaced_text(game["house"], table, row, column)
    by_edition = get_replaced_text(game["edition"], table, row, column)
    if by_edition is None:
        texts = {"printed": by_reader}
    else:
        texts = {"this edition": by_reader, "printed": by_edition}
    settings = get_cell_settings(game["tables"][table], row, column)
    return "; ".join(
        f"{label}: {format_cell_text(settings, text)}" for label, text in texts.items() if text
    )


def format_cell_change(game: Game, table_id: str, key: str, column: str) -> str:
    """For example “Range 12 miles (printed: 10)”."""
    table = game["tables"][table_id]
    label = "" if column == "value" else table["columns"][column]["label"]
    change = f"{label} {format_cell_with_unit(table, key, column)}".strip()
    replaced = format_replaced_values(game, table_id, key, column)
    return f"{change} ({replaced})" if replaced else change
