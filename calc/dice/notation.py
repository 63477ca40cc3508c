"""Dice notation as the articles and the players write it: 2D6x100, 30D, 3d6+2, D66, 1d6/2."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from calc.dice.odds import Pool, SumDistribution, compute_weights, map_outcomes
from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import normalize_text

MAX_DICE_COUNT = 2000
MAX_SIDE_COUNT = 100
MAX_BRACKET_DEPTH = 3
MAX_CONSTANT = 1_000_000_000
DEFAULT_SIDE_COUNT = 6
D66_SIDE_COUNT = 66
TOKEN_PATTERN = r"[1-9][0-9]{0,2}(?:,[0-9]{3}| 000)+(?![0-9])|[0-9]+|\S"
# The units that a rulebook prints after a roll.
UNIT_SUFFIX_PATTERN = (
    r"(?: ?(?:[ms]\.?d\.?(?:c\.?)?|(?:mega[- ]?)?damage|dmg|points|pts|hits|miles)| dp)+$"
)


class Term(NamedTuple):
    """The dice are added, divided (rounding down), then multiplied."""

    dice_count: int
    sides: int
    multiplier: int = 1
    divisor: int = 1

    def evaluate_sum(self, face_sum: int) -> int:
        return face_sum // self.divisor * self.multiplier

    @property
    def pool(self) -> Pool:
        die = dict.fromkeys(range(1, self.sides + 1), 1)
        if self.divisor == 1:
            return [(map_outcomes(die, self.evaluate_sum), self.dice_count)]
        return [(map_outcomes(compute_weights([(die, self.dice_count)]), self.evaluate_sum), 1)]

    def __str__(self) -> str:
        text = f"{'-' if self.multiplier < 0 else '+'}{self.dice_count}D{self.sides}"
        if self.divisor != 1:
            text += f"÷{self.divisor:,}"
        if abs(self.multiplier) != 1:
            text += f"×{abs(self.multiplier):,}"
        return text


class Roll(NamedTuple):
    terms: tuple[Term, ...]
    bonus: int = 0

    @property
    def pool(self) -> Pool:
        return [({self.bonus: 1}, 1), *(dice for term in self.terms for dice in term.pool)]

    @property
    def mean(self) -> Fraction:
        return SumDistribution(self.pool).mean

    @property
    def minimum(self) -> int:
        return self.bonus + sum(
            min(t.evaluate_sum(t.dice_count), t.evaluate_sum(t.dice_count * t.sides))
            for t in self.terms
        )

    @property
    def maximum(self) -> int:
        return -self.multiply_by(-1).minimum

    @property
    def is_divided(self) -> bool:
        return any(term.divisor != 1 for term in self.terms)

    def multiply_by(self, factor: int) -> Roll:
        terms = tuple(term._replace(multiplier=term.multiplier * factor) for term in self.terms)
        return Roll(terms, self.bonus * factor)

    def __str__(self) -> str:
        text = "".join(map(str, self.terms))
        if self.bonus or not text:
            text += f"{self.bonus:+,}"
        return text.removeprefix("+")


def create_roll(count: int, sides: int = DEFAULT_SIDE_COUNT) -> Roll:
    return Roll((Term(count, sides),) if count else ())


@lru_cache(maxsize=256)
def parse_roll(text: str) -> Roll:
    parser = _RollParser(text)
    roll = parser.parse_sum(depth=0)
    if parser.parse_integer() is not None:
        raise ValidationError(
            f"{quote_text(text)} has a number with no sign before it. "
            "Put in + or x, or write a large number with commas."
        )
    if parser.tokens:
        raise parser.create_syntax_error()
    if sum(term.dice_count for term in roll.terms) > MAX_DICE_COUNT:
        raise ValidationError(f"A roll may have at most {MAX_DICE_COUNT:,} dice.")
    if any(
        abs(constant) > MAX_CONSTANT
        for constant in (roll.bonus, *(t.multiplier for t in roll.terms))
    ):
        raise ValidationError(f"Multipliers and bonuses may be at most {MAX_CONSTANT:,}.")
    return roll


def _divide_roll(roll: Roll, divisor: int) -> Roll:
    """Rounds down. At most one term may be indivisible, and its multiplier must be 1."""
    indivisible_terms = [term for term in roll.terms if term.multiplier % divisor]
    if not roll.terms:
        return Roll((), roll.bonus // divisor)
    if (
        roll.bonus % divisor
        or len(indivisible_terms) > 1
        or any(term.multiplier != 1 for term in indivisible_terms)
    ):
        raise ValidationError("Only plain dice can be divided. Write it like 2D6/2+1.")
    terms = tuple(
        term._replace(divisor=term.divisor * divisor)
        if term.multiplier % divisor
        else term._replace(multiplier=term.multiplier // divisor)
        for term in roll.terms
    )
    return Roll(terms, roll.bonus // divisor)


class _RollParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = re.findall(
            TOKEN_PATTERN, re.sub(UNIT_SUFFIX_PATTERN, "", normalize_text(text).lower())
        )

    def create_syntax_error(self) -> ValidationError:
        return ValidationError(
            f"{quote_text(self.text)} is not a dice roll. Write it like 3D6+2, 30D or 2D6x100."
        )

    def accept_symbol(self, symbols: str) -> str:
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in set(symbols) else ""

    def parse_integer(self) -> int | None:
        if self.tokens and self.tokens[0][0] in "0123456789":
            return int(re.sub("[, ]", "", self.tokens.pop(0)))
        return None

    def parse_sum(self, depth: int) -> Roll:
        roll = Roll(())
        sign = self.accept_symbol("+-") or "+"
        while sign:
            # A character sheet adds a negative modifier as 1d20+-1.
            is_negative = (sign == "-") != (self.accept_symbol("+-") == "-")
            part = self.parse_product(depth).multiply_by(-1 if is_negative else 1)
            roll = Roll(roll.terms + part.terms, roll.bonus + part.bonus)
            sign = self.accept_symbol("+-")
        return roll

    def parse_product(self, depth: int) -> Roll:
        roll = self.parse_factor(depth)
        while symbol := self.accept_symbol("x×*/÷"):
            other = self.parse_factor(depth)
            if symbol in "/÷":
                if other.terms or other.bonus < 1:
                    raise ValidationError("Dice can be divided only by a whole number from 1 up.")
                roll = _divide_roll(roll, other.bonus)
            elif roll.terms and other.terms:
                raise ValidationError("Dice can be multiplied by a number, but not by other dice.")
            else:
                roll = (
                    other.multiply_by(roll.bonus) if other.terms else roll.multiply_by(other.bonus)
                )
        return roll

    def parse_factor(self, depth: int) -> Roll:
        if self.accept_symbol("("):
            if depth == MAX_BRACKET_DEPTH:
                raise ValidationError(f"Brackets may nest at most {MAX_BRACKET_DEPTH} deep.")
            roll = self.parse_sum(depth + 1)
            if not self.accept_symbol(")"):
                raise self.create_syntax_error()
            return roll
        count = self.parse_integer()
        if self.accept_symbol("d"):
            return self.parse_dice(1 if count is None else count)
        if count is None:
            raise self.create_syntax_error()
        return Roll((), count)

    def parse_dice(self, count: int) -> Roll:
        sides = 100 if self.accept_symbol("%") else self.parse_integer()
        if sides == D66_SIDE_COUNT:
            return Roll(create_roll(count).multiply_by(10).terms + create_roll(count).terms)
        if sides is not None and not 1 <= sides <= MAX_SIDE_COUNT:
            raise ValidationError(f"A die may have from 1 to {MAX_SIDE_COUNT} sides.")
        return create_roll(count, sides or DEFAULT_SIDE_COUNT)
