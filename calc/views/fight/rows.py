"""One unit's or salvo's row on the board. A tap changes few rows, so a row's HTML is cached."""

from functools import lru_cache
from string.templatelib import Template
from typing import NamedTuple

from calc.combat.attributes import Attribute
from calc.combat.state import MAX_SALVO_COUNT, MAX_UNIT_COUNT
from calc.text.formatting import format_count
from calc.views.fight.controls import SHEET_ACTION, render_action_button, render_side_badge
from calc.views.fight.sheet import render_bar
from calc.views.fight.steps import QuickButton
from calc.views.html import Html, render_html


class UnitRow(NamedTuple):
    id: str
    name: str
    quick_buttons: tuple[QuickButton, ...]
    is_destroyed: bool
    health: Attribute | None
    missile_count: int | None  # None if it has no stores
    conditions: tuple[str, ...]
    notes: tuple[str, ...]


class SalvoRow(NamedTuple):
    id: str
    name: str
    quick_buttons: tuple[QuickButton, ...]
    side_id: str | None
    label: str
    title: str
    missile_count: int
    summary: str


@lru_cache(2 * MAX_UNIT_COUNT)
def render_unit_row(row: UnitRow, incoming: Html) -> Html:
    """`incoming` has the rows of the salvos that are aimed at it."""
    phrases = [*row.conditions]
    if row.is_destroyed:
        phrases = ["Destroyed"]
    elif row.missile_count is not None:
        count = row.missile_count
        phrases.insert(0, format_count(count, "missile") if count else "No missiles")
    notes = [t' <span class="condition">{note}</span>' for note in row.notes]
    content = (
        t'<b class="name">{row.name}</b>{_render_health(row.health)} '
        t'<span class="details">{" · ".join(phrases)}{notes}</span>'
    )
    salvos = None
    if incoming:
        salvos = t'<ul class="incoming" aria-label="Incoming at {row.name}">{incoming}</ul>'
    css_class = "unit wreck" if row.is_destroyed else "unit"
    return render_html(
        t'<li class="{css_class}" id="piece-{row.id}" data-unit="{row.id}">'
        t"{_render_line(row, content)}{salvos}</li>"
    )


@lru_cache(2 * MAX_SALVO_COUNT)
def render_salvo_row(row: SalvoRow) -> Html:
    count = t"{row.missile_count:,} × " if row.missile_count else None
    content = (
        t"{render_side_badge(row.side_id, row.label)} "
        t'<span class="name">{count}{row.title} <small>{row.summary}</small></span>'
    )
    line = _render_line(row, content, t' data-label="{row.label}" data-title="{row.title}"')
    return render_html(t'<li class="salvo" id="piece-{row.id}" data-salvo="{row.id}">{line}</li>')


def _render_line(
    row: UnitRow | SalvoRow, content: Template, attributes: Template = t""
) -> Template:
    # With an id, a patch never turns the focused button into another action's.
    buttons = [
        render_action_button(
            button.form_id,
            button.label,
            row.id,
            row.name,
            is_quiet=button.is_quiet,
            attributes=t' id="quick-{row.id}-{button.form_id}-{button.is_quiet:d}"'
            t' data-steps="{button.step_indexes}"',
        )
        for button in row.quick_buttons
    ]
    return (
        t'<div class="line" role="group" aria-label="{row.name}"{attributes}>'
        t'<button type="button" class="open-sheet" data-open="{SHEET_ACTION}" '
        t'data-piece="{row.id}" aria-haspopup="dialog">{content}</button>{buttons}</div>'
    )


def _render_health(health: Attribute | None) -> Template | None:
    if health is None:
        return None
    text = f"{health.label} {health.format_value()} {health.format_qualifier()}".rstrip()
    return t' <span class="health">{text}{render_bar(health)}</span>'
