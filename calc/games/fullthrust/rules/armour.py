"""How a salvo's damage divides between armour and hull."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import NamedTuple

from calc.dice.distributions import Distribution, ExcessDistribution
from calc.dice.joint import JointDistribution
from calc.dice.odds import (
    Pool,
    compute_chance_at_least,
    estimate_chance_at_least,
    map_pool,
    sum_pool,
)
from calc.dice.planning import ChanceBounds
from calc.rules.rule_set import RuleSet


class Protection(NamedTuple):
    hull: int
    layers: Sequence[int]  # outermost first


class DamageAllocation(NamedTuple):
    damage: Distribution
    mean_absorbed: Sequence[Fraction]  # by layer
    hull: Distribution


class Armour:
    """The outermost layer above 0 absorbs a share of each hit until it is depleted.

    The remainder passes inward, so the inner layers and the hull count only as `inner_total`.
    """

    def __init__(self, rules: RuleSet, protection: Protection) -> None:
        rules.cite_ruling("F5")
        self.protection = protection
        absorbed_share = rules.get_constant("armour-share")
        self.share_numerator, self.share_denominator = absorbed_share.as_integer_ratio()
        self.outer_layer = next((layer for layer in protection.layers if layer), 0)
        self.inner_total = protection.hull + sum(protection.layers) - self.outer_layer

    def allocate_damage(self, hits: Pool) -> DamageAllocation:
        damage = sum_pool(hits)
        inward = self._compute_inward_damage(hits, damage)
        mean_absorbed, mean_incoming, depth = [], damage.mean, -self.outer_layer
        for layer in self.protection.layers:
            depth += layer
            mean_outgoing = inward.get_mean_excess(depth) if layer else mean_incoming
            mean_absorbed.append(mean_incoming - mean_outgoing)
            mean_incoming = mean_outgoing
        return DamageAllocation(
            damage, mean_absorbed, ExcessDistribution(inward, depth) if depth else inward
        )

    def compute_kill_chance(self, hits: Pool) -> Fraction:
        return self._compute_inward_damage(hits, sum_pool(hits)).get_chance_at_least(
            self.inner_total
        )

    def iterate_kill_chance_bounds(self, hits: Pool) -> Iterator[ChanceBounds]:
        """Yields bounds from the likelier of the two kill conditions, and then from both.

        The total rounding gain determines which condition implies the other.
        """
        if not self._can_deplete_outer_layer(hits):
            return  # the exact chance is as quick
        gains = map_pool(hits, self.compute_rounding_gain)
        high_gain_chance = compute_chance_at_least(gains, self.get_gain_limit(self.inner_total))
        # Each has a condition, and an upper bound on the chance of a kill that does not meet it.
        conditions = [
            (map_pool(hits, self.count_passed), self.inner_total, high_gain_chance),
            (hits, self.inner_total + self.outer_layer, 1 - high_gain_chance),
        ]
        chances = []
        for pool, total, margin in sorted(conditions, key=lambda condition: condition[2]):
            chances.append(compute_chance_at_least(pool, total))
            yield chances[-1], chances[-1] + margin
        yield max(chances), sum(chances, Fraction(0))

    def estimate_kill_chance(self, hits: Pool) -> float:
        return max(
            estimate_chance_at_least(hits, self.inner_total + self.outer_layer),
            estimate_chance_at_least(map_pool(hits, self.count_passed), self.inner_total),
        )

    def count_absorbed(self, damage: int) -> int:
        return _divide_rounding_up(damage * self.share_numerator, self.share_denominator)

    def count_passed(self, damage: int) -> int:
        return damage - self.count_absorbed(damage)

    def compute_rounding_gain(self, damage: int) -> int:
        """What rounding up adds to the amount absorbed, in units of 1 / `share_denominator`."""
        return self.share_denominator * self.count_absorbed(damage) - self.share_numerator * damage

    def get_gain_limit(self, total: int) -> int:
        """The total gain at which the two ways for inward damage to reach `total` coincide."""
        passed_share = self.share_denominator - self.share_numerator
        return passed_share * self.outer_layer - self.share_numerator * total

    def _can_deplete_outer_layer(self, hits: Pool) -> bool:
        max_absorbed = sum(self.count_absorbed(max(weights)) * count for weights, count in hits)
        return 0 < self.outer_layer < max_absorbed

    def _compute_inward_damage(self, hits: Pool, damage: Distribution) -> Distribution:
        if self._can_deplete_outer_layer(hits):
            return InwardDamageDistribution(self, hits, damage)
        return sum_pool(map_pool(hits, self.count_passed)) if self.outer_layer else damage


class InwardDamageDistribution(Distribution):
    """The maximum of two totals: the damage passed inward, and all damage less the outer layer.

    For most totals one of the two dominates. For the rest, it uses the joint distribution of the
    damage absorbed and the layer's gain from rounding up.
    """

    def __init__(self, armour: Armour, hits: Pool, damage: Distribution) -> None:
        self.armour, self.hits, self.damage = armour, hits, damage
        self.total_weight = damage.total_weight
        self.passed = sum_pool(map_pool(hits, armour.count_passed))
        self.minimum = max(self.passed.minimum, damage.minimum - armour.outer_layer)
        self.maximum = max(self.passed.maximum, damage.maximum - armour.outer_layer)
        self.joint = JointDistribution(
            hits,
            armour.count_absorbed,
            armour.compute_rounding_gain,
            (armour.outer_layer, armour.get_gain_limit(0)),
        )
        # The damage passed inward bounds the number of hits, and so the gain from rounding.
        faces = [(face, count) for weights, count in hits for face in weights if face]
        self.free_gain = sum(
            armour.compute_rounding_gain(f) * count
            for f, count in faces
            if not armour.count_passed(f)
        )
        gains = (
            Fraction(armour.compute_rounding_gain(f), armour.count_passed(f))
            for f, _ in faces
            if armour.count_passed(f)
        )
        self.max_gain_per_point = ceil(max(gains, default=0))

    def get_weight_below(self, total: int) -> int:
        if total <= self.minimum:
            return 0
        if total > self.maximum:
            return self.total_weight
        gain_limit = self.armour.get_gain_limit(total)
        if gain_limit <= self.joint.lowest_level:
            return self.damage.get_weight_below(total + self.armour.outer_layer)
        if gain_limit >= min(
            self.joint.highest_level, self.free_gain + self.max_gain_per_point * (total - 1)
        ):
            return self.passed.get_weight_below(total)
        bypassed = sum(
            self.joint.get_weight(gain, self._get_bypass_range(total, gain))
            for gain in range(self.joint.lowest_level, gain_limit)
        )
        return self.damage.get_weight_below(total + self.armour.outer_layer) - bypassed

    @cached_property
    def mean(self) -> Fraction:
        overflow = sum_pool(map_pool(self.hits, self.armour.count_absorbed)).get_mean_excess(
            self.armour.outer_layer
        )
        return self.passed.mean + overflow

    def _get_bypass_range(self, total: int, gain: int) -> range:
        """The amounts absorbed where only the damage passed inward reaches `total`."""
        numerator, denominator = self.armour.share_numerator, self.armour.share_denominator
        start = _divide_rounding_up(numerator * total + gain, denominator - numerator)
        stop = _divide_rounding_up(
            numerator * (total + self.armour.outer_layer) + gain, denominator
        )
        return range(start, stop)


def _divide_rounding_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
