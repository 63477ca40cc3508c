"""Parsing of the JSON files that users supply, with errors that state the cause."""

import json
import re
from math import inf
from typing import Any

from calc.text.errors import ValidationError

# An unterminated string runs to the end of the text, for the parser to report.
STRING_PATTERN = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?'
# What remains after the last complete token when a file ends inside a literal or a number.
PARTIAL_TOKEN_PATTERN = (
    r"(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][-+]?|\\?u[0-9a-fA-F]{0,4})?\s*"
)
TRUNCATED_MESSAGE = "The file is cut short: it ends before its data does. Copy or export it again."


def parse_json(
    source: str | bytes, *, max_bytes: float = inf, max_depth: int = 32, **json_options: Any
) -> Any:
    """Raises `ValidationError` unless `source` is JSON with at most `max_depth` nesting levels.

    `json_options` are passed to `json.loads`. A byte order mark is ignored.
    """
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > max_bytes:
        raise ValidationError(f"The file is too large: the limit is {max_bytes:,} bytes.")
    text = _decode_text(source).removeprefix("\ufeff")
    if not text or text.isspace():
        raise ValidationError("The file is empty.")
    if _exceeds_depth(text, max_depth):
        raise ValidationError(f"The file is nested too deeply: the limit is {max_depth} levels.")
    try:
        return json.loads(text, **json_options)
    except json.JSONDecodeError as error:
        if _is_truncated(error):
            raise ValidationError(TRUNCATED_MESSAGE) from None
        position = f"line {error.lineno}, column {error.colno}"
        raise ValidationError(f"The file is not valid JSON at {position}.") from None
    except ValidationError:  # from a hook in `json_options`
        raise
    except ValueError:  # the interpreter's limit on the digits of an integer
        raise ValidationError("The file has a number with too many digits.") from None


def _decode_text(source: str | bytes) -> str:
    if isinstance(source, str):
        return source
    try:
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise ValidationError(TRUNCATED_MESSAGE) from None
        line_number = error.object.count(b"\n", 0, error.start) + 1
        raise ValidationError(
            f"The file is not UTF-8 text: line {line_number} has a character in another encoding. "
            "Save it as UTF-8."
        ) from None


def _exceeds_depth(text: str, max_depth: int) -> bool:
    """Matches `max_depth` levels with one possessive pattern: linear time, and no copy of `text`.

    The match stops at the outermost opening bracket whose content is nested more deeply.
    """
    if text.count("[") + text.count("{") <= max_depth:
        return False  # spares a small file the compilation of the pattern
    filler = r'[^"\[\]{}]*+'
    pattern = rf"{filler}(?:{STRING_PATTERN}{filler})*+"
    for _ in range(max_depth):
        pattern = rf"{filler}(?:(?:{STRING_PATTERN}|[\[{{]{pattern}(?:[\]}}]|\\?\Z)){filler})*+"
    match = re.match(pattern, text, re.DOTALL)
    return match is not None and text.startswith(("[", "{"), match.end())


def _is_truncated(error: json.JSONDecodeError) -> bool:
    if error.msg.startswith("Unterminated string"):
        return True
    is_at_end = re.compile(PARTIAL_TOKEN_PATTERN).fullmatch(error.doc, error.pos) is not None
    return is_at_end and error.doc.lstrip().startswith(("[", "{")) and error.msg != "Extra data"
