"""Exact arithmetic that the standard library lacks."""

from fractions import Fraction
from math import floor

Exact = int | Fraction


def round_half_up(value: Exact) -> int:
    """Rounds halves up, as players do. The built-in `round` rounds them to even."""
    return floor(value + Fraction(1, 2))


def round_root(value: Exact, degree: int, decimal_places: int = 0) -> Fraction:
    scale = 10**decimal_places
    scaled_value = floor(value * (2 * scale) ** degree)
    root = 1 << -(-scaled_value.bit_length() // degree)
    while root**degree > scaled_value:
        root = ((degree - 1) * root + scaled_value // root ** (degree - 1)) // degree
    return Fraction((root + 1) // 2, scale)
