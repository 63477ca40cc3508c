"""A cruise missile's warhead: what kind it is, and its price."""

from fractions import Fraction

from calc.rules.rule_set import RuleSet
from calc.rules.tables import NOT_APPLICABLE

STOCK_WARHEAD = "impact"


def list_warheads(rules: RuleSet) -> dict[str, str]:
    """Labels by key. A row with no applicable price is replaced by the chemicals."""
    price_columns, labels = rules.list_columns("warheads"), {}
    for row in rules.list_rows("warheads"):
        if any(row.cells[column] != NOT_APPLICABLE for column in price_columns):
            labels[row.key] = row.label
    for row in rules.list_rows("chemicals"):
        if not rules.has_row("warheads", row.key):
            labels[row.key] = row.label
    return labels


def get_effect(rules: RuleSet, warhead: str) -> str:
    """One of rings, area, nuclear, gas and jamming."""
    if rules.has_row("warheads", warhead):
        return rules.get_row("warheads", warhead).get_text("effect")
    return "gas"


def find_price(rules: RuleSet, missile: str, warhead: str) -> Fraction | None:
    missile_row = rules.get_row("cruise", missile)
    if not rules.has_row("warheads", warhead):
        return rules.get_row("chemicals", warhead).get_number(missile_row.get_text("gas-prices"))
    row, column = rules.get_row("warheads", warhead), missile_row.get_text("prices")
    price = row.get_optional_number(column)
    if price is None and row.has_value("priced-as"):
        return rules.get_row("warheads", row.get_text("priced-as")).get_optional_number(column)
    return price
