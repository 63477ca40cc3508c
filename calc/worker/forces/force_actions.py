"""Creating, naming, duplicating and deleting a force."""

from calc.combat.force import MAX_NAME_LENGTH, Force
from calc.forms.context import CalculationContext
from calc.forms.evaluation import evaluate_solver
from calc.forms.fields import Name
from calc.forms.forces.evaluation import create_budget_field
from calc.forms.inputs import Inputs
from calc.results import Result
from calc.text.names import create_unique_name
from calc.views.fight.panels import CONFIRM_ACTION
from calc.views.forces import panels
from calc.worker.forces.session import ForcesSession, Response


class ForceName(Name):
    max_length = MAX_NAME_LENGTH


def create_empty_force(session: ForcesSession) -> Force:
    force = Force(session.game["id"])
    return force._replace(name=_create_name(session, force.name))


def create_force(session: ForcesSession) -> Response:
    force = create_empty_force(session)
    return _handle_name_form(session, session.request.new_id, force, "New force", "Create")


def rename_force(session: ForcesSession) -> Response:
    force_id = session.subject.force_id
    return _handle_name_form(
        session, force_id, session.get_force(force_id), "Name and budget", "Save"
    )


def duplicate_force(session: ForcesSession) -> Response:
    force = session.get_force(session.subject.force_id)
    copy = force._replace(name=_create_name(session, force.name))
    return session.commit_forces(
        {session.request.new_id: copy}, f"{copy.name} copies {force.name}."
    )


def delete_force(session: ForcesSession) -> Response:
    force_id = session.subject.force_id
    force = session.intact_forces.get(force_id)
    others = {key: data for key, data in session.stored.items() if key != force_id}
    return session.commit_collection(others, f"{force.name if force else 'The force'} is deleted.")


def show_force_menu(session: ForcesSession) -> Response:
    force_id = session.subject.force_id
    return {"panel": panels.render_force_menu(force_id, session.get_force(force_id))._asdict()}


def _create_name(session: ForcesSession, name: str) -> str:
    taken_names = [force.name for force in session.intact_forces.values()]
    return create_unique_name(name, taken_names, MAX_NAME_LENGTH)


def _handle_name_form(
    session: ForcesSession, force_id: str, force: Force, title: str, confirm_label: str
) -> Response:
    request = session.request
    fields = ForceName("name", "Name", force.name), create_budget_field(session.definition)
    pairs = [("budget", force.budget)] if request.inputs is None else request.inputs
    context = CalculationContext(Inputs(fields, None, session.game, pairs))
    context.rules.trace.used_inputs.update(field.name for field in fields)

    def read_fields(context: CalculationContext) -> Result:
        for field in fields:
            context.inputs.get_value(field.name)
        return Result(())

    evaluation = evaluate_solver(read_fields, context)
    if evaluation.answer and CONFIRM_ACTION in request.presses:
        budget = evaluation.answer.inputs.get("budget", "")
        force = force._replace(name=context[fields[0]], budget=budget)
        return session.commit_forces({force_id: force}, f"{force.name} is saved.")
    panel = panels.render_form_panel(title, evaluation, confirm_label)
    return {"panel": panel._asdict(), "inputs": list(context.inputs.texts.items())}
