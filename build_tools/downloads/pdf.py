"""The handbooks and quick-reference sheets, compiled by Typst."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Any

import typst

from build_tools.cache import get_or_build
from build_tools.data.edition_settings import INSTALLED_VERSION
from build_tools.diagnostics import BuildError
from build_tools.downloads.glyphs import replace_missing_glyphs
from build_tools.downloads.print_tree import Node, create_print_tree
from build_tools.pages.edition import Chapter, Edition
from build_tools.paths import SETTINGS_FILENAME

TEMPLATE_DIRECTORY = Path(__file__).parent / "typst"
PAPERS = {"a4": "a4", "letter": "us-letter"}
PRINTED_GAME_KEYS = ("title", "summary", "credit", "marks")
NOTICES = "about/notices.md"


def serialize_documents(edition: Edition) -> dict[str, tuple[str, str]]:
    """Returns each document's template name and JSON content, by the stem of its filename."""
    title = replace_missing_glyphs(edition.settings.title, SETTINGS_FILENAME)
    common = {"site_title": title, "version": INSTALLED_VERSION}
    documents = {"salvo-handbook": ("handbook.typ", _describe_handbook(edition))} | {
        f"salvo-sheet-{chapter.game.id}": ("sheet.typ", _describe_sheet(chapter))
        for chapter in edition.chapters
        if chapter.sheet
    }
    return {
        stem: (template, json.dumps(common | content))
        for stem, (template, content) in documents.items()
    }


def build_pdfs(edition: Edition) -> dict[str, bytes]:
    documents = serialize_documents(edition)
    with ThreadPoolExecutor(len(PAPERS)) as pool:
        jobs = {
            f"{stem}-{size}.pdf": pool.submit(
                _compile_pdf, f"{stem}-{size}", template, content, paper
            )
            for stem, (template, content) in documents.items()
            for size, paper in PAPERS.items()
        }
    return {name: job.result() for name, job in jobs.items()}


def _describe_handbook(edition: Edition) -> dict[str, Any]:
    chapters = [chapter for chapter in edition.chapters if chapter.sheet]
    pages = [page for c in chapters for page in (*c.rules, c.cards, c.glossary, c.errata) if page]
    printed_urls = {f"/{page.url}" for page in pages}
    return {
        "chapters": [
            {
                **_describe_game(chapter),
                "pages": _move_front_examples_last(
                    [create_print_tree(page, printed_urls) for page in chapter.rules]
                ),
                "cards": chapter.cards and create_print_tree(chapter.cards, set()),
                "glossary": chapter.glossary and create_print_tree(chapter.glossary, printed_urls),
                "errata": chapter.errata and create_print_tree(chapter.errata, printed_urls),
            }
            for chapter in chapters
        ],
        "notices": create_print_tree(edition.pages[NOTICES], printed_urls),
    }


def _describe_game(chapter: Chapter) -> dict[str, str]:
    about = {key: chapter.game.about.get(key, "") for key in PRINTED_GAME_KEYS}
    if chapter.game.has_edition_rules:
        about["credit"] += ", except what is marked as a house rule"
    return replace_missing_glyphs(about, chapter.game.about_file.name)


def _move_front_examples_last(pages: list[Node]) -> list[Node]:
    """Moves the examples on a game's landing page to the end, as they use all of its rules."""
    front, *rest = pages
    sections: list[list[Node]] = []
    for part in front["children"]:
        if part["tag"] in ("h1", "h2"):
            sections.append([])
        sections[-1].append(part)
    kept = sections[0]
    for heading, *parts in sections[1:]:
        if any(part["class"] == "example" for part in parts):
            rest.append(front | {"children": [heading | {"tag": "h1"}, *parts]})
        else:
            kept += [heading, *parts]
    return [front | {"children": kept}, *rest]


def _describe_sheet(chapter: Chapter) -> dict[str, Any]:
    assert chapter.sheet
    return _describe_game(chapter) | {"page": create_print_tree(chapter.sheet, set())}


def _compile_pdf(name: str, template: str, content: str, paper: str) -> bytes:
    # As a file, not an input: Typst then reuses the layout of whatever has not changed.
    # `compile` takes a dict of files, which its type stubs leave out.
    sources: Any = {
        "main.typ": (TEMPLATE_DIRECTORY / template).read_bytes(),
        "content.typ": (TEMPLATE_DIRECTORY / "content.typ").read_bytes(),
        "cards.typ": (TEMPLATE_DIRECTORY / "cards.typ").read_bytes(),
        "content.json": content.encode(),
    }

    def compile_sources() -> bytes:
        try:
            pdf = typst.compile(sources, sys_inputs={"paper": paper}, ignore_system_fonts=True)
        except typst.TypstError as error:
            raise BuildError(f"Cannot typeset {name}.pdf: {error.message}") from None
        return bytes(pdf)

    return get_or_build(name, [*sources.values(), version("typst")], compile_sources)
