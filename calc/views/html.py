"""HTML from template strings. Every interpolated value is escaped unless it is already `Html`."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import pairwise
from string.templatelib import Template

from calc.text.plain_text import isolate_rtl_text

MAX_CACHED_COUNT = 4096


class Html(str):
    """Markup that is safe to insert. String methods return `str`, which is escaped again."""

    __slots__ = ()

    def __html__(self) -> str:
        """The protocol that Jinja uses to recognize markup."""
        return self


def render_html(content: object) -> Html:
    """Renders a template string, or any value that one may hold.

    An iterable is concatenated, and None is empty. Attribute values must be in double quotes.
    Right-to-left text is isolated in element content, and left unchanged in attribute values.
    """
    return Html(_render_value(content, "", False))


def _render_value(value: object, format_spec: str, is_attribute: bool) -> str:
    if isinstance(value, Template):
        return _render_template(value, is_attribute)
    if isinstance(value, Html):
        return value
    if isinstance(value, str):
        return _escape_text(value, is_attribute)
    if value is None:
        return ""
    if isinstance(value, int | float) or not isinstance(value, Iterable):
        return _escape_text(format(value, format_spec), True)
    return "".join([_render_value(item, format_spec, is_attribute) for item in value])


def _render_template(template: Template, is_attribute: bool) -> str:
    parts = [template.strings[0]]
    slots = _list_slots(template.strings, is_attribute)
    for part, (is_in_attribute, suffix) in zip(template.interpolations, slots, strict=True):
        parts += _render_value(part.value, part.format_spec, is_in_attribute), suffix
    return "".join(parts)


@lru_cache(maxsize=MAX_CACHED_COUNT)
def _list_slots(strings: tuple[str, ...], is_attribute: bool) -> list[tuple[bool, str]]:
    """For each interpolation, whether it is in an attribute value, and the markup after it."""
    slots = []
    for prefix, suffix in pairwise(strings):
        if prefix.count('"') % 2:
            is_attribute = not is_attribute
        slots.append((is_attribute, suffix))
    return slots


@lru_cache(maxsize=MAX_CACHED_COUNT)
def _escape_text(text: str, is_attribute: bool) -> str:
    return escape(text if is_attribute else isolate_rtl_text(text))
