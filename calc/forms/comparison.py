"""Evaluates a calculator across one input: each option of a selection, or a numeric range."""

import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from itertools import count
from math import ceil, floor
from typing import Any, NamedTuple

from calc.forms.case_batch import PENDING_TEXT
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS
from calc.forms.evaluation import EvaluationResult
from calc.forms.fields import Bounded, Field, Number, Selection
from calc.forms.inputs import InputPairs, Inputs, Slot
from calc.results import Comparison, ComparisonCase, OddsChart, Result, Value
from calc.rules.tables import Game
from calc.text.arithmetic import Exact
from calc.text.errors import InputError, ValidationError, quote_text
from calc.text.formatting import format_input_number, format_number

CaseEvaluator = Callable[[Mapping[str, str]], EvaluationResult]

COMPARE_GROUP = "Compare"
MAX_CASE_COUNT = 50
MAX_CURVE_COUNT = 6


class EvaluatedCase(NamedTuple):
    case: ComparisonCase
    used_inputs: set[str]
    error: InputError | None


class ComparisonField(Field[str]):
    def __init__(self, name: str, label: str, description: str) -> None:
        super().__init__(name, label, group=COMPARE_GROUP)
        self.description = description

    def describe_allowed_values(self, game: Game) -> str:
        return self.description

    def parse_text(self, text: str, game: Game) -> str:
        return text


COMPARED_INPUT = ComparisonField(
    "compare", "Compare across", "an input's name; for a number, add =FROM..TO"
)
RANGE_START = ComparisonField("compare-from", "From", "the start of the range")
RANGE_END = ComparisonField("compare-to", "To", "the end of the range")
COMPARISON_FIELDS = (COMPARED_INPUT, RANGE_START, RANGE_END)
EXCLUDED_NAMES = {field.name for field in (*COMPARISON_FIELDS, *DICE_FIELDS)}


def split_range_input(pairs: InputPairs) -> Iterator[tuple[str, str]]:
    """Expands `compare=speed=1..9` to the three `COMPARISON_FIELDS`."""
    for name, text in pairs:
        is_comparison = (
            name.lower() == COMPARED_INPUT.name and len(text) <= COMPARED_INPUT.max_length
        )
        if is_comparison and (match := re.fullmatch(r"(.+?) *=(.+?)(?:\.{2,3}|…| to )(.+)", text)):
            yield from zip((field.name for field in COMPARISON_FIELDS), match.groups(), strict=True)
        else:
            yield name, text


def is_comparable(slot: Slot) -> bool:
    return isinstance(slot.field, Selection | Bounded) and slot.name not in EXCLUDED_NAMES


def find_compared_slot(inputs: Inputs) -> Slot | None:
    """None if no input is compared, or if the named one does not exist or is not comparable."""
    slot = inputs.find_slot(inputs.texts.get(COMPARED_INPUT.name, ""))
    return slot if slot and slot.name in inputs.slots and is_comparable(slot) else None


def solve_comparison(evaluate_case: CaseEvaluator, context: CalculationContext) -> Result:
    slot = _get_compared_slot(context)
    labels, notes = _list_case_labels(context, slot)
    common_inputs = _get_common_inputs(context.inputs, slot)
    charted_indices = {
        round(n * (len(labels) - 1) / (MAX_CURVE_COUNT - 1)) for n in range(MAX_CURVE_COUNT)
    }

    def evaluate_option(index: int, text: str) -> EvaluatedCase:
        evaluation = evaluate_case({**common_inputs, slot.name: text})
        case = _create_case(text, labels[text], evaluation, is_charted=index in charted_indices)
        error = next(iter(evaluation.errors), None)
        return EvaluatedCase(case, evaluation.context.rules.trace.used_inputs, error)

    cases, errors, used_inputs = [], [], context.rules.trace.used_inputs
    for index, (text, label) in enumerate(labels.items()):
        evaluated = context.evaluate_in_batch(text, partial(evaluate_option, index, text))
        if evaluated is None:
            cases.append(ComparisonCase(text, label, explanation=PENDING_TEXT))
            continue
        cases.append(evaluated.case)
        used_inputs |= evaluated.used_inputs - EXCLUDED_NAMES
        if evaluated.error:
            errors.append(evaluated.error)
    if len(errors) == len(cases):
        _raise_common_error(errors, slot)
    if slot.name not in used_inputs and not context.case_batch.has_pending_cases:
        notes.append(f"{slot.label} has no bearing on this case.")
    used_inputs.add(slot.name)
    visualization = Comparison(
        slot.name, slot.label, isinstance(slot.field, Bounded), cases, common_inputs
    )
    return Result(
        [Value("cases", f"Compared across {slot.label}", len(cases), "cases")],
        [],
        notes,
        [visualization],
    )


