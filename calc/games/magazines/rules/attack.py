"""Hits by a percentage that the user supplies, since the survey has no combat rules."""

from calc.dice.distributions import Distribution
from calc.dice.notation import parse_roll
from calc.dice.rollers import Roller
from calc.dice.shots import count_shots, create_shots, filter_shots

MAX_ROLLED_MISSILES = 500
PERCENTILE_ROLL = parse_roll("D100")


def resolve_attack(roller: Roller, missile_count: int, hit_percent: int) -> Distribution:
    """The number of hits."""
    shots = filter_shots(
        create_shots(roller, [(None, missile_count)]),
        lambda shot: roller.roll_at_most(
            PERCENTILE_ROLL, hit_percent, f"Missile {shot.number} hits", verdicts=("hit", "miss")
        ),
    )
    return count_shots(shots)
