"""A heavy missile's endurance and reach."""

from collections.abc import Sequence
from typing import NamedTuple

from calc.games.fullthrust.rules.variants import LAUNCH
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


class TurnReach(NamedTuple):
    """Both reaches include the attack radius. `max_reach` uses every possible secondary move."""

    number: int
    reach: int
    endurance_left: int
    max_reach: int
    endurance_after_max_reach: int


class FlightProfile(NamedTuple):
    turns: Sequence[TurnReach]
    primary_move: int
    attack_radius: int

    @property
    def reach(self) -> int:
        return self.turns[-1].reach


def can_launch(rules: RuleSet, missile: str) -> bool:
    return _get_launch_cost(rules) <= rules.get_row("missiles", missile).get_integer("endurance")


def get_endurance_after_launch(rules: RuleSet, missile: str) -> int:
    cost, row = _get_launch_cost(rules), rules.get_row("missiles", missile)
    endurance = row.get_integer("endurance")
    if endurance < cost:
        raise ValidationError(
            f"{row.label} has too little endurance to launch: it has {endurance}, "
            f"and the launch costs {cost}."
        )
    return endurance - cost


def _get_launch_cost(rules: RuleSet) -> int:
    return rules.get_integer("move-cost") if rules.get_variant(LAUNCH) == "costs" else 0


def compute_flight(rules: RuleSet, missile: str, movement: str) -> FlightProfile:
    primary, secondary, radius = (
        rules.get_row("movement", row).get_integer(movement)
        for row in ("primary", "secondary", "attack")
    )
    cost = rules.get_integer("move-cost")
    move_count = 1 + get_endurance_after_launch(rules, missile) // cost
    turns = []
    for number in range(1, move_count + 1):
        reach, moves_left = number * primary + radius, move_count - number
        secondary_count = min(number, moves_left)
        turns.append(
            TurnReach(
                number,
                reach,
                moves_left * cost,
                reach + secondary_count * secondary,
                (moves_left - secondary_count) * cost,
            )
        )
    return FlightProfile(turns, primary, radius)
