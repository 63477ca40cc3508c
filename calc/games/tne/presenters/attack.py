"""An attack's outcome as values, for the calculator and the fight alike."""

from contextlib import suppress
from typing import NamedTuple

from calc.dice.odds import ComplexityLimitError, SumDistribution, sum_pool
from calc.dice.shots import count_shots
from calc.forms.dice import DicePresenter
from calc.games.tne.rules.attack import AttackOutcome, MissileGroups
from calc.games.tne.rules.missiles import format_missile_name
from calc.results import Result, Value

TOTAL_LABEL = "Total damage"
MAX_CHARTED_COUNT = 20  # missiles in a mixed salvo; with more, listing every total is slow


class AttackValues(NamedTuple):
    any_hit: Value
    kill: Value
    missiles_hit: Value
    through: Value
    hits_dealt: Value
    total: Value | None  # None if no missile has a stated damage


def present_attack(dice: DicePresenter, outcome: AttackOutcome) -> AttackValues:
    caveat, total = _describe_assumptions(outcome.groups), None
    unknown = [kind.missile for kind, _ in outcome.groups if kind.hit.damage is None]
    if len(unknown) < len(outcome.groups):
        names = dict.fromkeys(format_missile_name(dice.context.rules, m) for m in unknown)
        omission = f"without {', '.join(names)}" if names else ""
        total = dice.create_mean_value("total", TOTAL_LABEL, SumDistribution(outcome.damage).mean)
        total = total._replace(caveat="; ".join(filter(None, (caveat, omission))))
    return AttackValues(
        dice.create_event_value("hit", "Any hit", outcome.hit_chance)._replace(caveat=caveat),
        dice.create_event_value("kill", "Direct kill", outcome.kill_chance),
        dice.create_amount_value("missiles_hit", "Missiles that hit", count_shots(outcome.landed)),
        dice.create_amount_value(
            "through", "Get through the defences", count_shots(outcome.through)
        ),
        dice.create_mean_value("hits_dealt", "Hits dealt", SumDistribution(outcome.hits).mean),
        total,
    )


def present_damage_range(dice: DicePresenter, outcome: AttackOutcome) -> Result:
    """The range of the total damage and its chart, where those are quick to compute."""
    if dice.is_rolled:
        return Result([])
    is_mixed = len({kind.missile for kind, _ in outcome.groups}) > 1
    if not is_mixed or sum(count for _, count in outcome.groups) <= MAX_CHARTED_COUNT:
        with suppress(ComplexityLimitError):
            totals = sum_pool(outcome.damage)
            return Result([], dice.create_range_values("total", TOTAL_LABEL, totals))
    return Result([], notes=["This mix is too large to chart its total damage. The mean is exact."])


def _describe_assumptions(groups: MissileGroups) -> str:
    """Every group has a chance, or else none has."""
    kind, _ = groups[0]
    if kind.to_hit is not None:
        return "with no defensive fire" if kind.shot_down is None else ""
    if kind.shot_down is not None:
        return "if all that get through hit"
    return "if it hits" if sum(count for _, count in groups) == 1 else "if all hit"
