"""A table as a grid of formatted cells, from which its HTML, CSV and JSON are all written."""

from typing import NamedTuple

from markupsafe import Markup

from build_tools.data.table_file import TableFile
from build_tools.pages.edition_marks import strip_notes
from build_tools.pages.marks import strip_marks
from build_tools.pages.prose import Lookups
from calc.rules.cells import matches_type
from calc.rules.overrides import get_replaced_text
from calc.rules.tables import BLANK_VALUES, Column, format_cell_text, parse_cell_number
from calc.text.formatting import METRIC_CONVERSIONS, format_metric, move_currency_to_prefix

HOUSE_RULES_CAVEAT = ", except what is marked as a house rule of this edition"


class Cell(NamedTuple):
    text: str  # as stored, with any prefix; an option's label
    shown: str
    aside: str  # its unit or metric equivalent, in small type
    rulings: list[str]
    marked: Markup | None = None  # if its text has figures from other cells
    # If the edition changed it: the printed cell, or None in a row that the edition added.
    is_house_rule: bool = False
    printed: Cell | None = None


class TableGrid(NamedTuple):
    id: str
    title: str
    source: str
    columns: dict[str, Column]
    rows: dict[str, dict[str, Cell]]
    marked_notes: list[Markup]
    holds_figures: bool
    house_rules: list[str]  # one sentence for each row that the edition changed
    has_unshown_house_rules: bool  # in a hidden column, or in the unit of a figure

    @property
    def notes(self) -> list[str]:
        return [strip_marks(strip_notes(note)) for note in self.marked_notes]

    @property
    def visible_columns(self) -> list[str]:
        """A figure's unit stands beside it, not in a column."""
        return [name for name in self.columns if not (self.holds_figures and name == "unit")]

    @property
    def rulings(self) -> list[str]:
        cells = (cell for row in self.rows.values() for cell in row.values())
        return list(dict.fromkeys(ruling for cell in cells for ruling in cell.rulings))


def create_grid(table_file: TableFile, lookups: Lookups) -> TableGrid:
    columns = {
        name: spec for name, spec in table_file.table["columns"].items() if "hidden" not in spec
    }
    rows = {
        key: {name: _create_cell(table_file, key, name, lookups) for name in columns}
        for key in table_file.table["rows"]
    }
    notes = [
        lookups.render_html(note, table_file.file, ("notes", index))
        for index, note in enumerate(table_file.notes)
    ]
    house_rules = lookups.edition_marks.describe_table_rules(table_file.id)
    source = table_file.source + (HOUSE_RULES_CAVEAT if house_rules else "")
    title, holds_figures = table_file.table["title"], table_file.holds_figures
    has_unshown = any(
        printed and (name not in columns or (holds_figures and name == "unit"))
        for cells in lookups.game.data["edition"]["cells"].get(table_file.id, {}).values()
        for name, printed in cells.items()
    )
    return TableGrid(
        table_file.id, title, source, columns, rows, notes, holds_figures, house_rules, has_unshown
    )


def _create_cell(table_file: TableFile, key: str, name: str, lookups: Lookups) -> Cell:
    cell = _format_cell(table_file, key, name, lookups)
    printed_text = get_replaced_text(lookups.game.data["edition"], table_file.id, key, name)
    if printed_text is None:
        return cell
    printed = _format_cell(table_file, key, name, lookups.printed) if printed_text else None
    return cell._replace(is_house_rule=True, printed=printed)


def _format_cell(table_file: TableFile, key: str, name: str, lookups: Lookups) -> Cell:
    table = lookups.game.data["tables"][table_file.id]
    column, row = table["columns"][name], table["rows"][key]
    marked = None
    if row[name] in table_file.template_cells:
        key_path = table_file.row_key_paths.get(key, ())
        marked = lookups.render_html(row[name], table_file.file, key_path)
    text = strip_marks(strip_notes(marked)) if marked else row[name]
    rulings = [
        ruling_id
        for ruling_id, ruling in lookups.game.data["rulings"].items()
        for cell in ruling["cells"]
        if (cell["table"], cell["row"], cell["column"]) == (table_file.id, key, name)
    ]
    aside = row["unit"] if table_file.holds_figures and name == "value" else ""
    if name in table_file.get_column_settings("metric") and matches_type(text, "number"):
        aside = (
            f"({format_metric(parse_cell_number(text), column['unit'])} "
            f"{METRIC_CONVERSIONS[column['unit']][0]})"
        )
    prefix = "" if text in BLANK_VALUES else column.get("prefix", "")
    shown, aside = move_currency_to_prefix(format_cell_text(column, text), aside)
    return Cell(prefix + column.get("options", {}).get(text, text), shown, aside, rulings, marked)
