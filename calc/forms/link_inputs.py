"""The inputs that a link takes from one calculator to another, and those that it must omit."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from calc.forms.fields import VariantField
from calc.forms.inputs import Inputs
from calc.forms.shared_inputs import (
    SharedValues,
    get_portable_text,
    get_shared_inputs,
    is_valid_text,
    update_shared_values,
)


class LinkSource(NamedTuple):
    """A target field that does not repeat takes its value from row `row_number` of `inputs`."""

    inputs: Inputs
    used_names: Collection[str]
    row_number: int
    shared_values: SharedValues


def create_link_inputs(
    source: LinkSource, target: Inputs, explicit_inputs: Mapping[str, str]
) -> dict[str, str]:
    """The values of `source` that `target` accepts, overridden by `explicit_inputs`."""
    shared_values = dict(_get_shared_values(source, target))
    for field in target.rows.fields if target.rows else ():
        if field.shared_key and field.name in explicit_inputs:
            # An invalid shared value would omit its whole row, though the link replaces it.
            shared_values[field.shared_key] = explicit_inputs[field.name]
    shared_inputs = get_shared_inputs(target, shared_values)
    if not target.repeated_names.isdisjoint(explicit_inputs):
        shared_inputs = {name: text for name, text in shared_inputs.items() if name in target.slots}
    link_inputs = {
        name: text for name, text in shared_inputs.items() if text != target.texts.get(name)
    }
    link_inputs |= _get_common_inputs(source, target)
    link_inputs |= explicit_inputs
    # A page that opens with no inputs restores the stored ones, which may not be the defaults.
    return link_inputs or {name: text for name, text in shared_inputs.items() if text}


def list_rejected_inputs(
    source: LinkSource, target: Inputs, explicit_inputs: Collection[str]
) -> list[str]:
    """The label and value of each used input of `source` that is invalid for `target`."""
    inputs, descriptions = source.inputs, []
    has_explicit_rows = not target.repeated_names.isdisjoint(explicit_inputs)
    for name, slot in inputs.slots.items():
        shared_key = slot.field.shared_key
        if not shared_key or name not in source.used_names:
            continue
        fields = [field for field in target.fields.values() if field.shared_key == shared_key]
        if not fields or any(field.name in explicit_inputs for field in fields):
            continue
        if fields[0].name in target.repeated_names:
            if has_explicit_rows and slot.row > 1:
                continue
        elif slot.row not in (0, source.row_number):
            continue
        text = get_portable_text(inputs, name)
        is_accepted = any(is_valid_text(field, text, inputs.game) for field in fields)
        if text and not is_accepted and is_valid_text(slot.field, text, inputs.game):
            value_text = slot.field.format_value(inputs.get_value(name), inputs.game)
            descriptions.append(f"{slot.label}: {value_text}")
    return descriptions


def _get_shared_values(source: LinkSource, target: Inputs) -> SharedValues:
    shared_values = update_shared_values(source.inputs, source.shared_values)
    repeated_keys = {field.shared_key for field in target.rows.fields} if target.rows else set()
    for name, (field, row) in source.inputs.slots.items():
        if row == source.row_number and field.shared_key and field.shared_key not in repeated_keys:
            shared_values[field.shared_key] = get_portable_text(source.inputs, name)
    return shared_values


def _get_common_inputs(source: LinkSource, target: Inputs) -> dict[str, str]:
    """The changed variants that both offer, and the changed fields that both declare."""
    inputs, texts = source.inputs, {}
    for name, (field, row) in inputs.slots.items():
        if isinstance(field, VariantField):
            is_common = field.name in target.fields
        elif field.shared_key or field.is_local or name not in source.used_names:
            is_common = False
        else:
            is_common = target.fields.get(field.name) is field
        if is_common and row in (0, source.row_number) and inputs.is_changed(name):
            texts[field.name] = inputs.texts[name]
    return texts
