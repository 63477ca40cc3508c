"""The joint distribution of two sums of the same dice: a size, and a level with few values."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, repeat
from operator import add, floordiv, itemgetter, mul, sub

from calc.dice.odds import ComplexityLimitError, Pool, merge_identical_dice
from calc.dice.recurrence import Polynomial, iterate_coefficients

MAX_STEP_COUNT = 12_000_000


class JointDistribution:
    """Computes one level at a time, lowest first, for the sizes and levels under `bounds`.

    F is the product of each die's polynomial P to its count n, and G = F / P for each die. Across
    the levels F' = Σ n·P'·G, which gives a level of F from the lower levels of each G.
    """

    def __init__(
        self,
        pool: Pool,
        get_size: Callable[[int], int],
        get_level: Callable[[int], int],
        bounds: tuple[int, int],
    ) -> None:
        self.lowest_level = self.highest_level = self._lowest_size = self._slope = 0
        dice = []
        for weights, count in merge_identical_dice(pool):
            base_level, base_size = min((get_level(face), get_size(face)) for face in weights)
            faces = [
                (get_level(f) - base_level, get_size(f) - base_size, w) for f, w in weights.items()
            ]
            dice.append((faces, count))
            self.lowest_level += base_level * count
            self.highest_level += max(map(get_level, weights)) * count
            self._lowest_size += base_size * count
            # Sizes are sheared by level, so that no offset from `base_size` is negative.
            self._slope = max(
                [
                    self._slope,
                    *(
                        -(size_offset // level_offset)
                        for level_offset, size_offset, _ in faces
                        if level_offset
                    ),
                ]
            )
        level_count = max(0, min(self.highest_level, bounds[1]) - self.lowest_level)
        self._length = max(1, bounds[0] - self._lowest_size + self._slope * level_count)
        if self._length * level_count * sum(len(faces) for faces, _ in dice) > MAX_STEP_COUNT:
            raise ComplexityLimitError
        self._pending_levels = self._iterate_levels(
            [(self._group_by_level(faces), count) for faces, count in dice]
        )
        self._cumulative_weights: list[list[int]] = []

    def get_weight(self, level: int, sizes: range) -> int:
        level_offset = level - self.lowest_level
        while len(self._cumulative_weights) <= level_offset:
            self._cumulative_weights.append([0, *accumulate(next(self._pending_levels))])
        shift = self._slope * level_offset - self._lowest_size
        start, stop = max(0, sizes.start + shift), max(0, sizes.stop + shift)
        return (
            self._cumulative_weights[level_offset][stop]
            - self._cumulative_weights[level_offset][start]
            if start < stop
            else 0
        )

    def _group_by_level(self, faces: Sequence[tuple[int, int, int]]) -> dict[int, dict[int, int]]:
        polynomials: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for level_offset, size_offset, weight in faces:
            polynomials[level_offset][size_offset + self._slope * level_offset] += weight
        return polynomials

    def _iterate_levels(
        self, dice: Sequence[tuple[dict[int, dict[int, int]], int]]
    ) -> Iterator[list[int]]:
        f = list(iterate_coefficients([(die[0], count) for die, count in dice], self._length - 1))
        yield f
        quotients = [deque([_divide_series(f, die[0])], maxlen=max(die) + 1) for die, _ in dice]
        for level in range(1, self.highest_level - self.lowest_level + 1):
            products = [
                [
                    (level_offset, _multiply_series(g[-level_offset], die[level_offset]))
                    for level_offset in die
                    if 0 < level_offset <= level
                ]
                for (die, _), g in zip(dice, quotients, strict=True)
            ]
            f = [0] * self._length
            for (_, count), terms in zip(dice, products, strict=True):
                for level_offset, product in terms:
                    f = list(
                        map(add, f, map(mul, product, repeat(count * level_offset)), strict=False)
                    )
            f = list(map(floordiv, f, repeat(level)))
            yield f
            for (die, _), g, terms in zip(dice, quotients, products, strict=True):
                remainder = f
                for _, product in terms:
                    remainder = list(map(sub, remainder, product, strict=False))
                g.append(_divide_series(remainder, die[0]))


def _multiply_series(series: list[int], polynomial: Polynomial) -> list[int]:
    product = [0] * len(series)
    for power, weight in polynomial.items():
        product[power:] = map(add, product[power:], map(mul, series, repeat(weight)), strict=False)
    return product


def _divide_series(series: list[int], polynomial: Polynomial) -> list[int]:
    powers = [power for power in polynomial if power]
    weights, padding = [polynomial[power] for power in powers], max(powers, default=1)
    get_previous = itemgetter(*(-power for power in powers), 0, 0)
    quotient = [0] * padding
    for coefficient in series:
        quotient.append(
            (coefficient - sum(map(mul, weights, get_previous(quotient), strict=False)))
            // polynomial[0]
        )
    return quotient[padding:]
