"""Checks the rendered pages for broken links, and for sources that no page uses."""

import re
from collections.abc import Collection, Iterator
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from build_tools.diagnostics import SourceDiagnostic
from build_tools.pages.blocks import Blocks
from build_tools.pages.page import Page

LATE_URL_PREFIXES = ("/data/", "/downloads/")  # these files are generated from the pages


class BrokenLink(NamedTuple):
    diagnostic: SourceDiagnostic
    page_exists: bool  # only the anchor is missing


def find_broken_links(
    pages: Collection[Page], static_paths: Collection[str]
) -> Iterator[BrokenLink]:
    anchors = {f"/{page.url}": {"", *re.findall(r' id="([^"]+)"', page.html)} for page in pages}
    for page in pages:
        for quoted_url, anchor in re.findall(r'href="(/[^"#?]*)[^"#]*#?([^"]*)"', page.html):
            url = unquote(unescape(quoted_url))
            if url.startswith(LATE_URL_PREFIXES) or url[1:] in static_paths:
                continue
            if anchor not in anchors.get(url, ()):
                line = page.markdown.count("\n", 0, max(page.markdown.find(f"#{anchor})"), 0)) + 1
                message = f"broken link to {url}#{anchor}".rstrip("#")
                yield BrokenLink(
                    SourceDiagnostic(f"docs/{page.path}", line, message), url in anchors
                )


def find_unused_sources(blocks: Blocks) -> Iterator[SourceDiagnostic]:
    game = blocks.game
    for name in sorted(blocks.calculators.keys() - set(blocks.embedded_calculator_ids)):
        module = f"calc/games/{game.id}/calculators/{name.replace('-', '_')}.py"
        yield SourceDiagnostic(module, 1, "this calculator is embedded in no page")
    for name, ruling in game.rulings.items():
        if game.rulings_file and ruling["kind"] != "note" and name not in blocks.cited_ruling_ids:
            line = game.rulings_file.get_line((name,))
            yield SourceDiagnostic(game.rulings_file.name, line, f"{name} is shown beside no rule")


def find_unknown_calculators(blocks: Blocks) -> Iterator[SourceDiagnostic]:
    file = blocks.game.about_file
    for title, names in blocks.game.about.get("purposes", {}).items():
        for name in sorted(set(names) - blocks.calculators.keys()):
            line = file.get_line(("purposes", title))
            yield SourceDiagnostic(file.name, line, f"unknown calculator “{name}”")
