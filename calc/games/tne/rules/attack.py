"""Missiles that have intercepted: each phase of defensive fire, the rolls to hit, then the hits."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from calc.dice.distributions import Weights
from calc.dice.notation import create_roll
from calc.dice.odds import Pool, map_outcomes
from calc.dice.rollers import HIT_OR_MISS, Roller, Verdicts
from calc.dice.shots import Shot, create_score_pool, create_shots, filter_shots
from calc.games.tne.rules.damage import Hit
from calc.games.tne.rules.missiles import Missile, format_missile_name, get_hits_roll
from calc.rules.rule_set import RuleSet

MAX_MISSILE_COUNT = 100
MAX_PHASE_COUNT = 100
MAX_PERCENT = 100


class IncomingMissile(NamedTuple):
    """The chances are the referee's, in per cent. With None, it is not shot down, or it hits."""

    missile: Missile
    hit: Hit
    phases: int = 0
    shot_down: int | None = None  # in each phase
    to_hit: int | None = None


type MissileGroups = Sequence[tuple[IncomingMissile, int]]  # each with its missile count
type Shots = Sequence[Shot[IncomingMissile]]


class AttackOutcome(NamedTuple):
    groups: MissileGroups
    through: Shots
    landed: Shots
    hits: Pool  # a burst deals one to each area
    damage: Pool  # without any hit whose damage is not stated

    @property
    def hit_chance(self) -> Fraction:
        return _compute_chance_of_any(self.landed)

    @property
    def killing_shots(self) -> Shots:
        """Hits never add together, so each of these kills by itself."""
        return [shot for shot in self.landed if shot.kind.hit.is_kill]

    @property
    def kill_chance(self) -> Fraction:
        return _compute_chance_of_any(self.killing_shots)


def resolve_attack(rules: RuleSet, roller: Roller, groups: MissileGroups) -> AttackOutcome:
    through: Shots = create_shots(roller, groups)
    for phase in range(1, max((shot.kind.phases for shot in through), default=0) + 1):
        through = resolve_defence_phase(rules, roller, through, phase)
    landed = filter_shots(through, lambda shot: _roll_to_hit(rules, roller, shot))
    hit_counts = {shot.number: _roll_hit_count(rules, roller, shot) for shot in landed}

    def multiply_hit_count(shot: Shot[IncomingMissile], factor: int) -> Pool:
        return [(map_outcomes(hit_counts[shot.number], lambda count: count * factor), 1)]

    hits = create_score_pool(landed, lambda s: multiply_hit_count(s, s.kind.hit.area_count))
    damage = create_score_pool(landed, lambda s: multiply_hit_count(s, s.kind.hit.damage or 0))
    return AttackOutcome(groups, through, landed, hits, damage)


def resolve_defence_phase(rules: RuleSet, roller: Roller, shots: Shots, phase: int) -> Shots:
    """`phase` counts from 1. A missile with fewer phases is not fired on."""

    def roll_survival(shot: Shot[IncomingMissile]) -> Fraction:
        if phase > shot.kind.phases or shot.kind.shot_down is None:
            return Fraction(1)
        purpose = f"Defensive fire at missile {shot.number}, phase {phase} of {shot.kind.phases}"
        group, verdicts = _format_roll_group(rules, shot), ("shot down", "miss")
        return 1 - _roll_percent(roller, shot.kind.shot_down, purpose, group, verdicts)

    return filter_shots(shots, roll_survival)


def is_uncertain(percent: int | None) -> bool:
    return percent is not None and 0 < percent < MAX_PERCENT


def has_hit_dice(rules: RuleSet, groups: MissileGroups) -> bool:
    """Whether any missile rolls for its number of hits."""
    return any(count and get_hits_roll(rules, kind.missile.kind).terms for kind, count in groups)


def _compute_chance_of_any(shots: Shots) -> Fraction:
    return Fraction(1) - prod((1 - shot.chance) ** shot.missile_count for shot in shots)


def _format_roll_group(rules: RuleSet, shot: Shot[IncomingMissile]) -> str:
    return f"Missile {shot.number}, {format_missile_name(rules, shot.kind.missile)}"


def _roll_to_hit(rules: RuleSet, roller: Roller, shot: Shot[IncomingMissile]) -> Fraction:
    if shot.kind.to_hit is None:
        return Fraction(1)
    purpose, group = f"Missile {shot.number} to hit", _format_roll_group(rules, shot)
    return _roll_percent(roller, shot.kind.to_hit, purpose, group, HIT_OR_MISS)


def _roll_hit_count(rules: RuleSet, roller: Roller, shot: Shot[IncomingMissile]) -> Weights:
    roll = get_hits_roll(rules, shot.kind.missile.kind)
    if not roll.terms:
        return {roll.bonus: 1}
    purpose = f"Number of hits from missile {shot.number}"
    return roller.roll_weights(roll, purpose, _format_roll_group(rules, shot))


def _roll_percent(
    roller: Roller, percent: int, purpose: str, group: str, verdicts: Verdicts
) -> Fraction:
    if not is_uncertain(percent):
        return Fraction(percent, MAX_PERCENT)
    return roller.roll_at_most(create_roll(1, MAX_PERCENT), percent, purpose, group, verdicts)
