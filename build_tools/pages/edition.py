"""Every page of one edition of the site, rendered and validated independently of MkDocs."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from build_tools.data.edition_forces import load_edition_forces
from build_tools.data.edition_settings import find_edition_warnings, read_settings
from build_tools.data.game_files import GameFiles
from build_tools.data.library import read_games
from build_tools.diagnostics import SourceDiagnostic, raise_diagnostics
from build_tools.pages.blocks import Blocks
from build_tools.pages.cards import build_cards_page
from build_tools.pages.checks import (
    find_broken_links,
    find_unknown_calculators,
    find_unused_sources,
)
from build_tools.pages.edition_marks import render_notice
from build_tools.pages.glossary import GLOSSARY, TermLinker, list_terms
from build_tools.pages.landing_page import Purpose, group_by_purpose, insert_task_navigation
from build_tools.pages.page import Page, insert_below_title
from build_tools.pages.prose import render_source
from build_tools.pages.sources import PageSources
from build_tools.pages.templating import render_template
from calc.forms.calculator import Calculator
from calc.rules.variants import RuleVariant

SHEET = "sheet"
# Each of these templates generates a page for every game.
TOOL_TEMPLATE_NAMES = sorted(
    path.stem for path in Path(__file__).parent.glob("templates/tools/*.md")
)
MAX_LISTED_RULE_COUNT = 2  # above a tool, which must stay on the first screen
PRINTED_PAGE_NOTICE = (
    "This page's sentences and examples do not fit this edition's house rules, so they use the "
    "printed values. Its tables and calculators use the house rules."
)
DOWNLOADS_PAGE = "downloads/index.md"
ABOUT_PAGES = (
    "about/using.md",
    "about/house-rules.md",
    "about/fights.md",
    "about/forces.md",
    "about/sharing.md",
    "about/backup.md",
    "about/notices.md",
    "about/publishing.md",
)
# These are read in the repository too, so they are plain Markdown.
DEVELOPER_PAGES = tuple(
    f"develop/{name}.md" for name in ("command", "architecture", "extending", "tables", "speed")
)


@dataclass
class Chapter:
    """One game's part of the site."""

    game: GameFiles
    blocks: Blocks
    rules: list[Page] = field(default_factory=list)
    cards: Page | None = None
    sheet: Page | None = None
    glossary: Page | None = None
    errata: Page | None = None
    tools: dict[str, Page] = field(default_factory=dict)  # by their template's name
    calculator_pages: list[Page] = field(default_factory=list)

    @property
    def page_groups(self) -> dict[str, list[Page]]:
        """By their heading in the navigation, without the empty ones."""
        reference = filter(None, (self.cards, self.sheet, self.glossary, self.errata))
        groups = {"Learn": self.rules, "Play": [*self.tools.values()], "Reference": [*reference]}
        return {title: pages for title, pages in groups.items() if pages}

    @property
    def pages(self) -> list[Page]:
        return [page for pages in self.page_groups.values() for page in pages]

    @property
    def calculators(self) -> dict[str, Calculator]:
        """In order of first appearance in the rules pages."""
        calculators = self.blocks.calculators
        return {
            name: calculators[name] for name in self.blocks.embedded_calculator_ids
        } | calculators

    @property
    def purposes(self) -> list[Purpose]:
        return group_by_purpose(self.game.about.get("purposes", {}), self.calculators)


