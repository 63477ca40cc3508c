"""The base class of fields, the two free-text fields, and groups of repeated fields."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict, Unpack

from calc.dice.notation import MAX_DICE_COUNT, Roll, parse_roll
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.text.plain_text import parse_plain_text

MORE_OPTIONS_GROUP = "More options"
VARIANTS_GROUP = "Other readings"


class FieldOptions(TypedDict, total=False):
    hint: str
    group: str  # the collapsed section of the form that contains the field
    is_user_supplied: bool  # the value comes from the user's rulebook, which the steps state
    shared_key: str  # such as "ship-hull". A game's fields with the same key share their value.
    is_local: bool  # a link never carries the value, even if its target declares the same field


class Field[T]:
    """A field with an empty `default` is optional."""

    control = "text"
    input_mode = "text"
    max_length = 60
    placeholder = "optional"  # shown while it is blank, if it has no default
    unit = ""

    def __init__(
        self, name: str, label: str, default: str = "", **settings: Unpack[FieldOptions]
    ) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.hint = settings.get("hint", "")
        self.group = settings.get("group", "")
        self.is_user_supplied = settings.get("is_user_supplied", False)
        self.shared_key = settings.get("shared_key", "")
        self.is_local = settings.get("is_local", False)

    def get_default(self, game: Game) -> str:
        return self.default

    def describe_allowed_values(self, game: Game) -> str:
        raise NotImplementedError

    def parse_text(self, text: str, game: Game) -> T:
        raise NotImplementedError

    def format_value(self, value: T, game: Game) -> str:
        return str(value)

    def read_value(self, text: str, game: Game) -> T | None:
        if len(text) > self.max_length:
            raise ValidationError(f"That is too long: use at most {self.max_length:,} characters.")
        if not text and self.default:
            raise ValidationError(f"This is empty. Enter {self.describe_allowed_values(game)}.")
        return self.parse_text(text, game) if text else None


class Notation(Field[Roll]):
    def describe_allowed_values(self, game: Game) -> str:
        return f"a roll of up to {MAX_DICE_COUNT:,} dice, such as 3D6+2, 30D or 2D6x100"

    def parse_text(self, text: str, game: Game) -> Roll:
        return parse_roll(text)

    def format_value(self, value: Roll, game: Game) -> str:
        return f"{value}, rounded down" if value.is_divided else str(value)


class Name(Field[str]):
    """A user-defined name."""

    max_length = 40

    def describe_allowed_values(self, game: Game) -> str:
        return f"a name of up to {self.max_length} characters"

    def parse_text(self, text: str, game: Game) -> str:
        return parse_plain_text(text, self.max_length)


class Rows(NamedTuple):
    """Fields that repeat together. `noun` names one row, such as “target”."""

    noun: str
    fields: Sequence[Field[Any]]
    hint: str = ""
    max_count: int = 30
    inherited_fields: Sequence[Field[Any]] = ()  # in a later row, these default to the first row's
