"""The sections of a game's house rules page. Only the rule list is printed, as a handout."""

from calc.house_rules.apply import AppliedHouseRules, format_diagnostic
from calc.rules.validation import Diagnostic
from calc.views.house_rules.controls import render_action_select, render_button
from calc.views.house_rules.form import EditorState
from calc.views.house_rules.formatting import VARIANTS_HEADING, RuleSummary, summarize_rules
from calc.views.html import Html, render_html

EXPORT_BUTTON = render_button("Export", "export")
UNDO_BUTTON = render_html(
    t"""<button type="button" data-action='["undo"]' data-repeatable>Undo</button>"""
)
ENABLED_MESSAGE = "These rules apply to every calculator for this game."
DISABLED_MESSAGE = "Your house rules are switched off, so no table or answer uses them."
UNSAVED_MESSAGE = (
    "This browser has not stored your house rules: its storage is full or switched off. "
    "They last only until you close this page. Export them now."
)
UNREADABLE_MESSAGE = (
    "The house rules in this browser cannot be read, so they are not in use. "
    "They have been left as they are."
)
UNMERGED_MESSAGE = (
    "Another tab or another Salvo file saved house rules that could not all be added to yours. "
    "They are kept until you import or discard them."
)


def render_alerts(prefix: str, load_error: str, *, is_unsaved: bool) -> Html:
    messages = [UNSAVED_MESSAGE] if is_unsaved else []
    if load_error:
        messages.append(f"{UNREADABLE_MESSAGE} {load_error}")
    alerts = [t'<div class="house-alert"><p>{text}</p>{EXPORT_BUTTON}</div>' for text in messages]
    return render_html(t'<div id="{prefix}--alerts" role="alert">{alerts}</div>')


def render_unmerged_notices(prefix: str, notice_count: int) -> Html:
    notices = [
        t'<div class="house-alert"><p>{UNMERGED_MESSAGE}</p><p class="house-tools">'
        t"{render_button('Review', 'review_unmerged', index)}"
        t"{render_button('Download', 'export_unmerged', index)}"
        t"{render_button('Discard', 'discard_unmerged', index)}</p></div>"
        for index in map(str, range(notice_count))
    ]
    return render_html(t'<div id="{prefix}--unmerged">{notices}</div>')


def render_status(prefix: str, message: str, *, can_undo: bool) -> Html:
    css_class = "house-status has-message" if message or can_undo else "house-status"
    return render_html(
        t'<div class="{css_class}" id="{prefix}--status-bar">'
        t'<p role="status" id="{prefix}--status" tabindex="-1">{message}</p>'
        t"{UNDO_BUTTON if can_undo else ''}</div>"
    )


def render_inline_editor(prefix: str, form: Html, page_url: str, *, is_off: bool) -> Html:
    notice = t"<p>{DISABLED_MESSAGE} {_render_switch(prefix, is_off=True)}</p>" if is_off else t""
    return render_html(
        t'<div id="{prefix}--off">{notice}</div>{form}<p class="house-tools" id="{prefix}--links">'
        t'<a href="{page_url}">All your house rules</a>{render_button("Close", "close")}</p>'
    )


def render_rule_list(prefix: str, applied: AppliedHouseRules, *, is_off: bool) -> Html:
    items_by_heading: dict[str, list[Html]] = {}
    for summary in summarize_rules(applied):
        items_by_heading.setdefault(summary.heading, []).append(_render_summary(applied, summary))
    sections = [
        t'<h2>{heading}</h2><ul class="house-list">{items}</ul>'
        for heading, items in items_by_heading.items()
    ]
    if applied.diagnostics:
        items = [_render_diagnostic(diagnostic) for diagnostic in applied.diagnostics]
        sections.append(
            t"<h2>Kept, but not in use</h2><p>This release of Salvo cannot apply these rules.</p>"
            t'<ul class="house-list">{items}</ul>'
        )
    toolbar = t""
    if sections or is_off:
        message = DISABLED_MESSAGE if is_off else ENABLED_MESSAGE
        switch = _render_switch(prefix, is_off=is_off)
        toolbar = t'<p class="house-tools screen-only"><span>{message}</span>{switch}</p>'
    sections = sections or [t"<p>You have no house rules for this game yet.</p>"]
    return render_html(t'<div id="{prefix}--list">{toolbar}{sections}</div>')


def render_edit_section(prefix: str, applied: AppliedHouseRules, form: Html) -> Html:
    selects = [
        render_action_select(
            f"{prefix}--reading-{name}",
            variant.label,
            f"reading/{name}",
            variant.options,
            variant.get_default(applied.game),
            "select_variant",
            name,
        )
        for name, variant in applied.catalog.get_variants(applied.game).items()
    ]
    content = t"<h2>Change a table</h2>{form}"
    if selects:
        heading = f"Choose {VARIANTS_HEADING.lower()}"
        content += t'<h2>{heading}</h2><div class="house-fields wide">{selects}</div>'
    return render_html(t'<div class="screen-only" id="{prefix}--editing">{content}</div>')


def render_share_section(prefix: str, state: EditorState, *, has_rules: bool) -> Html:
    controls = []
    if state.is_confirming_clear:
        controls = [
            render_html(t"<span>Remove all your house rules for this game?</span>"),
            render_button("Keep them", "cancel_clear", element_id=f"{prefix}--keep"),
            render_button("Remove them", "clear"),
        ]
    elif has_rules:
        controls = [
            EXPORT_BUTTON,
            render_button("Print", "print"),
            render_button("Remove all", "confirm_clear"),
        ]
    return render_html(
        t'<div class="screen-only" id="{prefix}--sharing"><h2>Keep and share</h2>'
        t"<p>House rules stay in this browser. Export them for safety, or for your group.</p>"
        t'<p class="house-tools">{controls}</p><div class="house-field">'
        t'<label for="{prefix}--file">Import a file</label>'
        t'<input type="file" id="{prefix}--file" aria-describedby="{prefix}--file-error">'
        t'<p class="house-error" role="alert" id="{prefix}--file-error">{state.file_error}</p>'
        t"</div></div>"
    )


def _render_switch(prefix: str, *, is_off: bool) -> Html:
    position = "on" if is_off else "off"
    return render_button(f"Switch {position}", "switch", position, element_id=f"{prefix}--switch")


def _render_summary(applied: AppliedHouseRules, summary: RuleSummary) -> Html:
    table_id, key, _ = summary.location
    buttons = []
    if table_id:
        label = f"Edit {summary.name}"
        buttons.append(render_button("Edit", "open", table_id, key, aria_label=label))
    verb = "Delete" if applied.is_added_row((table_id, key)) else "Reset"
    label = f"{verb} {summary.name}"
    buttons.append(render_button(verb, "remove", *summary.location, aria_label=label))
    changes = [t"<span>{change}</span> " for change in summary.changes]
    return render_html(t"<li><p><strong>{summary.name}</strong> {changes}</p>{buttons}</li>")


def _render_diagnostic(diagnostic: Diagnostic) -> Html:
    label = f"Delete the rule for {diagnostic.row}"
    button = render_button("Delete", "remove", *diagnostic[:3], aria_label=label)
    return render_html(t"<li><p>{format_diagnostic(diagnostic)}</p>{button}</li>")
