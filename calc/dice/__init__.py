"""Dice and odds: notation, exact sums, and the three ways to resolve a roll."""
