"""Fields whose value is a bounded number."""

from collections.abc import Callable
from fractions import Fraction
from typing import Unpack

from calc.forms.fields.base import Field, FieldOptions
from calc.rules.tables import Game
from calc.text.errors import ValidationError, quote_text
from calc.text.formatting import format_number, format_with_unit
from calc.text.units import parse_quantity

Limit = int | Callable[[Game], int]


class Bounded[N: (int, Fraction)](Field[N]):
    """`maximum` is a function if it comes from a table. A number may be typed with `unit`,
    a word of `label` (TL12, 2G), or one of `unit_aliases`."""

    type_description = "a number"

    def __init__(
        self,
        name: str,
        label: str,
        default: str = "",
        *,
        minimum: int = 0,
        maximum: Limit,
        unit: str = "",
        unit_aliases: tuple[str, ...] = (),
        **settings: Unpack[FieldOptions],
    ) -> None:
        super().__init__(name, label, default, **settings)
        self.minimum = minimum
        self.maximum = maximum
        self.unit = unit
        self.unit_names = (unit, *unit_aliases, *label.replace(",", "").split())
        if minimum < 0:
            self.input_mode = "text"  # number pads have no minus key

    def get_maximum(self, game: Game) -> int:
        return self.maximum(game) if callable(self.maximum) else self.maximum

    def describe_allowed_values(self, game: Game) -> str:
        return (
            f"{self.type_description} from {format_number(self.minimum)} to "
            f"{format_number(self.get_maximum(game))}"
        )

    def format_value(self, value: N, game: Game) -> str:
        return format_with_unit(format_number(value, decimal_places=6), self.unit)

    def parse_bounded_number(self, text: str, game: Game, *, is_integer: bool) -> Fraction:
        maximum = self.get_maximum(game)
        try:
            is_plain = text.isascii() and text.isdigit()
            value = (
                Fraction(int(text)) if is_plain else parse_quantity(text, maximum, self.unit_names)
            )
            if is_integer and value.denominator != 1:
                raise ValidationError(f"{quote_text(text)} is not a whole number.")
            if not self.minimum <= value <= maximum:
                raise ValidationError(f"{quote_text(text)} is out of range.")
        except ValidationError as error:
            raise ValidationError(f"{error} Enter {self.describe_allowed_values(game)}.") from None
        return value


class Number(Bounded[Fraction]):
    input_mode = "decimal"

    def parse_text(self, text: str, game: Game) -> Fraction:
        return self.parse_bounded_number(text, game, is_integer=False)


class Count(Bounded[int]):
    input_mode = "numeric"
    type_description = "a whole number"

    def parse_text(self, text: str, game: Game) -> int:
        return int(self.parse_bounded_number(text, game, is_integer=True))
