"""Exact distributions of a total, queried lazily so that a large one need not be enumerated."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import gcd
from operator import mul

Weights = Mapping[int, int]
SEARCH_STEP_DIVISOR = 32  # an upward search overshoots by at most the span divided by this


class Distribution:
    """Totals lie from `minimum` to `maximum`, a multiple of `stride` apart.

    Their weights sum to `total_weight`.
    """

    minimum: int
    maximum: int
    total_weight: int
    stride = 1

    def get_weight_below(self, total: int) -> int:
        """The weight of all lower totals."""
        raise NotImplementedError

    @cached_property
    def mean(self) -> Fraction:
        raise NotImplementedError

    def get_rolled_total(self) -> int:
        """The only total of a distribution from rolled dice."""
        if self.minimum != self.maximum:
            raise TypeError(f"Expected one total, got {self.minimum} to {self.maximum}.")
        return self.minimum

    def get_weight(self, total: int) -> int:
        return self.get_weight_below(total + 1) - self.get_weight_below(total)

    def get_chance_at_least(self, total: int) -> Fraction:
        return Fraction(self.total_weight - self.get_weight_below(total), self.total_weight)

    def get_mean_excess(self, threshold: int) -> Fraction:
        """The mean of max(0, total - `threshold`)."""
        if threshold >= self.maximum:
            return Fraction(0)
        shortfall = sum(map(self.get_weight_below, range(self.minimum + 1, threshold + 1)))
        return self.mean - threshold + Fraction(shortfall, self.total_weight)

    def get_upper_quantile(self, numerator: int, denominator: int, start: int | None = None) -> int:
        """The highest total that is reached with probability `numerator` / `denominator`.

        `start` is a total that is known to be no higher, which shortens the search.
        """
        weight = self.total_weight * (denominator - numerator) // denominator
        return self._find_first_exceeding(weight, self.minimum if start is None else start)

    def find_next_total(self, total: int) -> int:
        """The lowest possible total that is at least `total`."""
        return self._find_first_exceeding(self.get_weight_below(total), total)

    def iterate_totals(self) -> Iterator[int]:
        """Yields the possible totals in ascending order."""
        total = self.minimum
        yield total
        while total < self.maximum:
            total = self.find_next_total(total + 1)
            yield total

    def _find_first_exceeding(self, weight: int, start: int) -> int:
        """The first total from `start` at which the cumulative weight exceeds `weight`."""
        max_step, step = (self.maximum - self.minimum) // SEARCH_STEP_DIVISOR + 1, self.stride
        while start + step <= self.maximum and self.get_weight_below(start + step) <= weight:
            start, step = start + step, min(2 * step, max_step)
        return start + bisect_right(
            range(start + 1, start + step), weight, key=self.get_weight_below
        )


class ExplicitDistribution(Distribution):
    def __init__(self, weights: Weights) -> None:
        self.outcomes = sorted(total for total, weight in weights.items() if weight)
        self.weights = [weights[total] for total in self.outcomes]
        self.cumulative_weights = [0, *accumulate(self.weights)]
        self.minimum, self.maximum, self.total_weight = (
            self.outcomes[0],
            self.outcomes[-1],
            self.cumulative_weights[-1],
        )
        self.stride = gcd(*(total - self.minimum for total in self.outcomes)) or 1

    def get_weight_below(self, total: int) -> int:
        return self.cumulative_weights[bisect_left(self.outcomes, total)]

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.outcomes, self.weights, strict=False)), self.total_weight)

    def _find_first_exceeding(self, weight: int, start: int) -> int:
        return self.outcomes[bisect_right(self.cumulative_weights, weight) - 1]


class ExcessDistribution(Distribution):
    """The distribution of max(0, total - `threshold`)."""

    def __init__(self, source: Distribution, threshold: int) -> None:
        self.source, self.threshold, self.total_weight = source, threshold, source.total_weight
        self.minimum, self.maximum = (
            max(0, source.minimum - threshold),
            max(0, source.maximum - threshold),
        )
        self.stride = gcd(source.stride, source.minimum - threshold)

    def get_weight_below(self, total: int) -> int:
        return self.source.get_weight_below(total + self.threshold) if total > 0 else 0

    @cached_property
    def mean(self) -> Fraction:
        return self.source.get_mean_excess(self.threshold)


def cap_distribution(total: Distribution, cap: int) -> Distribution:
    weights = {
        outcome: total.get_weight(outcome)
        for outcome in range(total.minimum, min(cap, total.maximum + 1))
    }
    return ExplicitDistribution({**weights, cap: total.total_weight - total.get_weight_below(cap)})
