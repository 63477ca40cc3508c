"""Converts typed values to JSON data and back. A type's annotations are its schema."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import NoneType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeAliasType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from calc.rules.bounds import Bounds
from calc.text.errors import ValidationError, quote_text
from calc.text.formatting import format_number

MAX_MAGNITUDE = 10**15  # below 2**53, so JavaScript stores it exactly
FRACTION_PATTERN = re.compile(r"-?[0-9]{1,300}/[1-9][0-9]{0,299}")
TYPE_NAMES = {str: "text", bool: "true or false"}

type Decoder = Callable[[Any], Any]


class SchemaError(ValidationError):
    """`path` locates the value, and grows as the error leaves each container."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = ""

    def __str__(self) -> str:
        return f"{self.path.lstrip('.') or 'the value'} {self.problem}"


def encode_value(value: Any) -> Any:
    """A field that is None is omitted, because an event's changes use null for an absent key."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Fraction):
        return value.numerator if value.is_integer() else str(value)
    if isinstance(value, dict):
        return {key: encode_value(item) for key, item in value.items() if item is not None}
    if is_dataclass(value):
        return encode_value({field.name: getattr(value, field.name) for field in fields(value)})
    if hasattr(value, "_asdict"):
        return encode_value(value._asdict())
    return [encode_value(item) for item in value]


def decode_value(value_type: Any, data: object, path: str = "") -> Any:
    """Raises `SchemaError` unless `data` has the structure of `value_type`.

    An integer may be negative only if its `Bounds` allow that. `Bounds` are not otherwise
    enforced, because format 1 stored values outside them: see `check_bounds`.
    """
    return _decode_at(path, _create_decoder(value_type, None, False), data)


def check_bounds(value: object) -> None:
    """Raises `SchemaError` if any part of `value` is outside its `Bounds`."""
    value_type: Any = type(value)
    _create_decoder(value_type, None, True)(encode_value(value))


def _decode_at(path: str, decode: Decoder, data: object) -> Any:
    try:
        return decode(data)
    except SchemaError as error:
        error.path = path + error.path
        raise


def _create_mismatch_error(expected: str, data: object) -> SchemaError:
    if isinstance(data, str):
        actual = quote_text(data)
    elif type(data) is int and abs(data) <= MAX_MAGNITUDE:
        actual = format_number(data)
    else:
        names = {dict: "an object", list: "a list", NoneType: "null", int: "a larger number"}
        actual = names.get(type(data)) or str(data).lower()
    return SchemaError(f"must be {expected}, got {actual}")


@cache
def _create_decoder(hint: Any, bounds: Bounds | None, is_bounded: bool) -> Decoder:
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, TypeAliasType):
        return _create_decoder(hint.__value__, bounds, is_bounded)
    if origin is NotRequired:
        return _create_decoder(arguments[0], bounds, is_bounded)
    if origin is Annotated:
        return _create_decoder(arguments[0], arguments[1], is_bounded)
    if origin is Union:
        members = [member for member in arguments if member is not NoneType]
        if Fraction in members:
            members = [Fraction]
        return _create_union_decoder([_create_decoder(m, bounds, is_bounded) for m in members])
    if origin is Literal:
        return _create_literal_decoder(arguments)
    if origin in (dict, Mapping):
        return _create_mapping_decoder(_create_decoder(arguments[1], None, is_bounded))
    if origin is Sequence:
        origin = list
    if origin is tuple and Ellipsis not in arguments:
        return _create_tuple_decoder([_create_decoder(a, None, is_bounded) for a in arguments])
    if origin in (list, tuple):
        decode_item = _create_decoder(arguments[0], None, is_bounded)
        return _create_sequence_decoder(origin, decode_item, bounds if is_bounded else None)
    if hint in (int, Fraction):
        return _create_number_decoder(hint, bounds, is_bounded)
    if hint in TYPE_NAMES:
        return _create_scalar_decoder(hint)
    if hint is Any:
        return lambda data: data
    return _create_record_decoder(hint, is_bounded)


def _create_scalar_decoder(scalar_type: type) -> Decoder:
    def decode_scalar(data: Any) -> Any:
        if type(data) is not scalar_type:
            raise _create_mismatch_error(TYPE_NAMES[scalar_type], data)
        return data

    return decode_scalar


def _create_literal_decoder(options: tuple[Any, ...]) -> Decoder:
    def decode_literal(data: Any) -> Any:
        if data not in options:
            raise _create_mismatch_error(f"one of {', '.join(map(str, options))}", data)
        return data

    return decode_literal


def _create_number_decoder(number_type: type, bounds: Bounds | None, is_bounded: bool) -> Decoder:
    is_signed = number_type is Fraction or (bounds is not None and bounds.minimum < 0)
    minimum, maximum = -MAX_MAGNITUDE if is_signed else 0, MAX_MAGNITUDE
    if bounds and is_bounded:
        minimum, maximum = bounds
    noun = "an integer" if number_type is int else "a number"

    def decode_number(data: Any) -> Any:
        is_fraction = type(data) is str and FRACTION_PATTERN.fullmatch(data)
        if type(data) is int or (is_fraction and number_type is Fraction):
            number = number_type(data)
            if minimum <= number <= maximum:
                return number
        raise _create_mismatch_error(f"{noun} from {minimum:,} to {maximum:,}", data)

    return decode_number


def _create_union_decoder(decoders: list[Decoder]) -> Decoder:
    """Records in a union differ by a `Literal` field named `kind`."""

    def decode_union(data: Any) -> Any:
        errors = []
        for decode in decoders:
            try:
                return decode(data)
            except SchemaError as error:
                errors.append(error)
        raise next((error for error in errors if error.path != ".kind"), errors[0])

    return decode_union


def _create_mapping_decoder(decode_item: Decoder) -> Decoder:
    def decode_mapping(data: Any) -> Any:
        if type(data) is not dict:
            raise _create_mismatch_error("an object", data)
        return {key: _decode_at(f".{key}", decode_item, item) for key, item in data.items()}

    return decode_mapping


def _create_sequence_decoder(container: Any, decode_item: Decoder, size: Bounds | None) -> Decoder:
    def decode_sequence(data: Any) -> Any:
        if type(data) is not list:
            raise _create_mismatch_error("a list", data)
        if size and not size.minimum <= len(data) <= size.maximum:
            raise SchemaError(f"must have {size.minimum} to {size.maximum} items, got {len(data)}")
        items: list[Any] = []
        try:
            for item in data:
                items.append(decode_item(item))
        except SchemaError as error:
            error.path = f"[{len(items)}]{error.path}"
            raise
        return container(items)

    return decode_sequence


def _create_tuple_decoder(decoders: list[Decoder]) -> Decoder:
    def decode_tuple(data: Any) -> Any:
        if type(data) is not list or len(data) != len(decoders):
            raise _create_mismatch_error(f"a list of {len(decoders)} items", data)
        return tuple(_decode_at(f"[{i}]", decode, data[i]) for i, decode in enumerate(decoders))

    return decode_tuple


def _list_optional_names(record_type: Any) -> set[str]:
    if is_typeddict(record_type):
        return set(record_type.__optional_keys__)
    if is_dataclass(record_type):
        return {
            field.name
            for field in fields(record_type)
            if field.default is not MISSING or field.default_factory is not MISSING
        }
    return set(record_type._field_defaults)


def _create_record_decoder(record_type: Any, is_bounded: bool) -> Decoder:
    """For a dataclass, a NamedTuple or a TypedDict."""
    hints = get_type_hints(record_type, include_extras=True)
    decoders = {name: _create_decoder(hint, None, is_bounded) for name, hint in hints.items()}
    plain_hints = get_type_hints(record_type)
    nulls = {name: None for name, hint in plain_hints.items() if NoneType in get_args(hint)}
    required_names = hints.keys() - nulls.keys() - _list_optional_names(record_type)
    construct = dict if is_typeddict(record_type) else record_type

    def decode_record(data: Any) -> Any:
        if type(data) is not dict:
            raise _create_mismatch_error("an object", data)
        if "kind" in data and "kind" in decoders:  # first, so that a union reports the right member
            _decode_at(".kind", decoders["kind"], data["kind"])
        if not data.keys() >= required_names:
            raise SchemaError(f"lacks {quote_text(min(required_names - data.keys()))}")
        if not data.keys() <= decoders.keys():
            raise SchemaError(f"has the unknown key {quote_text(min(data.keys() - decoders))}")
        values: dict[str, Any] = nulls.copy()
        try:
            for name, item in data.items():
                values[name] = decoders[name](item)
        except SchemaError as error:
            error.path = f".{name}{error.path}"
            raise
        return construct(**values)

    return decode_record
