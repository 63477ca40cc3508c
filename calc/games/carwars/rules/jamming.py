"""A cruise missile within reach of a jammer, turn by turn."""

from fractions import Fraction
from itertools import count

from icepool import Die

from calc.dice.branching import create_bernoulli, create_constant, flat_map, repeat_until_decided
from calc.dice.rollers import OddsRoller, Roller
from calc.games.carwars.rules.variants import BREAK_UP
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

UNAFFECTED = "unaffected"
AFFECTED = "affected"  # in this turn, before the rolls for the climb
CLIMBING = "climbing"
RECOVERED = "recovered"
DESTROYED = "destroyed"
MAX_MEAN_CLIMB_TURNS = 1000  # rolling a longer climb to its end would block the page


def resolve_turn(rules: RuleSet, roller: Roller, state: str, turn: int = 1) -> Die[str]:
    """The missile's state at the end of the turn."""

    def roll_check(name: str) -> Die[int]:
        row = rules.get_row("jamming", name)
        purpose = f"{row.label} in turn {turn}"
        return create_bernoulli(
            roller.roll_at_most(
                row.get_roll("roll"), row.get_integer("limit"), purpose, f"Turn {turn}"
            )
        )

    def roll_recovery() -> Die[str]:
        return flat_map(roll_check("recovers"), lambda yes: RECOVERED if yes else CLIMBING)

    def roll_pull_up() -> Die[str]:
        return flat_map(roll_check("breaks-up"), lambda yes: DESTROYED if yes else roll_recovery())

    if state == DESTROYED:
        return create_constant(state)
    if state == CLIMBING and rules.get_variant(BREAK_UP) == "once":
        return roll_recovery()
    if state in (AFFECTED, CLIMBING):
        return roll_pull_up()
    return flat_map(roll_check("affected"), lambda yes: roll_pull_up() if yes else state)


def advance_states(rules: RuleSet, roller: Roller, states: Die[str], turn: int) -> Die[str]:
    return flat_map(states, lambda state: resolve_turn(rules, roller, state, turn)).simplify()


def resolve_climb(rules: RuleSet, roller: Roller, states: Die[str], turn: int) -> Die[str]:
    """Follows any climb, from this turn on, until the missile recovers or breaks up."""
    if CLIMBING not in states:
        return states
    continuation_chance = resolve_turn(rules.without_trace(), OddsRoller(), CLIMBING).probability(
        CLIMBING
    )
    if 1 - continuation_chance < Fraction(1, MAX_MEAN_CLIMB_TURNS):
        raise ValidationError(
            "With these jamming rolls a climb would hardly ever end. Choose No here."
        )
    turns = count(turn)
    final_states = repeat_until_decided(
        roller, lambda: resolve_turn(rules, roller, CLIMBING, next(turns)), CLIMBING
    )
    return flat_map(states, lambda state: final_states if state == CLIMBING else state)
