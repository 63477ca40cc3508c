"""The question that an attack asks in place of assuming that every missile hit."""

from calc.forms.fields import Count
from calc.forms.fights.form import FormOutcome, Report
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.results import Result


def create_hit_count_field(hint: str) -> Count:
    field = Count("hit", "How many missiles hit?", maximum=MAX_MISSILE_COUNT, hint=hint)
    field.placeholder = ""
    return field


def request_hit_count(result: Result, missile_count: int) -> FormOutcome:
    """A preview that cannot be confirmed. `result` has what the players need for their rolls."""
    note = f"Roll to hit, then enter how many missiles hit: 0 to {missile_count:,}."
    return FormOutcome(None, Report("", result._replace(notes=[note, *result.notes])))
