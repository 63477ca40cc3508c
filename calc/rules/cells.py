"""Validates the text of one cell against the settings of its column."""

import re
from fractions import Fraction

from calc.dice.notation import parse_roll
from calc.rules.tables import BLANK_VALUES, NUMBER_PATTERN, Column, parse_cell_number
from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import parse_number

MAX_NUMBER_LENGTH = 60  # characters, in a cell of any type but text
TYPE_PATTERNS = {
    "number": NUMBER_PATTERN,
    "band": r"[0-9]+(-[0-9]+|\+)?",
    "flag": "yes|no",
    "text": r"(?s).+",
}
TYPE_DESCRIPTIONS = {
    "number": "a number",
    "band": "a band such as 3, 4-5 or 11+",
    "dice": "a roll such as 2D6x10",
    "amount": "a whole number or a roll",
    "figure": "a number or a roll",
    "flag": "yes or no",
    "text": "text",
}
LIMIT_SETTINGS = ("least", "above", "most", "whole", "step", "options")


def matches_type(text: str, cell_type: str) -> bool:
    if cell_type != "text" and len(text) > MAX_NUMBER_LENGTH:
        return False
    if cell_type == "figure":
        return matches_type(text, "number") or matches_type(text, "dice")
    if cell_type == "amount":
        return matches_type(text, "dice") or (matches_type(text, "number") and text.isdigit())
    if cell_type != "dice":
        return re.fullmatch(TYPE_PATTERNS[cell_type], text) is not None
    try:
        return bool(parse_roll(text).terms)
    except ValidationError:
        return False


def list_allowed_blanks(column: Column) -> tuple[str, ...]:
    """The rules calculate with a column that has limits, so by default it allows no blanks."""
    setting = column.get(
        "blank", "no" if any(limit in column for limit in LIMIT_SETTINGS) else "yes"
    )
    return tuple(blank for blank in BLANK_VALUES if setting in ("yes", blank))


def describe_allowed_values(column: Column) -> str:
    if "options" in column:
        description = "one of: " + ", ".join(column["options"])
    elif "whole" in column and column["type"] == "number":
        description = "a whole number" + _describe_range(column)
    elif column["type"] == "dice" and _describe_range(column):
        description = f"{TYPE_DESCRIPTIONS['dice']}, with every total{_describe_range(column)}"
    elif column["type"] == "number" and not _describe_range(column):
        description = "a number such as 1020, 0.25 or +2"
    else:
        description = TYPE_DESCRIPTIONS[column["type"]] + _describe_range(column)
    if "step" in column:
        description += f", in steps of {column['step']}"
    return ", or ".join([description, *(f"“{blank}”" for blank in list_allowed_blanks(column))])


def get_cell_error(column: Column, text: str) -> str:
    """Returns a predicate to follow the cell's name in a message, or "" if `text` is valid."""
    if text in list_allowed_blanks(column):
        return ""
    if "most" in column and matches_type(text, "number"):
        try:
            parse_number(text, int(Fraction(column["most"])))
        except ValidationError as error:
            return str(error).removesuffix(".")
    if text not in BLANK_VALUES and _satisfies_column(column, text):
        return ""
    return f"is {quote_text(text)}, but must be {describe_allowed_values(column)}"


def parse_bounds(text: str) -> tuple[Fraction, Fraction]:
    """The lowest and highest value of a number, band or roll."""
    if matches_type(text, "number") or matches_type(text, "band"):
        upper_bound = text.partition("-")[2] if matches_type(text, "band") else ""
        return parse_cell_number(text), Fraction(upper_bound) if upper_bound else parse_cell_number(
            text
        )
    roll = parse_roll(text)
    return Fraction(roll.minimum), Fraction(roll.maximum)


def _satisfies_column(column: Column, text: str) -> bool:
    if "options" in column:
        return text in column["options"]
    if not matches_type(text, column["type"]):
        return False
    if column["type"] in ("text", "flag"):
        return True
    low, high = parse_bounds(text)
    minimum = _get_minimum(column)
    return not (
        low > high
        or ("whole" in column and low.denominator != 1)
        or ("step" in column and low % parse_cell_number(column["step"]) != 0)
        or (minimum and low < parse_cell_number(minimum))
        or ("above" in column and low <= parse_cell_number(column["above"]))
        or ("most" in column and high > parse_cell_number(column["most"]))
    )


def _get_minimum(column: Column) -> str:
    """As in a calculator's fields, the minimum of a range defaults to 0."""
    return column.get("least", "0" if "most" in column and "above" not in column else "")


def _describe_range(column: Column) -> str:
    minimum, above, maximum = (
        f"{int(bound):,}" if bound.isdigit() else bound
        for bound in (_get_minimum(column), column.get("above", ""), column.get("most", ""))
    )
    if above:
        return f" above {above} and up to {maximum}" if maximum else f" above {above}"
    if maximum:
        return f" from {minimum} to {maximum}"
    return f" from {minimum} up" if minimum else ""
