"""The coefficients of a product of powers of polynomials, which icepool computes slowly."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import count as count_from
from math import prod
from operator import itemgetter, mul

Polynomial = Mapping[int, int]  # coefficients by power; the one for power 0 is never 0
Powers = Sequence[tuple[Polynomial, int]]
QUOTIENT_TERM_COUNT = 4


def iterate_coefficients(powers: Powers, length: int) -> Iterator[int]:
    """Lazily yields coefficients 0 to `length` of the product Q.

    J. C. P. Miller's recurrence, for several factors at once: with A the plain product of the
    polynomials and B/A the logarithmic derivative of Q (times x), A·xQ' = B·Q.
    """
    first: int = prod(polynomial[0] ** count for polynomial, count in powers)
    yield first
    a, b = _compute_recurrence_polynomials(_factor_fair_dice(powers), length)
    steps = [j for j in a if j and (a[j] or b[j])]
    window_size = max(steps, default=1)
    recent = deque([0] * (window_size - 1) + [first], maxlen=window_size)
    # The extra indices make `itemgetter` return a tuple for any number of steps.
    get_previous = itemgetter(*(-j for j in steps), 0, 0)
    factors = zip(*(count_from(b[j] + (j - 1) * a[j], -a[j]) for j in steps), strict=True)
    for k in range(1, length + 1):
        coefficient = sum(map(mul, next(factors, ()), get_previous(recent), strict=False)) // (
            a[0] * k
        )
        recent.append(coefficient)
        yield coefficient


def count_terms(powers: Powers) -> int:
    """An upper bound on the multiplications for each coefficient."""
    return min(
        prod(len(polynomial) for polynomial, _ in _factor_fair_dice(powers)),
        sum(max(polynomial) for polynomial, _ in powers),
    )


def _factor_fair_dice(powers: Powers) -> Powers:
    """A fair die's 1 + x + … + x⁵ is (1 - x⁶) / (1 - x), which has fewer terms."""
    factored: list[tuple[Polynomial, int]] = []
    for polynomial, count in powers:
        sides = len(polynomial)
        if sides == 1:
            continue
        step = max(polynomial) // (sides - 1)
        fair = {face * step: polynomial[0] for face in range(sides)}
        if sides > QUOTIENT_TERM_COUNT and polynomial == fair:
            factored += [({0: 1, sides * step: -1}, count), ({0: 1, step: -1}, -count)]
        else:
            factored.append((polynomial, count))
    return factored


def _compute_recurrence_polynomials(powers: Powers, length: int) -> tuple[Polynomial, Polynomial]:
    a: dict[int, int] = {0: 1}
    b: dict[int, int] = {0: 0}
    for polynomial, count in powers:
        next_a: dict[int, int] = defaultdict(int)
        next_b: dict[int, int] = defaultdict(int)
        for i in a:
            for j, weight in polynomial.items():
                if i + j <= length:
                    next_a[i + j] += a[i] * weight
                    next_b[i + j] += (b[i] + count * j * a[i]) * weight
        a, b = next_a, next_b
    return a, b
