"""Raising a turret's rate of fire in T4."""

from fractions import Fraction

from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_number


def compute_power_multiple(
    rules: RuleSet, base_rate: Fraction, target_rate: Fraction
) -> Fraction | None:
    """None for a rate that no amount of power can reach."""
    if target_rate < base_rate:
        raise ValidationError(
            f"The rule only raises the rate of fire. Enter {format_number(base_rate)} or more."
        )
    rules.cite_ruling("M11")
    return None if target_rate > rules.get_integer("t4-top-rate") else target_rate / base_rate
