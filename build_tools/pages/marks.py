"""Marks each figure and block of a page with what it read, for house rules to find in a browser."""

import re
from collections.abc import Collection
from html import unescape

from build_tools.pages.page import insert_below_title
from calc.rules.reads import enable_read_tracking
from calc.rules.tables import Game
from calc.rules.trace import TableRead

MARK = '<{0} class="screen-only" data-read="{1}"></{0}>'
FIGURE_MARK_PATTERN = MARK.format("i", "([0-9]+)")
BLOCK_PREFIX = "<!--block "


class Marks:
    """One game's marks. A page holds only their numbers."""

    def __init__(self, game: Game) -> None:
        enable_read_tracking(
            game, {name: list(table["rows"]) for name, table in game["tables"].items()}
        )
        self._numbers: dict[tuple[str, tuple[TableRead, ...]], int] = {}

    @property
    def entries(self) -> list[tuple[str, tuple[TableRead, ...]]]:
        """Indexed by mark number: the output text (empty for a block) and its table reads."""
        return list(self._numbers)

    def add_mark(self, output: str, reads: Collection[TableRead]) -> str:
        """A figure's mark follows it, and a block's precedes it."""
        if not reads or not output.strip():
            return output
        if output.startswith(BLOCK_PREFIX):
            return f"{self._create_mark('div', '', reads)}\n\n{output}"
        return output + self._create_mark("i", unescape(output), reads)

    def merge_marks(self, text: str, statement_reads: Collection[TableRead]) -> str:
        """Gives `text` one mark in place of its figures' marks if `statement_reads` is not empty.

        Any figure may come from a variable that a statement has set, as in an example fight.
        """
        if not statement_reads:
            return text
        entries, reads = self.entries, set(statement_reads)
        for number in re.findall(FIGURE_MARK_PATTERN, text):
            reads.update(entries[int(number)][1])
        text = re.sub(FIGURE_MARK_PATTERN, "", text)
        if re.search("(?m)^# ", text):
            return insert_below_title(text, self._create_mark("div", "", reads))
        return text + self._create_mark("i", "", reads)

    def _create_mark(self, tag: str, text: str, reads: Collection[TableRead]) -> str:
        cells = {read[:2] for read in reads if read[2]}
        # A cell read implies the read of its row.
        minimal_reads = sorted(
            read for read in reads if read[2] or read[:2] not in cells or not read[1]
        )
        number = self._numbers.setdefault((text, tuple(minimal_reads)), len(self._numbers))
        return MARK.format(tag, number)


def strip_marks(html: str) -> str:
    return unescape(re.sub(FIGURE_MARK_PATTERN, "", str(html)))
