"""Hits on a ballistic warhead that falls among its decoys."""

from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import NamedTuple

from icepool import Die

from calc.dice.branching import create_bernoulli, flat_map
from calc.dice.distributions import Distribution, ExplicitDistribution
from calc.dice.rollers import Roller
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact


class DecoyOutcome(NamedTuple):
    strike_chance: Exact  # 0 or 1 if the dice were rolled
    lost_count: Distribution  # including the decoys that were lost earlier


def roll_warhead_strike(
    rules: RuleSet, roller: Roller, lost_count: int, hit_number: int = 1
) -> Fraction:
    """One hit, after `lost_count` decoys. If it does not strike, one more decoy is lost."""
    rules.cite_ruling("C11")
    if lost_count >= rules.get_integer("decoys"):
        return Fraction(1)
    return roller.roll_at_most(
        rules.get_roll("decoy-roll"),
        rules.get_integer("warhead-struck") + lost_count,
        f"Hit {hit_number} strikes the warhead",
        "Warhead or decoy",
        verdicts=("warhead struck", "decoy lost"),
    )


def resolve_decoy_hits(
    rules: RuleSet, roller: Roller, lost_count: int, hits: Distribution
) -> DecoyOutcome:
    strike_chance, survival_chance, hit_number = Fraction(0), Fraction(1), 1
    tail_chances = [Fraction(1)]  # at each index, of losing at least that many more decoys
    while hit_chance := survival_chance * hits.get_chance_at_least(hit_number):
        chance = roll_warhead_strike(rules, roller, lost_count + hit_number - 1, hit_number)
        strike_chance += hit_chance * chance
        tail_chances.append(hit_chance * (1 - chance))
        survival_chance *= 1 - chance
        hit_number += 1
    denominator = lcm(*(chance.denominator for chance in tail_chances))
    weights = {
        count: int((tail - next_tail) * denominator)
        for count, (tail, next_tail) in enumerate(
            pairwise([*tail_chances, Fraction(0)]), lost_count
        )
    }
    return DecoyOutcome(strike_chance, ExplicitDistribution(weights))


def roll_hits_until_strike(
    rules: RuleSet, roller: Roller, lost_count: int, hit_number: int = 1
) -> Die[int]:
    """The number of the hit that strikes the warhead."""
    return flat_map(
        create_bernoulli(roll_warhead_strike(rules, roller, lost_count, hit_number)),
        lambda struck: (
            hit_number
            if struck
            else roll_hits_until_strike(rules, roller, lost_count + 1, hit_number + 1)
        ),
    )
