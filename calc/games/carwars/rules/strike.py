"""A cruise missile, or ballistic warheads, rolling to hit."""

from collections.abc import Mapping
from fractions import Fraction
from math import trunc
from typing import NamedTuple

from calc.dice.distributions import Distribution, Weights
from calc.dice.odds import map_pool, sum_pool
from calc.dice.rollers import Roller
from calc.dice.shots import create_shots
from calc.games.carwars.rules.design import MissileKind
from calc.games.carwars.rules.shooting import compute_required_roll, get_to_hit_roll
from calc.games.carwars.rules.variants import NEAR_HITS
from calc.rules.rule_set import RuleSet

# Which of a cruise missile's sensors are blocked.
NO_JAMMING, RADAR_JAMMING, FULL_JAMMING = "none", "radar", "all"


class Aim(NamedTuple):
    """At a specific target. Its size and speed modifiers come from the core game."""

    size: int = 0
    speed: int = 0
    is_large: bool = False
    targeting: int = 0
    is_radar_jammed: bool = False


class CruiseStrike(NamedTuple):
    modifiers: Mapping[str, int]  # by label
    required_roll: int
    hit_chance: Fraction  # 0 or 1 if the dice were rolled


class Scores(NamedTuple):
    hit: int
    direct: int

    def classify_roll(self, roll: int) -> str:
        if roll < self.hit:
            return "miss"
        return "direct hit" if roll >= self.direct else "near hit"


class BallisticStrike(NamedTuple):
    scores: Scores
    warhead_count: int
    direct_hits: Distribution
    near_hits: Distribution
    misses: Distribution


def resolve_cruise_strike(
    rules: RuleSet, roller: Roller, aim: Aim | None, name: str = "the missile"
) -> CruiseStrike:
    """`aim` is None for a shot at coordinates, which has no modifiers."""
    modifiers = _compute_cruise_modifiers(rules, aim) if aim else {}
    score = rules.get_integer("cruise-to-hit")
    required_roll = compute_required_roll(rules, score, sum(modifiers.values()))
    purpose = f"To hit with {name}"
    hit_chance = roller.roll_at_least(get_to_hit_roll(rules), required_roll, purpose, "Attack run")
    return CruiseStrike(modifiers, required_roll, hit_chance)


def resolve_ballistic_strike(
    rules: RuleSet, roller: Roller, modifier: int, warhead_count: int
) -> BallisticStrike:
    scores = _compute_ballistic_scores(rules, modifier)
    rolls: list[tuple[Weights, int]] = []
    for warhead in create_shots(roller, [(scores, warhead_count)]):
        purpose = f"To hit with warhead {warhead.number}, needing {scores.hit}+"
        weights = roller.roll_weights(get_to_hit_roll(rules), purpose, f"Warhead {warhead.number}")
        total = max(weights)
        roller.record_verdict(scores.classify_roll(total), succeeded=total >= scores.hit)
        rolls.append((weights, warhead.missile_count))

    def count_landings(verdict: str) -> Distribution:
        return sum_pool(map_pool(rolls, lambda roll: int(scores.classify_roll(roll) == verdict)))

    landings = map(count_landings, ("direct hit", "near hit", "miss"))
    return BallisticStrike(scores, warhead_count, *landings)


def get_scatter_factor(rules: RuleSet, kind: MissileKind) -> int:
    return rules.get_integer("cruise-scatter" if kind == "cruise" else "ballistic-scatter")


def compute_scatter(rules: RuleSet, kind: MissileKind, grenade_inches: Fraction) -> Fraction:
    return grenade_inches * get_scatter_factor(rules, kind)


def _compute_cruise_modifiers(rules: RuleSet, aim: Aim) -> dict[str, int]:
    max_size_bonus, speed = rules.get_integer("largest-size-bonus"), aim.speed
    if aim.is_large:
        rules.cite_ruling("C7")
        speed = trunc(speed * rules.get_constant("large-speed-share"))
    return {
        "size (capped)" if aim.size > max_size_bonus else "size": min(aim.size, max_size_bonus),
        "speed (reduced)" if speed != aim.speed else "speed": speed,
        "targeting": aim.targeting,
        "radar jammed": rules.get_integer("jammed-run") if aim.is_radar_jammed else 0,
    }


def _compute_ballistic_scores(rules: RuleSet, modifier: int) -> Scores:
    hit = compute_required_roll(rules, rules.get_integer("ballistic-to-hit"), modifier)
    if rules.get_variant(NEAR_HITS) == "direct":
        return Scores(hit, hit)
    direct = compute_required_roll(rules, rules.get_integer("direct-hit"), modifier)
    return Scores(hit, max(hit, direct))
