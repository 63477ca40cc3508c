"""The actions of the house rules editor. A control names one in its `data-action` attribute."""

from binascii import a2b_base64
from collections.abc import Callable

from calc import registry
from calc.house_rules import editing, row_edit
from calc.house_rules.apply import list_new_diagnostics
from calc.house_rules.merging import merge_changes, overlay_rules
from calc.house_rules.serialization import HouseRules, serialize_house_rules
from calc.house_rules.storage import parse_for_editing
from calc.house_rules.url_token import decode_token
from calc.rules.tables import format_row_title, get_key_column
from calc.views.house_rules.form import ROW_CONTROL, TABLE_CONTROL, get_control_name
from calc.views.house_rules.formatting import (
    describe_blocked_removal,
    describe_removal,
    list_rule_names,
)
from calc.worker.house_rules.editor_session import EditorSession


def open_row(session: EditorSession, table_id: str, key: str = "", column: str = "") -> None:
    session.update_state(table=table_id, row=key, is_copying=False)
    session.normalize_selection()
    columns = row_edit.list_editable_columns(session.printed, session.state.table, is_copy=False)
    session.focus_name = f"cell-{column}" if column in columns else ROW_CONTROL


def open_cell(session: EditorSession, row_index: str, column: str) -> None:
    """`row_index` counts the rows of the table as the page displays it."""
    game = session.printed if session.record["is_off"] else session.applied.game
    keys = list(game["tables"][session.state.table]["rows"])
    open_row(session, session.state.table, keys[min(int(row_index), len(keys) - 1)], column)


def select_row(session: EditorSession) -> None:
    table_id = session.typed_values.pop(TABLE_CONTROL, session.state.table)
    open_row(session, table_id, session.typed_values.pop(ROW_CONTROL, ""))
    session.focus_name = ""


def start_copy(session: EditorSession) -> None:
    session.update_state(is_copying=True)
    session.focus_name = f"cell-{get_key_column(session.printed['tables'][session.state.table])}"


def cancel_copy(session: EditorSession) -> None:
    session.discard_typed_row(session.state.table, session.state.row)
    session.update_state(is_copying=False)
    session.focus_name = ROW_CONTROL


def save_row(session: EditorSession) -> None:
    state, printed = session.state, session.printed
    if session.request.view.get("row", state.row) != state.row:
        session.update_state(message="Nothing was saved, as another tab has deleted that row.")
        return
    columns = row_edit.list_editable_columns(printed, state.table, is_copy=state.is_copying)
    cells = {
        column: session.typed_values[name]
        for column in columns
        if (name := get_control_name(printed, state, column)) in session.typed_values
    }
    row = (state.table, state.row)
    if state.is_copying:
        retired_keys = session.record["row_names"]
        result = row_edit.copy_row(session.applied, session.rules, row, cells, retired_keys)
    else:
        result = row_edit.edit_row(session.applied, session.rules, row, cells)
    if result.errors:
        session.update_state(errors=result.errors)
        session.focus_name = next((f"cell-{c}" for c in columns if c in result.errors), "save")
        return
    if result.rules == session.rules:
        session.update_state(message="Nothing has changed.")
    else:
        table = session.applied.apply_other(result.rules).game["tables"][state.table]
        verb = "Added" if state.is_copying else "Changed"
        session.store_rules(result.rules, f"{verb} {format_row_title(table, result.key)}.")
        session.update_state(row=result.key, is_copying=False)
    session.discard_typed_row(*row)


def remove_rule(session: EditorSession, table_id: str, key: str, column: str) -> None:
    location = (table_id, key, column)
    rules = editing.remove_rule(session.applied, session.rules, location)
    diagnostics = list_new_diagnostics(session.applied, session.applied.apply_other(rules))
    if rules == session.rules:
        session.update_state(message="That house rule has already been removed.")
    elif diagnostics:
        message = describe_blocked_removal(session.applied, location, diagnostics)
        session.update_state(message=message)
    else:
        session.store_rules(rules, describe_removal(session.applied, location))
        session.discard_typed_row(table_id, key)
        session.focus_name = "status"


def select_variant(session: EditorSession, name: str) -> None:
    variant = registry.get_variants(session.printed)[name]
    option = session.typed_values.pop(f"reading/{name}", None)
    if option is None:  # an earlier action has already saved the selection
        return
    rules = editing.replace_variant(
        session.rules,
        name,
        None if option == variant.get_edition_default(session.printed) else option,
    )
    session.store_rules(rules, f"{variant.label}: {variant.options[option]}.")


