"""The input texts of one calculation, by name. Each is parsed on first use."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from calc.forms.fields import Count, EachRow, Field, FieldDeclaration, Rows, Selection, create_field
from calc.rules.tables import Game
from calc.text.errors import InputError, ValidationError, quote_text
from calc.text.formatting import format_input_number
from calc.text.parsing import normalize_key, normalize_text

InputPairs = Iterable[tuple[str, str]]
ROW_NAME_PATTERN = r"(.+?)[-_ ]([1-9][0-9]{0,5})"


class Slot(NamedTuple):
    """One occurrence of a field. `row` counts from 1, and is 0 for a field that does not repeat."""

    field: Field[Any]
    row: int = 0

    @property
    def name(self) -> str:
        return format_row_name(self.field.name, self.row)

    @property
    def label(self) -> str:
        return f"{self.field.label} (row {self.row})" if self.row > 1 else self.field.label


def format_row_name(name: str, row: int, separator: str = "-") -> str:
    return f"{name}{separator}{row}" if row > 1 else name


def format_inputs(values: Mapping[str, object]) -> dict[str, str]:
    """The text that each value's field parses. None is omitted."""
    texts = {}
    for name, value in values.items():
        if isinstance(value, bool):
            texts[name] = "yes" if value else "no"
        elif isinstance(value, Fraction):
            texts[name] = format_input_number(value)
        elif value is not None:
            texts[name] = str(value)
    return texts


def format_rows(rows: Iterable[Mapping[str, object]]) -> dict[str, str]:
    """Numbers the inputs of each row."""
    return {
        format_row_name(name, row_number): text
        for row_number, row in enumerate(rows, 1)
        for name, text in format_inputs(row).items()
    }


class Inputs:
    def __init__(
        self,
        fields: Sequence[FieldDeclaration],
        rows: Rows | None,
        game: Game,
        pairs: InputPairs = (),
    ) -> None:
        self.game = game
        self.rows = rows
        self.repeated_names = {field.name for field in rows.fields} if rows else set()
        self.errors: list[InputError] = []
        self.inherited_names: set[str] = set()  # not given, so copied from the first row
        self.unknown_names: list[str] = []
        self.row_count_fields: dict[EachRow, dict[str, Count]] = {}
        self.fields = {field.name: field for field in self._expand_fields(fields)}
        texts_by_slot = self._assign_slots(pairs)
        self.row_count = self._count_rows(texts_by_slot)
        self.slots = {slot.name: slot for slot in self._iterate_slots()}
        self.texts = {name: slot.field.get_default(game) for name, slot in self.slots.items()}
        self.texts |= {
            slot.name: self._normalize_option(slot.field, text)
            for slot, text in texts_by_slot.items()
        }
        for field in rows.inherited_fields if rows else ():
            for row in range(2, self.row_count + 1):
                if Slot(field, row) not in texts_by_slot:
                    self.texts[format_row_name(field.name, row)] = self.texts[field.name]
                    self.inherited_names.add(format_row_name(field.name, row))
        self._values: dict[str, Any] = {}

    def get_value(self, name: str) -> Any:
        if name not in self._values:
            try:
                self._values[name] = self.slots[name].field.read_value(
                    normalize_text(self.texts[name]), self.game
                )
            except ValidationError as error:
                raise InputError(name, str(error)) from None
        return self._values[name]

    def is_changed(self, name: str) -> bool:
        text, default = self.texts[name], self.slots[name].field.get_default(self.game)
        return text != default and normalize_text(text) != default

    def find_slot(self, key: str) -> Slot | None:
        """Ignores case and punctuation in `key`, and accepts American spelling."""
        if field := self._find_field(key):
            return Slot(field, int(field.name in self.repeated_names))
        match = re.fullmatch(ROW_NAME_PATTERN, normalize_text(key))
        if match and (field := self._find_field(match[1])) and field.name in self.repeated_names:
            return Slot(field, int(match[2]))
        return None

    def create_unknown_input_error(self, key: str) -> InputError:
        return InputError(
            quote_text(key), f"There is no such input. Use: {', '.join(self.fields)}."
        )

    def _find_field(self, key: str) -> Field[Any] | None:
        if key in self.fields:
            return self.fields[key]
        if key.rpartition("-")[0] in self.repeated_names and key.rpartition("-")[2].isdigit():
            return None
        normalized_key = normalize_key(normalize_text(key)).replace("armor", "armour")
        return next(
            (f for name, f in self.fields.items() if normalize_key(name) == normalized_key), None
        )

    def _expand_fields(self, fields: Sequence[FieldDeclaration]) -> Iterable[Field[Any]]:
        for field in fields:
            if isinstance(field, EachRow):
                self.row_count_fields[field] = field.create_counts(
                    self.game, {other.name for other in fields}
                )
                yield from self.row_count_fields[field].values()
            else:
                yield create_field(field)

    def _assign_slots(self, pairs: InputPairs) -> dict[Slot, str]:
        texts_by_slot: dict[Slot, str] = {}
        for key, text in pairs:
            slot = self.find_slot(key)
            if slot is None:
                self.unknown_names.append(key)
            elif self.rows and slot.row > self.rows.max_count:
                self.errors.append(
                    InputError(slot.name, f"Use at most {self.rows.max_count} rows.")
                )
            else:
                if slot in texts_by_slot:
                    self.errors.append(InputError(slot.name, "This is given twice. Give it once."))
                texts_by_slot[slot] = text
        return texts_by_slot

    def _count_rows(self, given: Iterable[Slot]) -> int:
        rows = {slot.row: slot for slot in given}
        last_row = max([1, *rows])
        if missing_rows := [row for row in range(2, last_row) if row not in rows]:
            message = (
                f"There is no row {missing_rows[0]}. Number the rows 2, 3 and so on, with no gap."
            )
            self.errors.append(InputError(rows[last_row].name, message))
        return last_row

    def _iterate_slots(self) -> Iterable[Slot]:
        """In declaration order, with all the rows at the position of the first repeated field."""
        for field in self.fields.values():
            if field.name not in self.repeated_names:
                yield Slot(field)
            elif self.rows and field is self.rows.fields[0]:
                for row in range(1, self.row_count + 1):
                    yield from (Slot(member, row) for member in self.rows.fields)

    def _normalize_option(self, field: Field[Any], text: str) -> str:
        if isinstance(field, Selection):
            with suppress(ValidationError):
                return field.resolve_option(normalize_text(text), self.game)
        return text
