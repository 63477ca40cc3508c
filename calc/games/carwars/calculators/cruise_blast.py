from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Name, Rows
from calc.games.carwars.fields import CRUISE, INCHES, WARHEAD
from calc.games.carwars.presenters.blast import present_blast
from calc.games.carwars.presenters.special_warheads import present_special_warhead
from calc.games.carwars.rules.blast import (
    Blast,
    Target,
    check_single_impact,
    find_vehicle_blast,
    resolve_blast,
)
from calc.games.carwars.rules.variants import PEDESTRIAN_RING
from calc.results import Result

KIND_LABELS = {"vehicle": "Vehicle", "pedestrian": "Pedestrian"}
NAME = Name("name", "Name", shared_key="victim-name")
KIND = Choice("target", "Target", KIND_LABELS, "vehicle", shared_key="victim")
SIDE_COUNT = Count(
    "sides",
    "Exposed sides, if unusual",
    minimum=1,
    maximum=20,
    group=MORE_OPTIONS_GROUP,
    is_user_supplied=True,
    shared_key="victim-sides",
)
TARGET_FIELDS = (NAME, KIND, INCHES, SIDE_COUNT)


def solve(context: CalculationContext) -> Result:
    missile, warhead = context[CRUISE], context[WARHEAD]
    blast = find_vehicle_blast(context.rules, missile, warhead)
    if blast is None:
        return present_special_warhead(context, missile, warhead)
    targets = _read_targets(context, blast)
    with use_dice(context, WARHEAD) as dice:
        outcome = resolve_blast(context.rules, dice.roller, missile, warhead, targets)
    assert outcome
    return present_blast(dice, outcome, list(map(_read_name, context.list_row_contexts())))


def _read_name(row: CalculationContext) -> str:
    return row.get(NAME, KIND_LABELS[row[KIND]])


def _read_targets(context: CalculationContext, blast: Blast) -> list[Target]:
    rows, targets = context.list_row_contexts(), []
    for row in rows:
        name = f"{_read_name(row)} ({row.row_number})" if len(rows) > 1 else _read_name(row)
        target = Target(name, row[INCHES], is_pedestrian=row[KIND] == "pedestrian")
        if blast.spread != "whole" and not target.is_pedestrian:
            target = target._replace(side_count=row.get_optional(SIDE_COUNT))
        targets.append(target)
        with row.attribute_errors_to(INCHES):
            check_single_impact(blast, targets)
    return targets


CALCULATOR = Calculator(
    title="Cruise missile blast",
    question="What does the blast do to everyone near it?",
    summary="Damage to each vehicle and pedestrian in one blast, with the rings drawn to scale.",
    rule="warheads#damage-at-a-distance",
    fields=(CRUISE, WARHEAD, *TARGET_FIELDS, *DICE_FIELDS, AT_LEAST, PEDESTRIAN_RING),
    rows=Rows("target", TARGET_FIELDS, "Each is rolled separately, from the top."),
    solve=solve,
)
