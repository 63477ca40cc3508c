"""Exact sums of many independent dice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from math import erfc, gcd, prod, sqrt
from operator import neg

from calc.dice.distributions import Distribution, ExplicitDistribution, Weights
from calc.dice.recurrence import Powers, count_terms, iterate_coefficients
from calc.text.errors import ValidationError

MAX_TOTAL_COUNT = 20_000
MAX_TERM_COUNT = 2_500_000
MAX_PAIR_COUNT = 300_000

Pool = Sequence[tuple[Weights, int]]  # independent dice, each with its count


class ComplexityLimitError(ValidationError):
    def __init__(self) -> None:
        super().__init__(
            f"That is too much for exact odds: there may be at most {MAX_TOTAL_COUNT:,} totals, "
            "and fewer when large rolls are mixed or repeated. Use fewer or smaller dice."
        )


class SumDistribution(Distribution):
    """Computes cumulative weights lazily from the minimum, as high totals are rarely queried."""

    def __init__(self, pool: Pool) -> None:
        self.pool = merge_identical_dice(pool)
        self.minimum = sum(min(weights) * count for weights, count in self.pool)
        self.maximum = sum(max(weights) * count for weights, count in self.pool)
        shifted_pool = [(_shift_to_zero(weights), count) for weights, count in self.pool]
        self.stride = gcd(*(total for weights, _ in shifted_pool for total in weights)) or 1
        self.powers: Powers = map_pool(shifted_pool, lambda total: total // self.stride)
        self.span = (self.maximum - self.minimum) // self.stride
        self.total_weight = prod(sum(weights.values()) ** count for weights, count in self.pool)
        self._cumulative_weights = [0]
        self._pending_weights = accumulate(iterate_coefficients(self.powers, self.span))

    def count_steps_below(self, total: int) -> int:
        return -((self.minimum - total) // self.stride)

    def is_within_limits(self, steps: int) -> bool:
        return steps <= MAX_TOTAL_COUNT and steps * count_terms(self.powers) <= MAX_TERM_COUNT

    def get_weight_below(self, total: int) -> int:
        if total <= self.minimum:
            return 0
        if total > self.maximum:
            return self.total_weight
        steps = self.count_steps_below(total)
        if steps >= len(self._cumulative_weights):
            self._cumulative_weights += islice(
                self._pending_weights, steps + 1 - len(self._cumulative_weights)
            )
        return self._cumulative_weights[steps]

    @cached_property
    def mean(self) -> Fraction:
        return sum(
            (ExplicitDistribution(weights).mean * count for weights, count in self.pool),
            Fraction(0),
        )


def sum_pool(pool: Pool) -> Distribution:
    """Any `ComplexityLimitError` is raised here, and never by a later query."""
    distribution = SumDistribution(pool)
    return (
        distribution
        if _can_use_recurrence(distribution)
        else ExplicitDistribution(_convolve_pool(distribution.pool))
    )


def compute_weights(pool: Pool) -> Weights:
    if len(pool) == 1 and pool[0][1] == 1:
        return pool[0][0]
    distribution = SumDistribution(pool)
    if not _can_use_recurrence(distribution):
        return _convolve_pool(distribution.pool)
    totals = range(distribution.minimum, distribution.maximum + 1, distribution.stride)
    pairs = zip(totals, iterate_coefficients(distribution.powers, distribution.span), strict=True)
    return {total: weight for total, weight in pairs if weight}


def compute_chance_at_least(pool: Pool, target: int) -> Fraction:
    """Sums from the nearer end of the range, and caches nothing."""
    distribution = SumDistribution(pool)
    if distribution.maximum - target < target - distribution.minimum:
        return _compute_chance_below(SumDistribution(map_pool(distribution.pool, neg)), 1 - target)
    return 1 - _compute_chance_below(distribution, target)


def estimate_chance_at_least(pool: Pool, target: int) -> float:
    """A normal approximation, for the start of a search and never for an answer."""
    mean = variance = 0.0
    for weights, count in pool:
        total_weight = sum(weights.values())
        die_mean = sum(total * (weight / total_weight) for total, weight in weights.items())
        mean += count * die_mean
        variance += count * sum(
            (t - die_mean) ** 2 * (w / total_weight) for t, w in weights.items()
        )
    if not variance:
        return float(mean >= target)
    return erfc((target - 0.5 - mean) / sqrt(2 * variance)) / 2


def map_outcomes(weights: Weights, transform: Callable[[int], int]) -> Weights:
    """Like `Die.map`, but it preserves the total weight and avoids constructing a `Die`."""
    mapped: dict[int, int] = defaultdict(int)
    for outcome, weight in weights.items():
        mapped[transform(outcome)] += weight
    return mapped


def map_pool(pool: Pool, transform: Callable[[int], int]) -> Pool:
    return [(map_outcomes(weights, transform), count) for weights, count in pool]


def merge_identical_dice(pool: Pool) -> Pool:
    counts: Counter[frozenset[tuple[int, int]]] = Counter()
    for weights, count in pool:
        counts[frozenset(weights.items())] += count
    return [(dict(weights), count) for weights, count in counts.items() if count]


def _shift_to_zero(weights: Weights) -> Weights:
    minimum = min(weights)
    return {total - minimum: weight for total, weight in weights.items()}


def _can_use_recurrence(distribution: SumDistribution) -> bool:
    dice_count = sum(count for weights, count in distribution.pool if len(weights) > 1)
    return dice_count > 1 and distribution.is_within_limits(distribution.span)


def _compute_chance_below(distribution: SumDistribution, total: int) -> Fraction:
    steps = distribution.count_steps_below(total)
    if steps <= 0:
        return Fraction(0)
    if not distribution.is_within_limits(steps - 1):
        return 1 - ExplicitDistribution(_convolve_pool(distribution.pool)).get_chance_at_least(
            total
        )
    return Fraction(
        sum(iterate_coefficients(distribution.powers, steps - 1)), distribution.total_weight
    )


def _convolve_pool(pool: Pool) -> Weights:
    """For totals that are few but far apart, as in 1D6×10,000 + 1D6."""
    if sum((len(weights) - 1) * count for weights, count in pool) > MAX_TOTAL_COUNT:
        raise ComplexityLimitError
    convolution: Weights = {0: 1}
    pair_count = 0
    for partial_sum in _iterate_partial_sums(pool):
        pair_count += len(convolution) * len(partial_sum)
        if pair_count > MAX_PAIR_COUNT:
            raise ComplexityLimitError
        next_convolution: dict[int, int] = defaultdict(int)
        for left, left_weight in convolution.items():
            for right, right_weight in partial_sum.items():
                next_convolution[left + right] += left_weight * right_weight
        convolution = next_convolution
    if len(convolution) > MAX_TOTAL_COUNT + 1:
        raise ComplexityLimitError
    return convolution


def _iterate_partial_sums(pool: Pool) -> Iterator[Weights]:
    for weights, count in pool:
        if len(weights) == 1:
            yield {total * count: weight**count for total, weight in weights.items()}
        elif _is_cheap_to_sum(SumDistribution([(weights, count)])):
            yield compute_weights([(weights, count)])
        else:
            yield from [weights] * count


def _is_cheap_to_sum(identical_dice: SumDistribution) -> bool:
    is_small = identical_dice.span * count_terms(identical_dice.powers) <= MAX_PAIR_COUNT
    return is_small and _can_use_recurrence(identical_dice)
