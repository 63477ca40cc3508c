"""Typed inputs. Forms, command-line options, help and validation all come from these."""

from calc.forms.fields.base import MORE_OPTIONS_GROUP, VARIANTS_GROUP, Field, Name, Notation, Rows
from calc.forms.fields.choices import Choice, Flag, Selection, create_row_options
from calc.forms.fields.each_row import EachRow
from calc.forms.fields.numbers import Bounded, Count, Number
from calc.forms.fields.variants import FieldDeclaration, VariantField, create_field

__all__ = [
    "MORE_OPTIONS_GROUP",
    "VARIANTS_GROUP",
    "Bounded",
    "Choice",
    "Count",
    "EachRow",
    "Field",
    "FieldDeclaration",
    "Flag",
    "Name",
    "Notation",
    "Number",
    "Rows",
    "Selection",
    "VariantField",
    "create_field",
    "create_row_options",
]
