"""The hits of an attack by percentile dice."""

from calc.forms.dice import DicePresenter
from calc.games.magazines.combat.attack import AttackPreview
from calc.results import Result


def present_attack(dice: DicePresenter, attack: AttackPreview) -> Result:
    hits = attack.hits
    headline = [
        dice.create_amount_value("hits", "Hits", hits, item_count=attack.missile_count),
        dice.create_event_value("any_hit", "At least one hits", hits.get_chance_at_least(1)),
    ]
    details = dice.create_range_values("hits", "Hits", hits)
    return Result(headline, details, visualizations=dice.visualizations)
