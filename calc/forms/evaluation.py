"""Runs a solver, and collects its answer or its errors."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from calc.dice.rollers import RecordingRoller, RollRecord, SeededRoller
from calc.dice.typed import InvalidDiceError, PendingRoll, TypedRoller
from calc.forms.context import CalculationContext
from calc.forms.dice import ROLLED, SEED
from calc.forms.inputs import Inputs, Slot
from calc.results import Result
from calc.rules.trace import Step
from calc.text.errors import InputError, ValidationError
from calc.text.parsing import normalize_text

Solver = Callable[[CalculationContext], Result]
ALL_INPUTS_FIELD = "inputs"


class Answer(NamedTuple):
    result: Result
    steps: Sequence[Step]
    inputs: Mapping[str, str]  # the used inputs, with any generated seed
    unused_slots: Sequence[Slot] = ()  # changed, but not read by the solver
    rolls: Sequence[RollRecord] = ()

    @property
    def notes(self) -> list[str]:
        if not self.unused_slots:
            return list(self.result.notes)
        labels = ", ".join(slot.label for slot in self.unused_slots)
        return [*self.result.notes, f"Given, but not used here: {labels}."]


class EvaluationResult(NamedTuple):
    """Either `answer` or `errors`, with the context from which a form is rendered."""

    answer: Answer | None
    errors: Sequence[InputError]
    context: CalculationContext

    @property
    def rolls(self) -> Sequence[RollRecord]:
        return self.context.roller.log if isinstance(self.context.roller, RecordingRoller) else ()

    @property
    def pending_roll(self) -> PendingRoll | None:
        """The next roll to type. If it is set, no other input prevents an answer."""
        return (
            self.context.roller.pending_roll
            if isinstance(self.context.roller, TypedRoller)
            else None
        )

    @property
    def seed_inputs(self) -> dict[str, str]:
        roller = self.context.roller
        return {SEED.name: str(roller.seed)} if isinstance(roller, SeededRoller) else {}


def evaluate_solver(solve: Solver, context: CalculationContext) -> EvaluationResult:
    if context.inputs.errors:
        return EvaluationResult(None, context.inputs.errors, context)
    try:
        with context.rules.trace.activate():
            result = solve(context)
        if isinstance(context.roller, TypedRoller):
            context.roller.check_all_consumed()
    except InputError as error:
        return EvaluationResult(None, [error], context)
    except ValidationError as error:
        field_name = ROLLED.name if isinstance(error, InvalidDiceError) else ALL_INPUTS_FIELD
        return EvaluationResult(None, [InputError(field_name, str(error))], context)
    evaluation = EvaluationResult(None, [], context)
    if not context.rules.trace.records_steps:
        return evaluation._replace(answer=Answer(result, (), {}))
    inputs = (
        _get_applied_inputs(context.inputs, context.rules.trace.used_inputs)
        | evaluation.seed_inputs
    )
    steps = [*context.rules.trace.steps, *_list_formula_steps(result)]
    unused_slots = _list_unused_slots(context.inputs, context.rules.trace.used_inputs)
    return evaluation._replace(answer=Answer(result, steps, inputs, unused_slots, evaluation.rolls))


def _get_applied_inputs(inputs: Inputs, used_names: set[str]) -> dict[str, str]:
    texts = (
        (name, normalize_text(text)) for name, text in inputs.texts.items() if name in used_names
    )
    return {name: text for name, text in texts if text}


def _list_unused_slots(inputs: Inputs, used_names: set[str]) -> list[Slot]:
    return [
        slot
        for name, slot in inputs.slots.items()
        if name not in used_names
        and inputs.is_changed(name)
        and inputs.texts[name] not in ("", "0")
    ]


def _list_formula_steps(result: Result) -> list[Step]:
    return [
        Step(
            "rule", value.label, f"{value.formula} {'≈' if value.is_rounded else '='} {value.shown}"
        )
        for value in result.values
        if value.formula
    ]
