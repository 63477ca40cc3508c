"""Input values that a game's calculators share, by the `shared_key` of their fields."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from calc.forms.fields import Bounded, Field
from calc.forms.inputs import Inputs, format_row_name
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.text.formatting import format_input_number
from calc.text.parsing import normalize_text

SharedValues = Mapping[str, str]  # by `shared_key`, with the suffix -2, -3... for later rows


def update_shared_values(inputs: Inputs, shared_values: SharedValues) -> dict[str, str]:
    """Returns `shared_values` updated from `inputs`, whose rows replace all the stored rows."""
    repeated_keys = {field.shared_key for field in inputs.rows.fields} if inputs.rows else set()
    updated = {
        key: text for key, text in shared_values.items() if _get_base_key(key) not in repeated_keys
    }
    for name, (field, row) in inputs.slots.items():
        if field.shared_key:
            updated[format_row_name(field.shared_key, row)] = get_portable_text(inputs, name)
    return updated


def get_shared_inputs(default_inputs: Inputs, shared_values: SharedValues) -> dict[str, str]:
    """The shared values that a calculator accepts, by its input names."""
    texts = {}
    for field in default_inputs.fields.values():
        if field.name not in default_inputs.repeated_names and is_valid_text(
            field, shared_values.get(field.shared_key), default_inputs.game
        ):
            texts[field.name] = shared_values[field.shared_key]
    for row_number, row in enumerate(_iterate_shared_rows(shared_values, default_inputs), 1):
        texts |= {format_row_name(name, row_number): text for name, text in row.items()}
    return texts


def get_portable_text(inputs: Inputs, name: str) -> str:
    """A number loses its unit, because another field may not accept the same spelling of it."""
    text = normalize_text(inputs.texts[name])
    if isinstance(inputs.slots[name].field, Bounded) and text and inputs.is_changed(name):
        with suppress(ValidationError):
            return format_input_number(inputs.get_value(name))
    return text


def is_valid_text(field: Field[Any], text: str | None, game: Game) -> bool:
    if text is None:
        return False
    try:
        field.read_value(text, game)
    except ValidationError:
        return False
    return True


def _iterate_shared_rows(
    shared_values: SharedValues, default_inputs: Inputs
) -> Iterator[dict[str, str]]:
    """Omits a row if the value of its first shared field is invalid for `default_inputs`."""
    rows = default_inputs.rows
    if rows is None or not (fields := [field for field in rows.fields if field.shared_key]):
        return
    for row_number in range(1, rows.max_count + 1):
        texts = {
            field: shared_values.get(format_row_name(field.shared_key, row_number))
            for field in fields
        }
        if row_number > 1 and texts[fields[0]] is None:
            return
        row = {
            field.name: str(text)
            for field, text in texts.items()
            if is_valid_text(field, text, default_inputs.game)
        }
        if fields[0].name in row or texts[fields[0]] is None:
            yield row


def _get_base_key(key: str) -> str | None:
    """The key without its row suffix, or None if it has no suffix."""
    base_key, _, row_number = key.rpartition("-")
    return base_key if row_number.isdigit() else None
