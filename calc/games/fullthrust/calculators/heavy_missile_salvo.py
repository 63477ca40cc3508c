from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import Count, Rows
from calc.games.fullthrust import fields
from calc.games.fullthrust.fields import ARMOUR, DEFENCE_FIELDS, HULL, MISSILE, SCREEN
from calc.games.fullthrust.presenters.attack import present_attack
from calc.games.fullthrust.rules import attack
from calc.games.fullthrust.rules.defence import MissileCounts
from calc.results import Result

COUNT = Count("count", "Missiles", "4", maximum=attack.MAX_MISSILE_COUNT, shared_key="count")


def solve(context: CalculationContext) -> Result:
    salvo = _read_salvo(context)
    target = attack.create_target(
        context.rules,
        salvo,
        fields.read_defences(context),
        lambda: fields.read_protection(context),
        lambda: context[SCREEN],
    )
    with use_dice(context, COUNT) as dice:
        return present_attack(
            dice, salvo, target, attack.resolve_attack(context.rules, dice.roller, salvo, target)
        )


def _read_salvo(context: CalculationContext) -> MissileCounts:
    salvo, available_count = [], attack.MAX_MISSILE_COUNT
    for row in context.list_row_contexts():
        if row[COUNT] > available_count:
            limit = f"A salvo has {attack.MAX_MISSILE_COUNT} missiles at most, in all its rows."
            raise row.create_input_error(
                COUNT, f"{limit} Enter 0 to {available_count}, not {row[COUNT]}."
            )
        salvo.append((row[MISSILE], row[COUNT]))
        available_count -= row[COUNT]
    return salvo


CALCULATOR = Calculator(
    title="Heavy missile salvo",
    question="What does this salvo do to that ship?",
    summary="Any mix of missiles against any mix of defences: damage, a kill and EMP hits.",
    rule="attack#a-salvo",
    fields=(MISSILE, COUNT, *DEFENCE_FIELDS, HULL, SCREEN, ARMOUR, *DICE_FIELDS, AT_LEAST),
    rows=Rows("missile type", (MISSILE, COUNT), "The defender shoots at the top row first."),
    solve=solve,
)
