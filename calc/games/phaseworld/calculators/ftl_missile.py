from math import floor

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Flag, create_row_options
from calc.games.phaseworld.calculators._attack import find_warhead
from calc.games.phaseworld.fields import FACINGS, MAX_FTL_SPEED, MISSILE_SPEED, OTHER_WARHEAD
from calc.games.phaseworld.rules import ftl
from calc.results import CalculatorLink, Result, Value, create_modifier_value

LAUNCHER = Count(
    "launcher-speed", "Launcher's speed", "4", minimum=1, maximum=MAX_FTL_SPEED, unit="ly/h"
)
FAMILY = Choice(
    "family",
    "Warhead",
    create_row_options("ftl-facing"),
    "nuclear",
    aliases={"anti-matter": "nuclear", "fusion": "nuclear", "tachyon": "gravity"},
)
FACING = Choice("facing", "Strikes", FACINGS, "front")
DAMAGE = Count("damage", "Damage rolled", maximum=10**9, unit="M.D.C.")
DROP_OUT = Flag("drop-out", "Drops out of FTL", "no")
STOCK = Count("cruise-missiles", "Cruise missiles aboard", maximum=10**7, group=MORE_OPTIONS_GROUP)


def solve(context: CalculationContext) -> Result:
    rules, speed = context.rules, context[MISSILE_SPEED]
    fuel, speed_change = rules.get_integer("ftl-fuel"), abs(speed - context[LAUNCHER])
    endurance = ftl.compute_endurance(rules, speed, fuel)
    fraction = ftl.get_damage_fraction(rules, context[FAMILY], context[FACING])
    penalty = ftl.compute_strike_penalty(rules, speed_change)
    turns_formula = f"{fuel} ÷ {endurance.fuel_per_turn}, rounded down"
    penalty_formula = f"{speed_change} × {rules.get_integer('ftl-penalty')}"
    headline = [
        Value("turns", "Turns of fuel", endurance.turns, formula=turns_formula),
        create_modifier_value("modifier", "To strike", penalty, formula=penalty_formula),
        Value("share", "Share of damage", fraction, text=str(fraction)),
    ]
    details = [
        Value("seconds", "Fuel lasts", endurance.seconds, "seconds"),
        Value("fuel_left", "Fuel left over", endurance.fuel_left),
        Value("light_years", "Distance flown", endurance.light_years, "light years"),
    ]
    if (damage := context.get_optional(DAMAGE)) is not None:
        formula = f"{damage:,} × {fraction}, rounded down"
        details.insert(
            0, Value("damage", "Damage dealt", floor(damage * fraction), formula=formula)
        )
    if (stock := context.get_optional(STOCK)) is not None:
        max_stock = ftl.compute_max_stock(rules, stock)
        details.append(Value("ftl_stock", "FTL missiles aboard, at most", max_stock))
    if not context[DROP_OUT]:
        return Result(headline, details, links=[_create_volley_link(context, speed_change)])
    with use_dice(context) as dice:
        error = dice.roller.roll_die(
            context.rules.get_roll("ftl-error"), "Error on dropping out", "Missile"
        )
    details.append(dice.create_amount_value("error", "Miles off target", error))
    details += dice.create_range_values("error", "Miles off target", error)
    return Result(headline, details, visualizations=dice.visualizations)


def _create_volley_link(context: CalculationContext, speed_change: int) -> CalculatorLink:
    family = context[FAMILY]
    warhead = find_warhead(context, lambda w: w.fits_ftl and w.charge.family == family)
    inputs = {"warhead": warhead} if warhead else {"warhead": OTHER_WARHEAD, "family": family}
    inputs |= {
        "facing": context[FACING],
        "ftl-change": str(speed_change),
        "where": "space",
        "powered": "yes",
    }
    return context.create_link("Fire a volley", "phase-world-volley", inputs)


CALCULATOR = Calculator(
    title="FTL missile",
    question="How long does an FTL missile fly, and how hard does it hit?",
    summary="Fuel, strike penalty and damage by facing for a faster-than-light missile.",
    rule="ftl#fuel",
    fields=(
        MISSILE_SPEED,
        LAUNCHER,
        FACING,
        FAMILY,
        DAMAGE,
        DROP_OUT,
        *DICE_FIELDS,
        AT_LEAST,
        STOCK,
    ),
    solve=solve,
    example={"speed": "7", "facing": "side", "damage": "1000"},
)
