"""Renders Jinja text whose figures come from a game's YAML."""

import re
import traceback
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache, wraps
from typing import Any

from jinja2 import Template, TemplateError, TemplateSyntaxError, pass_context
from markupsafe import Markup

from build_tools.data.game_files import GameFiles
from build_tools.data.yaml_file import KeyPath, YamlFile
from build_tools.diagnostics import SourceDiagnostic, describe_exception
from build_tools.pages.edition_marks import EditionMarks, move_notes_after_suffixes, render_notice
from build_tools.pages.marks import Marks
from build_tools.pages.page import insert_below_title
from build_tools.pages.templating import ENVIRONMENT
from calc import InputError, calculate
from calc.rules.tables import (
    BLANK_VALUES,
    Column,
    format_cell,
    format_cell_text,
    get_required,
    parse_cell_number,
)
from calc.rules.trace import TableRead, Trace, ignore_reads, record_read
from calc.text.errors import UnknownReferenceError
from calc.text.formatting import METRIC_CONVERSIONS, append_metric, format_number
from calc.views import html

FIGURE: Column = {"label": "", "type": "figure"}
CALCULATOR_FUNCTIONS = ("answer", "reckoner", "widget")
LIVE_FUNCTIONS = ("table", "excerpt", "widget")  # the browser updates these, so they need no mark
EXPRESSION_PREFIX = "\0"  # distinguishes an expression's output from literal text


@pass_context
def _prefix_expression(_: object, value: object) -> str:
    """Markup stays markup, so that an included HTML template does not escape it."""
    text = f"{EXPRESSION_PREFIX}{value}"
    return html.Html(text) if isinstance(value, html.Html) else text


PROSE_ENVIRONMENT = ENVIRONMENT.overlay(finalize=_prefix_expression)


