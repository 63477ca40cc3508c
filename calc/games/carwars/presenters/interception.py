"""An interception as an answer."""

from calc.dice.distributions import Distribution
from calc.forms.dice import DicePresenter
from calc.games.carwars.presenters.values import (
    create_lost_decoys_value,
    create_required_roll_value,
)
from calc.games.carwars.rules.flight import Airframe
from calc.games.carwars.rules.interception import Interception
from calc.results import Result, Value, create_modifier_value


def present_interception(dice: DicePresenter, outcome: Interception) -> Result:
    headline = [
        dice.create_event_value("hit", "Any shot hits", outcome.hits.get_chance_at_least(1)),
        create_required_roll_value(dice.context.rules, outcome.required_roll),
    ]
    details = [dice.create_amount_value("hits", "Hits", outcome.hits)]
    if decoys := outcome.decoys:
        struck = dice.create_event_value("struck", "Warhead struck", decoys.strike_chance)
        headline.insert(0, struck)
        details.append(create_lost_decoys_value(dice, decoys.lost_count.mean))
    if isinstance(airframe := outcome.target, Airframe):
        formula = f"armour {airframe.armour:,} + DP {airframe.dp:,}" if airframe.armour else ""
        threshold = Value(
            "to_down", "Damage needed to bring it down", airframe.total_points, formula=formula
        )
        if (damage := outcome.damage) is None:
            headline.append(threshold)
            details += dice.create_range_values("hits", "Hits", outcome.hits)
        else:
            down_chance = damage.get_chance_at_least(airframe.total_points)
            headline.insert(0, dice.create_event_value("down", "Shot down", down_chance))
            details = [dice.create_amount_value("damage", "Damage", damage), threshold, *details]
            details += dice.create_range_values("damage", "Damage", damage, airframe.total_points)
            if dice.is_rolled and not down_chance:
                details += _list_remaining_values(airframe, damage)
    details.append(create_modifier_value("penalty", "Penalty to hit", outcome.penalty))
    return Result(headline, details, visualizations=dice.visualizations)


def _list_remaining_values(airframe: Airframe, damage: Distribution) -> list[Value]:
    remaining = airframe.apply_damage(damage.get_rolled_total())
    dp = Value("dp_left", "DP left", remaining.dp)
    return [Value("armour_left", "Armour left", remaining.armour), dp] if airframe.armour else [dp]