def switch_rules(session: EditorSession, position: str) -> None:
    session.changes["is_off"] = position == "off"


def import_file(session: EditorSession, base64_content: str) -> None:
    _preview_import(session, a2b_base64(base64_content))


def import_link(session: EditorSession, token: str) -> None:
    session.focus_name = "file"
    _preview_import(session, decode_token(token, session.printed["id"]))


def review_unmerged(session: EditorSession, index: str) -> None:
    for text in _select_unmerged_texts(session, index):
        _preview_import(session, text)
        session.update_state(incoming_text=text)  # verbatim, to identify it after the import


def discard_unmerged(session: EditorSession, index: str) -> None:
    for text in _select_unmerged_texts(session, index):
        _remove_unmerged_text(session, text)
        session.update_state(message="Discarded the other house rules. Yours have not changed.")


def cancel_import(session: EditorSession) -> None:
    session.update_state(incoming_text="")
    session.focus_name = "file"


def merge_import(session: EditorSession) -> None:
    if session.state.incoming_text:
        _finish_import(session, overlay_rules(session.rules, session.parse_incoming_rules()))


def replace_with_import(session: EditorSession) -> None:
    if session.state.incoming_text:
        _finish_import(session, session.parse_incoming_rules())


def confirm_clear(session: EditorSession) -> None:
    session.update_state(is_confirming_clear=True)
    session.focus_name = "keep"


def cancel_clear(session: EditorSession) -> None:
    session.focus_name = "file"


def clear_rules(session: EditorSession) -> None:
    names = list_rule_names(session.applied)
    message = f"Removed all your house rules for this game{f': {names}' if names else ''}."
    session.store_rules(session.parse_text(""), message)
    session.focus_name = "status"


def undo_change(session: EditorSession) -> None:
    """Reverts one change of this tab, and keeps whatever other tabs have changed since."""
    step = session.request.undo_step
    if step is None:
        return
    message = f"Undone: {step['message']}"
    if step["after"] == session.record["text"]:
        session.changes["text"] = step["before"]
    else:
        after, before = (session.parse_text(step[side]) for side in ("after", "before"))
        rules, conflicts = merge_changes(session.applied, session.rules, after, before)
        if conflicts or session.load_error:
            message = f"Not undone, as another tab has since changed that rule: {step['message']}"
        else:
            session.store_rules(rules, message)
            session.undo_step = None
    session.update_state(message=message)
    session.focus_name = "status"


def _preview_import(session: EditorSession, source: str | bytes) -> None:
    session.focus_name = "file"
    rules = parse_for_editing(session.printed, source, registry)
    session.update_state(incoming_text=serialize_house_rules(rules, compact=True))
    session.focus_name = "preview"


def _finish_import(session: EditorSession, rules: HouseRules) -> None:
    session.focus_name = "file"
    session.store_rules(rules, "Imported.")
    _remove_unmerged_text(session, session.state.incoming_text)
    session.update_state(incoming_text="")
    session.focus_name = "status"


def _select_unmerged_texts(session: EditorSession, index: str) -> list[str]:
    """Returns no text if another tab has removed it."""
    return session.record["unmerged_texts"][int(index) : int(index) + 1]


def _remove_unmerged_text(session: EditorSession, text: str) -> None:
    texts = session.record["unmerged_texts"]
    if text in texts:
        session.changes["unmerged_texts"] = [other for other in texts if other != text]


ACTION_HANDLERS: dict[str, Callable[..., None]] = {
    "open": open_row,
    "open_cell": open_cell,
    "select_row": select_row,
    "start_copy": start_copy,
    "cancel_copy": cancel_copy,
    "save": save_row,
    "remove": remove_rule,
    "select_variant": select_variant,
    "switch": switch_rules,
    "import_file": import_file,
    "import_link": import_link,
    "review_unmerged": review_unmerged,
    "discard_unmerged": discard_unmerged,
    "cancel_import": cancel_import,
    "merge": merge_import,
    "replace": replace_with_import,
    "confirm_clear": confirm_clear,
    "cancel_clear": cancel_clear,
    "clear": clear_rules,
    "undo": undo_change,
}
# These would overwrite stored rules that cannot be read, without the user's consent.
ACTIONS_NEEDING_VALID_RULES = ("save", "remove", "select_variant", "merge")