def render_source(
    source: str,
    names: Mapping[str, Any],
    file: str,
    diagnostics: list[SourceDiagnostic],
    first_line: int = 1,
    *,
    quote: Callable[[str], str] = str,
) -> str:
    """Renders Jinja. A failed look-up is added to `diagnostics`, and rendering continues.

    With `marks` among the names, each figure and block is marked with what it read.
    """

    def report(offset: int, message: str) -> None:
        diagnostics.append(SourceDiagnostic(file, first_line + offset, message))

    def report_errors_of(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            try:
                if name in LIVE_FUNCTIONS:
                    with ignore_reads():
                        return function(*arguments, **options)
                return function(*arguments, **options)
            except (UnknownReferenceError, InputError, ZeroDivisionError) as error:
                message = str(error)
            except Exception as error:
                if name not in CALCULATOR_FUNCTIONS or not arguments:
                    raise
                message = f"{arguments[0]} {describe_exception(error)}"
            # An invalid table has been reported already, and is the likely cause.
            if not (name in CALCULATOR_FUNCTIONS and names.get("has_table_errors")):
                report(source.count("\n", 0, max(source.find(f'"{arguments[0]}"'), 0)), message)
            return Fraction(1)

        return call

    if "{" not in source:
        return quote(source)
    context = {
        name: report_errors_of(name, item) if callable(item) else item
        for name, item in names.items()
    }
    try:
        parts = _compile_template(source).generate(context)
        if "marks" in names:
            return _join_with_marks(parts, names["marks"], names["edition_marks"], quote)
        return "".join(parts).replace(EXPRESSION_PREFIX, "")
    except TemplateSyntaxError as error:
        report(error.lineno - 1, str(error.message))
    except (TemplateError, TypeError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno or 1 for frame in frames if frame.filename == "<template>"]
        report(lines[-1] - 1 if lines else 0, str(error))
    return quote(source)


@lru_cache(maxsize=2048)
def _compile_template(source: str) -> Template:
    return PROSE_ENVIRONMENT.from_string(source)


def _join_with_marks(
    parts: Iterable[str], marks: Marks, edition_marks: EditionMarks, quote: Callable[[str], str]
) -> str:
    text = ""
    statement_reads: set[TableRead] = set()  # what a variable or a loop may hold
    derived_reads: set[TableRead] = set()  # those behind a value whose note has no printed value
    with Trace().activate() as trace:
        reads = trace.table_reads
        for part in parts:
            output = quote(part.replace(EXPRESSION_PREFIX, ""))
            if EXPRESSION_PREFIX in part:
                output = edition_marks.escape_overrides(output)
            is_in_a_tag = re.search("<[a-z][^>]*$", text[text.rfind("<") :])
            if EXPRESSION_PREFIX not in part or is_in_a_tag:
                statement_reads |= reads
                text += output
            elif output.startswith("<!--") and not reads:
                text += output
            elif output.startswith("<!--"):
                if notice := render_notice(edition_marks.describe_rules_read(reads)):
                    text += f"{notice}\n\n"
                text += marks.add_mark(output, reads)
            else:
                note = edition_marks.render_value_note(output, reads) if output.strip() else ""
                if "printed:" not in note:
                    derived_reads |= reads
                text += marks.add_mark(output, reads) + note
            reads.clear()
    text = marks.merge_marks(text, statement_reads)
    notice = render_notice(edition_marks.describe_rules_read(derived_reads | statement_reads))
    return insert_below_title(move_notes_after_suffixes(text), notice)


class Lookups:
    """The look-ups that a game's pages, table notes and rulings may use."""

    def __init__(self, game: GameFiles) -> None:
        self.game = game
        # Before `Marks`, which makes the rows of `game.data` track reads.
        self.printed = Lookups(game.revert_edition_rules()) if game.has_edition_rules else self
        self.marks = Marks(game.data)
        self.edition_marks = EditionMarks(game.data)
        self.context: dict[str, Any] = {
            "marks": self.marks,
            "edition_marks": self.edition_marks,
            "fig": self.format_figure,
            "num": self.get_figure,
            "both": self.format_with_metric,
            "cell": self.format_cell,
            "cell_num": self.get_cell_number,
            "assumed": self.format_assumed_figure,
            "corrected": self.format_correction,
            "answer": self.calculate_value,
            "written": format_number,
            "has_table_errors": game.has_errors,
        }

    def render_text(self, text: str, file: YamlFile, key_path: KeyPath) -> str:
        names = {name: item for name, item in self.context.items() if item is not self.marks}
        return render_source(text, names, file.name, file.diagnostics, file.get_line(key_path))

    def render_html(self, text: str, file: YamlFile, key_path: KeyPath) -> Markup:
        """Like `render_text`, but returns HTML with a mark after each figure."""
        line = file.get_line(key_path)
        return Markup(
            render_source(
                text, self.context, file.name, file.diagnostics, line, quote=html.render_html
            )
        )

    def render_ruling_text(self, ruling: str, part: str) -> str:
        text = get_required(self.game.rulings, ruling, "ruling")[part]
        assert self.game.rulings_file
        # The other parts describe the article, which no house rule changes.
        render = self.render_html if part == "used" else self.printed.render_text
        return render(text, self.game.rulings_file, (ruling, part))

    def format_figure(self, name: str) -> str:
        return self.format_cell(
            get_required(self.game.data["figures"], name, "figure"), name, "value"
        )

    def get_figure(self, name: str) -> Fraction:
        return self.get_cell_number(
            get_required(self.game.data["figures"], name, "figure"), name, "value"
        )

    def format_with_metric(self, name: str) -> str:
        """An imperial figure and its metric equivalent."""
        unit = self.format_cell(
            get_required(self.game.data["figures"], name, "figure"), name, "unit"
        )
        get_required(METRIC_CONVERSIONS, unit, "imperial unit")
        return append_metric(self.format_figure(name), self.get_figure(name), unit)

    def format_cell(self, table: str, row: str | int, column: str) -> str:
        record_read(table, str(row), column)
        return format_cell(get_required(self.game.data["tables"], table, "table"), str(row), column)

    def get_cell_number(self, table: str, row: str | int, column: str) -> Fraction:
        self.format_cell(table, row, column)
        text = self.game.data["tables"][table]["rows"][str(row)][column]
        if self.game.has_errors and text in BLANK_VALUES:  # an invalid cell is blanked
            return Fraction(1)
        return parse_cell_number(text)

    def format_assumed_figure(self, ruling: str, name: str) -> str:
        figures = get_required(self.game.data["rulings"], ruling, "ruling")["figures"]
        return format_cell_text(FIGURE, get_required(figures, name, "ruling figure"))

    def format_correction(self, ruling: str) -> str:
        cells = get_required(self.game.data["rulings"], ruling, "ruling")["cells"]
        for cell in cells:
            if "corrected" in cell:
                return format_cell_text(FIGURE, cell["corrected"])
        raise UnknownReferenceError(f"ruling {ruling} offers no correction")

    def calculate_value(self, calculator: str, value: str, **inputs: object) -> str:
        result = calculate({self.game.id: self.game.data}, calculator, inputs).result
        return get_required(
            {result_value.name: result_value.shown for result_value in result.values},
            value,
            "value",
        )
