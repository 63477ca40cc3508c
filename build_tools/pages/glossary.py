"""A game's terms, and the links to them from where a page first uses each."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from markdown.extensions.toc import slugify

from build_tools.pages.page import PLACEHOLDER, Block, Page
from build_tools.pages.prose import Lookups
from calc.views.html import Html, render_html

GLOSSARY = "glossary"
TAG = "<[^>]*>"
# Headings, Markdown tables, whole lines of HTML, links, code and tags.
NOT_PROSE = rf"^(?:#|\||<p).*$|\[[^]]*\]\([^)]*\)|`[^`]*`|{TAG}"


class Term(NamedTuple):
    """A name may give several forms, as “range band or band” does."""

    name: str
    meaning: str

    @property
    def anchor(self) -> str:
        return slugify(self.name.split(" or ")[0], "-")

    @property
    def pattern(self) -> str:
        """Matches the singular or plural, with or without an initial capital."""
        forms = "|".join(
            f"[{form[0]}{form[0].upper()}]{re.escape(form[1:])}" for form in self.name.split(" or ")
        )
        return rf"(?<![\w-])(?:{forms})s?(?![\w-])"


def list_terms(lookups: Lookups) -> list[Term]:
    game = lookups.game
    meanings: Mapping[str, str] = game.about.get(GLOSSARY, {})
    return [
        Term(name, lookups.render_html(meanings[name], game.about_file, (GLOSSARY, name)))
        for name in sorted(meanings, key=str.casefold)
    ]


class TermLinker:
    """Links each term once in a page: in its prose, in a ruling, or just below a table."""

    def __init__(self, page: Page, terms: list[Term]) -> None:
        self.page = page
        self.unlinked_terms = list(terms)
        self.glossary_url = f"{page.root}{page.path.split('/')[0]}/{GLOSSARY}/"
        longest_first = sorted(terms, key=lambda term: -len(term.name))
        self.term_pattern = f"(?P<term>{'|'.join(term.pattern for term in longest_first)})"

    def link_terms(self) -> None:
        pattern = f"(?m){PLACEHOLDER}|{NOT_PROSE}|{self.term_pattern}"
        self.page.markdown = re.sub(pattern, self._replace_in_markdown, self.page.markdown)

    def _replace_in_markdown(self, match: re.Match[str]) -> str:
        if not match[1]:
            return self._replace_term(match)
        block = self.page.blocks[int(match[1])]
        if block.html.startswith('<p class="ruling"'):
            block.html = re.sub(f"{TAG}|{self.term_pattern}", self._replace_term, block.html)
        elif block.html.startswith('<div class="table"'):
            return match[0] + self._render_table_note(block)
        return match[0]

    def _replace_term(self, match: re.Match[str]) -> str:
        term = self._pop_term(match[0]) if match["term"] else None
        return self._render_link(term, match[0]) if term else match[0]

    def _render_table_note(self, table: Block) -> str:
        """Puts the links in a note below `table`, because its headers are too small to tap."""
        used = re.findall(self.term_pattern, re.sub(TAG, " ", table.html))
        links = [self._render_link(term, text) for text in used if (term := self._pop_term(text))]
        if not links:
            return ""
        note = f'<p class="table-note" data-search-exclude>In the glossary: {", ".join(links)}</p>'
        return f"\n\n{self.page.insert_block(Block(note, lambda: ''))}"

    def _pop_term(self, text: str) -> Term | None:
        for term in self.unlinked_terms:
            if re.fullmatch(term.pattern, text):
                self.unlinked_terms.remove(term)
                return term
        return None

    def _render_link(self, term: Term, text: str) -> str:
        return render_html(
            t'<a class="term" href="{self.glossary_url}#{term.anchor}">{Html(text)}</a>'
        )