class Edition:
    def __init__(self, project: Path, excluded_game_ids: Collection[str] = ()) -> None:
        """Raises `BuildError` with every diagnostic for the sources."""
        self.project = project
        self.diagnostics: list[SourceDiagnostic] = []
        self.warnings: list[SourceDiagnostic] = []
        self.sources = PageSources(project, self.diagnostics)
        self.settings = read_settings(project, self.diagnostics)
        games = read_games(project, [*excluded_game_ids, *self.settings.without], self.diagnostics)
        if self.sources.is_edition:
            load_edition_forces(project, {game.id: game for game in games}, self.diagnostics)
            self.warnings += find_edition_warnings(project, self.settings)
        self.chapters = [self._build_chapter(game) for game in games]
        self.pages: dict[str, Page] = {}
        for chapter in self.chapters:
            for page in (*chapter.pages, *chapter.calculator_pages):
                self._register_page(page)
        for path in ("index.md", "calculators/index.md", *ABOUT_PAGES):
            self.add_page(path)
        self.pages["index.md"].meta["hide"] = ["navigation", "toc"]
        self.developer_paths = () if self.sources.is_edition else DEVELOPER_PAGES
        for path in self.developer_paths:
            self.pages[path] = Page(path, self.sources.read_source(path))
        own_paths = self.sources.list_edition_files([game.id for game in games])
        self.static_paths = [path for path in own_paths if not path.endswith(".md")]
        self.extra_paths = [path for path in own_paths if self._is_extra_page(path)]
        for path in self.extra_paths:
            self.add_page(path)
        if not self.diagnostics:
            self._check_links()
        raise_diagnostics(self.diagnostics)

    def add_page(self, path: str, **context: object) -> None:
        context = {"chapters": self.chapters, "title": self.settings.title, **context}
        source = self.sources.read_source(path)
        markdown = render_source(source, context, f"docs/{path}", self.diagnostics)
        self._register_page(Page(path, markdown))

    def _register_page(self, page: Page) -> None:
        if any(other.url == page.url for other in self.pages.values()):
            message = f"Salvo has another page at /{page.url}. Rename this one"
            self.diagnostics.append(SourceDiagnostic(f"docs/{page.path}", 1, message))
        self.pages[page.path] = page

    def _is_extra_page(self, path: str) -> bool:
        """Whether `path` is a page of the edition that neither a game nor Salvo lists."""
        is_listed = path in self.pages or path == DOWNLOADS_PAGE
        return path.endswith(".md") and not is_listed and not path.endswith("README.md")

    def _check_links(self) -> None:
        for link in find_broken_links(self.pages.values(), self.static_paths):
            # An edition's copy of a page lacks any heading that the installed page has gained.
            is_warning = link.page_exists and self.sources.is_edition
            (self.warnings if is_warning else self.diagnostics).append(link.diagnostic)

    def _build_chapter(self, game: GameFiles) -> Chapter:
        paths = self.sources.list_game_pages(game)
        chapter = Chapter(game, Blocks(game, self.sources.find_table_page_urls(game, paths)))
        for path in paths:
            page = self._build_rules_page(chapter, path)
            if path.endswith(f"/{SHEET}.md"):
                chapter.sheet = page
            else:
                chapter.rules.append(page)
        chapter.calculator_pages = [
            self._build_calculator_page(chapter, c) for c in chapter.calculators
        ]
        if game.tables:
            tools = {name: self._build_tool_page(chapter, name) for name in TOOL_TEMPLATE_NAMES}
            chapter.tools = {
                name: page
                for name, page in tools.items()
                if page.blocks and not self._warn_if_replaced(page, paths)
            }
        cards = build_cards_page(game, chapter.blocks.table_page_urls)
        chapter.cards = cards if cards and not self._warn_if_replaced(cards, paths) else None
        chapter.errata = self._build_errata(chapter) if game.rulings else None
        chapter.glossary = self._build_glossary(chapter)
        if len(chapter.rules) > 1:
            insert_task_navigation(chapter.rules[0], chapter)
        for page in (*chapter.pages, *chapter.calculator_pages):
            origin = self.sources.get_origin(game, page.path)
            page.markdown += render_template("credit.md", game=game, root=page.root, origin=origin)
        self.diagnostics += find_unknown_calculators(chapter.blocks)
        if not self.sources.is_edition:
            self.diagnostics += find_unused_sources(chapter.blocks)
        return chapter

    def _warn_if_replaced(self, generated_page: Page, source_paths: list[str]) -> bool:
        """Returns whether a source has that page's path, as one older than the page may."""
        if generated_page.path not in source_paths:
            return False
        message = f"this page replaces “{generated_page.title}”. Rename it to have both"
        self.warnings.append(SourceDiagnostic(f"docs/{generated_page.path}", 1, message))
        return True

    def _build_rules_page(self, chapter: Chapter, path: str) -> Page:
        """If house rules leave one of its values undefined, its text uses the printed values."""
        source, name = self.sources.read_source(path), f"docs/{path}"
        page = Page(path)
        errors: list[SourceDiagnostic] = []
        page.markdown = render_source(source, chapter.blocks.create_context(page), name, errors)
        if errors and chapter.game.has_edition_rules:
            page = Page(path)
            cause, errors = errors[0], []
            context = chapter.blocks.create_printed_context(page)
            markdown = render_source(source, context, name, errors)
            notice = render_notice([PRINTED_PAGE_NOTICE], "As printed")
            page.markdown = insert_below_title(markdown, notice)
            message = f"its text uses the printed values. With the house rules: {cause.message}"
            self.warnings.append(cause._replace(message=message))
        self.diagnostics += errors
        return page

    def _build_calculator_page(self, chapter: Chapter, name: str) -> Page:
        meta: dict[str, object] = {"hide": ["toc"], "starts_python": chapter.game.id}
        page = Page(f"calculators/{name}.md", meta=meta)
        calculator = chapter.calculators[name]
        source = render_template("calculator.md", id=name, calculator=calculator, game=chapter.game)
        page.markdown = render_source(
            source, chapter.blocks.create_context(page), page.path, self.diagnostics
        )
        return page

    def _build_tool_page(self, chapter: Chapter, name: str) -> Page:
        page = Page(f"{chapter.game.id}/{name}.md", meta={"hide": ["toc"]})
        insert_template = partial(chapter.blocks.render_template, page)
        markdown = render_template(f"tools/{name}.md", game=chapter.game, place=insert_template)
        rules = chapter.blocks.lookups.edition_marks.describe_all_rules()
        if name != "house-rules" and len(rules) > MAX_LISTED_RULE_COUNT:
            omitted_count = len(rules) - MAX_LISTED_RULE_COUNT
            rules[MAX_LISTED_RULE_COUNT:] = [f"The house rules page lists {omitted_count} more."]
        notice = render_notice(rules, "House rules of this edition")
        page.markdown = insert_below_title(markdown, notice)
        return page

    def _build_glossary(self, chapter: Chapter) -> Page | None:
        terms = list_terms(chapter.blocks.lookups)
        if not terms:
            return None
        for rules in chapter.rules:
            TermLinker(rules, terms).link_terms()
        page = Page(f"{chapter.game.id}/{GLOSSARY}.md")
        page.markdown = render_template("glossary.md", game=chapter.game, terms=terms)
        return page

    def _build_errata(self, chapter: Chapter) -> Page:
        page = Page(f"{chapter.game.id}/errata.md")
        calculators_by_ruling: dict[str, dict[str, Calculator]] = {}
        for name, calculator in chapter.calculators.items():
            for field_declaration in calculator.fields:
                if isinstance(field_declaration, RuleVariant):
                    calculators_by_ruling.setdefault(field_declaration.ruling, {})[name] = (
                        calculator
                    )
        text = chapter.blocks.lookups.render_ruling_text
        notices = {
            ruling: render_notice(rules, "A house rule of this edition overrides this ruling")
            for ruling in chapter.game.rulings
            if (rules := chapter.blocks.lookups.edition_marks.describe_ruling_overrides(ruling))
        }
        page.markdown = render_template(
            "errata.md", game=chapter.game, text=text, offers=calculators_by_ruling, notices=notices
        )
        return page
