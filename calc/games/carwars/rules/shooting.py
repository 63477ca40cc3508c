"""The roll to hit, which every weapon and missile shares."""

from typing import NamedTuple

from calc.dice.notation import Roll, parse_roll
from calc.games.carwars.rules.variants import LOWEST_ROLL
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet

WEAPON_MODIFIER_BOUNDS = Bounds(-30, 30)


class Weapon(NamedTuple):
    """Its figures come from the core game."""

    to_hit: int
    modifier: int
    shot_count: int
    damage: Roll | None = None
    has_proximity_fuze: bool = False


def get_to_hit_roll(rules: RuleSet) -> Roll:
    return parse_roll(rules.get_ruling_constant("C7", "dice"))


def compute_required_roll(rules: RuleSet, score: int, modifier: int) -> int:
    """The minimum unmodified total that hits."""
    minimum = get_to_hit_roll(rules).minimum
    if score - modifier <= minimum and rules.get_variant(LOWEST_ROLL) == "misses":
        return minimum + 1
    return score - modifier
