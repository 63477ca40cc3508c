"""The search index: every section of every page, and each game's synonyms."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from build_tools.pages.edition import DEVELOPER_PAGES, Chapter, Edition
from build_tools.pages.page import Page, get_page_url
from build_tools.pages.sections import split_sections

SEARCH_INDEX = "search-index.json"
UNINDEXED_PAGES = ("index.md", "calculators/index.md")

# The help pages' counterpart of `words` in game.yaml: a term on those pages, then its synonyms.
HELP_WORDS = {
    "save this site": ["offline", "without internet", "wifi", "connection", "airplane mode"],
    "home screen": ["install", "app"],
    "house rule": ["homebrew", "custom"],
    "change a cell": ["edit", "modify", "number", "table"],
    "add a missile": ["create", "new"],
    "back up": ["backup", "transfer", "sync", "data"],
    "another device": ["new phone", "tablet", "laptop"],
    "undo": ["mistake"],
    "are kept": ["saved", "stored"],
    "spreadsheet": ["Excel", "export"],
    "quick-reference": ["cheat sheet", "summary"],
    "browser": ["supported", "compatible"],
    "send": ["share"],
    "licence": ["license", "copyright"],
}


def build_search_index(edition: Edition, pages: Iterable[Page]) -> bytes:
    games = {
        chapter.game.id: {
            "title": chapter.game.about["title"],
            "short": chapter.game.about["short"],
            "words": chapter.game.about.get("words", {}),
        }
        for chapter in edition.chapters
    }
    sections = [
        section
        for page in pages
        if page.path not in UNINDEXED_PAGES
        for section in _list_entries(page, _classify_page(page, edition.chapters))
    ]
    index = {"games": games, "helpWords": HELP_WORDS, "sections": sections}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _list_entries(page: Page, classification: dict[str, str]) -> Iterator[dict[str, Any]]:
    for section in split_sections(page.html, page.title):
        content = {name: value for name, value in vars(section).items() if value}
        yield {"url": page.url, "page": page.title, **classification, **content}


def _classify_page(page: Page, chapters: Iterable[Chapter]) -> dict[str, str]:
    """Returns the page's game and its kind, which determines its rank."""
    for chapter in chapters:
        game = chapter.game.id
        for name, calculator in chapter.calculators.items():
            if page.path == f"calculators/{name}.md":
                rule, _, heading = calculator.rule.partition("#")
                rule_url = f"{get_page_url(f'{game}/{rule}.md')}#{heading}"
                return {"game": game, "kind": "calculator", "rule": rule_url}
        if page.path == f"{game}/example.md":
            return {"game": game, "kind": "example"}
        if page in chapter.rules:
            return {"game": game, "kind": "rule"}
        if page is chapter.cards:
            return {"game": game, "kind": "card"}
        if page is chapter.errata:
            return {"game": game, "kind": "errata"}
        if page.path.startswith(f"{game}/"):
            return {"game": game, "kind": "other"}
    return {"kind": "developer" if page.path in DEVELOPER_PAGES else "help"}
