"""A page's HTML as a JSON tree for Typst, in which text is only ever text."""

import re
from collections.abc import Collection
from typing import Any
from xml.etree.ElementTree import Element

from build_tools.downloads.glyphs import replace_missing_glyphs
from build_tools.pages.html_tree import parse_html
from build_tools.pages.page import Page

Node = dict[str, Any]
INLINE_CONTENT_TAGS = {"p", "li", "h1", "h2", "a", "strong", "em", "code", "small", "output"} | {
    *("th", "td", "dt", "dd", "caption", "figcaption")
}


def create_print_tree(page: Page, printed_urls: Collection[str]) -> Node:
    """`printed_urls` has the pages that links may lead to; other links become plain text."""
    root = parse_html(page.print_html)
    for first_element in root[:1]:
        first_element.set("id", "")
    tree = _convert_element(root, f"/{page.url}", printed_urls)
    return replace_missing_glyphs(tree, f"docs/{page.path}")


def _convert_element(element: Element, url: str, printed_urls: Collection[str]) -> Node:
    if element.tag == "svg":
        return {"tag": "svg", "class": "", "svg": element.text, "alt": element.get("aria-label")}
    node: Node = {"tag": element.tag, "class": element.get("class", "")}
    node |= {name[5:]: value for name, value in element.items() if name.startswith("data-")}
    if "id" in element.attrib and element.tag not in ("tr", "th", "td"):
        node["id"] = f"{url}#{element.get('id')}"
    page, _, fragment = element.get("href", "").partition("#")
    if page in printed_urls:
        node["to"] = f"{page}#{fragment}"
    parts: list[Node | str | None] = [element.text]
    for child in element:
        if child.get("class") not in ("screen-only", "credit"):
            parts.append(_convert_element(child, url, printed_urls))
        parts.append(child.tail)
    keeps_spaces = element.tag in INLINE_CONTENT_TAGS
    node["children"] = [
        re.sub(r"\s+", " ", part) if isinstance(part, str) else part
        for part in parts
        if part and (keeps_spaces or not isinstance(part, str) or part.strip())
    ]
    return node
