"""Each table as CSV and JSON."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Mapping

from build_tools.archive import create_zip
from build_tools.pages.edition import Edition
from build_tools.pages.grid import Cell, TableGrid

PLAIN_NUMBER = r"-?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?"


def build_table_files(edition: Edition) -> dict[str, bytes]:
    return {
        f"{chapter.game.id}/{name}.{suffix}": write(grid)
        for chapter in edition.chapters
        for name, grid in chapter.blocks.grids.items()
        for suffix, write in (("csv", format_csv), ("json", format_json))
    }


def create_archive(data: Mapping[str, bytes]) -> bytes:
    return create_zip(data, zipfile.ZIP_DEFLATED)


def format_csv(grid: TableGrid) -> bytes:
    head = [
        column["label"] + (f" ({column['unit']})" if "unit" in column else "")
        for column in grid.columns.values()
    ]
    rows = [[cell.text for cell in row.values()] for row in grid.rows.values()]
    if grid.house_rules:
        head.append("House rule of this edition")
        for texts, row in zip(rows, grid.rows.values(), strict=True):
            texts.append(_describe_house_rules(grid, row))
    buffer = io.StringIO()
    csv.writer(buffer).writerows(
        [_quote_for_spreadsheet(text) for text in row] for row in (head, *rows)
    )
    return buffer.getvalue().encode("utf-8-sig")  # without the BOM, Excel guesses the encoding


def _describe_house_rules(grid: TableGrid, row: Mapping[str, Cell]) -> str:
    changes = [
        f"{grid.columns[name]['label']} (printed: {cell.printed.text})"
        for name, cell in row.items()
        if cell.printed
    ]
    is_changed = any(cell.is_house_rule for cell in row.values())
    return "; ".join(changes) or ("added" if is_changed else "")


def _quote_for_spreadsheet(text: str) -> str:
    """Spreadsheets read 4-5 as a date and +2 as a sum, even in quotes; they leave ="4-5" alone."""
    is_reinterpreted = re.match(r"[=+\-@]", text) or re.fullmatch(r"[0-9][0-9 +\-/.,:%]*", text)
    if is_reinterpreted and not re.fullmatch(PLAIN_NUMBER, text):
        return '="{}"'.format(text.replace('"', '""'))
    return text


def format_json(grid: TableGrid) -> bytes:
    content: dict[str, object] = {
        "title": grid.title,
        "source": grid.source,
        "notes": grid.notes,
        "columns": {
            name: {key: text for key, text in column.items() if key in ("label", "unit")}
            for name, column in grid.columns.items()
        },
        "rows": [{name: cell.text for name, cell in row.items()} for row in grid.rows.values()],
    }
    if grid.house_rules:
        content["house_rules"] = [
            {"row": index, "column": name, "printed": cell.printed.text if cell.printed else None}
            for index, row in enumerate(grid.rows.values())
            for name, cell in row.items()
            if cell.is_house_rule
        ]
    return json.dumps(content, ensure_ascii=False, indent=1).encode()
