"""Inputs in which a signed number adjusts the value that the form opened with."""

from collections.abc import Mapping, Sequence
from typing import Any

from calc.forms.fields import Bounded, FieldDeclaration, Rows
from calc.forms.inputs import InputPairs, Inputs
from calc.rules.tables import Game
from calc.text.errors import InputError, ValidationError
from calc.text.formatting import format_number
from calc.text.parsing import normalize_text
from calc.text.units import parse_quantity


class RelativeInputs(Inputs):
    """In a field that can be negative, such as a modifier, the sign belongs to the value."""

    def __init__(
        self,
        fields: Sequence[FieldDeclaration],
        rows: Rows | None,
        game: Game,
        pairs: InputPairs,
        initial_texts: Mapping[str, str],
    ) -> None:
        super().__init__(fields, rows, game, pairs)
        self.initial_texts = initial_texts

    def get_value(self, name: str) -> Any:
        field, text = self.slots[name].field, normalize_text(self.texts[name])
        is_adjustment = text.startswith(("+", "-")) and len(text) <= field.max_length
        if not (is_adjustment and isinstance(field, Bounded) and field.minimum >= 0):
            return super().get_value(name)
        maximum = field.get_maximum(self.game)
        try:
            initial = parse_quantity(self.initial_texts.get(name) or "0", maximum, field.unit_names)
            total = initial + parse_quantity(text, maximum, field.unit_names)
        except ValidationError as error:
            raise InputError(name, str(error)) from None
        try:
            return field.parse_text(str(total), self.game)
        except ValidationError:
            calculation = f"{format_number(initial)} with {text} gives {format_number(total)}"
            allowed = field.describe_allowed_values(self.game)
            raise InputError(name, f"{calculation}. The result must be {allowed}.") from None
