"""What the add-ons multiply an ordinary nuclear warhead's game figures by."""

from collections.abc import Sequence
from fractions import Fraction

from calc.rules.rule_set import RuleSet


def compute_factor(rules: RuleSet, add_ons: Sequence[str], column: str) -> Fraction | None:
    """None if one of them does not state it."""
    rules.cite_ruling("C15")
    product = Fraction(1)
    for add_on in add_ons:
        factor = rules.get_row("multipliers", add_on).get_optional_number(column)
        if factor is None:
            return None
        product *= factor
    return product
