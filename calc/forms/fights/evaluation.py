"""Runs a fight form with its inputs, and makes an event of the outcome."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from calc.combat.changes import list_changes
from calc.combat.codec import decode_value
from calc.combat.descriptions import describe_differences
from calc.combat.events import Event, InputData, RollData, StepData
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import StateData, check_header, decode_entity, encode_fight
from calc.combat.state import AnyFight
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS
from calc.forms.evaluation import Answer, EvaluationResult, evaluate_solver
from calc.forms.fields import Selection
from calc.forms.fights.catalog import explain_missing_rules
from calc.forms.fights.definition import AnyDefinition
from calc.forms.fights.form import AnyForm, FormOutcome
from calc.forms.inputs import InputPairs, Inputs
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import ValidationError


class LoadedFight(NamedTuple):
    """A fight with its game, both typed (`fight`) and as it is stored (`data`)."""

    definition: AnyDefinition
    game: Game
    fight: AnyFight
    data: StateData


class FormEvaluation(NamedTuple):
    """With invalid inputs, or dice still to roll, there is no `event` and `after` is unchanged."""

    evaluation: EvaluationResult
    event: Event | None
    after: LoadedFight


def evaluate_form(
    before: LoadedFight, form_id: str, form: AnyForm, pairs: InputPairs
) -> FormEvaluation:
    after, title = before, None

    def solve(context: CalculationContext) -> Result:
        nonlocal after, title
        with explain_missing_rules(), context.attribute_errors_to(form.error_field):
            outcome: FormOutcome = form.execute(context)
        if outcome.fight is not None:
            fight = outcome.fight
            if fight.turn == before.fight.turn:
                fight = replace(fight, step_id=_find_step_id(before, form_id))
            after, title = _store_fight(before, fight), outcome.report.title
        return outcome.report.result

    inputs = form.create_inputs(RuleSet(before.game), pairs)
    evaluation = evaluate_solver(solve, CalculationContext(inputs))
    answer = evaluation.answer
    if answer is None or title is None:
        return FormEvaluation(evaluation, None, before)
    event: Event = {
        "turn": after.fight.turn,
        "title": title,
        "command": form_id,
        "inputs": list(_record_inputs(form, inputs, answer)),
        "values": [
            [value.label, " ".join(f"{value.shown} {value.display_unit} {value.caveat}".split())]
            for value in answer.result.headline
            if value.datum is not False
        ],
        "notes": list(answer.result.notes),
        "effects": list(_describe_effects(before, after.fight)),
        "dice": [cast(RollData, roll._asdict()) for roll in answer.rolls],
        "steps": [
            cast(StepData, {key: text for key, text in step._asdict().items() if text})
            for step in answer.steps
        ],
        "changes": list(list_changes(before.data, after.data)),
        "offset": 0,
    }
    # The import's own check, so that play accepts nothing that an import would refuse.
    decode_value(Event, event, "event")
    return FormEvaluation(evaluation, event, after)


def _find_step_id(before: LoadedFight, form_id: str) -> str:
    """A command moves the turn to a step that offers it, unless it is already in one."""
    steps = before.definition.list_steps(before.game)
    step_ids = [step.id for step in steps if form_id in step.form_ids]
    if not step_ids or before.fight.step_id in step_ids:
        return before.fight.step_id
    return step_ids[0]


def _list_changed_ids(before: AnyFight, after: AnyFight) -> list[str]:
    old_entities = before.entities
    return [key for key, entity in after.entities.items() if entity is not old_entities.get(key)]


def _store_fight(before: LoadedFight, fight: AnyFight) -> LoadedFight:
    definition, changed_ids = before.definition, _list_changed_ids(before.fight, fight)
    labels, entities = RowLabels(fight.row_labels, before.game), fight.entities
    for entity_id in changed_ids:
        # Describing an entity stores the labels of the rows that it refers to.
        definition.presenter.describe_entity(fight, entities[entity_id], labels)
    fight = replace(fight, row_labels=labels.by_table)
    unchanged = {k: piece for k, piece in before.data["pieces"].items() if k not in changed_ids}
    data = encode_fight(fight, unchanged)
    try:
        check_header(data, fight.game_id)
        for entity_id in changed_ids:
            decode_entity(definition.model, entity_id, data["pieces"][entity_id])
    except ValidationError as error:
        raise ValidationError(f"A fight cannot store that result: {error}.") from None
    return before._replace(fight=fight, data=data)


def _describe_effects(before: LoadedFight, after: AnyFight) -> Iterator[str]:
    describe, labels = before.definition.presenter.describe_entity, RowLabels(after.row_labels)
    old_entities, new_entities = before.fight.entities, after.entities
    for entity_id in sorted(_list_changed_ids(before.fight, after), key=int):
        if old := old_entities.get(entity_id):
            new = new_entities[entity_id]
            descriptions = describe(before.fight, old, labels), describe(after, new, labels)
            if differences := list(describe_differences(*descriptions)):
                yield f"{new.name}: {'; '.join(differences)}."


def _record_inputs(form: AnyForm, inputs: Inputs, answer: Answer) -> Iterator[InputData]:
    """The dice are recorded as rolls, so their inputs are left out."""
    for name in form.list_recorded_inputs(inputs, answer.inputs):
        slot, text = inputs.slots[name], answer.inputs[name]
        if slot.field not in DICE_FIELDS:
            shown = text
            if isinstance(slot.field, Selection):
                shown = slot.field.get_options(inputs.game).get(text, text)
            yield {"name": name, "label": slot.label, "value": text, "shown": shown}
