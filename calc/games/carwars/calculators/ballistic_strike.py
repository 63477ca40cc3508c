from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import Count
from calc.games.carwars.fields import (
    BALLISTIC,
    GRENADE_SCATTER,
    MILES,
    STRIKE_MODIFIER,
    get_max_warhead_count,
)
from calc.games.carwars.presenters.strike import (
    create_scatter_value,
    present_ballistic_strike,
    present_out_of_range,
)
from calc.games.carwars.presenters.values import create_flight_time_value
from calc.games.carwars.rules.ballistic_building import check_warhead_count
from calc.games.carwars.rules.design import BallisticMissile
from calc.games.carwars.rules.flight import get_flight_profile
from calc.games.carwars.rules.strike import resolve_ballistic_strike
from calc.games.carwars.rules.variants import LOWEST_ROLL, NEAR_HITS
from calc.results import CalculatorLink, Result, Value

WARHEADS = Count(
    "warheads", "Warheads", "1", minimum=1, maximum=get_max_warhead_count, shared_key="warheads"
)
NUCLEAR = Count("nuclear", "Of those, nuclear", "0", maximum=get_max_warhead_count)


def solve(context: CalculationContext) -> Result:
    rules, model, count = context.rules, context[BALLISTIC], context[WARHEADS]
    profile = get_flight_profile(rules, "ballistic", model)
    if not profile.is_in_range(context[MILES]):
        return present_out_of_range(profile)
    with context.attribute_errors_to(WARHEADS):
        check_warhead_count(rules, model, count)
    if (nuclear_count := context[NUCLEAR]) > count:
        message = f"{nuclear_count} is more than the number of warheads. Enter 0 to {count}."
        raise context.create_input_error(NUCLEAR, message)
    missile = BallisticMissile(model, count - nuclear_count, nuclear_count)
    modifier = context[STRIKE_MODIFIER]
    with use_dice(context) as dice:
        strike = resolve_ballistic_strike(rules, dice.roller, modifier, count)
    radius = rules.get_row("payload", model).get_integer("radius")
    flight_values = [
        create_flight_time_value(rules, "ballistic", profile, context[MILES]),
        Value("attack_radius", "Attack radius", radius, "miles"),
    ]
    result = present_ballistic_strike(dice, strike, missile, flight_values)
    may_scatter = strike.direct_hits.get_chance_at_least(count) < 1
    if may_scatter and (grenade_inches := context.get_optional(GRENADE_SCATTER)) is not None:
        scatter = create_scatter_value(rules, "ballistic", "It scatters by", grenade_inches)
        result = result._replace(details=[scatter, *result.details])
    return result._replace(links=_list_links(context, missile))


def _list_links(context: CalculationContext, missile: BallisticMissile) -> list[CalculatorLink]:
    links = [
        context.create_link("Shoot it down", "missile-interception"),
        context.create_link("Warhead or decoy", "ballistic-decoys"),
    ]
    if missile.nuclear_count:
        rating = context.rules.get_row("payload", missile.model).get_integer("rating")
        inputs = {"warhead": "ordinary", "rating": rating}
        links.insert(0, context.create_link("Nuclear add-ons", "nuclear-add-ons", inputs))
    return links


CALCULATOR = Calculator(
    title="Ballistic missile strike",
    question="Where do my ballistic warheads land?",
    summary="Range, flight time, and direct hits, near hits and misses for each warhead.",
    rule="ballistic-attack#the-strike",
    fields=(
        *(BALLISTIC, MILES, WARHEADS, NUCLEAR, STRIKE_MODIFIER, GRENADE_SCATTER),
        *(*DICE_FIELDS, AT_LEAST, NEAR_HITS, LOWEST_ROLL),
    ),
    solve=solve,
)
