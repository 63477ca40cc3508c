"""Parses a page's HTML into an element tree, for the search index and for print."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

VOID_TAGS = {"br", "col", "hr", "img", "input", "source", "wbr"}


def parse_html(html: str) -> Element:
    """Returns a `div` that contains `html`. The text of an `svg` element is its whole markup."""
    parser = _TreeParser()
    parser.feed(html)
    parser.close()
    return parser.open_elements[0]


class _TreeParser(HTMLParser):
    # SVG is kept as raw text, because this parser lowercases names such as viewBox.
    CDATA_CONTENT_ELEMENTS = (*HTMLParser.CDATA_CONTENT_ELEMENTS, "svg")  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.open_elements = [Element("div")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        element = SubElement(self.open_elements[-1], tag, attributes)
        if tag == "svg":
            element.text = self.get_starttag_text()
        if tag not in VOID_TAGS:
            self.open_elements.append(element)

    def handle_endtag(self, tag: str) -> None:
        """Closes the innermost open `tag` and everything inside it. Ignores an unmatched tag."""
        if tag == "svg":
            self.handle_data("</svg>")
        if any(element.tag == tag for element in self.open_elements[1:]):
            while self.open_elements.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        parent = self.open_elements[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data