def _get_compared_slot(context: CalculationContext) -> Slot:
    text = context[COMPARED_INPUT]
    if slot := find_compared_slot(context.inputs):
        return slot
    names = ", ".join(name for name, slot in context.inputs.slots.items() if is_comparable(slot))
    raise InputError(
        COMPARED_INPUT.name,
        f"{quote_text(text)} cannot be compared. Choose one of this calculator's lists or numbers.",
        usage=f"Use INPUT or INPUT=FROM..TO, with one of: {names}.",
    )


def _get_common_inputs(inputs: Inputs, compared: Slot) -> dict[str, str]:
    """Includes the defaults of rows after the first, because a row exists only if given."""
    return {
        name: inputs.texts[name]
        for name, slot in inputs.slots.items()
        if name not in EXCLUDED_NAMES
        and name not in inputs.inherited_names
        and slot != compared
        and (slot.row > 1 or inputs.is_changed(name))
    }


def _list_case_labels(
    context: CalculationContext, slot: Slot
) -> tuple[Mapping[str, str], list[str]]:
    """Returns the label of each case by its input text, and any notes."""
    field = slot.field
    if isinstance(field, Selection):
        options = field.get_options(context.game).items()
        return {key: label for key, label in options if key != field.overview_option}, []
    assert isinstance(field, Bounded)
    low, high = _resolve_range(context, slot.name, field)
    min_step = Fraction(1, 10) if isinstance(field, Number) and high - low < 2 else Fraction(1)
    steps = (min_step * size * 10**power for power in count() for size in (1, 2, 5))
    step = next(
        step for step in steps if len(_get_step_indices(low, high, step)) <= MAX_CASE_COUNT - 2
    )
    numbers = sorted({low, high, *(step * n for n in _get_step_indices(low, high, step))})
    notes = [f"The range is taken in steps of {format_number(step)}."] if step != 1 else []
    return {format_input_number(number): format_number(number) for number in numbers}, notes


def _resolve_range(
    context: CalculationContext, name: str, field: Bounded[Any]
) -> tuple[Exact, Exact]:
    """A blank bound defaults to near the other bound, or else near the input's value."""
    low, high = (_parse_bound(context, end, field) for end in (RANGE_START, RANGE_END))
    try:
        reference = next(
            (end for end in (low, high) if end is not None), context.inputs.get_value(name)
        )
    except ValidationError:
        reference = low or high
    centre = round(reference or max(field.minimum, 0))
    spread = max(5, abs(centre) // 2)
    low = max(field.minimum, centre - spread) if low is None else low
    high = min(field.get_maximum(context.game), centre + spread) if high is None else high
    if high < low:
        raise context.create_input_error(
            RANGE_END, f"The range must rise. Enter {format_number(low)} or more."
        )
    return low, high


def _parse_bound(
    context: CalculationContext, bound_field: ComparisonField, field: Bounded[Any]
) -> Exact | None:
    text = context.get_optional(bound_field)
    with context.attribute_errors_to(bound_field):
        return field.parse_text(text, context.game) if text else None


def _get_step_indices(low: Exact, high: Exact, step: Fraction) -> range:
    return range(floor(low / step) + 1, ceil(high / step))


def _create_case(
    text: str, label: str, evaluation: EvaluationResult, *, is_charted: bool
) -> ComparisonCase:
    if evaluation.answer is None:
        return ComparisonCase(text, label, explanation=evaluation.errors[0].message)
    result = evaluation.answer.result
    odds = next((item for item in result.visualizations if isinstance(item, OddsChart)), None)
    if odds and is_charted:
        odds.distribution.get_upper_quantile(1, 1000)  # computed now, within this case's batch
    explanation = next(iter(result.notes), "")
    details = [*result.details, *result.grid_values]
    return ComparisonCase(
        text, label, result.headline, details, explanation, odds if is_charted else None
    )


def _raise_common_error(errors: list[InputError], compared: Slot) -> None:
    """If every case has the same error in another input, raises that error."""
    if len(set(map(str, errors))) == 1 and errors[0].field != compared.name:
        raise errors[0]
