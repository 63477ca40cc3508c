"""Damage by impact, and what follows from a crater."""

from fractions import Fraction
from math import floor

from calc.games.tne.rules.missiles import get_trait_row
from calc.games.tne.rules.variants import BETWEEN_ROWS, BEYOND_TABLE, KILL_LIMIT
from calc.rules.rule_set import Row, RuleSet
from calc.text.arithmetic import Exact, round_half_up, round_root

TABLE = "kinetic-damage"
NO_KILL = "none"


def get_damage_column(rules: RuleSet, kind: str) -> str:
    return get_trait_row(rules, kind, "damage").get_text("damage")


def compute_damage_per_hit(rules: RuleSet, kind: str, speed: Exact) -> int:
    column = get_damage_column(rules, kind)
    if speed == 0:
        rules.cite_ruling("T3")
        return 0
    below, above = rules.find_adjacent_rows(TABLE, speed)
    if below and below.numeric_key == speed:
        return below.get_integer(column)
    if below and above:
        low = below.get_integer(column)
        if rules.get_variant(BETWEEN_ROWS) == "below":
            return low
        share = (speed - below.numeric_key) / (above.numeric_key - below.numeric_key)
        return round_half_up(low + share * (above.get_integer(column) - low))
    end_row = below or above
    assert end_row
    return _extrapolate_damage(rules, end_row, column, speed)


def _extrapolate_damage(rules: RuleSet, end_row: Row, column: str, speed: Exact) -> int:
    damage = end_row.get_integer(column)
    if rules.get_variant(BEYOND_TABLE) == "end" or damage == 0:
        return damage
    power, degree = Fraction(rules.get_ruling_constant("T3", "exponent")).as_integer_ratio()
    return int(round_root(damage**degree * (speed / end_row.numeric_key) ** power, degree))


def is_on_table(rules: RuleSet, speed: Exact) -> bool:
    rows = rules.list_rows(TABLE)
    return rows[0].numeric_key <= speed <= rows[-1].numeric_key


def is_cratering(rules: RuleSet, kind: str) -> bool:
    return rules.get_row("traits", kind).get_flag("cratering")


def get_direct_kill(rules: RuleSet, penetration: int, tons: Exact) -> str:
    """Of one cratering hit: annihilated, destroyed or none."""
    row = rules.find_row_at_or_below("direct-kill", penetration)
    if row is None or row.numeric_key != penetration:
        rules.cite_ruling("T11")
    for effect in ("annihilated", "destroyed"):
        limit = row.get_optional_number(effect) if row else None
        if limit and (
            tons < limit or (tons == limit and rules.get_variant(KILL_LIMIT) == "inclusive")
        ):
            return effect
    return NO_KILL


def compute_concussion(rules: RuleSet, damage: int) -> int:
    """Round the point of impact, on an airless world."""
    rules.cite_ruling("T20")
    return floor(damage * rules.get_constant("concussion-share"))
