"""A fight's log as HTML, grouped by turn."""

from collections.abc import Sequence
from itertools import groupby
from string.templatelib import Template

from calc.combat.events import Event, StepData
from calc.dice.rollers import RollRecord
from calc.rules.trace import Step
from calc.views.answer import render_dice_log, render_note, render_working
from calc.views.fight import text
from calc.views.html import Html, render_html
from calc.views.links import Links


def render_log(events: Sequence[Event], event_count: int, links: Links) -> Html:
    """`events` are the latest of `event_count`, and are shown newest first."""
    if not events:
        return Html()
    first_number = event_count - len(events) + 1
    numbered_events = list(enumerate(events, first_number))[::-1]
    turns = []
    for turn, members in groupby(numbered_events, key=lambda pair: pair[1]["turn"]):
        entries = [_render_entry(event, number, links) for number, event in members]
        turns.append(t'<section id="turn-{turn}"><h3>Turn {turn}</h3><ol>{entries}</ol></section>')
    earlier = None
    if first_number > 1:
        button = t'<button type="button" data-command="earlier" class="quiet">Show earlier</button>'
        earlier = t'<p class="tools">{button} {first_number - 1:,} more</p>'
    return render_html(t"<h2>Log</h2>{turns}{earlier}")


def render_printed_entry(event: Event, previous_turn: int) -> Html:
    """One event of the printed record, under a heading if it opens a turn."""
    heading = t"<h3>Turn {event['turn']}</h3>" if event["turn"] != previous_turn else None
    lines = [
        *text.list_outcome_lines(event),
        *text.format_input_lines(event),
        *text.format_dice(event),
    ]
    return render_html(t'{heading}<div class="entry">{_render_summary(event, lines)}</div>')


def render_event_details(event: Event, links: Links) -> Html:
    rolls = [RollRecord(**text.shorten_roll(roll)) for roll in event["dice"]]
    steps = [_decode_step(step, links) for step in event["steps"]]
    inputs = [render_note(line) for line in text.format_input_lines(event)]
    return render_html(t"{inputs}{render_dice_log(rolls)}{render_working(steps, links)}")


def _render_summary(event: Event, lines: Sequence[str]) -> Template:
    title = None if text.is_turn_start(event) else t"<p><b>{event['title']}</b></p>"
    return t"{title}{map(render_note, lines)}"


def _render_entry(event: Event, number: int, links: Links) -> Template | None:
    lines, details = text.list_outcome_lines(event), None
    if text.is_turn_start(event) and not lines:
        return None
    if content := render_event_details(event, links):
        details = t"<details><summary>Inputs, dice and working</summary>{content}</details>"
    return t'<li id="event-{number}">{_render_summary(event, lines)}{details}</li>'


def _decode_step(data: StepData, links: Links) -> Step:
    """A table that a later release has dropped is still named, with no link."""
    step = Step("input", "", "")._replace(**data)
    has_link = step.reference in links.table_page_urls if step.row else step.kind == "ruling"
    return step if has_link else Step("input", step.source, step.text)
