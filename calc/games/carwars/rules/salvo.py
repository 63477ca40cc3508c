"""Several cruise missiles at one target: each rolls to hit, and a hit bursts on the target."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from calc.dice.mixtures import LazyDistribution, MissileGroup
from calc.dice.notation import create_roll
from calc.dice.rollers import OddsRoller
from calc.games.carwars.rules.blast import Target, assign_dice, find_blast_for_targets
from calc.games.carwars.rules.design import CruiseMissile, MissileLoad
from calc.games.carwars.rules.flight import get_flight_profile
from calc.games.carwars.rules.strike import Aim, resolve_cruise_strike
from calc.rules.rule_set import RuleSet

MAX_MISSILE_COUNT = 200


class SalvoOdds(NamedTuple):
    """A miss does no damage. A pedestrian's `facing_damage` is all of it."""

    mean_hit_count: Fraction
    damage: LazyDistribution
    facing_damage: LazyDistribution
    out_of_range: Sequence[CruiseMissile]
    without_dice: Sequence[CruiseMissile]


def compute_salvo_odds(
    rules: RuleSet, loads: Sequence[MissileLoad], miles: Fraction, aim: Aim, *, is_pedestrian: bool
) -> SalvoOdds:
    """Each missile's own targeting upgrade replaces that of `aim`."""
    target = Target("the target", Fraction(0), is_pedestrian)
    hit_count, groups, facing_groups = Fraction(0), [], []
    out_of_range, without_dice = [], []
    for missile, count in loads:
        assert missile.kind == "cruise"
        if not get_flight_profile(rules, "cruise", missile.model).is_in_range(miles):
            out_of_range.append(missile)
            continue
        strike = resolve_cruise_strike(
            rules, OddsRoller(), aim._replace(targeting=missile.targeting)
        )
        hit_count += strike.hit_chance * count
        blast = find_blast_for_targets(rules, missile.model, missile.warhead, [target])
        if blast is None:
            without_dice.append(missile)
        elif strike.hit_chance:
            dice_counts = list(assign_dice(rules, blast, target).values())
            pool, facing_pool = create_roll(sum(dice_counts)).pool, create_roll(dice_counts[0]).pool
            groups.append(MissileGroup(pool, strike.hit_chance, count))
            facing_groups.append(MissileGroup(facing_pool, strike.hit_chance, count))
    damage, facing_damage = (LazyDistribution([(Fraction(1), g)]) for g in (groups, facing_groups))
    return SalvoOdds(hit_count, damage, facing_damage, out_of_range, without_dice)
