from calc.dice.distributions import ExplicitDistribution
from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, DicePresenter, use_dice
from calc.forms.fields import Count
from calc.games.carwars.fields import DECOYS_LOST
from calc.games.carwars.presenters.values import create_lost_decoys_value
from calc.games.carwars.rules.decoys import (
    resolve_decoy_hits,
    roll_hits_until_strike,
    roll_warhead_strike,
)
from calc.results import Result, Value

HITS = Count(
    "hits",
    "Hits to resolve",
    minimum=1,
    maximum=100,
    hint="Leave empty to go on until it is struck",
)


def solve(context: CalculationContext) -> Result:
    lost_count, hit_count = context[DECOYS_LOST], context.get_optional(HITS)
    with use_dice(context) as dice:
        if dice.is_rolled:
            return _roll_each_hit(context, dice, lost_count, hit_count)
        if hit_count:
            outcome = resolve_decoy_hits(
                context.rules, dice.roller, lost_count, ExplicitDistribution({hit_count: 1})
            )
            struck = dice.create_event_value("struck", "Warhead struck", outcome.strike_chance)
            return Result([struck, create_lost_decoys_value(dice, outcome.lost_count.mean)])
        required_hits = ExplicitDistribution(
            dict(roll_hits_until_strike(context.rules, dice.roller, lost_count).items())
        )
    headline = [
        dice.create_amount_value("hits", "Hits needed", required_hits),
        dice.create_event_value(
            "first", "Struck by the next hit", 1 - required_hits.get_chance_at_least(2)
        ),
        create_lost_decoys_value(dice, lost_count + required_hits.mean - 1),
    ]
    return Result(
        headline,
        dice.create_range_values("hits", "Hits needed", required_hits),
        visualizations=dice.visualizations,
    )


def _roll_each_hit(
    context: CalculationContext, dice: DicePresenter, lost_count: int, max_hit_count: int | None
) -> Result:
    struck, hit_count = roll_warhead_strike(context.rules, dice.roller, lost_count), 1
    with dice.allow_missing_dice():
        while not struck and hit_count != max_hit_count:
            struck = roll_warhead_strike(
                context.rules, dice.roller, lost_count + hit_count, hit_count + 1
            )
            hit_count += 1
    total_lost_count = lost_count + hit_count - struck
    headline = [
        dice.create_event_value("struck", "Warhead struck", struck),
        create_lost_decoys_value(dice, total_lost_count),
    ]
    if struck:
        first = dice.create_event_value("first", "Struck by the first hit", hit_count == 1)
        return Result([*headline, Value("hits", "Hits needed", hit_count)], [first])
    link = context.create_link(
        "The next hit", "ballistic-decoys", {"decoys-lost": total_lost_count, "hits": 1}
    )
    return Result(headline, links=[link])


CALCULATOR = Calculator(
    title="Ballistic decoys",
    question="Did that hit strike the warhead, or a decoy?",
    summary="One hit among a warhead's decoys, or how many hits it takes to find the warhead.",
    rule="ballistic-attack#decoys",
    fields=(DECOYS_LOST, HITS, *DICE_FIELDS, AT_LEAST),
    solve=solve,
)
