"""Adding, editing, copying and removing a force's units."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from calc.combat.force import Force, UnitInputs
from calc.combat.roster import Roster, decode_roster
from calc.combat.state import replace_item
from calc.forms.actions import apply_form_action, get_row_to_focus
from calc.forms.fields import Choice, Name
from calc.forms.forces.definition import sum_costs
from calc.forms.forces.evaluation import find_budget
from calc.forms.forces.units import (
    ForceUnit,
    UnitForm,
    evaluate_unit,
    format_roster_entry,
    get_unit_name,
    open_unit_form,
)
from calc.registry import load_calculator
from calc.text.errors import ValidationError, quote_text
from calc.text.names import create_unique_name
from calc.views.answer import render_note
from calc.views.fight.panels import CONFIRM_ACTION
from calc.views.forces import formatting, panels
from calc.views.forces.controls import ID_PREFIX
from calc.views.html import render_html
from calc.views.links import FORCE_SOURCE_INPUT
from calc.worker.fight.roster_actions import describe_design
from calc.worker.forces.force_actions import create_empty_force
from calc.worker.forces.session import ForcesSession, Response

NEW_FORCE_OPTION = "new"
CHANGED_UNIT_MESSAGE = "Another tab has changed or removed that unit."


def add_unit(session: ForcesSession) -> Response:
    form = UnitForm(session.definition, session.game, session.subject.argument)
    return _handle_unit_form(
        session, form, session.definition.new_unit_texts, session.subject.force_id
    )


def edit_unit(session: ForcesSession) -> Response:
    """If another tab changes the unit while its form is open, both versions are kept."""
    force_id, index, typed = (
        session.subject.force_id,
        session.find_unit_index(),
        session.request.inputs,
    )
    if typed is not None:
        form = open_unit_form(session.definition, session.game, dict(typed))
        warning = f"{CHANGED_UNIT_MESSAGE} This adds yours beside it." if index is None else ""
        return _handle_unit_form(session, form, {}, force_id, index, warning)
    texts = _get_unit(session)
    form = open_unit_form(session.definition, session.game, texts)
    inputs, warning = form.load_inputs(texts), ""
    if inputs.unknown_names:
        names = ", ".join(map(quote_text, inputs.unknown_names))
        warning = f"The rules in force have no input {names}. Saving removes it from this unit."
    return _handle_unit_form(session, form, inputs.texts, force_id, index, warning)


def add_from_calculator(session: ForcesSession) -> Response:
    """The request's `piece` is the query string of the calculator's link."""
    query = dict(parse_qsl(session.request.piece, keep_blank_values=True))
    calculator_id = query.pop(FORCE_SOURCE_INPUT, "")
    if calculator_id not in session.definition.converters:
        raise ValidationError(f"The calculator {quote_text(calculator_id)} does not design a unit.")
    calculator = load_calculator(session.game["id"], calculator_id)
    source = calculator.create_inputs(session.game, query.items())
    texts = session.definition.converters[calculator_id](source)
    return _handle_unit_form(
        session, open_unit_form(session.definition, session.game, texts), texts
    )


def copy_unit(session: ForcesSession) -> Response:
    force_id = session.subject.argument
    return _append_unit(session, force_id, session.get_force(force_id), _get_unit(session))


def remove_unit(session: ForcesSession) -> Response:
    force_id, name = session.subject.force_id, get_unit_name(_get_unit(session))
    force, index = session.get_force(force_id), session.find_unit_index()
    units = tuple(unit for other_index, unit in enumerate(force.units) if other_index != index)
    notice = f"{name} is removed from {force.name}."
    return session.commit_forces({force_id: force._replace(units=units)}, notice)


def show_unit_menu(session: ForcesSession) -> Response:
    name = get_unit_name(_get_unit(session))
    return {
        "panel": panels.render_unit_menu(session.subject, name, session.intact_forces)._asdict()
    }


def show_roster(session: ForcesSession, notice: str = "") -> Response:
    force_id, roster = session.subject.force_id, _load_roster(session)
    designs = {
        key: describe_design(session.definition.fight, session.game, entry, roster.row_labels)
        for key, entry in roster.entries.items()
    }
    panel = panels.render_roster_panel(
        force_id, session.get_force(force_id), roster, designs, notice
    )
    return {"panel": panel._asdict()}


def add_from_roster(session: ForcesSession) -> Response:
    """The roster stays open, for the next unit."""
    force_id, entry = (
        session.subject.force_id,
        _load_roster(session).get_entry(session.subject.argument),
    )
    texts = format_roster_entry(session.definition, session.game, entry)
    response = _append_unit(session, force_id, session.get_force(force_id), texts)
    return response | show_roster(session, response["notice"])


def _load_roster(session: ForcesSession) -> Roster:
    fight = session.definition.fight
    return decode_roster(fight.model, fight.migration, session.request.roster)


def _get_unit(session: ForcesSession) -> UnitInputs:
    index = session.find_unit_index()
    if index is None:
        raise ValidationError(CHANGED_UNIT_MESSAGE)
    return session.get_force(session.subject.force_id).units[index]


def _append_unit(
    session: ForcesSession, force_id: str, force: Force, texts: UnitInputs
) -> Response:
    name = create_unique_name(
        get_unit_name(texts), map(get_unit_name, force.units), Name.max_length
    )
    force = force._replace(units=(*force.units, {**texts, "name": name}))
    return session.commit_forces({force_id: force}, f"{name} joins {force.name}.")


def _create_force_field(session: ForcesSession) -> Choice:
    options = {key: force.name for key, force in session.intact_forces.items()}
    default = next(reversed(options), NEW_FORCE_OPTION)
    return Choice("force", "Force", options | {NEW_FORCE_OPTION: "A new force"}, default)


def _handle_unit_form(
    session: ForcesSession,
    form: UnitForm,
    initial_texts: Mapping[str, str],
    force_id: str | None = None,
    index: int | None = None,
    warning: str = "",
) -> Response:
    """With no `force_id`, the form asks for the force. With no `index`, the unit is new."""
    request, force_field = session.request, _create_force_field(session)
    if force_id is None:
        form.fields.insert(0, force_field)
    inputs = form.create_inputs(initial_texts.items() if request.inputs is None else request.inputs)
    presses = [press for press in request.presses if press != CONFIRM_ACTION]
    for press in presses:
        inputs = form.create_inputs(apply_form_action(press, inputs).items())
    evaluation, force_unit = form.evaluate_inputs(inputs)
    if force_id is None:
        force_id = evaluation.context[force_field]
    if force_id == NEW_FORCE_OPTION:
        force_id, force = request.new_id, create_empty_force(session)
    else:
        force = session.get_force(force_id)

    if force_unit and CONFIRM_ACTION in request.presses:
        texts = form.get_stored_inputs(inputs, force_unit)
        if index is None:
            return _append_unit(session, force_id, force, texts)
        units = replace_item(force.units, index, texts)
        notice = f"{force_unit.unit.name} is saved."
        return session.commit_forces({force_id: force._replace(units=units)}, notice)

    lines = [warning, _describe_cost(session, force, index, force_unit) if force_unit else ""]
    title = (
        f"Add to {force.name}" if index is None else f"Edit: {get_unit_name(force.units[index])}"
    )
    panel = panels.render_form_panel(title, evaluation, "Add" if index is None else "Save", lines)
    if force_unit:
        panel = panel._replace(body=render_html(map(render_note, force_unit.notes)))
    row_number = get_row_to_focus(presses, inputs)
    return {
        "panel": panel._asdict(),
        "inputs": list(inputs.texts.items()),
        "focus": f"{ID_PREFIX}--row-{row_number}" if row_number else "",
    }


def _describe_cost(
    session: ForcesSession, force: Force, index: int | None, force_unit: ForceUnit
) -> str:
    """The unit's cost, and what the force would have left with it."""
    definition, cost = session.definition, force_unit.cost
    text = f"{formatting.format_cost(cost, definition.currency)}."
    if budget := find_budget(definition, session.game, force):
        others = (texts for other_index, texts in enumerate(force.units) if other_index != index)
        units = (evaluate_unit(definition, session.game, texts).force_unit for texts in others)
        total = sum_costs([cost, *(unit.cost for unit in units if unit)])
        text += f" The force: {formatting.describe_budget(total, budget, definition.currency)}"
    return f"{text} {formatting.describe_omissions(cost)}".rstrip()
