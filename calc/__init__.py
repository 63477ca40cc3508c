"""Salvo's rules as pure Python: the same code in the browser and on the command line."""

from calc.api import calculate, with_house_rules
from calc.text.errors import InputError
from calc.views.json_data import as_data

__all__ = ["InputError", "as_data", "calculate", "with_house_rules"]
