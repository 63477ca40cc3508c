"""A missile type, and the look-ups for its model, fuel and price."""

from typing import NamedTuple

from calc.dice.notation import Roll
from calc.rules.rule_set import Row, RuleSet
from calc.text.errors import ValidationError

KINETIC, NUCLEAR, BOMBS, LASER = "kinetic", "nuclear", "bombs", "laser"


class StockStatistics(NamedTuple):
    """The core book's figures for its own missile. None is a figure not yet entered."""

    price: int | None = None
    g_turns: int | None = None
    damage: int | None = None


class Missile(NamedTuple):
    kind: str  # its row of the traits table
    tl: int | None = None  # None for a stock missile, whose figures are entered
    warhead: str = ""
    burst: str = ""
    is_shielded: bool = False
    stock: StockStatistics = StockStatistics()


def get_effect(rules: RuleSet, kind: str) -> str:
    return rules.get_row("traits", kind).get_text("effect")


def get_trait_row(rules: RuleSet, kind: str, column: str) -> Row:
    """The traits row of `kind`. Raises `ValidationError` if its `column` is blank."""
    row = rules.get_row("traits", kind)
    if not row.has_value(column):
        label = row.table["columns"][column]["label"]
        raise ValidationError(
            f"{row.label} has nothing under “{label}” in its traits. Fill that in."
        )
    return row


def format_missile_name(rules: RuleSet, missile: Missile) -> str:
    if not missile.warhead:
        return rules.get_row("traits", missile.kind).label
    name_parts = [rules.get_row("warhead-prices", missile.warhead).label]
    if len(rules.filter_rows("traits", effect=NUCLEAR)) > 1 or not missile.burst:
        name_parts.insert(0, rules.get_row("traits", missile.kind).label)
    if missile.burst:
        name_parts.append(rules.get_row("bursts", missile.burst).label.lower())
    return " ".join(name_parts)


def find_model(rules: RuleSet, missile: Missile) -> Row | None:
    """Its row for that TL. A stock missile has none."""
    if missile.tl is None:
        return None
    table = get_trait_row(rules, missile.kind, "models").get_text("models")
    model = rules.find_row_at_or_below(table, missile.tl)
    if model is None:
        first_tl, label = (
            rules.list_rows(table)[0].label,
            rules.get_row("traits", missile.kind).label,
        )
        raise ValidationError(
            f"No {label} missile is made below TL {first_tl}. Enter {first_tl} or more."
        )
    if model.numeric_key != missile.tl:
        rules.cite_ruling("T21")
    return model


def get_g_turns(rules: RuleSet, missile: Missile) -> int | None:
    model = find_model(rules, missile)
    if model is None:
        return missile.stock.g_turns
    if "g-turns" not in model.cells:
        raise ValidationError(
            f"{format_missile_name(rules, missile)} has no G-turns, so it cannot chase a ship."
        )
    return model.get_integer("g-turns")


def get_hits_roll(rules: RuleSet, kind: str) -> Roll:
    """How many times one success deals its damage."""
    return get_trait_row(rules, kind, "hits").get_roll("hits")


class Price(NamedTuple):
    body: int
    warhead: int = 0
    factor: int = 1  # for heat shields

    @property
    def total(self) -> int:
        return (self.body + self.warhead) * self.factor


def compute_price(rules: RuleSet, missile: Missile) -> Price | None:
    model = find_model(rules, missile)
    body = model.get_integer("price") if model else missile.stock.price
    if body is None:
        return None
    warhead = (
        rules.get_row("warhead-prices", missile.warhead).get_integer("price")
        if missile.warhead
        else 0
    )
    return Price(
        body, warhead, rules.get_integer("heat-shield-factor") if missile.is_shielded else 1
    )
