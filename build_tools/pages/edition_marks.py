"""Marks the values that depend on an edition's house rules, and gives the printed values."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from html import unescape

from calc import registry
from calc.rules.overrides import EDITION_RULE_LABEL, get_replaced_text
from calc.rules.reads import find_overridden_rows
from calc.rules.tables import Game, format_cell, format_cell_text, format_row_title, get_key_column
from calc.rules.trace import TableRead, ignore_reads
from calc.views.html import Html, render_html

NOTE_PATTERN = ' <small class="edition-note">[^<]*</small>'
MARKUP_PATTERN = r"[&<>\[\]*_`|\\{}]"  # what Markdown or HTML would interpret


class EditionMarks:
    """One game's marks. Each method returns nothing if the edition leaves the game as printed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.overrides = game["edition"]

    def describe_all_rules(self) -> list[str]:
        rows = [(table, key) for table, rows in self.overrides["cells"].items() for key in rows]
        return self._describe_rules(rows, self.overrides["readings"])

    def describe_table_rules(self, table_id: str) -> list[str]:
        keys = self.overrides["cells"].get(table_id, {})
        return self._describe_rules([(table_id, key) for key in keys], ())

    def describe_rules_read(self, reads: Collection[TableRead]) -> list[str]:
        """Returns one sentence for each overridden row or variant that `reads` depend on."""
        rows = find_overridden_rows(self.game | {"house": self.overrides}, reads)
        return self._describe_rules(sorted(rows), {name for table, name, _ in reads if not table})

    def describe_ruling_overrides(self, ruling: str) -> list[str]:
        cells = self.game["rulings"][ruling]["cells"]
        reads = [(cell["table"], cell["row"], cell["column"]) for cell in cells]
        if self.overrides["readings"]:
            variants = registry.get_variants(self.game).items()
            reads += [("", name, "") for name, variant in variants if variant.ruling == ruling]
        return self.describe_rules_read(reads)

    def render_value_note(self, output: str, reads: Collection[TableRead]) -> str:
        """Returns the note that follows `output`, a value in a sentence, if it is overridden."""
        if not self.describe_rules_read(reads):
            return ""
        text = "house rule"
        for table_id, key, column in reads:
            if printed := get_replaced_text(self.overrides, table_id, key, column):
                table = self.game["tables"][table_id]
                with ignore_reads():
                    cell_text = format_cell(table, key, column)
                is_cell_value = re.match(rf"{re.escape(cell_text)}(?![\d.,/]*\d)", unescape(output))
                if is_cell_value:
                    printed_text = format_cell_text(table["columns"][column], printed)
                    text = f"house rule; printed: {printed_text}"
        return render_html(t' <small class="edition-note">({_escape_markup(text)})</small>')

    def escape_overrides(self, markdown: str) -> str:
        """Keeps the names that house rules supply as plain text."""
        for text in self._texts_with_markup:
            markdown = re.sub(
                re.escape(text), lambda match: _escape_markup(match[0]), markdown, flags=re.I
            )
        return markdown

    @cached_property
    def _texts_with_markup(self) -> list[str]:
        with ignore_reads():
            texts = {
                self.game["tables"][table_id]["rows"][key][column]
                for table_id, rows in self.overrides["cells"].items()
                for key, cells in rows.items()
                for column in cells
            }
        texts_with_markup = (text for text in texts if re.search(MARKUP_PATTERN, text))
        return sorted(texts_with_markup, key=len, reverse=True)

    def _describe_rules(
        self, rows: Iterable[tuple[str, str]], variant_names: Collection[str]
    ) -> list[str]:
        with ignore_reads():
            sentences = [self._describe_row(*row) for row in rows]
            for name, option in self.overrides["readings"].items():
                if name in variant_names:
                    variant = registry.get_variants(self.game)[name]
                    if option != variant.default:
                        sentences.append(
                            f"{variant.label}: {variant.options[option]} "
                            f"(Salvo's default: {variant.options[variant.default]})."
                        )
        return sentences

    def _describe_row(self, table_id: str, key: str) -> str:
        table, printed_cells = self.game["tables"][table_id], self.overrides["cells"][table_id][key]
        title = f"{table['title']}, {format_row_title(table, key)}"
        if printed_cells.get(get_key_column(table)) == "":
            return f"{title}: added."
        changes = []
        for column, printed in printed_cells.items():
            settings = table["columns"][column]
            label = "" if column == "value" else f"{settings['label']} "
            printed_text = format_cell_text(settings, printed) or "nothing"
            changes.append(f"{label}{format_cell(table, key, column)} (printed: {printed_text})")
        return f"{title}: {'; '.join(changes)}."


def render_notice(sentences: Collection[str], label: str = EDITION_RULE_LABEL) -> str:
    """Returns one paragraph, which is also valid as a line of Markdown; or "" for no sentences."""
    if not sentences:
        return ""
    text = _escape_markup(" ".join(sentences))
    return render_html(t'<p class="edition-notice"><strong>{label}.</strong> {text}</p>')


def strip_notes(html: str) -> str:
    return re.sub(NOTE_PATTERN, "", html)


def move_notes_after_suffixes(html: str) -> str:
    """A note must not separate a value from its suffix, as in 12″ or 3D6."""
    return re.sub(rf"({NOTE_PATTERN})([\w%″°×/-]+)", r"\2\1", html)


def _escape_markup(text: str) -> Html:
    return Html(re.sub(MARKUP_PATTERN, lambda match: f"&#{ord(match[0])};", text))
