"""Formats numbers, percentages and units for display."""

import re
from fractions import Fraction

from calc.text.arithmetic import Exact, round_half_up

MAX_DECIMAL_PLACES = 12
PLURAL_PATTERN = r"(?<![^ ])(?:dice|[A-Za-z-]{2,}[a-rt-z]s)\b(?=$| \(| per | of )"

# For each imperial unit: the metric unit, and the conversion factor.
METRIC_CONVERSIONS = {
    "ft": ("m", Fraction("0.3048")),
    "miles": ("km", Fraction("1.609344")),
    "mph": ("km/h", Fraction("1.609344")),
}


def format_number(value: Exact, decimal_places: int = 2) -> str:
    """Groups thousands. A small value gets more decimal places, so that it is not shown as 0."""
    if value.denominator == 1:
        return f"{value.numerator:,}"
    while abs(value) * 10**decimal_places < 10 and decimal_places < MAX_DECIMAL_PLACES:
        decimal_places += 1
    integer_part, decimal_part = divmod(
        round_half_up(abs(value) * 10**decimal_places), 10**decimal_places
    )
    digits = f"{integer_part:,}.{decimal_part:0{decimal_places}}".rstrip("0").rstrip(".")
    return f"-{digits}" if value < 0 else digits


def format_input_number(value: Exact) -> str:
    """Exact, and in a form that every numeric field parses."""
    if (value * 100).denominator == 1:
        return format_number(value).replace(",", "")
    decimal_places = value.denominator.bit_length()
    if 10**decimal_places % value.denominator:
        return str(value)
    # The shorter, so that whatever fitted a field when it was typed fits it again.
    return min(format_number(value, decimal_places).replace(",", ""), str(value), key=len)


def format_signed(value: Exact) -> str:
    return f"+{format_number(value)}" if value > 0 else format_number(value)


def format_percent(numerator: Exact, denominator: int = 1) -> str:
    """Returns 0% or 100% only if the probability is exactly 0 or 1."""
    tenths = (2000 * numerator + denominator) // (2 * denominator)
    if tenths == 0 and numerator > 0:
        return "<0.1%"
    if tenths == 1000 and numerator < denominator:
        return ">99.9%"
    return f"{tenths / 10:g}%"


def format_percent_near_threshold(chance: Exact, threshold: Exact) -> str:
    """Adds decimal places until the rounded `chance` is on the same side of `threshold`."""
    if chance in (0, 1) or not Fraction(1, 1000) <= chance <= Fraction(999, 1000):
        return format_percent(chance)
    return f"{format_number_near_threshold(chance * 100, threshold * 100, decimal_places=1)}%"


def format_number_near_threshold(value: Exact, threshold: Exact, decimal_places: int = 2) -> str:
    """Never rounds `value` to `threshold`, or across it."""

    def compare_to_threshold(number: Exact) -> int:
        return (number > threshold) - (number < threshold)

    while compare_to_threshold(
        Fraction(round_half_up(value * 10**decimal_places), 10**decimal_places)
    ) != compare_to_threshold(value):
        if decimal_places >= MAX_DECIMAL_PLACES:
            return f"just {'over' if value > threshold else 'under'} {format_number(threshold)}"
        decimal_places += 1
    return format_number(value, decimal_places)


def append_metric(text: str, value: Exact, unit: str) -> str:
    """`text` is how `value` is written. For example “4 miles (6.4 km)”."""
    return f"{text} {unit} ({format_metric(value, unit)} {METRIC_CONVERSIONS[unit][0]})"


def format_metric(value: Exact, unit: str) -> str:
    metric_value = value * METRIC_CONVERSIONS[unit][1]
    return format_number(
        round_half_up(metric_value)
        if metric_value >= 1000
        else Fraction(round_half_up(metric_value * 10), 10)
    )


def move_currency_to_prefix(text: str, unit: str) -> tuple[str, str]:
    """Returns `text` prefixed with the currency of `unit`, if any, and the rest of `unit`."""
    currency, _, remaining_unit = unit.partition(" ")
    return (currency + text, remaining_unit) if currency in ("$", "Cr") else (text, unit)


def inflect_unit(text: str, unit: str) -> str:
    """Returns the singular of `unit` if `text` is 1."""
    if text.lstrip("+-") != "1":
        return unit
    irregular_singulars = {"inches": "inch", "dice": "die"}
    return re.sub(
        PLURAL_PATTERN, lambda word: irregular_singulars.get(word[0], word[0][:-1]), unit, count=1
    )


def format_with_unit(text: str, unit: str) -> str:
    if unit == "×":
        return unit + text
    text, unit = move_currency_to_prefix(text, unit)
    unit = inflect_unit(text, unit)
    return text + unit if unit.startswith("%") else f"{text} {unit}".rstrip()


def format_count(count: Exact, noun: str) -> str:
    return f"{format_number(count)} {noun}" + ("" if count == 1 else "s")
