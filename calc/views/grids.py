"""Grids as HTML tables. On a phone, each row of a wide table is laid out as a card."""

import re
from collections.abc import Sequence
from string.templatelib import Template

from calc.results import Comparison, Grid, format_datum
from calc.views.html import Html, render_html
from calc.views.links import Links
from calc.views.summary import format_case_cells, select_columns

MAX_UNWRAPPED_LENGTH = 18
PHONE_WIDTH_CHARACTERS = 40


def render_wrap_class(text: str) -> Template | None:
    return t' class="wordy"' if len(text) > MAX_UNWRAPPED_LENGTH else None


def render_unbroken_numbers(text: str) -> str | list[str | Template]:
    """Content for a template, with no line break allowed inside a number such as 1/4-16000."""
    if "-" not in text:
        return text
    parts = re.split(r"([0-9/]+-[0-9][0-9,]*)", text)
    return [
        t'<span class="whole">{part}</span>' if index % 2 else part
        for index, part in enumerate(parts)
    ]


def render_grid(grid: Grid, links: Links | None = None) -> Html:
    rows = [[format_datum(datum) for datum in row] for row in grid.rows]
    urls = [""] * len(rows)
    for index, link in enumerate(grid.links):
        if link and links:
            urls[index] = links.get_calculator_url(link.calculator, link.inputs)
    return _render_table(grid.title, grid.headers, rows, urls)


def render_comparison_table(comparison: Comparison, links: Links) -> Html:
    columns, rows, urls = select_columns(comparison), [], []
    for case in comparison.cases:
        inputs = {**comparison.inputs, comparison.name: case.input_text}
        urls.append(links.get_calculator_url(links.calculator, inputs))
        cells = format_case_cells(case, columns)
        rows.append([case.label, *([cells] if isinstance(cells, str) else cells)])
    headers = [comparison.label, *(column.label for column in columns)]
    return _render_table(f"Compared across {comparison.label}", headers, rows, urls)


def _render_table(
    title: str, headers: Sequence[str], rows: list[list[str]], urls: Sequence[str]
) -> Html:
    """`urls` has the link of each row's first cell, or an empty string."""
    is_wide = _measure_table_width(headers, rows) > PHONE_WIDTH_CHARACTERS
    label_attributes = [
        render_html(t' data-label="{header}"' if is_wide else None) for header in headers[1:]
    ]
    header_cells = [t'<th scope="col">{header}</th> ' for header in headers]
    body = [_render_row(row, url, label_attributes) for row, url in zip(rows, urls, strict=True)]
    return render_html(
        t'<div class="scroll" tabindex="0" role="group" aria-label="{title}">'
        t'<table class="data{" wide" if is_wide else ""}"><caption>{title}</caption>'
        t"<thead><tr>{header_cells}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _render_row(row: Sequence[str], url: str, label_attributes: Sequence[Html]) -> Template:
    """If `row` has too few cells, its second cell spans the remaining columns."""
    header, *texts = row
    if len(texts) < len(label_attributes):
        cells = [t'<td class="wordy gap" colspan="{len(label_attributes)}">{texts[0]}</td>']
    else:
        cells = [
            t"<td{render_wrap_class(text)}{attribute}>{render_unbroken_numbers(text)}</td> "
            for attribute, text in zip(label_attributes or [Html()], texts, strict=True)
        ]
    content = t'<a href="{url}">{header}</a>' if url else header
    return t'<tr><th scope="row">{content}</th> {cells}</tr>'


def _measure_table_width(headers: Sequence[str], rows: list[list[str]]) -> int:
    """In characters, with text wrapped where possible and one character between columns."""

    def measure_cell(text: str) -> int:
        return min(len(text), MAX_UNWRAPPED_LENGTH)

    def measure_longest_word(text: str) -> int:
        return max(map(len, text.split()), default=0)

    full_rows = [row for row in rows if len(row) == len(headers)]
    widths = []
    for index, (header, *cells) in enumerate(zip(headers, *full_rows, strict=True)):
        measure_text = measure_cell if index else measure_longest_word
        widths.append(max([measure_longest_word(header), *map(measure_text, cells)]))
    return sum(widths) + len(widths)
