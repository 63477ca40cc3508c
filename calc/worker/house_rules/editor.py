"""The house rules editor: maps the stored record and an action to changes to store, and HTML."""

from typing import Any

from calc import registry
from calc.house_rules.shared_tables import parse_shared_rules
from calc.rules.tables import Game
from calc.text.errors import InputError
from calc.views.house_rules import page
from calc.views.house_rules.form import RowFormView
from calc.views.house_rules.import_preview import render_import_preview
from calc.views.house_rules.shared_tables import render_shared_rules
from calc.views.html import Html, render_html
from calc.worker.house_rules.editor_actions import ACTION_HANDLERS, ACTIONS_NEEDING_VALID_RULES
from calc.worker.house_rules.editor_session import EditorRequest, EditorSession

UNSAVED_STATUS = "Your changes are in use, but this browser has not stored them."


def handle_request(printed: Game, request: EditorRequest) -> dict[str, Any]:
    """A response with `changes` has no HTML: the page stores them, then requests a render."""
    session = EditorSession(printed, request)
    session.normalize_selection()
    action_name, *arguments = request.action
    if action_name != "render":
        _apply_action(session, action_name, arguments)
    return {
        "html": "" if session.changes else _render_editor(session),
        "view": session.state._asdict(),
        "typed_values": session.typed_values,
        "changes": session.changes or None,
        "undo_step": session.undo_step,
        "focus_id": session.focus_name and f"{request.editor_id}--{session.focus_name}",
    }


def _apply_action(session: EditorSession, name: str, arguments: list[str]) -> None:
    session.update_state(message="", file_error="", errors={}, is_confirming_clear=False)
    if session.load_error and name in ACTIONS_NEEDING_VALID_RULES:
        return
    try:
        ACTION_HANDLERS[name](session, *arguments)
    except InputError as error:
        # An error is shown beside the control that has the focus.
        if session.focus_name == "file":
            session.update_state(incoming_text="", file_error=error.message)
        else:
            session.update_state(message=error.message)


def _render_editor(session: EditorSession) -> Html:
    request, state, prefix = session.request, session.state, session.request.editor_id
    alerts = page.render_alerts(prefix, session.load_error, is_unsaved=request.is_unsaved)
    form = Html("")
    if not session.load_error:
        form_view = RowFormView(prefix, session.applied, state, session.typed_values)
        form = form_view.render(with_tables=request.is_full_page)
    if request.is_full_page:
        content = _render_full_page(session, form)
    else:
        page_url = f"{request.root}{session.printed['id']}/house-rules/"
        content = page.render_inline_editor(prefix, form, page_url, is_off=session.record["is_off"])
    message = state.message
    if request.is_unsaved and request.action[0] == "render":
        message = UNSAVED_STATUS
    undo_count = request.undo_count - (request.action[0] == "undo")
    status = page.render_status(prefix, message, can_undo=undo_count > 0)
    others = parse_shared_rules(session.printed, request.shared_texts, registry)
    own_rules = session.parse_text("") if session.record["is_off"] else session.rules
    shared = render_shared_rules(prefix, request.root, session.applied, own_rules, others)
    return render_html(t"{alerts}{shared}{content}{status}")


def _render_full_page(session: EditorSession, form: Html) -> Html:
    prefix, applied, record = session.request.editor_id, session.applied, session.record
    sections = [page.render_unmerged_notices(prefix, len(record["unmerged_texts"]))]
    if session.state.incoming_text:
        incoming = session.parse_incoming_rules()
        can_merge = not session.load_error
        sections.append(
            render_import_preview(prefix, applied, session.rules, incoming, can_merge=can_merge)
        )
    if not session.load_error:
        sections.append(page.render_rule_list(prefix, applied, is_off=record["is_off"]))
        sections.append(page.render_edit_section(prefix, applied, form))
    sections.append(
        page.render_share_section(prefix, session.state, has_rules=bool(record["text"]))
    )
    return render_html(t"{sections}")
