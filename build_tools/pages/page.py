"""A rendered page: Markdown, with its tables and widgets stored separately as HTML."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from html import unescape
from urllib.parse import urljoin, urlsplit

from markdown import Markdown

MARKDOWN_EXTENSIONS = ["attr_list", "fenced_code", "md_in_html", "tables", "toc"]
PLACEHOLDER = r"<!--block (\d+)-->"

_converter = Markdown(extensions=MARKDOWN_EXTENSIONS)


@dataclass
class Block:
    html: str
    render_print_html: Callable[[], str] | None = None  # if it differs from `html`


@dataclass
class Page:
    path: str  # under docs/
    markdown: str = ""
    blocks: list[Block] = field(default_factory=list)
    meta: dict[str, object] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return get_page_url(self.path)

    @property
    def root(self) -> str:
        return "../" * self.url.count("/")

    @property
    def title(self) -> str:
        heading = re.search(r"^# (.+)$", self.markdown, re.MULTILINE)
        return heading[1] if heading else self.path

    def insert_block(self, block: Block) -> str:
        self.blocks.append(block)
        return f"<!--block {len(self.blocks) - 1}-->"

    def expand_blocks(self, html: str) -> str:
        return re.sub(PLACEHOLDER, lambda match: self.blocks[int(match[1])].html, html)

    @cached_property
    def html(self) -> str:
        """For the screen, with every link relative to the site root, as /page/#anchor."""
        return self._make_links_absolute(self.expand_blocks(_convert_markdown(self.markdown)))

    @cached_property
    def print_html(self) -> str:
        def render_for_print(match: re.Match[str]) -> str:
            block = self.blocks[int(match[1])]
            return block.render_print_html() if block.render_print_html else block.html

        return self._make_links_absolute(
            re.sub(PLACEHOLDER, render_for_print, _convert_markdown(self.markdown))
        )

    def _make_links_absolute(self, html: str) -> str:
        def make_absolute(match: re.Match[str]) -> str:
            path, mark, anchor = match[1].partition("#")
            if urlsplit(unescape(path)).scheme:
                return match[0]
            # MkDocs resolves a Markdown link to a file from the source's path, not the page's URL.
            if f"]({path}" in self.markdown and re.search(r"\.(?!md$)\w+$", path):
                return f'href="{urljoin("/" + self.path, path)}{mark}{anchor}"'
            if path.endswith(".md"):
                return f'href="{get_page_url(urljoin("/" + self.path, path))}{mark}{anchor}"'
            return f'href="{urljoin("/" + self.url, path)}{mark}{anchor}"'

        return re.sub(r'href="([^"]*)"', make_absolute, html)


def insert_below_title(markdown: str, html: str) -> str:
    """Inserts the paragraph `html` after the level 1 heading. Does nothing if either is absent."""
    if not html:
        return markdown
    return re.sub("(?m)^# .*$", lambda title: f"{title[0]}\n\n{html}\n", markdown, count=1)


def get_page_url(path: str) -> str:
    return re.sub(r"(^|(?<=/))index/$", "", path.removesuffix(".md") + "/")


@lru_cache(maxsize=512)
def _convert_markdown(markdown: str) -> str:
    return _converter.reset().convert(markdown)
