"""A record sheet as HTML. Each drawing is hidden from screen readers, and has its value as text."""

from collections.abc import Sequence
from itertools import groupby
from string.templatelib import Template

from calc.combat.attributes import Attribute
from calc.combat.descriptions import AnyPresenter
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import RecordSheet, SheetItem, SheetSection, SheetTrack
from calc.combat.state import AnyFight, Entity, Unit
from calc.text.formatting import format_count
from calc.views.fight.text import format_remarks, list_visible_attributes
from calc.views.html import Html, render_html

MAX_BOX_COUNT = 160
MAX_COLUMN_COUNT = 20  # a longer row of boxes wraps
MAX_SHORT_COLUMN_COUNT = 12  # a longer row goes below its label
MAX_PIP_COUNT = 30
MAX_TRACK_LENGTH = 6  # turns; later arrivals follow without the empty turns between


def render_sheet(fight: AnyFight, presenter: AnyPresenter, entity: Entity) -> Html:
    return render_record_sheet(compose_record_sheet(fight, presenter, entity))


def compose_record_sheet(fight: AnyFight, presenter: AnyPresenter, entity: Entity) -> RecordSheet:
    labels = RowLabels(fight.row_labels)
    attributes, status = presenter.describe_entity(fight, entity, labels)
    notes = []
    if isinstance(entity, Unit):
        sections = list(presenter.create_unit_sheet(fight, entity, labels))
        notes = [presenter.format_note(note) for note in entity.notes]
    else:
        sections = list(presenter.create_salvo_sheet(fight, entity, labels))
    drawn_keys = {
        item.attribute.key
        for section in sections
        if isinstance(section, SheetSection)
        for item in section.items
    }
    others = [a for a in list_visible_attributes(entity, attributes) if a.key not in drawn_keys]
    sections.append(SheetSection("", [SheetItem(attribute, "text") for attribute in others]))
    return RecordSheet(sections, format_remarks(fight, entity, status), notes)


def render_record_sheet(sheet: RecordSheet) -> Html:
    parts = [
        _render_section(section) if isinstance(section, SheetSection) else _render_track(section)
        for section in sheet.sections
    ]
    notes = [t"<li>{note}</li>" for note in sheet.notes]
    note_list = t'<ul class="notes">{notes}</ul>' if notes else None
    remarks = t'<p class="remarks">{sheet.remarks}</p>'
    return render_html(t'<div class="sheet">{remarks}{note_list}{parts}</div>')


def render_bar(attribute: Attribute) -> Template | None:
    if not attribute.capacity:
        return None
    percent = min(100, max(0, 100 * attribute.value // attribute.capacity))
    if attribute.value > 0:
        percent = max(percent, 2)  # anything left stays visible
    return t'<span class="meter" aria-hidden="true"><i style="width:{percent}%"></i></span>'


def _render_section(section: SheetSection) -> Template | None:
    if not section.items:
        return None
    heading = t"<h3>{section.title}</h3>" if section.title else None
    css_class = "figures outline" if any(item.facing for item in section.items) else "figures"
    return t'{heading}<dl class="{css_class}">{map(_render_item, section.items)}</dl>'


def _render_item(item: SheetItem) -> Template:
    attribute, drawing = item.attribute, _render_drawing(item)
    css_classes = [attribute.kind, item.facing, "" if attribute.value else "empty"]
    if drawing:
        css_classes.append("drawn")
        drawing = t'<dd class="drawing" aria-hidden="true">{drawing}</dd>'
    return (
        t'<div class="{" ".join(filter(None, css_classes))}"><dt>{attribute.label}</dt>'
        t"<dd><b>{attribute.format_value()}</b> {attribute.format_qualifier()}</dd>{drawing}</div>"
    )


def _render_drawing(item: SheetItem) -> Template | None:
    attribute = item.attribute
    capacity, remaining = int(attribute.capacity or 0), int(attribute.value)
    if item.style == "text" or not capacity:
        return None
    if item.style == "boxes" and capacity <= MAX_BOX_COUNT:
        rows, lost_count = [], capacity - remaining
        for length in item.row_lengths or [capacity]:
            crossed_count = min(max(lost_count, 0), length)
            marks = _render_marks(crossed_count, "lost"), _render_marks(length - crossed_count, "")
            rows.append(t"<span>{marks}</span>")
            lost_count -= length
        column_count = min(max(item.row_lengths or [capacity]), MAX_COLUMN_COUNT)
        css_class = "boxes long" if column_count > MAX_SHORT_COLUMN_COUNT else "boxes"
        return t'<span class="{css_class}" style="--columns:{column_count}">{rows}</span>'
    if item.style == "pips" and max(capacity, remaining) <= MAX_PIP_COUNT:
        marks = _render_marks(remaining, ""), _render_marks(capacity - remaining, "lost")
        return t'<span class="pips">{marks}</span>'
    return render_bar(attribute)


def _render_marks(count: int, css_class: str) -> Html:
    return Html(render_html(t'<i class="{css_class}"></i>') * count)


def _render_track(track: SheetTrack) -> Template | None:
    if not track.markers:
        return None
    groups = groupby(sorted(track.markers), key=lambda marker: marker[0])
    labels_by_turn = {turns: [label for _, label in markers] for turns, markers in groups}
    length = min(max(labels_by_turn), MAX_TRACK_LENGTH) + 1
    cells = [
        _render_track_cell(turns, labels_by_turn.get(turns, ()))
        for turns in sorted({*range(length), *labels_by_turn})
    ]
    return t'<h3>{track.title}</h3><ol class="track">{cells}</ol>'


def _render_track_cell(turns: int, labels: Sequence[str]) -> Template:
    caption = f"In {format_count(turns, 'turn')}" if turns else "Now"
    markers = [t" <b>{label}</b>" for label in labels]
    return t"<li><small>{caption}</small>{markers}</li>"
