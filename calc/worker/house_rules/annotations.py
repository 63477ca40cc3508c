"""Computes what house rules change in the tables and figures of a prebuilt page."""

from collections.abc import Sequence
from string.templatelib import Template
from typing import Any, NamedTuple

from calc import registry
from calc.house_rules import cache
from calc.house_rules.apply import AppliedHouseRules
from calc.rules.cells import matches_type
from calc.rules.overrides import format_replaced_values, get_replaced_text
from calc.rules.reads import find_overridden_rows, find_overridden_variants
from calc.rules.tables import (
    Game,
    Table,
    format_cell,
    format_cell_with_unit,
    get_key_column,
    parse_cell_number,
)
from calc.rules.trace import TableRead
from calc.rules.variants import Correction
from calc.text.errors import InputError
from calc.text.formatting import METRIC_CONVERSIONS, append_metric
from calc.views.house_rules.formatting import format_cell_override
from calc.views.house_rules.link_notices import LINKED_PAGE_NOTICE
from calc.views.html import Html, render_html
from calc.views.links import get_cell_anchor
from calc.worker.house_rules.link_tokens import apply_token

AS_PRINTED_NOTICE = "The worked figures below are as printed, without your house rules."
EDITION_NOTICE = "The worked figures below follow this edition, without your house rules."
OVERRIDDEN_RULING_NOTICE = "House rule: this ruling is overridden."


class AnnotationRequest(NamedTuple):
    # The table id, the columns shown, and whether the page has the table's anchors.
    tables: Sequence[tuple[str, Sequence[str], bool]] = ()
    # The printed text, which is empty for a block, and the cells that it was computed from.
    figures: Sequence[tuple[str, Sequence[TableRead]]] = ()
    link: str | None = None  # the token of a link's house rules, shown in place of the user's own


def handle_request(game: Game, request: AnnotationRequest) -> dict[str, Any]:
    applied, warning, link_notice = cache.find_applied_rules(game), "", ""
    if request.link:
        try:
            applied = apply_token(applied.printed if applied else game, request.link)
            link_notice = LINKED_PAGE_NOTICE
        except InputError as error:
            warning = f"This link's house rules cannot be shown. {error.message}"
    if applied is None:
        return {"tables": [], "figures": [], "rulings": {}, "warning": warning, "link_notice": ""}
    if applied.diagnostics and not warning:
        warning = f"{len(applied.diagnostics)} of your house rules cannot apply in this release."
    notice = EDITION_NOTICE if any(game["edition"].values()) else AS_PRINTED_NOTICE
    if link_notice:
        notice = notice.replace("your", "the link's")
    return {
        "tables": [_annotate_table(applied, *table) for table in request.tables],
        "figures": [_annotate_figure(applied, notice, *figure) for figure in request.figures],
        "rulings": _annotate_rulings(applied.game),
        "warning": warning,
        "link_notice": link_notice,
    }


def _annotate_table(
    applied: AppliedHouseRules, table_id: str, columns: Sequence[str], has_anchors: bool
) -> dict[str, Any]:
    """A changed cell has its index among the printed rows, and an added row its final index."""
    table, printed = applied.game["tables"][table_id], applied.printed["tables"][table_id]
    changes = applied.game["house"]["cells"].get(table_id, {})
    changed, added = [], []
    for index, key in enumerate(printed["rows"]):
        for column in changes.get(key, ()):
            if column in columns:
                changed.append(
                    (index, columns.index(column), _format_cell(applied, table_id, key, column), "")
                )
            elif has_anchors and "hidden" in table["columns"][column]:
                change = f"{table['columns'][column]['label']}: {format_cell(table, key, column)}"
                changed.append((index, 0, "", f"House rule. {change}"))
    for index, key in enumerate(table["rows"]):
        if key not in printed["rows"]:
            added.append((index, _render_new_row(applied, table_id, key, columns, has_anchors)))
    return {"changed_cells": changed, "added_rows": added}


def _format_cell(applied: AppliedHouseRules, table_id: str, key: str, column: str) -> str:
    format_text = (
        format_cell_with_unit if table_id in applied.game["figures"].values() else format_cell
    )
    return format_text(applied.game["tables"][table_id], key, column)


def _render_new_row(
    applied: AppliedHouseRules, table_id: str, key: str, columns: Sequence[str], has_anchors: bool
) -> Html:
    table = applied.game["tables"][table_id]

    def render_id_attribute(column: str) -> Template:
        return t' id="{get_cell_anchor(table_id, key, column)}"' if has_anchors else t""

    cells = []
    for column in columns:
        content = t"<ins>{_format_cell(applied, table_id, key, column)}</ins>"
        attributes = render_id_attribute(column)
        if table["columns"][column]["type"] == "text":
            attributes += t' class="words"'
        if column == get_key_column(table):
            cells.append(t'<th scope="row"{attributes}>{content} <small>house rule</small></th>')
        else:
            cells.append(t"<td{attributes}>{content}</td>")
    return render_html(t'<tr class="house-row"{render_id_attribute("")}>{cells}</tr>')


def _annotate_figure(
    applied: AppliedHouseRules, notice: str, text: str, reads: Sequence[TableRead]
) -> dict[str, str] | None:
    """A figure that is one cell gets its new value. A block or a derived figure gets `notice`."""
    game, printed = applied.game, applied.printed
    if not (find_overridden_rows(game, reads) or find_overridden_variants(game, reads)):
        return None
    # The unit of a figure is never changed, so reading it does not make the figure a derived one.
    (table_id, key, column), *other_reads = [read for read in reads if read[2] != "unit"] or reads
    for format_text in (format_cell, _format_with_metric) if key and column else ():
        if not other_reads and text == format_text(printed["tables"][table_id], key, column):
            current_text = format_text(game["tables"][table_id], key, column)
            remark = format_replaced_values(game, table_id, key, column)
            change = {"printed_text": text, "current_text": current_text, "remark": remark}
            return None if current_text == text else change
    return {"notice": notice}


def _format_with_metric(table: Table, key: str, column: str) -> str:
    text, row = format_cell(table, key, column), table["rows"][key]
    if row.get("unit") in METRIC_CONVERSIONS and matches_type(row[column], "number"):
        return append_metric(text, parse_cell_number(row[column]), row["unit"])
    return text


def _annotate_rulings(game: Game) -> dict[str, str]:
    """By ruling anchor: the cells that override the ruling, and the readings that are chosen."""
    options = game["house"]["readings"]
    variants = registry.get_variants(game) if options else {}
    notes: dict[str, str] = {}
    for ruling_id, ruling in game["rulings"].items():
        locations = [(cell["table"], cell["row"], cell["column"]) for cell in ruling["cells"]]
        overrides = [
            format_cell_override(game, location)
            for location in locations
            if get_replaced_text(game["house"], *location) is not None
        ]
        choices = [
            f"{variant.label}: {variant.options[options[name]]}."
            for name, variant in variants.items()
            if variant.ruling == ruling_id
            and variant.get_default(game) != variant.get_edition_default(game)
            and not (isinstance(variant, Correction) and len(overrides) == len(locations))
        ]
        if overrides or choices:
            notes[ruling_id.lower()] = " ".join([OVERRIDDEN_RULING_NOTICE, *overrides, *choices])
    return notes
