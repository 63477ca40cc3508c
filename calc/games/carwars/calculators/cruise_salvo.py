from calc.dice.rollers import OddsRoller
from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import DicePresenter
from calc.forms.fields import Choice, Count, Rows
from calc.games.carwars import fields
from calc.games.carwars.fields import CRUISE, MILES, RADAR_JAMMED, SIZE, SPEED, TARGETING, WARHEAD
from calc.games.carwars.rules.design import ARMOUR_BOUNDS, PEDESTRIAN_DP_BOUNDS, MissileLoad
from calc.games.carwars.rules.salvo import MAX_MISSILE_COUNT, SalvoOdds, compute_salvo_odds
from calc.games.carwars.rules.strike import Aim
from calc.games.carwars.rules.variants import LOWEST_ROLL, PEDESTRIAN_RING
from calc.results import Result

COUNT = Count("count", "Missiles", "2", minimum=1, maximum=MAX_MISSILE_COUNT)
TARGET = Choice(
    "target",
    "Target",
    {"vehicle": "Smaller than a rig", "large": "Rig or larger", "pedestrian": "Pedestrian"},
    "vehicle",
)
ARMOUR = Count(
    "armour",
    "Armour on the facing side",
    "30",
    maximum=ARMOUR_BOUNDS.maximum,
    is_user_supplied=True,
)
DP = Count("dp", "DP", "3", minimum=1, maximum=PEDESTRIAN_DP_BOUNDS.maximum, is_user_supplied=True)
ROW = (CRUISE, WARHEAD, TARGETING, COUNT)


def solve(context: CalculationContext) -> Result:
    loads, is_pedestrian = _read_loads(context), context[TARGET] == "pedestrian"
    aim = Aim(
        context[SIZE],
        context[SPEED],
        is_large=context[TARGET] == "large",
        is_radar_jammed=context[RADAR_JAMMED],
    )
    lethal_damage = context[DP] if is_pedestrian else context[ARMOUR] + 1
    with context.attribute_errors_to(COUNT):
        odds = compute_salvo_odds(
            context.rules, loads, context[MILES], aim, is_pedestrian=is_pedestrian
        )
        kill_chance = odds.facing_damage.get_chance_at_least(lethal_damage)
    dice = DicePresenter(context, OddsRoller())
    headline = [
        dice.create_mean_value("damage", "Damage", odds.damage.mean),
        dice.create_event_value("kill", "Kill" if is_pedestrian else "Breach", kill_chance),
        dice.create_mean_value("hits", "Hits", odds.mean_hit_count),
    ]
    details = []
    if not is_pedestrian:
        context.rules.cite_ruling("C19")
        facing_mean = odds.facing_damage.mean
        details.append(dice.create_mean_value("facing_damage", "On the facing side", facing_mean))
    return Result(headline, details, _list_notes(context, odds))


def _read_loads(context: CalculationContext) -> list[MissileLoad]:
    loads, available_count = [], MAX_MISSILE_COUNT
    for row in context.list_row_contexts():
        available_count -= row[COUNT]
        if available_count < 0:
            limit = f"A salvo has {MAX_MISSILE_COUNT} missiles at most, in all its rows."
            raise row.create_input_error(COUNT, f"{limit} Take {-available_count} away.")
        loads.append(MissileLoad(fields.read_cruise_missile(row, CRUISE), row[COUNT]))
    return loads


def _list_notes(context: CalculationContext, odds: SalvoOdds) -> list[str]:
    models = (CRUISE.format_value(missile.model, context.game) for missile in odds.out_of_range)
    warheads = (
        WARHEAD.format_value(missile.warhead, context.game) for missile in odds.without_dice
    )
    return [
        *(f"{model}: the target is out of range." for model in dict.fromkeys(models)),
        *(
            f"{name}: its damage is not stated, and is left out."
            for name in dict.fromkeys(warheads)
        ),
    ]


CALCULATOR = Calculator(
    title="Cruise missile salvo",
    question="What do several cruise missiles do to one target?",
    summary="A mixed salvo's mean damage, and its chance to breach a side or kill a pedestrian.",
    rule="warheads#a-salvo",
    fields=(
        *(*ROW, MILES, TARGET, ARMOUR, DP, SIZE, SPEED, RADAR_JAMMED),
        *(LOWEST_ROLL, PEDESTRIAN_RING),
    ),
    rows=Rows("missile type", ROW),
    solve=solve,
)
