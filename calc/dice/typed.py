"""Physical dice whose faces the user types in."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calc.dice.notation import Roll, Term
from calc.dice.rollers import RecordingRoller
from calc.text.errors import ValidationError

# A number pad has a point or a comma, and no space. “5,100” is two faces, as no total has to
# be written that way; “=1,100” is one total.
ENTRY_PATTERN = (
    r"= *[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[1-9][0-9]{0,2},(?!100)[0-9]{3}(?![0-9])|(?:= *)?[0-9]+"
)
SEPARATOR_PATTERN = r"[\s,.;+|=]*"
MAX_ENTRY_LENGTH = 9
SIDE_COUNTS_WITH_ZERO = (10, 100)  # these dice print their highest face as 0 or 00


class InvalidDiceError(ValidationError):
    """The typed dice do not match the rolls that the rule requires."""


class PendingRoll(NamedTuple):
    """The next required roll. `faces` of its dice have been typed already."""

    purpose: str
    roll: Roll
    term: Term
    faces: Sequence[int]

    @property
    def remaining_dice(self) -> str:
        return f"{self.term.dice_count - len(self.faces)}D{self.term.sides}"

    @property
    def instructions(self) -> str:
        if self.faces:
            return f"That is the rest of {self.term.dice_count}D{self.term.sides}."
        entry_formats = "each face, or their total" if self.term.dice_count > 1 else "its face"
        return f"Enter {entry_formats}{describe_omitted_modifiers(self.roll, self.term)}."


class DiceExhaustedError(InvalidDiceError):
    def __init__(self, pending_roll: PendingRoll) -> None:
        super().__init__(
            f"Next, roll {pending_roll.remaining_dice}: {pending_roll.purpose}. "
            f"{pending_roll.instructions}"
        )
        self.pending_roll = pending_roll


def describe_omitted_modifiers(roll: Roll, term: Term) -> str:
    """The modifiers that Salvo applies itself, which the user must not include in a total."""
    parts = []
    if term.divisor != 1:
        parts.append(f"÷{term.divisor:,}")
    if abs(term.multiplier) != 1:
        parts.append(f"×{abs(term.multiplier):,}")
    if roll.bonus:
        parts.append(f"{roll.bonus:+,} bonus")
    return f", leaving out the {' and the '.join(parts)}" if parts else ""


def parse_entries(text: str) -> list[str]:
    entries = [re.sub("[ ,]", "", entry) for entry in re.findall(ENTRY_PATTERN, text)]
    is_valid = re.fullmatch(SEPARATOR_PATTERN, re.sub(ENTRY_PATTERN, "", text))
    if not is_valid or any(len(entry) > MAX_ENTRY_LENGTH for entry in entries):
        raise InvalidDiceError(
            "Those are not dice. Enter the faces in order, such as 3 5 1, "
            "or one roll's total, such as =35."
        )
    return entries


def remove_last_entry(text: str) -> str:
    starts = [entry.start() for entry in re.finditer(ENTRY_PATTERN, text)]
    return text[: starts[-1]] if starts else ""


class TypedRoller(RecordingRoller):
    """Takes faces in order. `=35`, or a number too large for a face, is one roll's total."""

    def __init__(self, entries: Iterable[str]) -> None:
        super().__init__()
        self.entries = deque(entries)
        self.pending_roll: PendingRoll | None = None  # set when `entries` is exhausted

    def roll_term(self, term: Term, roll: Roll, purpose: str) -> tuple[int, Sequence[str]]:
        description = f"{term.dice_count}D{term.sides} ({purpose})"
        if self.entries and self._is_next_entry_total(term):
            total, max_total = int(self.entries.popleft().lstrip("=")), term.dice_count * term.sides
            if not term.dice_count <= total <= max_total:
                raise InvalidDiceError(
                    f"{description} cannot give {total:,}. Enter faces with spaces between them, "
                    f"or a total from {term.dice_count:,} to "
                    f"{max_total:,}{describe_omitted_modifiers(roll, term)}."
                )
            return total, [f"={total}"]
        faces: list[int] = []
        while len(faces) < term.dice_count:
            if not self.entries:
                self.pending_roll = PendingRoll(purpose, roll, term, faces)
                raise DiceExhaustedError(self.pending_roll)
            if self._is_next_entry_total(term):
                raise InvalidDiceError(
                    f"{description} has {len(faces)} of its faces, then {self.entries[0]}. "
                    f"Enter every face (1 to {term.sides}), or the total alone."
                )
            face = int(self.entries.popleft())
            if face == 0 and term.sides not in SIDE_COUNTS_WITH_ZERO:
                raise InvalidDiceError(
                    f"{description} cannot show 0: only a D10 or D100 has that face. "
                    f"Enter faces from 1 to {term.sides}."
                )
            faces.append(face or term.sides)
        return sum(faces), list(map(str, faces))

    def check_all_consumed(self) -> None:
        if self.entries:
            raise InvalidDiceError(
                f"More dice than were needed: remove the last {len(self.entries)}."
            )

    def _is_next_entry_total(self, term: Term) -> bool:
        return self.entries[0].startswith("=") or int(self.entries[0]) > term.sides
