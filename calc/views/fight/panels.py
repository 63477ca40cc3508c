"""What opens over the board: a form, its result, a record sheet, and the roster."""

from collections.abc import Mapping, Sequence
from string.templatelib import Template
from typing import Any, Literal, NamedTuple

from calc.combat.events import Event
from calc.combat.roster import Roster
from calc.combat.state import AnyFight, Entity, Unit
from calc.forms.dice import RESOLVE_OPTIONS
from calc.forms.fights.catalog import list_offered_forms
from calc.forms.fights.evaluation import FormEvaluation, LoadedFight
from calc.results import CalculatorLink, Result
from calc.views import answer as answer_view
from calc.views.fight.controls import render_action_button
from calc.views.fight.log import render_event_details
from calc.views.fight.sheet import render_sheet
from calc.views.form import FormView, render_button
from calc.views.html import Html, render_html
from calc.views.links import Links

ID_PREFIX = "fight"
CONFIRM_ACTION = "confirm"
ROLL_ACTION = "roll"
TYPED_ACTION = "typed"
SAVE_TO_ROSTER_ACTION = "save-to-roster"
REPLACE_ON_ROSTER_ACTION = "replace-on-roster"
KEEP_BOTH_ACTION = "keep-both-on-roster"
ADD_FROM_ROSTER_ACTION = "add-from-roster"
REMOVE_FROM_ROSTER_ACTION = "take-off-roster"


class Panel(NamedTuple):
    title: str
    headline: Html = Html()
    form: Html = Html()
    body: Html = Html()
    buttons: Html = Html()
    state: Literal["", "current", "invalid", "done"] = ""


def render_form_panel(
    title: str, confirm_label: str, result: FormEvaluation, links: Links, warning: str
) -> Panel:
    evaluation = result.evaluation
    buttons = Html()
    if evaluation.context.roller and not evaluation.context.roller.is_rolled:
        buttons = render_html(
            t'<button type="button" data-action="{TYPED_ACTION}" class="quiet">'
            t"{RESOLVE_OPTIONS[TYPED_ACTION]}</button>{render_button(ROLL_ACTION, 'Roll')}"
        )
    elif result.event:
        buttons = render_button(CONFIRM_ACTION, "Apply" if evaluation.rolls else confirm_label)
    elif evaluation.pending_roll and not evaluation.context.inputs.is_changed("rolled"):
        buttons = render_button(ROLL_ACTION, "Roll")
    alerts = [warning] if warning else []
    headline = None
    if evaluation.answer:
        effects = result.event["effects"] if result.event else []
        headline = answer_view.render_headline(evaluation.answer.result)
        notes = map(answer_view.render_note, (*effects, *evaluation.answer.result.notes))
        answer = evaluation.answer._replace(
            result=evaluation.answer.result._replace(notes=()), unused_slots=()
        )
        body = render_html(t"{notes}{_fold_working(answer_view.render_body(answer, links))}")
    else:
        body = answer_view.render_dice_log(evaluation.rolls)
        if evaluation.pending_roll:
            pending = answer_view.create_pending_roll_result(evaluation.pending_roll)
            headline = answer_view.render_headline(pending)
        elif evaluation.errors[0].field not in evaluation.context.inputs.slots:
            alerts.append(evaluation.errors[0].message)
    alert_paragraphs = [t'<p role="alert">{alert}</p>' for alert in alerts]
    return Panel(
        title,
        render_html(t"{alert_paragraphs}{headline}"),
        FormView(ID_PREFIX, evaluation, dice_modes=()).render(),
        body,
        buttons,
        "current" if evaluation.answer else "invalid",
    )


