from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import Count, Rows
from calc.games.phaseworld.calculators import _attack
from calc.games.phaseworld.calculators._attack import OPTION_FIELDS, STRIKE_FIELDS, WARHEAD_FIELDS
from calc.games.phaseworld.fields import GUIDANCE, ROW_STRIKE_NUMBER, SHOT_DOWN
from calc.games.phaseworld.presenters.attack import present_attack
from calc.games.phaseworld.rules.attack import (
    MAX_DECOY_COUNT,
    MAX_MISSILE_COUNT,
    VolleyRow,
    resolve_attack,
)
from calc.results import Result

COUNT = Count("count", "Missiles", "4", maximum=MAX_MISSILE_COUNT, shared_key="count")
MDC = _attack.create_mdc_field("")
DECOYS = Count(
    "decoys", "Decoys with it", "0", maximum=MAX_DECOY_COUNT, hint="Those that fool the defender"
)
ROW = (*WARHEAD_FIELDS, COUNT, GUIDANCE, ROW_STRIKE_NUMBER)


def solve(context: CalculationContext) -> Result:
    rows, mdc = _read_rows(context), context.get_optional(MDC)
    attack = _attack.read_attack(context, rows, context[DECOYS])
    fired_count = context[DECOYS] + sum(row.missile_count for row in rows)
    if context[SHOT_DOWN] > fired_count:
        raise context.create_input_error(
            SHOT_DOWN, f"That is more than were fired. Enter 0 to {fired_count:,}."
        )
    with use_dice(context, COUNT) as dice:
        outcome = resolve_attack(context.rules, dice.roller, attack)
        result = present_attack(dice, attack, outcome, mdc, _attack.get_caveat(context, attack))
    return result._replace(notes=[*_attack.list_assumptions(attack), *result.notes])


def _read_rows(context: CalculationContext) -> list[VolleyRow]:
    rows, available = [], MAX_MISSILE_COUNT
    for row_context in context.list_row_contexts():
        if row_context[COUNT] > available:
            limit = f"A volley has {MAX_MISSILE_COUNT} missiles at most, in all its rows."
            raise row_context.create_input_error(COUNT, f"{limit} Enter 0 to {available}.")
        rows.append(_attack.read_row(row_context, row_context[COUNT]))
        available -= row_context[COUNT]
    return rows


CALCULATOR = Calculator(
    title="Phase World volley",
    question="What does this volley do to that target?",
    summary="Any mix of warheads and decoys, from the strike and the dodge to damage and a kill.",
    rule="warheads#a-volley",
    fields=(
        *(*ROW, MDC, *STRIKE_FIELDS, DECOYS, SHOT_DOWN),
        *(*DICE_FIELDS, AT_LEAST, *OPTION_FIELDS),
    ),
    rows=Rows("warhead", ROW, inherited_fields=(GUIDANCE,)),
    solve=solve,
    example={"needs": "5", "mdc": "3000"},
)
