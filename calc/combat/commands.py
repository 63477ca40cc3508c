"""A command is a typed request to change a fight. It parses no text and writes no prose."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from calc.dice.rollers import Roller
from calc.dice.typed import TypedRoller
from calc.rules.rule_set import RuleSet


class CommandOutcome[Fight, Outcome](NamedTuple):
    fight: Fight
    outcome: Outcome


class Command[Fight, Outcome](ABC):
    @abstractmethod
    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Outcome]:
        """Raises `ValidationError` if the rules do not allow it."""


class DiceCommand[Fight, Preview, Outcome](Command[Fight, Outcome]):
    """Its preview holds distributions. Its outcome holds the integers that were rolled."""

    @abstractmethod
    def preview(self, fight: Fight, rules: RuleSet) -> Preview: ...

    def needs_dice(self, fight: Fight, rules: RuleSet) -> bool:
        return True


def apply_command[Fight, Outcome](
    fight: Fight, command: Command[Fight, Outcome], rules: RuleSet, roller: Roller | None = None
) -> CommandOutcome[Fight, Outcome]:
    """`roller` must roll dice, not give odds. A command that needs no dice needs no roller."""
    if roller is None:
        roller = TypedRoller([])
    if not roller.is_rolled:
        raise TypeError("apply_command needs a roller that rolls dice; use preview for odds.")
    return CommandOutcome(*command.apply(fight, rules, roller))
