"""What opens over the forces page: a form, a menu, or the roster."""

from collections.abc import Iterable, Mapping
from string.templatelib import Template

from calc.combat.force import Force
from calc.combat.roster import Roster
from calc.forms.evaluation import EvaluationResult
from calc.views.answer import render_note
from calc.views.fight.controls import render_action_button
from calc.views.fight.panels import CONFIRM_ACTION, Panel
from calc.views.forces import controls
from calc.views.forces.controls import Subject
from calc.views.forces.page import render_command_button, render_quiet_button
from calc.views.form import FormView, render_button
from calc.views.html import render_html

FORCE_COMMANDS = {"export": "Export", "share": "Share a link", "print": "Print"}


def render_form_panel(
    title: str, evaluation: EvaluationResult, confirm_label: str, lines: Iterable[str] = ()
) -> Panel:
    """`lines` go under the title, with any error that has no input to show it."""
    slots = evaluation.context.inputs.slots
    alerts = [error.message for error in evaluation.errors if error.field not in slots]
    headline = (
        [t"<p>{line}</p>" for line in lines if line],
        [t'<p role="alert">{alert}</p>' for alert in alerts],
    )
    button = render_button(CONFIRM_ACTION, confirm_label) if evaluation.answer else None
    return Panel(
        title,
        render_html(headline),
        FormView(controls.ID_PREFIX, evaluation).render(),
        buttons=render_html(button),
        state="current" if evaluation.answer else "invalid",
    )


def render_force_menu(force_id: str, force: Force) -> Panel:
    subject, name = Subject(force_id), force.name
    return _render_menu(
        name,
        render_quiet_button(controls.RENAME_FORCE, "Name and budget", subject, name),
        render_quiet_button(controls.DUPLICATE_FORCE, "Duplicate", subject, name),
        *(render_command_button(c, label, force_id, name) for c, label in FORCE_COMMANDS.items()),
        render_quiet_button(controls.DELETE_FORCE, "Delete", subject, name),
    )


def render_unit_menu(subject: Subject, name: str, forces: Mapping[str, Force]) -> Panel:
    labels = {subject.force_id: "Duplicate"} | {
        key: f"Copy to {force.name}" for key, force in forces.items() if key != subject.force_id
    }
    return _render_menu(
        name,
        render_quiet_button(controls.EDIT_UNIT, "Edit", subject, name),
        render_quiet_button(controls.REMOVE_UNIT, "Remove", subject, name),
        *(
            render_quiet_button(controls.COPY_UNIT, label, subject._replace(argument=key), name)
            for key, label in labels.items()
        ),
    )


def render_roster_panel(
    force_id: str, force: Force, roster: Roster, designs: Mapping[str, str], notice: str = ""
) -> Panel:
    """`designs` describes each entry."""
    rows = []
    for entry_id, entry in roster.entries.items():
        piece = Subject(force_id, "", entry_id).encode()
        button = render_action_button(controls.ADD_FROM_ROSTER, "Add", piece, entry.name)
        rows.append(
            t'<div class="roster-entry"><h3>{entry.name}</h3><p>{designs[entry_id]}</p>'
            t'<p class="tools">{button}</p></div>'
        )
    hint = render_note("The roster is empty. In a fight, tap a unit and choose Save to the roster.")
    headline = render_html(t"<p>{notice}</p>" if notice else None)
    return Panel(f"Add to {force.name}", headline, body=render_html(rows or hint))


def _render_menu(title: str, *buttons: Template) -> Panel:
    return Panel(title, body=render_html(t'<p class="tools menu">{buttons}</p>'))
