"""Parses a typed number with an optional unit, which must be the unit of its field."""

import re
from collections.abc import Iterable
from fractions import Fraction

from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import parse_number

# Each tuple is one unit. Matching ignores plurals, case, full stops and spaces.
UNIT_SYNONYMS = (
    ("inches", "inch", "in", '"', "″", "”", "''"),
    ("ft", "feet", "foot", "'", "\u2032", "’"),
    ("miles", "mi"),
    ("m", "metre", "meter"),
    ("km", "kilometre", "kilometer"),
    ("m³", "m3", "m^3", "cu m", "cubic metre", "cubic meter", "kl"),
    ("tons", "t", "dt", "dton", "td", "displacement ton"),
    ("tonnes", "t", "ton"),
    ("kg", "kilo", "kilogram"),
    ("lb", "pound"),
    ("KT", "kiloton"),
    ("$", "dollar"),
    ("Cr", "credit"),
    ("credits", "cr"),
    ("%", "percent", "per cent"),
    ("ly/h", "ly/hr", "lyph", "ly per hour", "light years per hour"),
    ("M.D.C.", "md", "mega-damage"),
    ("G-turns", "gt", "g"),
    ("seconds", "sec", "s"),
    ("minutes", "min"),
)
DIGIT_CHARACTERS = "0-9¼-¾⅐-⅞"
QUANTITY_PATTERN = (
    "=?(?P<sign>[+-]?)"
    f"(?P<before>[^{DIGIT_CHARACTERS}+-]*?(?:(?<=tl)-)?) ?"  # the hyphen in TL-12 is not a sign
    rf"(?P<digits>[+-]? ?[.,]?[{DIGIT_CHARACTERS}](?:[{DIGIT_CHARACTERS}.,/ "
    rf"]*[{DIGIT_CHARACTERS}])?\.?)"
    r"(?P<thousands> ?k\b)?(?P<after>.*)"
)


def parse_quantity(text: str, maximum: int, units: Iterable[str]) -> Fraction:
    """`units` are the words that may precede or follow the number."""
    match = re.fullmatch(QUANTITY_PATTERN, text.lower())
    if not match:
        raise ValidationError(f"{quote_text(text)} is not a number in plain digits.")
    for word in (match["before"], match["after"]):
        if word.strip() and _normalize_unit(word) not in _list_unit_spellings(units):
            raise ValidationError(f"{quote_text(text)} is not a number in this input's own unit.")
    scale = 1000 if match["thousands"] else 1
    return parse_number(match["sign"] + match["digits"], maximum // scale) * scale


def _list_unit_spellings(units: Iterable[str]) -> set[str]:
    spellings = set(map(_normalize_unit, units))
    synonyms = (
        word for group in UNIT_SYNONYMS if _normalize_unit(group[0]) in spellings for word in group
    )
    return (spellings | set(map(_normalize_unit, synonyms))) - {""}


def _normalize_unit(word: str) -> str:
    letters = re.sub(r"[ .-]", "", word.lower())
    return letters.removesuffix("s") if len(letters) > 2 else letters
