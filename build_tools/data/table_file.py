"""One table file as a `Table`, with the line that each row came from."""

from dataclasses import dataclass, field
from typing import Any, cast

from build_tools.data.yaml_file import KeyPath, YamlFile
from calc.rules.tables import BLANK_VALUES, NOT_STATED, Column, Table
from calc.rules.validation import Diagnostic
from calc.text.formatting import METRIC_CONVERSIONS

ANY_FIGURE: Column = {"label": "Value", "type": "figure"}
FIGURE_COLUMNS = {
    "name": {"label": "Figure"},
    "value": ANY_FIGURE,
    "unit": {"label": "Unit", "type": "text"},
}
REFERENCE_SETTINGS = {"row-of", "part-of", "column-of", "one-table-of", "one-of"}
ROW_SETTINGS = ("rows-match", "rows-within", "needs-rows", "only-rows", "unique")


@dataclass
class TableFile:
    id: str
    file: YamlFile
    table: Table
    holds_figures: bool
    row_key_paths: dict[str, KeyPath] = field(default_factory=dict)
    malformed_rows: set[str] = field(default_factory=set)  # their cells are not validated
    # The cell texts that are Jinja. A text from a house rules file is never among them.
    template_cells: set[str] = field(default_factory=set)

    @property
    def source(self) -> str:
        return str(self.file.content["source"])

    @property
    def notes(self) -> list[str]:
        return list(self.file.content.get("notes", []))

    def get_column_settings(self, setting: str) -> dict[str, str]:
        columns = self.file.content.get("columns", {})
        return {name: column[setting] for name, column in columns.items() if setting in column}

    def report_row_error(self, row: str, message: str) -> None:
        self.file.report_error(self.row_key_paths[row], f"row {row}: {message}")

    def report_diagnostic(self, diagnostic: Diagnostic) -> None:
        """Also blanks an invalid cell, so that validation can continue."""
        if diagnostic.row in self.malformed_rows:
            return
        if diagnostic.row and diagnostic.column:
            self.report_row_error(diagnostic.row, f"{diagnostic.column} {diagnostic.message}")
            self.table["rows"][diagnostic.row][diagnostic.column] = NOT_STATED
        elif diagnostic.row in self.row_key_paths:
            self.report_row_error(diagnostic.row, diagnostic.message)
        elif diagnostic.column:
            self.file.report_error(
                ("columns", diagnostic.column), f"{diagnostic.column}: {diagnostic.message}"
            )
        else:
            self.file.report_error(
                ("figures" if self.holds_figures else "rows",), diagnostic.message
            )


def read_figure_limits(content: dict[str, Any]) -> dict[str, Column]:
    """The `limits` of a table of figures, or of a ruling."""
    return {
        name: cast(Column, {"label": "Value", "type": "number"} | limits)
        for name, limits in content.get("limits", {}).items()
    }


def read_table(table_id: str, file: YamlFile) -> TableFile | None:
    """`file` must be valid against its schema."""
    holds_figures = "figures" in file.content
    section = "figures" if holds_figures else "rows"
    rows = file.content[section]
    is_named = isinstance(rows, dict)
    table_file = TableFile(
        table_id, file, _create_empty_table(file.content, is_named), holds_figures
    )
    for name in table_file.get_column_settings("metric"):
        if table_file.table["columns"][name].get("unit") not in METRIC_CONVERSIONS:
            file.report_error(
                ("columns", name), f"only {', '.join(METRIC_CONVERSIONS)} can be shown in metric"
            )
            return None
    for index, cells in rows.items() if is_named else enumerate(rows):
        key = str(index if is_named or not cells else cells[0])
        if key in table_file.row_key_paths:
            file.report_error((section, index), f"duplicate key “{key}”")
        else:
            table_file.row_key_paths[key] = (section, index)
            _add_row(table_file, key, cells)
    return table_file


def _create_empty_table(content: dict[str, Any], is_named: bool) -> Table:
    columns = {
        name: _create_column(settings, is_label_column=is_named and index == 0)
        for index, (name, settings) in enumerate(content.get("columns", FIGURE_COLUMNS).items())
    }
    settings = {key.replace("-", "_"): content[key] for key in ROW_SETTINGS if key in content}
    table = cast(Table, {"title": content["title"], "columns": columns, "rows": {}} | settings)
    if not is_named:
        table["numbered"] = True
    if "fixed-rows" in content:
        table["needs_rows"] = table["only_rows"] = content["fixed-rows"]
    if "limits" in content:
        table["limits"] = read_figure_limits(content)
    return table


def _create_column(settings: dict[str, Any], *, is_label_column: bool) -> Column:
    column: dict[str, Any] = {
        "type": "text" if is_label_column or REFERENCE_SETTINGS & {*settings} else "number"
    }
    column |= {key.replace("-", "_"): setting for key, setting in settings.items()}
    if options := column.pop("one_of", None):
        column["options"] = options if isinstance(options, dict) else {key: key for key in options}
    return cast(Column, column)


def _add_row(table_file: TableFile, key: str, cells: list[Any]) -> None:
    columns = table_file.table["columns"]
    if table_file.holds_figures and len(cells) == 2:
        cells = [*cells, ""]
    row = table_file.table["rows"][key] = dict.fromkeys(columns, NOT_STATED)
    if len(cells) != len(columns):
        table_file.report_row_error(key, f"{len(cells)} cells for {len(columns)} columns")
        table_file.malformed_rows.add(key)
        return
    for (name, column), cell in zip(columns.items(), cells, strict=True):
        if not isinstance(cell, str):
            table_file.report_row_error(
                key, f"{name} is “{cell}”, but must be one value: put it in quotes"
            )
            table_file.malformed_rows.add(key)
        elif "lookup" in column and cell and cell not in BLANK_VALUES:
            table_file.table.setdefault("links", {}).setdefault(key, {})[name] = cell
        else:
            row[name] = cell
            if "{" in cell:
                table_file.template_cells.add(cell)
