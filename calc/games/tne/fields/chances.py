"""The referee's chances to hit and to be shot down (ruling T24)."""

from collections.abc import Sequence
from typing import NamedTuple

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Count, EachRow
from calc.games.tne.rules.approach import Approach
from calc.games.tne.rules.attack import MAX_PERCENT
from calc.games.tne.rules.flight import get_defence_shift
from calc.rules.tables import Game, get_row_label
from calc.text.arithmetic import Exact


def _create_percent_field(name: str, label: str, hint: str) -> Count:
    return Count(
        name,
        label,
        maximum=MAX_PERCENT,
        unit="%",
        hint=hint,
        group=MORE_OPTIONS_GROUP,
        is_user_supplied=True,
        shared_key=name,
    )


def _create_to_hit_field(game: Game, level: str, name: str) -> Count:
    label = f"Chance to hit at {get_row_label(game['tables']['ladder'], level)}"
    return _create_percent_field(f"hit-{level}", label, "Your gunner's, for one missile")


TO_HIT = EachRow("ladder", "asset", _create_to_hit_field)
SHOT_DOWN = _create_percent_field(
    "shot-down", "Chance shot down", "For one missile, in one phase of defensive fire"
)
SHOT_DOWN_FAST = _create_percent_field(
    "shot-down-fast", "Chance shot down at high speed", "In one phase, at the harder difficulty"
)
CHANCE_FIELDS = (TO_HIT, SHOT_DOWN, SHOT_DOWN_FAST)


class Chances(NamedTuple):
    """One per cent for each missile type. If any is blank, all are None."""

    percents: Sequence[int | None]
    notes: Sequence[str] = ()


def read_hit_chances(context: CalculationContext, approaches: Sequence[Approach]) -> Chances:
    fields_by_level = context.inputs.row_count_fields[TO_HIT]
    fields = [fields_by_level[approach.level] for approach in approaches if approach.level]
    return _read_chances(context, fields) if fields else Chances([None] * len(approaches))


def read_shot_down_chances(context: CalculationContext, speeds: Sequence[Exact]) -> Chances:
    shifts = (get_defence_shift(context.rules, speed) for speed in speeds)
    return _read_chances(context, [SHOT_DOWN_FAST if shift else SHOT_DOWN for shift in shifts])


def _read_chances(context: CalculationContext, fields: Sequence[Count]) -> Chances:
    percents = [context.get_optional(field) for field in fields]
    if all(percent is None for percent in percents):
        return Chances(percents)
    context.rules.cite_ruling("T24")
    if None not in percents:
        return Chances(percents)
    blank_labels = dict.fromkeys(
        f"“{field.label}”" for field in fields if context.get_optional(field) is None
    )
    note = f"Enter {' and '.join(blank_labels)} too: every type needs its chance."
    return Chances([None] * len(fields), [note])
