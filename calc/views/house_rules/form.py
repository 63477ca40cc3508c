"""One row of a table as a form."""

from collections.abc import Mapping
from typing import NamedTuple

from calc.house_rules.apply import AppliedHouseRules
from calc.house_rules.row_edit import ROW_ERROR_KEY, can_copy_rows, list_editable_columns
from calc.rules.cells import describe_allowed_values, list_allowed_blanks
from calc.rules.overrides import format_replaced_values
from calc.rules.tables import (
    Column,
    Game,
    format_row_title,
    get_cell_settings,
    get_cell_unit,
    get_key_column,
)
from calc.views.form import render_select
from calc.views.house_rules.controls import render_action_select, render_button
from calc.views.html import Html, render_html

TABLE_CONTROL, ROW_CONTROL = "table", "row"


class EditorState(NamedTuple):
    table: str = ""
    row: str = ""
    is_copying: bool = False
    errors: Mapping[str, str] = {}  # by column
    incoming_text: str = ""  # the house rules file whose import is being previewed
    is_confirming_clear: bool = False
    file_error: str = ""
    message: str = ""


def get_control_name(game: Game, state: EditorState, column: str) -> str:
    """Names differ between rows, so that typed values persist while another row is open."""
    is_new_name = state.is_copying and column == get_key_column(game["tables"][state.table])
    return f"{'new' if is_new_name else 'cell'}/{state.table}/{state.row}/{column}"


class RowFormView:
    def __init__(
        self,
        prefix: str,
        applied: AppliedHouseRules,
        state: EditorState,
        typed_values: Mapping[str, str],
    ) -> None:
        self.prefix, self.applied = prefix, applied
        self.state, self.typed_values = state, typed_values
        self.table = applied.game["tables"][state.table]

    def render(self, *, with_tables: bool = False) -> Html:
        state, game = self.state, self.applied.game
        selects = []
        if with_tables:
            titles = {table_id: table["title"] for table_id, table in game["tables"].items()}
            selects.append(self._render_selector(TABLE_CONTROL, "Table", titles, state.table))
        row_titles = {key: format_row_title(self.table, key) for key in self.table["rows"]}
        label = "Copy of" if state.is_copying else "Row"
        selects.append(self._render_selector(ROW_CONTROL, label, row_titles, state.row))
        columns = list_editable_columns(game, state.table, is_copy=state.is_copying)
        cells = [self._render_cell(column) for column in columns]
        return render_html(
            t'<form id="{self.prefix}--form" aria-label="Change {self.table["title"]}" novalidate '
            t'autocomplete="off"><div class="house-fields">{selects}</div>'
            t'<div class="house-fields">{cells}</div>'
            t'<p class="house-error" role="alert">{state.errors.get(ROW_ERROR_KEY, "")}</p>'
            t'<p class="house-tools">{self._render_buttons()}</p></form>'
        )

    def _render_selector(
        self, name: str, label: str, options: Mapping[str, str], selected: str
    ) -> Html:
        element_id = f"{self.prefix}--{name}"
        return render_action_select(element_id, label, name, options, selected, "select_row")

    def _render_buttons(self) -> list[Html]:
        state, applied = self.state, self.applied
        label = "Add row" if state.is_copying else "Save"
        buttons = [render_html(t'<button id="{self.prefix}--save" class="main">{label}</button>')]
        if state.is_copying:
            return [*buttons, render_button("Cancel", "cancel_copy")]
        if can_copy_rows(applied.game, state.table):
            buttons.append(render_button("Copy as a new row", "start_copy"))
        if (row := (state.table, state.row)) in applied.entries:
            label = "Delete row" if applied.is_added_row(row) else "Reset row"
            buttons.append(render_button(label, "remove", *row, ""))
        return buttons

    def _render_cell(self, column: str) -> Html:
        state, cell_id = self.state, f"{self.prefix}--cell-{column}"
        settings = get_cell_settings(self.table, state.row, column)
        name = get_control_name(self.applied.game, state, column)
        is_new_name = state.is_copying and column == get_key_column(self.table)
        default = "" if is_new_name else self.table["rows"][state.row][column]
        text, error = self.typed_values.get(name, default), state.errors.get(column, "")
        attributes = (
            t'id="{cell_id}" name="{name}" aria-describedby="{cell_id}--error {cell_id}--hint"'
        )
        if error:
            attributes += t' aria-invalid="true"'
        if options := _get_column_options(settings):
            control = render_select(attributes, options, text)
        else:
            attributes += t' type="text" autocapitalize="off" spellcheck="false"'
            control = t'<input {attributes} value="{text}">'
        label = self.table["columns"][column]["label"]
        if is_new_name and not self.table.get("numbered"):
            label = "Name"
        unit = get_cell_unit(self.table, state.row, column)
        unit_label = t" <small>{unit}</small>" if unit else t""
        width_class = " full-width" if error or settings["type"] == "text" else ""
        return render_html(
            t'<div class="house-field{width_class}" id="{cell_id}--field">'
            t'<label for="{cell_id}">{label}{unit_label}</label>{control}'
            t'<small class="house-error" id="{cell_id}--error">{error}</small>'
            t'<small id="{cell_id}--hint">{self._format_hint(settings, column)}</small></div>'
        )

    def _format_hint(self, settings: Column, column: str) -> str:
        state, hints = self.state, []
        if not state.is_copying and (
            replaced := format_replaced_values(self.applied.game, state.table, state.row, column)
        ):
            hints.append(f"{replaced[0].upper()}{replaced[1:]}.")
        is_typed_value = settings["type"] != "text" and not _get_column_options(settings)
        if is_typed_value and column not in state.errors:
            description = describe_allowed_values(settings)
            hints.append(f"{description[0].upper()}{description[1:]}.")
        return " ".join(hints)


def _get_column_options(settings: Column) -> dict[str, str]:
    is_flag = settings["type"] == "flag"
    options = {"yes": "Yes", "no": "No"} if is_flag else settings.get("options", {})
    return options | {blank: blank for blank in list_allowed_blanks(settings)} if options else {}
