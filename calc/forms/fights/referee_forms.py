"""Forms for what other rulebooks decide: damage, notes, and lost or split missiles."""

from typing import Any

from calc.combat.referee_commands import LoseMissiles, SetNotes, SplitSalvo, TakeDamage
from calc.combat.state import AnyFight, Note, Salvo, Unit
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Name, Rows
from calc.forms.fights.common_forms import CommonForm
from calc.forms.fights.form import Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.inputs import format_rows
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

MAX_COUNT = 10**9
MAX_NOTE_LENGTH = 200

DAMAGE = Count("damage", "Damage", "1", minimum=1, maximum=MAX_COUNT)
LOST_COUNT = Count(
    "count", "Missiles lost", "1", minimum=1, maximum=MAX_COUNT, hint="To fighters or other fire"
)
NOTE_TEXT = Name("note", "Note", hint="Empty a note to remove it")
NOTE_TEXT.max_length = MAX_NOTE_LENGTH
NOTE_TURNS = Count(
    "turns",
    "Expires after",
    minimum=1,
    maximum=10_000,
    unit="turns",
    hint="This turn counts as 1. Leave empty to keep the note",
)


class TakeDamageForm(CommonForm[Unit[Any, Any]]):
    label = "Take damage"
    subject = "unit"

    def declare_fields(self, rules: RuleSet) -> None:
        self.unit = self.fight.get_unit(self.entity_id)
        self.locations = {
            location.key: location for location in self.definition.list_damage_locations(self.unit)
        }
        options = {key: location.label for key, location in self.locations.items()}
        self.location_field = Choice("where", "Where it lands", options, next(iter(options)))
        self.fields = (DAMAGE, self.location_field)

    def read_command(self, context: CalculationContext) -> TakeDamage:
        location = self.locations[context[self.location_field]]
        return TakeDamage(self.unit.id, context[DAMAGE], location.apply_damage)

    def present_outcome(self, context: CalculationContext, outcome: Unit[Any, Any]) -> Report:
        notes = self.definition.presenter.describe_damage(self.unit, outcome)
        return Report(f"{outcome.name} takes {context[DAMAGE]:,} damage.", Result((), notes=notes))


class NotesForm(CommonForm[Unit[Any, Any]]):
    """One row for each note, and a blank one to add another."""

    label = "Notes"
    confirm_label = "Save"
    subject = "unit"
    is_offered_when_destroyed = True

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields = (NOTE_TEXT, NOTE_TURNS)
        notes = self.fight.units[self.entity_id].notes
        self.rows = Rows("note", (NOTE_TEXT, NOTE_TURNS), max_count=max(30, len(notes) + 1))
        self.notes_by_text, rows = {}, []
        for note in (*notes, Note()):
            text = self.definition.presenter.format_note(note._replace(last_turn=None))
            turns = "" if note.last_turn is None else str(note.last_turn - self.fight.turn + 1)
            self.notes_by_text[text] = note
            rows.append({NOTE_TEXT.name: text, NOTE_TURNS.name: turns})
        self.defaults = format_rows(rows)

    def read_command(self, context: CalculationContext) -> SetNotes:
        notes = []
        for row in context.list_row_contexts():
            text, turns = row.get_optional(NOTE_TEXT), row.get_optional(NOTE_TURNS)
            if text:
                last_turn = None if turns is None else self.fight.turn + turns - 1
                notes.append(self.notes_by_text.get(text, Note(text))._replace(last_turn=last_turn))
        return SetNotes(self.entity_id, tuple(notes))

    def present_outcome(self, context: CalculationContext, outcome: Unit[Any, Any]) -> Report:
        old_notes, format_note = (
            self.fight.units[outcome.id].notes,
            self.definition.presenter.format_note,
        )
        lines = [f"Noted: {format_note(note)}" for note in outcome.notes if note not in old_notes]
        lines += [f"Removed: {format_note(n)}" for n in old_notes if n not in outcome.notes]
        return Report(f"The notes on {outcome.name} change.", Result((), notes=lines))


class LoseMissilesForm(CommonForm[int]):
    label = "Lose missiles"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: AnyFight, entity_id: str) -> bool:
        return fight.salvos[entity_id].missile_count > 0

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.salvos[self.entity_id]
        self.fields = (LOST_COUNT,)

    def read_command(self, context: CalculationContext) -> LoseMissiles:
        return LoseMissiles(
            self.salvo.id, read_count(context, LOST_COUNT, self.salvo.missile_count)
        )

    def present_outcome(self, context: CalculationContext, outcome: int) -> Report:
        return Report(f"{self.salvo.name} loses {format_count(outcome, 'missile')} to other fire.")


class SplitSalvoForm(CommonForm[Salvo[Any]]):
    label = "Split"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: AnyFight, entity_id: str) -> bool:
        return fight.salvos[entity_id].missile_count > 1

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.salvos[self.entity_id]
        count = self.salvo.missile_count
        self.count_field = Count(
            "count", "Missiles in the new salvo", str(count // 2), minimum=1, maximum=count - 1
        )
        self.fields = (self.count_field,)

    def read_command(self, context: CalculationContext) -> SplitSalvo:
        return SplitSalvo(self.salvo.id, context[self.count_field])

    def present_outcome(self, context: CalculationContext, outcome: Salvo[Any]) -> Report:
        missiles = format_count(outcome.missile_count, "missile")
        return Report(f"{self.salvo.name} splits off {missiles} as {outcome.label}.")
