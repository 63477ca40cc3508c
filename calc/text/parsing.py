"""Normalizes and parses typed numbers and names."""

import re
from fractions import Fraction
from unicodedata import normalize

from calc.text.errors import ValidationError, quote_text

CHARACTER_REPLACEMENTS = str.maketrans("−–\u2044", "--/", "\ufeff\u200b")
GROUPED_DIGITS_PATTERN = r"[1-9][0-9]{0,2}(?:%s[0-9]{3})+"
DECIMAL_POINT_PATTERN = (
    rf"({GROUPED_DIGITS_PATTERN % ','}|{GROUPED_DIGITS_PATTERN % ' '}|[0-9]*)(?:\.([0-9]*))?"
)
DECIMAL_COMMA_PATTERN = (
    rf"({GROUPED_DIGITS_PATTERN % '[.]'}|{GROUPED_DIGITS_PATTERN % ' '}|[0-9]*)(?:,([0-9]+))?"
)


def normalize_text(text: str) -> str:
    return " ".join(text.translate(CHARACTER_REPLACEMENTS).split())


def normalize_key(name: str) -> str:
    """Folds case and removes punctuation, except where that would change a number."""
    return re.sub(r"(?<=[0-9])[ ()_+&/'’-](?![0-9])|(?<![0-9])[ ()_+&/'’]|(?<=[^0-9])-", "",
                  name.casefold())  # fmt: skip


def parse_number(text: str, maximum: int) -> Fraction:
    """Text such as 1.200 is ambiguous, and rejected, if 1200 is at most `maximum`."""
    sign = -1 if text.startswith("-") else 1
    digits = text[1:].lstrip() if text.startswith(("+", "-")) else text
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits):
        thousands = digits.replace(".", "")
        if int(thousands) <= maximum:
            decimal = digits.rstrip("0").rstrip(".")
            decimal = f"{digits}0" if decimal == digits else decimal
            raise ValidationError(
                f"{quote_text(text)} is ambiguous: the point could mark thousands or decimals. "
                f"Write {thousands} or {decimal}."
            )
    if re.fullmatch(r"[1-9][0-9]*,[0-9]{4,}|[1-9][0-9]{3,},[0-9]{3}", digits):
        raise ValidationError(
            f"{quote_text(text)} is ambiguous: the comma could mark thousands or decimals. "
            "Leave it out, or use a point for decimals."
        )
    expanded = re.sub("[¼-¾⅐-⅞]", _expand_vulgar_fraction, digits).strip()
    if ratio := re.fullmatch(r"(?:([0-9]+) +)?([0-9]+) ?/ ?([1-9][0-9]*)", expanded):
        integer_part, fraction = int(ratio[1] or 0), Fraction(int(ratio[2]), int(ratio[3]))
        if ratio[1] is None or (fraction < 1 and not ratio[2].startswith("0")):
            return sign * (integer_part + fraction)
    match = re.fullmatch(DECIMAL_POINT_PATTERN, digits) or re.fullmatch(
        DECIMAL_COMMA_PATTERN, digits
    )
    if not match or not (match[1] or match[2]):
        raise ValidationError(f"{quote_text(text)} is not a number in plain digits.")
    decimal_digits = match[2] or ""
    return sign * Fraction(
        int(re.sub(r"[ ,.]", "", match[1]) + decimal_digits), 10 ** len(decimal_digits)
    )


def _expand_vulgar_fraction(fraction: re.Match[str]) -> str:
    return " " + normalize_text(normalize("NFKC", fraction[0]))
