from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, use_dice
from calc.forms.fields import Choice
from calc.games.carwars.fields import (
    CRUISE,
    GRENADE_SCATTER,
    JAMMING,
    MILES,
    SIZE,
    SPEED,
    TARGETING,
    WARHEAD,
)
from calc.games.carwars.presenters.strike import (
    create_scatter_value,
    present_broken_lock,
    present_cruise_strike,
    present_out_of_range,
)
from calc.games.carwars.presenters.values import create_flight_time_value
from calc.games.carwars.rules.flight import get_flight_profile
from calc.games.carwars.rules.strike import FULL_JAMMING, RADAR_JAMMING, Aim, resolve_cruise_strike
from calc.games.carwars.rules.variants import LOWEST_ROLL
from calc.results import CalculatorLink, Result, Value

TARGET = Choice(
    "target",
    "Target",
    {"vehicle": "Smaller than a rig", "large": "Rig or larger", "coordinates": "Coordinates"},
    "vehicle",
    shared_key="aimed-at",
)


def solve(context: CalculationContext) -> Result:
    rules = context.rules
    profile = get_flight_profile(rules, "cruise", context[CRUISE])
    warhead = Value("warhead", "Warhead", WARHEAD.format_value(context[WARHEAD], context.game))
    if not profile.is_in_range(context[MILES]):
        return present_out_of_range(profile)
    flight_time = create_flight_time_value(rules, "cruise", profile, context[MILES])
    has_target = context[TARGET] != "coordinates"
    blast_link = context.create_link("Blast where it lands", "cruise-blast")
    if has_target and context[JAMMING] == FULL_JAMMING:
        result = present_broken_lock(rules)
        return result._replace(headline=[*result.headline, flight_time], links=[blast_link])
    aim = _read_aim(context) if has_target else None
    with use_dice(context) as dice:
        strike = resolve_cruise_strike(rules, dice.roller, aim)
    result = present_cruise_strike(dice, strike)
    details = [*result.details, warhead]
    links = [_create_blast_link(context, "Blast on a hit", 0)] if strike.hit_chance else []
    may_miss = strike.hit_chance < 1
    if may_miss and (grenade_inches := context.get_optional(GRENADE_SCATTER)) is not None:
        scatter = create_scatter_value(rules, "cruise", "A miss scatters by", grenade_inches)
        details.insert(0, scatter)
        links.append(_create_blast_link(context, "Blast on a miss", scatter.datum))
    links = links or [blast_link]
    if not dice.is_rolled:
        stage = "cruise-target" if has_target else "cruise-other"
        links += [
            context.create_link("Shoot it down", "missile-interception", {"stage": stage}),
            context.create_link("Jam it", "cruise-jamming"),
        ]
    return Result([*result.headline, flight_time], details, links=links)


def _read_aim(context: CalculationContext) -> Aim:
    return Aim(
        context[SIZE],
        context[SPEED],
        is_large=context[TARGET] == "large",
        targeting=int(context[TARGETING]),
        is_radar_jammed=context[JAMMING] == RADAR_JAMMING,
    )


def _create_blast_link(context: CalculationContext, label: str, inches: object) -> CalculatorLink:
    """Changes only the first target. Passing its inputs to `create_link` would drop the others."""
    link = context.create_link(label, "cruise-blast")
    inputs = {**link.inputs, "inches": str(inches)}
    if context[TARGET] == "large":
        inputs["target"] = "vehicle"
    return link._replace(inputs=inputs)


CALCULATOR = Calculator(
    title="Cruise missile strike",
    question="Does my cruise missile hit?",
    summary="Range, flight time, the roll to hit and scatter for a cruise missile.",
    rule="attack#rolling-to-hit",
    fields=(
        *(CRUISE, WARHEAD, MILES, TARGET, SIZE, SPEED, TARGETING, JAMMING, GRENADE_SCATTER),
        *(*DICE_FIELDS, LOWEST_ROLL),
    ),
    solve=solve,
    example={"target": "large", "size": "5", "speed-modifier": "-3", "jamming": "radar"},
)
