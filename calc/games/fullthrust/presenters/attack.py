"""A salvo's outcome as an answer, for the calculator and the fight alike."""

from collections import Counter

from calc.forms.context import CalculationContext
from calc.forms.dice import DicePresenter
from calc.games.fullthrust.rules.armour import DamageAllocation
from calc.games.fullthrust.rules.attack import AttackOutcome, Target
from calc.games.fullthrust.rules.defence import Assignment, MissileCounts
from calc.results import Grid, Result, Value


def present_attack(
    dice: DicePresenter, salvo: MissileCounts, target: Target, outcome: AttackOutcome
) -> Result:
    if outcome.allocation and target.protection:
        headline, details = _create_damage_values(
            dice, salvo, outcome.allocation, target.protection.hull
        )
    else:
        headline = []
        details = [
            dice.create_mean_value("damage", "Damage", 0),
            dice.create_event_value("kill", "Kill", 0),
        ]
    if emp := outcome.emp_hits:
        headline.append(dice.create_amount_value("emp_hits", "EMP hits", emp))
        any_hit = dice.create_event_value("emp", "Any EMP hit", emp.get_chance_at_least(1))
        if outcome.allocation:
            details.append(any_hit)
        else:
            headline.append(any_hit)
            details = dice.create_range_values("emp_hits", "EMP hits", emp) + details
    details += [
        dice.create_amount_value("through", "Missiles that get through", outcome.arrival_count),
        dice.create_event_value(
            "stop", "Every missile stopped", 1 - outcome.arrival_count.get_chance_at_least(1)
        ),
    ]
    visualizations = [
        *dice.visualizations,
        *_create_assignment_grids(dice.context, outcome.assignment),
    ]
    return Result(headline, details, visualizations=visualizations)


def _create_damage_values(
    dice: DicePresenter, salvo: MissileCounts, allocation: DamageAllocation, hull: int
) -> tuple[list[Value], list[Value]]:
    headline = [
        dice.create_amount_value(
            "damage", "Damage", allocation.damage, salvo[0][1] if len(salvo) == 1 else 1
        ),
        dice.create_amount_value("hull", "Damage to hull", allocation.hull),
        dice.create_event_value("kill", "Kill", allocation.hull.get_chance_at_least(hull)),
    ]
    details = [dice.create_mean_value("armour", "Damage to armour", sum(allocation.mean_absorbed))]
    if len(allocation.mean_absorbed) > 1:
        details += [
            dice.create_mean_value(f"layer_{number}", f"Layer {number}", absorbed)
            for number, absorbed in enumerate(allocation.mean_absorbed, 1)
        ]
    details += dice.create_range_values("hull", "Hull damage", allocation.hull, hull)
    return headline, details


def _create_assignment_grids(context: CalculationContext, assignment: Assignment) -> list[Grid]:
    counts: Counter[tuple[str, str]] = Counter()
    for missile, count in assignment.automatic_kills:
        counts[missile, "killed outright"] += count
    for (missile, dice), count in assignment.engagements:
        scores = Counter(die.score for die in dice)
        description = ", ".join(f"{n} needing {score}+" for score, n in scores.items())
        counts[missile, description or "none"] += count
    rows = [
        (f"{count} {context.rules.get_row('missiles', missile).label}", dice)
        for (missile, dice), count in counts.items()
    ]
    return (
        [Grid("How the defence is assigned", ("Missiles", "Dice rolled at each missile"), rows)]
        if rows
        else []
    )
