"""Free text that users type, such as names: its validation, and its isolation for display."""

import re
from unicodedata import category

from calc.text.errors import ValidationError

# Embeddings, overrides and isolates. Each changes the direction of the text that follows it.
DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
UNPRINTABLE_PATTERN = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
INVISIBLE_CATEGORIES = ("Cf", "Mn", "Me", "Zs")
# Characters of other categories that have no glyph: fillers, blanks and reserved ranges.
FILLER_PATTERN = (
    r"[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
RTL_CHARACTERS = (
    r"\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
RTL_WORD_PATTERN = rf"[{RTL_CHARACTERS}][{RTL_CHARACTERS}\u0300-\u036f\u200c\u200d]*+"
# What may join the words of one name. A comma, a full stop or two spaces end the name.
WORD_SEPARATOR_PATTERN = r"""(?:[-0-9'"’/]| (?! )|\.(?! ))++"""
RTL_RUN_PATTERN = f"{RTL_WORD_PATTERN}(?:{WORD_SEPARATOR_PATTERN}{RTL_WORD_PATTERN})*+"
# Unlike RTL_RUN_PATTERN this compiles quickly, and no Latin text or symbol of Salvo's matches it.
MAY_NEED_ISOLATION_PATTERN = r"[^\x00-\u058f\u2010-\u2029\u2070-\u27ff]"


def parse_plain_text(text: str, max_length: int) -> str:
    """Returns `text` with whitespace collapsed and direction controls removed.

    Raises `ValidationError` if it is too long, unprintable, or non-empty but invisible.
    """
    if len(" ".join(text.split())) > max_length:
        raise ValidationError(f"That is too long: use at most {max_length:,} characters.")
    plain_text = " ".join(text.translate(DIRECTION_CONTROLS).split())
    if re.search(UNPRINTABLE_PATTERN, plain_text):
        raise ValidationError("That has a character which cannot be shown. Type it again.")
    if text.strip() and is_blank_text(plain_text):
        raise ValidationError("That has only invisible characters. Add a letter, digit or symbol.")
    return plain_text


def is_blank_text(text: str) -> bool:
    characters = re.sub(FILLER_PATTERN, "", text)
    return all(category(character) in INVISIBLE_CATEGORIES for character in characters)


def isolate_rtl_text(text: str) -> str:
    """Wraps each right-to-left run in RLI and PDI, so that it cannot reorder adjacent text.

    For display only. Other direction controls are removed, which makes the function idempotent.
    """
    if text.isascii() or not re.search(MAY_NEED_ISOLATION_PATTERN, text):
        return text
    return re.sub(RTL_RUN_PATTERN, "\u2067\\g<0>\u2069", text.translate(DIRECTION_CONTROLS))
