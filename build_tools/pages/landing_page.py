"""The navigation at the top of a game's landing page, grouped by the reader's task."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markdown.extensions.toc import slugify

from build_tools.pages.page import Block, Page
from build_tools.pages.templating import render_template
from calc.forms.calculator import Calculator

DEFAULT_PURPOSE = "Work it out"


class Purpose(NamedTuple):
    title: str
    calculators: Mapping[str, Calculator]

    @property
    def anchor(self) -> str:
        return slugify(self.title, "-")


def group_by_purpose(
    ids_by_purpose: Mapping[str, Sequence[str]], calculators: Mapping[str, Calculator]
) -> list[Purpose]:
    """A calculator that is listed under no purpose joins the first."""
    groups = {title: list(names) for title, names in ids_by_purpose.items()} or {
        DEFAULT_PURPOSE: []
    }
    grouped_ids = {name for names in groups.values() for name in names}
    next(iter(groups.values())).extend(name for name in calculators if name not in grouped_ids)
    purposes = (
        Purpose(title, {name: calculators[name] for name in names if name in calculators})
        for title, names in groups.items()
    )
    return [purpose for purpose in purposes if purpose.calculators]


def insert_task_navigation(page: Page, chapter: object) -> None:
    """Inserts the navigation after the page's introduction, on screen only."""
    heading = re.search("^## (.+)$", page.markdown, re.MULTILINE)
    start = heading and {"title": heading[1], "anchor": slugify(heading[1], "-")}
    html = render_template("task-navigation.html", chapter=chapter, start=start, root=page.root)
    block = page.insert_block(Block(html, lambda: ""))
    offset = heading.start() if heading else len(page.markdown)
    page.markdown = f"{page.markdown[:offset]}\n{block}\n\n{page.markdown[offset:]}"
