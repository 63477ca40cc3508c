"""Evaluates a force's unit: its game's add form, with the inputs that price it."""

from collections.abc import Collection
from typing import Any, NamedTuple

from calc.combat.force import UnitInputs
from calc.combat.roster import RosterEntry
from calc.combat.state import AnyFight, FightState, Unit
from calc.forms.context import CalculationContext
from calc.forms.evaluation import EvaluationResult, evaluate_solver
from calc.forms.fields import Count, Field, Name
from calc.forms.fights.catalog import explain_missing_rules
from calc.forms.fights.definition import AddUnitForm
from calc.forms.forces.definition import AnyForceDefinition, Cost
from calc.forms.inputs import InputPairs, Inputs
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import InputError


class ForceUnit(NamedTuple):
    """`inputs` are those that it uses, defaults included. `unit` is undamaged and fully loaded."""

    unit: Unit[Any, Any]
    cost: Cost
    notes: list[str]
    inputs: UnitInputs


class UnitEvaluation(NamedTuple):
    evaluation: EvaluationResult
    force_unit: ForceUnit | None  # None if `evaluation` has errors


def get_unit_name(texts: UnitInputs) -> str:
    """For a unit that may be invalid."""
    return texts.get("name", "Unit")[: Name.max_length]


def list_add_forms(definition: AnyForceDefinition) -> dict[str, type[AddUnitForm[Any]]]:
    forms = definition.fight.forms
    return {key: form for key, form in forms.items() if issubclass(form, AddUnitForm)}


class UnitForm:
    def __init__(self, definition: AnyForceDefinition, game: Game, form_id: str) -> None:
        self.definition = definition
        self.game = game
        fight: AnyFight = FightState(game["id"])
        self.add_form = form = list_add_forms(definition)[form_id](fight, "", RuleSet(game))
        self.fields = [form.name_field, *form.design_fields, *definition.extra_fields]
        self.rows = None
        if form.rows:
            self.rows = form.rows._replace(fields=(*form.rows.fields, *definition.extra_row_fields))
            self.fields += definition.extra_row_fields

    def create_inputs(self, pairs: InputPairs = ()) -> Inputs:
        """An omitted input has the form's default."""
        return Inputs(self.fields, self.rows, self.game, pairs)

    def load_inputs(self, texts: UnitInputs) -> Inputs:
        """An omitted count is 0. One that cannot be 0, or an unknown input, is an error."""
        inputs = self.create_inputs(texts.items())
        given_names = {slot.name for key in texts if (slot := inputs.find_slot(key))}
        inputs.errors += map(inputs.create_unknown_input_error, inputs.unknown_names)
        for name, (field, _) in inputs.slots.items():
            if name in given_names or not self._is_count(field):
                continue
            if isinstance(field, Count) and field.minimum > 0:
                message = f"This is missing. Enter {field.describe_allowed_values(self.game)}."
                inputs.errors.append(InputError(name, message))
            else:
                inputs.texts[name] = "0"
        return inputs

    def get_stored_inputs(self, inputs: Inputs, force_unit: ForceUnit) -> UnitInputs:
        """Without counts of 0, so that the unit does not depend on a house rule that it lacks."""
        return {
            name: text
            for name, text in force_unit.inputs.items()
            if text != "0" or not self._is_count(inputs.slots[name].field)
        }

    def evaluate_inputs(self, inputs: Inputs) -> UnitEvaluation:
        definition, force_unit = self.definition, None

        def solve(context: CalculationContext) -> Result:
            nonlocal force_unit
            name = context[self.add_form.name_field]
            with explain_missing_rules():
                design = self.add_form.read_design(context, None)
                design = definition.complete_design(context, design)
                state = definition.fight.model.create_unit_state(design, context.rules)
                cost = definition.read_cost(context, design)
            unit = Unit("", name, design, state)
            force_unit = ForceUnit(unit, cost, definition.list_notes(context, design), {})
            return Result(())

        evaluation = evaluate_solver(solve, CalculationContext(inputs))
        if force_unit is None or evaluation.answer is None:
            return UnitEvaluation(evaluation, None)
        return UnitEvaluation(evaluation, force_unit._replace(inputs=evaluation.answer.inputs))

    def _is_count(self, field: Field[Any]) -> bool:
        if field.name in self.definition.count_names:
            return True
        is_rating = field.name in self.definition.rating_names
        return isinstance(field, Count) and bool(field.default) and not is_rating


def open_unit_form(
    definition: AnyForceDefinition, game: Game, input_names: Collection[str]
) -> UnitForm:
    return UnitForm(definition, game, definition.get_form_id(input_names))


def evaluate_unit(definition: AnyForceDefinition, game: Game, texts: UnitInputs) -> UnitEvaluation:
    form = open_unit_form(definition, game, texts)
    return form.evaluate_inputs(form.load_inputs(texts))


def format_roster_entry(
    definition: AnyForceDefinition, game: Game, entry: RosterEntry
) -> UnitInputs:
    fight: AnyFight = FightState(game["id"])
    rules = RuleSet(game)
    form = definition.fight.get_add_form(entry.design)(fight, "", rules)
    with explain_missing_rules():
        return {form.name_field.name: entry.name} | form.format_design(entry.design, rules)


def list_row_texts(inputs: Inputs) -> list[dict[str, str]]:
    """Each row's texts by field name, together with those of the fields that do not repeat."""
    return [
        {
            slot.field.name: inputs.texts[name]
            for name, slot in inputs.slots.items()
            if slot.row in (0, row_number)
        }
        for row_number in range(1, inputs.row_count + 1)
    ]
