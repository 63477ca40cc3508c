"""Handles a calculator's request: takes its form values, and returns HTML."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from calc.forms import actions, shared_inputs
from calc.forms.calculator import Calculator, evaluate_calculator
from calc.forms.case_batch import CaseBatch, CaseCache
from calc.forms.comparison import COMPARED_INPUT, find_compared_slot
from calc.forms.dice import DICE_FIELDS, ROLLED
from calc.forms.evaluation import EvaluationResult
from calc.forms.fields import Bounded
from calc.forms.inputs import InputPairs, Inputs
from calc.registry import load_calculator
from calc.results import Result
from calc.rules.tables import Game
from calc.text.errors import quote_text
from calc.views import answer
from calc.views.form import FormView
from calc.views.html import render_html
from calc.views.links import HOUSE_RULES_INPUT, Links

MAX_LISTED_NAMES = 5
PARTIAL_STATUS = "Filling in the table…"
NOTICE_CLEARING_ACTIONS = {"reset", f"edit {COMPARED_INPUT.name}"}

# Only a cache: after a restart of the worker, the cases are evaluated again.
_case_cache: CaseCache = {}


class CalculationRequest(NamedTuple):
    """`recall` is for a page opened with no inputs: a link never takes stored values."""

    id: str
    root: str = ""
    inputs: InputPairs = ()
    actions: Sequence[str] = ()
    memory: Mapping[str, str] = {}
    recall: bool = False
    link: str | None = None  # a link's house rules token, possibly empty; replaces the user's
    arriving: bool = False  # true for the first request after that link is opened
    thorough: bool = False  # also computes the minimal house rules of each link in the answer
    batch_seconds: float = inf  # the cases that do not fit are left for a request that `continues`
    continues: bool = False  # the inputs are those of the previous response


class EvaluatedRequest(NamedTuple):
    evaluation: EvaluationResult
    rule: str
    notices: list[str]
    shared_values: Mapping[str, str]


def handle_request(
    game: Game, table_page_urls: Mapping[str, str], request: CalculationRequest
) -> dict[str, Any]:
    evaluated = evaluate_request(load_calculator(game["id"], request.id), game, request)
    return create_response(
        request,
        evaluated,
        Links(request.root, game["id"], request.id, evaluated.rule, table_page_urls),
    )


def evaluate_request(
    calculator: Calculator, game: Game, request: CalculationRequest
) -> EvaluatedRequest:
    pairs, notices = _prepare_inputs(calculator, game, request)
    shared_values = {} if "reset" in request.actions else request.memory
    if not request.continues:
        _case_cache.clear()
    batch = CaseBatch(_case_cache, request.batch_seconds, is_first=not request.continues)
    evaluation = evaluate_calculator(calculator, game, pairs, load_calculator, shared_values, batch)
    if request.actions and request.actions[-1] != "reset":
        shared_values = shared_inputs.update_shared_values(evaluation.context.inputs, shared_values)
    return EvaluatedRequest(evaluation, calculator.rule, notices, shared_values)


def create_response(
    request: CalculationRequest, evaluated: EvaluatedRequest, links: Links
) -> dict[str, Any]:
    evaluation, _, notices, shared_values = evaluated
    keeps_notices = request.continues or (
        request.actions and not notices and NOTICE_CLEARING_ACTIONS.isdisjoint(request.actions)
    )
    row = actions.get_row_to_focus(request.actions, evaluation.context.inputs)
    return render_parts(request.id, evaluation, links) | {
        "remarks": None if keeps_notices else render_html(map(answer.render_note, notices)),
        "focus": f"{request.id}--row-{row}" if row else "",
        "inputs": list(get_url_inputs(evaluation).items()),
        "memory": shared_values,
    }


def render_parts(prefix: str, evaluation: EvaluationResult, links: Links) -> dict[str, str]:
    """The state is current, partial (with cases pending), waiting (for typed dice) or invalid."""
    parts = {"form": FormView(prefix, evaluation).render(), "status": ""}
    if evaluation.answer:
        result = evaluation.answer.result
        # An unused selection is only hidden, but an unused number also gets a note.
        unused_numbers = [
            slot for slot in evaluation.answer.unused_slots if isinstance(slot.field, Bounded)
        ]
        body = answer.render_body(evaluation.answer._replace(unused_slots=unused_numbers), links)
        if evaluation.context.case_batch.has_pending_cases:
            return parts | _render_result("partial", result, body) | {"status": PARTIAL_STATUS}
        return parts | _render_result("current", result, body)
    if pending_roll := evaluation.pending_roll:
        result = answer.create_pending_roll_result(pending_roll)
        return parts | _render_result("waiting", result, answer.render_dice_log(evaluation.rolls))
    error = evaluation.errors[0]
    slot = evaluation.context.inputs.slots.get(error.field)
    message = f"{slot.label}: {error.message}" if slot else error.message
    if slot and (slot.field is ROLLED or slot.field not in DICE_FIELDS):
        body, location = answer.render_dice_log(evaluation.rolls), slot.label
    else:  # the form has no control at which to show the message
        body, location = answer.render_note(f"{message} Change any input to go on."), "below"
    return parts | {
        "state": "invalid",
        "headline": "",
        "body": body,
        "status": f"No answer yet: see {location}.",
        "spoken": message,
    }


def get_url_inputs(evaluation: EvaluationResult) -> dict[str, str]:
    """Includes visible defaults, so that the URL gives the same answer if a default changes."""
    inputs, url_inputs = evaluation.context.inputs, {}
    for name, (field, row) in inputs.slots.items():
        text = inputs.texts[name]
        is_visible = (
            name in evaluation.context.rules.trace.used_inputs
            and not field.group
            and field not in DICE_FIELDS
        )
        starts_a_row = row > 1 and inputs.rows and field is inputs.rows.fields[0]
        if text != field.get_default(inputs.game) or starts_a_row or (text and is_visible):
            url_inputs[name] = text
    return url_inputs | evaluation.seed_inputs


def _render_result(state: str, result: Result, body: str) -> dict[str, str]:
    headline, announcement = answer.render_headline(result), answer.format_announcement(result)
    return {"state": state, "headline": headline, "body": body, "spoken": announcement}


def _prepare_inputs(
    calculator: Calculator, game: Game, request: CalculationRequest
) -> tuple[InputPairs, list[str]]:
    """Returns the inputs after restoring shared values and applying actions, and any notices."""
    pairs = [(name, text) for name, text in request.inputs if name != HOUSE_RULES_INPUT]
    notices = []
    inputs = calculator.create_inputs(game, pairs)
    if inputs.unknown_names:
        notices.append(
            "Ignored in the link: "
            f"{_format_name_list(list(map(quote_text, inputs.unknown_names)))}."
        )
    if request.recall:
        pairs = list(
            (shared_inputs.get_shared_inputs(inputs, request.memory) | dict(pairs)).items()
        )
        inputs = calculator.create_inputs(game, pairs)
        if restored_labels := _list_changed_labels(inputs, dict(request.inputs)):
            notices.append(f"Carried over: {_format_name_list(restored_labels)}.")
    for index, action in enumerate(request.actions):
        if index:
            inputs = calculator.create_inputs(game, pairs)
        texts = actions.apply_form_action(action, inputs)
        compared_slot = find_compared_slot(inputs)
        if compared_slot and texts.get(COMPARED_INPUT.name) == "":
            notices.append(
                f"The comparison across {compared_slot.label} was cleared, "
                "because its row was removed."
            )
        pairs = list(texts.items())
    return pairs, notices


def _list_changed_labels(inputs: Inputs, typed: Mapping[str, str]) -> list[str]:
    return [
        slot.label
        for name, slot in inputs.slots.items()
        if name not in typed and (inputs.is_changed(name) or slot.row > 1)
    ]


def _format_name_list(names: Sequence[str]) -> str:
    return ", ".join(names[:MAX_LISTED_NAMES]) + (
        " and more" if len(names) > MAX_LISTED_NAMES else ""
    )
