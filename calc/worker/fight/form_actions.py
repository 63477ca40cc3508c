"""Opening, editing and confirming a form, and an entity's record sheet."""

from calc.combat.state import Salvo, Unit, get_existing
from calc.forms.actions import apply_form_action, get_row_to_focus
from calc.forms.context import CalculationContext
from calc.forms.dice import RESOLVE
from calc.forms.fights.catalog import open_form
from calc.forms.fights.evaluation import evaluate_form
from calc.forms.fights.merging import merge_texts
from calc.forms.fights.new_rows import choose_new_row
from calc.forms.inputs import Inputs
from calc.registry import find_card_presenter
from calc.results import CalculatorLink
from calc.rules.rule_set import RuleSet
from calc.text.errors import UnknownReferenceError
from calc.views.fight import panels
from calc.worker.fight.session import FightSession, Response


def handle_form(session: FightSession) -> Response:
    request, loaded, rules = session.request, session.loaded, RuleSet(session.game)
    form = open_form(session.definition, session.game, loaded.fight, request.action, request.piece)
    if not form.fields:
        return session.commit_event(evaluate_form(loaded, request.action, form, ()))

    defaults = form.create_inputs(rules, form.defaults.items())
    texts, warning = defaults.texts if request.inputs is None else dict(request.inputs), ""
    if request.defaults is not None and request.defaults != defaults.texts:
        texts, changed_names = merge_texts(request.defaults, texts, defaults.texts)
        warning = _describe_conflict(defaults, changed_names)
    # Nothing is committed until the user has seen what another tab changed.
    ignored = {panels.CONFIRM_ACTION, panels.ROLL_ACTION} if warning else {panels.CONFIRM_ACTION}
    presses = [press for press in request.presses if press not in ignored]
    for press in presses:
        texts = _apply_press(press, form.create_inputs(rules, texts.items()))
        if press == "add-row":
            inputs = form.create_inputs(rules, texts.items())
            texts = choose_new_row(loaded, request.action, form, inputs)

    result = evaluate_form(loaded, request.action, form, texts.items())
    is_confirmed = panels.CONFIRM_ACTION in request.presses or panels.ROLL_ACTION in presses
    if result.event and is_confirmed and not warning:
        return session.commit_event(result)
    entity = loaded.fight.find_entity(request.piece)
    title = f"{form.label}: {entity.name}" if entity else form.label
    panel = panels.render_form_panel(
        title, form.confirm_label or form.label, result, session.links, warning or session.warning
    )
    inputs = result.evaluation.context.inputs
    focus_id = ""
    if panels.TYPED_ACTION in presses:
        focus_id = f"{panels.ID_PREFIX}--dice"
    elif row_number := get_row_to_focus(presses, inputs):
        focus_id = f"{panels.ID_PREFIX}--row-{row_number}"
    return {
        "panel": panel._asdict(),
        "inputs": list(inputs.texts.items()),
        "defaults": defaults.texts,
        "focus": focus_id,
    }


def show_sheet(session: FightSession) -> Response:
    entity = get_existing(session.loaded.fight.entities, session.request.piece)
    calculator_links: list[CalculatorLink] = []
    if isinstance(entity, Unit) and not session.definition.model.is_destroyed(entity):
        context = CalculationContext(Inputs((), None, session.game))
        try:
            calculator_links += session.definition.list_calculator_links(context, entity)
        except UnknownReferenceError:  # it was built under house rules that are now off
            calculator_links = []
    card_id = ""
    if isinstance(entity, Salvo) and (presenter := find_card_presenter(session.game["id"])):
        card_id = presenter.get_card_id(entity.flight)
    panel = panels.render_sheet_panel(
        session.loaded, entity, calculator_links, card_id, session.links
    )
    return {"panel": panel._asdict()}


def _apply_press(press: str, inputs: Inputs) -> dict[str, str]:
    """An edit returns a calculator to odds. Here that would turn Apply into a random Roll."""
    texts = apply_form_action(press, inputs)
    if inputs.texts.get(RESOLVE.name) == "typed" and texts[RESOLVE.name] == "odds":
        texts[RESOLVE.name] = "typed"
    return texts


def _describe_conflict(defaults: Inputs, changed_names: list[str]) -> str:
    labels = [defaults.slots[name].label for name in changed_names if name in defaults.slots]
    subject = ", ".join(labels) or "this form's rows"
    return (
        f"The fight has changed since this form opened, which affects {subject}. "
        "What you typed is kept. Check the form before you go on."
    )
