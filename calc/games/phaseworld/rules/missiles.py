"""What each class of missile can be fitted with, and what that costs."""

from typing import NamedTuple

from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


class Price(NamedTuple):
    factor: int
    cost: int | None


def get_size(rules: RuleSet, missile: str) -> int:
    return rules.get_row("performance", missile).get_integer("size")


def get_class_name(rules: RuleSet, missile: str) -> str:
    return rules.get_row("performance", missile).label.lower()


def has_ftl_variant(rules: RuleSet, missile: str) -> bool:
    return rules.get_row("performance", missile).get_flag("ftl")


def can_use_guidance(rules: RuleSet, guidance: str, missile: str) -> bool:
    smallest = rules.get_row("guidance", guidance).get_text("smallest")
    return get_size(rules, missile) >= get_size(rules, smallest)


def check_guidance(rules: RuleSet, guidance: str | None, missile: str) -> None:
    if guidance and not can_use_guidance(rules, guidance, missile):
        row = rules.get_row("guidance", guidance)
        class_name = get_class_name(rules, row.get_text("smallest"))
        raise ValidationError(f"{row.label} guidance needs a {class_name} missile or larger.")


def check_micro_guidance(rules: RuleSet, guidance: str | None) -> None:
    """A micro-missile can have only the guidance that fits every listed class."""
    smallest = min(rules.list_rows("performance"), key=lambda row: row.get_integer("size"))
    check_guidance(rules, guidance, smallest.key)


def compute_missile_price(
    rules: RuleSet, base_price: int | None, *, is_ftl: bool, is_tachyon: bool
) -> Price:
    rules.cite_ruling("R14")
    factor = rules.get_integer("ftl-cost") if is_ftl else 1
    if is_tachyon:
        factor *= rules.get_integer("tachyon-cost")
    return _create_price(factor, base_price)


def compute_guidance_price(rules: RuleSet, guidance: str, smart_price: int | None) -> Price:
    return _create_price(rules.get_row("guidance", guidance).get_integer("cost"), smart_price)


def _create_price(factor: int, price: int | None) -> Price:
    return Price(factor, None if price is None else price * factor)
