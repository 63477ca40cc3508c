"""Shooting at a missile in flight, or at one falling warhead."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from calc.dice.distributions import Distribution
from calc.dice.notation import Roll
from calc.dice.odds import Pool, sum_pool
from calc.dice.rollers import Roller
from calc.dice.shots import Shot, count_shots, create_score_pool, create_shots, filter_shots
from calc.games.carwars.rules.decoys import DecoyOutcome, resolve_decoy_hits
from calc.games.carwars.rules.flight import Airframe
from calc.games.carwars.rules.shooting import Weapon, compute_required_roll, get_to_hit_roll
from calc.rules.rule_set import RuleSet


class WarheadTarget(NamedTuple):
    lost_decoy_count: int


class Interception(NamedTuple):
    target: Airframe | WarheadTarget
    penalty: int
    required_roll: int
    hits: Distribution
    damage: Distribution | None = None  # to an airframe, if the weapon's damage is known
    decoys: DecoyOutcome | None = None  # for a warhead


def get_target_kind(rules: RuleSet, stage: str) -> str:
    """One of cruise, ballistic and warhead. `stage` is a row of the shoot-down table."""
    return rules.get_row("shoot-down", stage).get_text("kind")


def get_penalty(rules: RuleSet, stage: str) -> int:
    return rules.get_row("shoot-down", stage).get_integer("penalty")


def compute_shot_score(rules: RuleSet, stage: str, to_hit: int, modifier: int) -> int:
    return compute_required_roll(rules, to_hit, get_penalty(rules, stage) + modifier)


def resolve_interception(
    rules: RuleSet, roller: Roller, stage: str, weapon: Weapon, target: Airframe | WarheadTarget
) -> Interception:
    required_roll = compute_shot_score(rules, stage, weapon.to_hit, weapon.modifier)
    hits = _roll_shots(rules, roller, required_roll, weapon.shot_count)
    outcome = Interception(target, get_penalty(rules, stage), required_roll, count_shots(hits))
    if isinstance(target, WarheadTarget):
        decoys = resolve_decoy_hits(rules, roller, target.lost_decoy_count, outcome.hits)
        return outcome._replace(decoys=decoys)
    rules.cite_ruling("C17")
    if weapon.damage is None:
        return outcome
    share = Fraction(1)
    if weapon.has_proximity_fuze and get_target_kind(rules, stage) == "ballistic":
        rules.cite_ruling("C14")
        share = rules.get_constant("proximity-share")
    return outcome._replace(damage=_roll_damage(roller, hits, weapon.damage, share))


def _roll_shots(
    rules: RuleSet, roller: Roller, required_roll: int, shot_count: int
) -> list[Shot[int]]:
    """Returns the shots that hit."""

    def roll_to_hit(shot: Shot[int]) -> Fraction:
        purpose, group = f"To hit with shot {shot.number}", f"Shot {shot.number}"
        return roller.roll_at_least(get_to_hit_roll(rules), shot.kind, purpose, group)

    return filter_shots(create_shots(roller, [(required_roll, shot_count)]), roll_to_hit)


def _roll_damage(
    roller: Roller, hits: Sequence[Shot[int]], roll: Roll, share: Fraction
) -> Distribution:
    def roll_hit_damage(hit: Shot[int]) -> Pool:
        purpose, group = f"Damage from shot {hit.number}", f"Shot {hit.number}"
        return [(roller.roll_damage(roll, purpose, group, share), 1)]

    return sum_pool(create_score_pool(hits, roll_hit_damage))
