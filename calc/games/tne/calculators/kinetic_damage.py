from fractions import Fraction

from calc.dice.odds import sum_pool
from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import Number
from calc.games.tne.fields import shot
from calc.games.tne.presenters import values
from calc.games.tne.rules import kinetic
from calc.games.tne.rules.attack import IncomingMissile, resolve_attack
from calc.games.tne.rules.damage import Hit, compute_hit
from calc.games.tne.rules.flight import SPEED_BOUNDS
from calc.games.tne.rules.missiles import KINETIC, Missile, get_hits_roll
from calc.results import LineChart, Result, Value, Visualization
from calc.text.arithmetic import Exact

MISSILE = shot.create_missile_field(KINETIC)
SPEED = Number(
    "speed",
    "Closing speed",
    "10",
    maximum=SPEED_BOUNDS.maximum,
    unit_aliases=shot.SPEED_UNITS,
    hint="In range bands a turn",
)
CURVE_POINT_COUNT = 6


def solve(context: CalculationContext) -> Result:
    kind, speed = context[MISSILE], context[SPEED]
    hit = compute_hit(context.rules, Missile(kind), speed, shot.read_hull(context))
    damage = hit.damage
    assert damage is not None
    headline = [
        Value("damage", "Damage per hit", damage),
        values.create_hits_value(context.rules, kind),
        values.create_direct_kill_value(hit.direct_kill),
    ]
    totals, visualizations = _roll_hits(context, kind, hit)
    details = [
        *totals,
        *values.list_crater_values(context.rules, kind, damage),
        *_list_adjacent_values(context, kind, speed),
    ]
    chart: Visualization = LineChart(
        "Damage", "closing speed", _sample_curve(context, kind, speed), (speed, damage)
    )
    return Result(
        headline, details, values.list_speed_notes(context.rules, speed), [chart, *visualizations]
    )


def _roll_hits(
    context: CalculationContext, kind: str, hit: Hit
) -> tuple[list[Value], list[Visualization]]:
    if not get_hits_roll(context.rules, kind).terms:
        return [], []
    with use_dice(context) as dice:
        outcome = resolve_attack(
            context.rules, dice.roller, [(IncomingMissile(Missile(kind), hit), 1)]
        )
    total = sum_pool(outcome.damage)
    values = [dice.create_amount_value("total", "Total damage", total)]
    if dice.is_rolled:
        values.append(dice.create_amount_value("hits_dealt", "Hits dealt", sum_pool(outcome.hits)))
    return values + dice.create_range_values("total", "Total damage", total), dice.visualizations


def _list_adjacent_values(context: CalculationContext, kind: str, speed: Fraction) -> list[Value]:
    below, above = context.rules.find_adjacent_rows(kinetic.TABLE, speed)
    if not below or not above or below.numeric_key == speed:
        return []
    return [
        Value(
            name,
            f"At speed {row.label}",
            row.get_integer(kinetic.get_damage_column(context.rules, kind)),
        )
        for name, row in (("row_below", below), ("row_above", above))
    ]


def _sample_curve(
    context: CalculationContext, kind: str, speed: Fraction
) -> list[tuple[Exact, Exact]]:
    """Samples the rule itself just short of each row too, so that its steps show."""
    untraced_rules = context.rules.without_trace()
    starts = [row.numeric_key for row in untraced_rules.list_rows(kinetic.TABLE)]
    beyond = max(speed - starts[-1], Fraction(0))
    speeds = {
        *starts,
        *(start - Fraction(1, 100) for start in starts),
        *(starts[0] * step / CURVE_POINT_COUNT for step in range(CURVE_POINT_COUNT)),
        *(starts[-1] + beyond * step / CURVE_POINT_COUNT for step in range(CURVE_POINT_COUNT + 1)),
    }
    return [
        (sample, kinetic.compute_damage_per_hit(untraced_rules, kind, sample))
        for sample in sorted(speeds)
    ]


CALCULATOR = Calculator(
    title="Kinetic damage",
    question="How hard does this missile hit at that speed?",
    summary="Damage from a KE, KE(HE), cannister or SFF hit at any closing speed.",
    rule="kinetic#damage-by-speed",
    fields=(MISSILE, SPEED, shot.TONS, *DICE_FIELDS, AT_LEAST, *shot.KINETIC_VARIANTS),
    solve=solve,
    example={"speed": "12"},
)
