"""A fight's buttons. `data-open` is a form or action id, and `data-piece` is its subject's id."""

from string.templatelib import Template

SHEET_ACTION = "sheet"
ROSTER_ACTION = "roster"


def render_action_button(
    action: str,
    label: str,
    subject_id: str = "",
    subject_name: str = "",
    *,
    is_quiet: bool = False,
    attributes: Template = t"",
) -> Template:
    if subject_id:
        attributes += t' data-piece="{subject_id}" aria-label="{label}: {subject_name}"'
    if is_quiet:
        attributes += t' class="quiet"'
    return t'<button type="button" data-open="{action}"{attributes}>{label}</button>'


def render_side_badge(side_id: str | None, text: str) -> Template | None:
    """The side's colour, with `text` so that colour is never the only cue."""
    return t'<b class="badge side-{side_id or "none"}">{text}</b>' if text else None
