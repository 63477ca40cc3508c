"""Reads the units and salvos of format 1, which were lists of figures and text facts."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from calc.combat.attributes import AttributeKind
from calc.combat.codec import decode_value
from calc.combat.row_labels import RowLabels
from calc.combat.state import Entity, Salvo, Unit
from calc.text.errors import ValidationError, quote_text
from calc.text.plain_text import is_blank_text

type AnyMigration = FightMigration[Any, Any, Any]


@dataclass(frozen=True)
class LegacyFigure:
    """`start` doubled as the capacity, but a correction could take `value` past it."""

    key: str
    label: str
    kind: AttributeKind
    value: Fraction
    start: Fraction
    unit: str = ""
    paused: bool = False

    @property
    def capacity(self) -> int:
        return int(max(self.start, self.value))


@dataclass(frozen=True)
class LegacyPiece:
    name: str
    kind: Literal["unit", "flight"]
    figures: tuple[LegacyFigure, ...]
    facts: dict[str, str]
    status: str
    owner: str

    def has_figure(self, key: str) -> bool:
        return any(figure.key == key for figure in self.figures)

    def get_figure(self, key: str) -> LegacyFigure:
        for figure in self.figures:
            if figure.key == key:
                return figure
        raise ValidationError(f"{quote_text(self.name)} lacks the figure {quote_text(key)}")

    def get_integer(self, key: str, default: int | None = None) -> int:
        if default is not None and not self.has_figure(key):
            return default
        return int(self.get_figure(key).value)

    def list_figures(self, kind: AttributeKind) -> list[LegacyFigure]:
        return [figure for figure in self.figures if figure.kind == kind]

    def get_fact(self, name: str) -> str:
        if name not in self.facts:
            raise ValidationError(f"{quote_text(self.name)} lacks the fact {quote_text(name)}")
        return self.facts[name]


class FightMigration[Design, State, Flight](ABC):
    """Converts one piece at a time, with no rules. It keeps each row's label in `labels`."""

    @abstractmethod
    def convert_unit(self, piece: LegacyPiece, labels: RowLabels) -> tuple[Design, State]: ...

    @abstractmethod
    def convert_flight(self, piece: LegacyPiece, labels: RowLabels) -> Flight: ...

    def convert_piece(self, entity_id: str, data: object, labels: RowLabels) -> Entity:
        piece: LegacyPiece = decode_value(LegacyPiece, data, f"pieces.{entity_id}")
        if is_blank_text(piece.name):
            piece = replace(piece, name="Unnamed")
        try:
            if piece.kind == "unit":
                return Unit(entity_id, piece.name, *self.convert_unit(piece, labels))
            flight = self.convert_flight(piece, labels)
        except ValidationError:
            raise
        except ArithmeticError, LookupError, TypeError, ValueError:
            # Format 1 packed numbers and names into strings, which a damaged file can break.
            raise ValidationError(
                f"{quote_text(piece.name)} has a figure or fact that cannot be read"
            ) from None
        return Salvo(entity_id, piece.name, piece.owner, piece.get_integer("missiles", 0), flight)
