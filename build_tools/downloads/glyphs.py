"""Finds the characters that the PDF fonts lack. Typst draws an empty box, with no warning."""

import re
from functools import cache
from typing import Any, cast

import typst

from build_tools.diagnostics import log_warning


def replace_missing_glyphs[T](content: T, location: str) -> T:
    """Returns a copy of the JSON value `content`, with `[U+XXXX]` for each unprintable character.

    Logs a warning for each string that has one, at `location` or at the table that contains it.
    """
    return cast(T, _replace(content, location))


def _replace(content: Any, location: str) -> Any:
    if isinstance(content, list):
        return [_replace(item, location) for item in content]
    if isinstance(content, dict):
        if "table" in content:
            location = f"{location}, table “{content['table']}”"
        return {
            key: item if key in ("id", "to") else _replace(item, location)
            for key, item in content.items()
        }
    if not isinstance(content, str):
        return content
    missing = [
        char for char in dict.fromkeys(content) if not char.isascii() and not _has_glyph(char)
    ]
    if not missing:
        return content
    listing = ", ".join(f"“{char}” (U+{ord(char):04X})" for char in missing)
    log_warning(f"{location}: the PDF fonts have no glyph for {listing}. The PDF shows the code.")
    return re.sub(f"[{''.join(missing)}]", lambda match: f"[U+{ord(match[0]):04X}]", content)


@cache
def _has_glyph(character: str) -> bool:
    """PDF/A forbids the placeholder glyph, so that export fails if no bundled font has one."""
    source = f'#set document(date: datetime.today())\n#"a{character}a"'
    try:
        _create_compiler().compile(source.encode(), pdf_standards="a-2b")
    except typst.TypstError:
        return False
    return True


@cache
def _create_compiler() -> typst.Compiler:
    return typst.Compiler(ignore_system_fonts=True)
