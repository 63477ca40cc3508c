"""Resolves the attack calculator's missiles, with the chances that were entered."""

from collections.abc import Sequence
from typing import NamedTuple

from calc.dice.typed import TypedRoller
from calc.forms.context import CalculationContext
from calc.forms.dice import DicePresenter, use_dice
from calc.games.tne.fields.chances import read_hit_chances, read_shot_down_chances
from calc.games.tne.presenters.attack import present_attack, present_damage_range
from calc.games.tne.rules.approach import Approach
from calc.games.tne.rules.attack import IncomingMissile, MissileGroups, has_hit_dice, resolve_attack
from calc.games.tne.rules.damage import Hit
from calc.games.tne.rules.flight import get_phase_count
from calc.games.tne.rules.missiles import Missile
from calc.results import Result, Value


class Arrival(NamedTuple):
    """Identical missiles that reach the target."""

    missile: Missile
    missile_count: int
    approach: Approach
    hit: Hit


def solve_salvo(context: CalculationContext, arrivals: Sequence[Arrival]) -> Result:
    """The result has a headline only if the chances to hit were entered."""
    to_hit = read_hit_chances(context, [arrival.approach for arrival in arrivals])
    shot_down = read_shot_down_chances(context, [arrival.approach.speed for arrival in arrivals])
    groups = []
    for index, (missile, count, approach, hit) in enumerate(arrivals):
        phases = get_phase_count(context.rules, approach.speed)
        percents = shot_down.percents[index], to_hit.percents[index]
        groups.append((IncomingMissile(missile, hit, phases, *percents), count))
    notes = [*to_hit.notes, *shot_down.notes]
    has_to_hit, has_shot_down = None not in to_hit.percents, None not in shot_down.percents
    has_dice = has_hit_dice(context.rules, groups)
    if not (has_dice or has_to_hit or has_shot_down):
        return Result([], _list_fixed_total(context, groups), notes)
    with use_dice(context) as dice:
        outcome = resolve_attack(context.rules, dice.roller, groups)
    values, details = present_attack(dice, outcome), []
    if has_shot_down:
        details.append(values.through)
    if has_dice and dice.is_rolled:
        details.append(values.hits_dealt)
    if values.total:
        damage_range = present_damage_range(dice, outcome)
        details = [values.total, *details, *damage_range.details]
        notes += damage_range.notes
    headline = [values.any_hit, values.kill, values.missiles_hit] if has_to_hit else []
    return Result(headline, details, notes, dice.visualizations)


def _list_fixed_total(context: CalculationContext, groups: MissileGroups) -> list[Value]:
    """With nothing to roll, the form offers no dice."""
    if context.inputs.row_count == 1 and groups[0][1] == 1:
        return []
    dice = DicePresenter(context, TypedRoller([]))
    total = present_attack(dice, resolve_attack(context.rules, dice.roller, groups)).total
    return [total] if total else []
