"""Splits a page into search targets: the text under each heading, and each table."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from xml.etree.ElementTree import Element

from build_tools.pages.html_tree import parse_html

HEADINGS = {"h1", "h2", "h3", "h4"}
PASSAGES = {"p", "li", "dt", "dd", "figcaption", "pre"}
UNINDEXED_TAGS = {"svg", "pre", "script", "style", "noscript"}
MAX_CACHED_PAGE_COUNT = 512


@dataclass
class Section:
    anchor: str
    title: str
    passages: list[str] = field(default_factory=list)
    calculators: list[str] = field(default_factory=list)  # their titles
    keywords: list[str] = field(default_factory=list)  # the passages' bold text
    labels: list[str] = field(default_factory=list)  # of controls, or of a table's columns
    rows: list[list[str]] = field(default_factory=list)  # each its anchor, then its cells


@lru_cache(maxsize=MAX_CACHED_PAGE_COUNT)  # the site and the single file each have an index
def split_sections(html: str, title: str) -> list[Section]:
    sections = [Section("", title)]
    _collect_sections(parse_html(html), sections, sections[0])
    return sections


def _collect_sections(parent: Element, sections: list[Section], section: Section) -> Section:
    """Returns the section that is open at the end of `parent`."""
    for element in parent:
        if element.tag == "salvo-widget":
            _collect_widget(element, section)
        elif _is_unindexed(element) or element.tag == "h1":
            continue
        elif element.tag in HEADINGS and "id" in element.attrib:
            section = Section(element.attrib["id"], _extract_text(element))
            sections.append(section)
        elif element.get("class") == "table" and "id" in element.attrib:
            sections.append(_create_table_section(element))
        elif element.tag == "button":
            section.labels.append(_extract_text(element))
        elif element.tag == "caption" or element.tag in PASSAGES:
            section.passages.append(_extract_text(element))
            section.keywords += map(_extract_text, element.iter("strong"))
        elif element.tag == "table" and "class" not in element.attrib:
            section.passages += [
                ": ".join(map(_extract_text, row)) for row in element.findall("tbody/tr")
            ]
        else:
            section = _collect_sections(element, sections, section)
    return section


def _collect_widget(widget: Element, section: Section) -> None:
    """Omits the widget's default answer, which is only an example."""
    if "data-alone" in widget.attrib:
        section.labels += dict.fromkeys(map(_extract_text, widget.iter("label")))
    else:
        section.calculators += [form.get("aria-label", "") for form in widget.iter("form")]


def _create_table_section(container: Element) -> Section:
    return Section(
        container.attrib["id"],
        " ".join(map(_extract_text, container.iter("caption"))),
        passages=[
            _extract_text(note) for note in container.findall("p") if not _is_unindexed(note)
        ],
        labels=[_extract_text(head) for head in container.findall(".//thead/tr/th")],
        rows=[
            [row.get("id", ""), *map(_extract_text, row)]
            for row in container.findall(".//tbody/tr")
        ],
    )


def _is_unindexed(element: Element) -> bool:
    excluded = "data-search-exclude" in element.attrib
    return excluded or element.tag in UNINDEXED_TAGS or element.get("class") == "cite"


def _extract_text(element: Element) -> str:
    def join_text(parent: Element) -> str:
        parts = [parent.text or ""]
        for child in parent:
            parts += ["" if _is_unindexed(child) else join_text(child), child.tail or ""]
        return "".join(parts)

    return re.sub(r"\s+", " ", join_text(element)).strip()