def render_result_panel(after: LoadedFight, event: Event, result: Result, links: Links) -> Panel:
    notes = map(answer_view.render_note, (*event["effects"], *event["notes"]))
    details = answer_view.render_values(result.details, "rest")
    working = _fold_working(t"{details}{render_event_details(event, links)}")
    # What did not happen, such as a kill, goes without saying.
    headline = [value for value in result.headline if value.datum is not False] or result.headline
    headline_html = answer_view.render_headline(result._replace(headline=headline))
    return Panel(
        event["title"],
        headline_html,
        body=render_html(t"{notes}{working}"),
        buttons=_render_next_button(after, event["command"]),
        state="done",
    )


def _render_next_button(loaded: LoadedFight, form_id: str) -> Html:
    for entity in loaded.fight.entities.values():
        offered = list_offered_forms(loaded.definition, loaded.fight, entity, [form_id])
        if offered and offered[form_id].is_queued:
            label = f"Next: {entity.name}"
            attributes = t' data-piece="{entity.id}"'
            return render_html(render_action_button(form_id, label, attributes=attributes))
    return Html()


def render_sheet_panel(
    loaded: LoadedFight,
    entity: Entity,
    calculator_links: Sequence[CalculatorLink],
    card_id: str,
    links: Links,
) -> Panel:
    main_buttons, other_buttons = list[Template](), list[Template]()
    for form_id, form_type in list_offered_forms(loaded.definition, loaded.fight, entity).items():
        is_quiet = form_type.is_in_menu
        (other_buttons if is_quiet else main_buttons).append(
            render_action_button(
                form_id, form_type.label, entity.id, entity.name, is_quiet=is_quiet
            )
        )
    if isinstance(entity, Unit):
        label = "Save to the roster"
        other_buttons.append(
            render_action_button(
                SAVE_TO_ROSTER_ACTION, label, entity.id, entity.name, is_quiet=True
            )
        )
    card_link = card_id and (
        t'<p class="onward"><a href="{links.get_card_url(card_id)}">Open its missile card</a></p>'
    )
    body = (
        t'<p class="tools">{main_buttons}</p>'
        t"{render_sheet(loaded.fight, loaded.definition.presenter, entity)}"
        t'<p class="tools">{other_buttons}</p>{card_link}'
        t"{answer_view.render_links(calculator_links, links, 'Use it in:')}"
    )
    return Panel(entity.name, body=render_html(body))


def render_roster_panel(roster: Roster, designs: Mapping[str, str], fight: AnyFight) -> Panel:
    """`designs` describes each entry. A button that adds one names the entry and the side."""
    if not roster.entries:
        text = "Nothing is here yet. Tap a unit's row, then choose Save to the roster."
        return Panel("Roster", body=answer_view.render_note(text))
    rows = []
    for entry_id, entry in roster.entries.items():
        buttons = [
            render_action_button(
                ADD_FROM_ROSTER_ACTION, f"Add to {side.name}", f"{entry_id}:{side_id}", entry.name
            )
            for side_id, side in fight.sides.items()
        ]
        buttons.append(
            render_action_button(
                REMOVE_FROM_ROSTER_ACTION, "Remove", entry_id, entry.name, is_quiet=True
            )
        )
        rows.append(
            t'<div class="roster-entry"><h3>{entry.name}</h3><p>{designs[entry_id]}</p>'
            t'<p class="tools">{buttons}</p></div>'
        )
    return Panel("Roster", body=render_html(rows))


def render_replace_panel(unit: Unit[Any, Any]) -> Panel:
    question = answer_view.render_note(f"The roster already has a different {unit.name}.")
    buttons = (
        render_action_button(REPLACE_ON_ROSTER_ACTION, "Replace it", unit.id, unit.name),
        render_action_button(KEEP_BOTH_ACTION, "Keep both", unit.id, unit.name, is_quiet=True),
    )
    body = render_html(t'{question}<p class="tools">{buttons}</p>')
    return Panel("Save to the roster", body=body)


def _fold_working(content: object) -> Template | None:
    html = render_html(content)
    summary = t"<summary>Details and working</summary>"
    return t'<details id="fight-working">{summary}{html}</details>' if html else None
