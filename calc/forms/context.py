"""The state of one calculation: its rule set, inputs and roller. Only solvers are given it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any, overload

from calc.dice.rollers import Roller
from calc.dice.typed import InvalidDiceError
from calc.forms.case_batch import CaseBatch
from calc.forms.fields import EachRow, Field, FieldDeclaration, Selection, VariantField
from calc.forms.inputs import Inputs, format_inputs, format_row_name
from calc.forms.link_inputs import LinkSource, create_link_inputs, list_rejected_inputs
from calc.results import CalculatorLink, Value
from calc.rules.rule_set import RuleSet
from calc.rules.trace import Step, record_read
from calc.rules.variants import RuleVariant
from calc.text.errors import InputError, ValidationError


class CalculationContext:
    def __init__(
        self,
        inputs: Inputs,
        shared_values: Mapping[str, str] = {},
        create_default_inputs: Callable[[str], Inputs] | None = None,
        case_batch: CaseBatch | None = None,
    ) -> None:
        """`shared_values` has the values entered in this game's other calculators.

        `create_default_inputs` takes a calculator id. Without it, links share no inputs.
        """
        self.inputs = inputs
        self.game = inputs.game
        variant_inputs = {
            field.variant: partial(inputs.get_value, name)
            for name, field in inputs.fields.items()
            if isinstance(field, VariantField)
        }
        self.rules = RuleSet(self.game, variant_inputs)
        self.shared_values = shared_values
        self.row_number = 1  # the row from which repeated fields are read
        self.root = self  # a copy shares the roller of its root
        self.roller: Roller | None = None
        self.case_batch = case_batch or CaseBatch()
        self._create_default_inputs = create_default_inputs

    @overload
    def __getitem__(self, field: RuleVariant) -> str: ...

    @overload
    def __getitem__[T](self, field: Field[T]) -> T: ...

    def __getitem__(self, field: FieldDeclaration) -> Any:
        if isinstance(field, RuleVariant):
            return self.rules.get_variant(field)
        return self.get_optional(field)

    def get_optional[T](self, field: Field[T]) -> T | None:
        """Marks the input as used. The form hides inputs that are never read."""
        name = self.get_input_name(field)
        self.rules.trace.used_inputs.add(name)
        if isinstance(field, Selection):
            self._record_selected_row(self.inputs.texts[name])
        value: T | None = self.inputs.get_value(name)
        if field.is_user_supplied and value and self.rules.trace.records_steps:
            text = f"{self.inputs.slots[name].label}: {field.format_value(value, self.game)}"
            is_changed = self.inputs.is_changed(name)
            source = "Your figure" if is_changed else "Example, to replace with your own"
            self.rules.trace.record_step(Step("input", source, text))
        return value

    def _record_selected_row(self, option: str) -> None:
        """An option that a house rule adds depends on that rule, even if no cell of it is read."""
        for table_id, overridden_rows in self.game["house"]["cells"].items():
            if option in overridden_rows:
                record_read(table_id, option)

    def get[T, D](self, field: Field[T], default: D) -> T | D:
        value = self.get_optional(field)
        return default if value is None else value

    def evaluate_in_batch[T](self, name: str, evaluate: Callable[[], T]) -> T | None:
        """Evaluates a secondary case of this answer, or returns None if it is still pending."""
        # One request can evaluate the same inputs under a link's house rules and the user's.
        key = id(self.game), tuple(self.inputs.texts.items()), name
        return self.case_batch.evaluate_case(key, evaluate)

    def get_row_counts(self, each_row: EachRow) -> dict[str, int]:
        """By row key."""
        return {row: self[field] for row, field in self.inputs.row_count_fields[each_row].items()}

    def list_row_contexts(self) -> list[CalculationContext]:
        """One context for each row, which reads the repeated fields of that row."""
        row_contexts = [copy(self) for _ in range(self.inputs.row_count)]
        for number, row_context in enumerate(row_contexts, 1):
            row_context.row_number = number
        return row_contexts

    def label_row_value(self, value: Value, title: str) -> Value:
        """Adds the row number to the name of `value`, and `title` to its label."""
        if self.inputs.row_count == 1:
            return value
        return label_numbered_value(value, title, self.row_number)

    def get_input_name(self, field: Field[Any]) -> str:
        is_repeated = field.name in self.inputs.repeated_names
        return format_row_name(field.name, self.row_number) if is_repeated else field.name

    def create_input_error(self, field: Field[Any], message: str) -> InputError:
        return InputError(self.get_input_name(field), message)

    @contextmanager
    def attribute_errors_to(self, field: Field[Any] | None) -> Iterator[None]:
        """Converts a `ValidationError` from a rule into an `InputError` of `field`, if any."""
        try:
            yield
        except InputError, InvalidDiceError:
            raise
        except ValidationError as error:
            if field is None:
                raise
            raise self.create_input_error(field, str(error)) from None

    def create_link(
        self, label: str, calculator_id: str, inputs: Mapping[str, object] = {}
    ) -> CalculatorLink:
        """A next step, with `inputs` and the values of the fields that both calculators share."""
        explicit_inputs = format_inputs(inputs)
        trace = self.rules.trace
        if not (self._create_default_inputs and trace.records_steps):
            return CalculatorLink(label, calculator_id, explicit_inputs)
        source = LinkSource(self.inputs, trace.used_inputs, self.row_number, self.shared_values)
        target = self._create_default_inputs(calculator_id)
        return CalculatorLink(
            label,
            calculator_id,
            create_link_inputs(source, target, explicit_inputs),
            list_rejected_inputs(source, target, explicit_inputs),
        )


def label_numbered_value(value: Value, title: str, row_number: int) -> Value:
    """Distinguishes one row's value from the same value of the other rows."""
    return value._replace(
        name=format_row_name(value.name, row_number, "_"),
        label=f"{title}: {value.label}",
        canonical_name=format_row_name(value.identity, row_number, "_"),
    )
