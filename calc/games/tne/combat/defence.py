"""Defensive fire. A count that is entered stands; otherwise a chance is rolled (ruling T24)."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calc.combat.commands import DiceCommand
from calc.dice.distributions import Distribution
from calc.dice.rollers import OddsRoller, Roller
from calc.dice.shots import count_shots, create_shots
from calc.games.tne.combat import targets
from calc.games.tne.combat.state import Fight, MissileSalvo, TerminalApproach
from calc.games.tne.rules.attack import (
    MAX_MISSILE_COUNT,
    IncomingMissile,
    is_uncertain,
    resolve_defence_phase,
)
from calc.games.tne.rules.damage import Hit
from calc.games.tne.rules.flight import get_defence_shift
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


class Defence(NamedTuple):
    """`shot_down`, the per cent chance in each phase, applies only if `stopped_count` is None."""

    stopped_count: int | None = None
    shot_down: int | None = None


def get_terminal_approach(salvo: MissileSalvo) -> TerminalApproach:
    if salvo.flight.terminal is None:
        raise ValidationError(f"{salvo.name} has not intercepted its target.")
    return salvo.flight.terminal


def create_group(salvo: MissileSalvo, hit: Hit, defence: Defence) -> tuple[IncomingMissile, int]:
    """The missiles that `defence` has not already stopped, with the fire that they still face."""
    missile, count = salvo.flight.missile, salvo.missile_count
    if count > MAX_MISSILE_COUNT:
        raise ValidationError(
            f"{salvo.name} has {count:,} missiles, and a salvo may have {MAX_MISSILE_COUNT}. "
            "Change it under Edit."
        )
    if defence.stopped_count is not None:
        return IncomingMissile(missile, hit, shot_down=0), count - defence.stopped_count
    phases_left = get_terminal_approach(salvo).phases_left
    return IncomingMissile(missile, hit, phases_left, defence.shot_down), count


def store_defence(fight: Fight, rules: RuleSet, salvo: MissileSalvo, defence: Defence) -> Fight:
    """Keeps the chance on the salvo's target, for its next form."""
    if defence.stopped_count is not None:
        return fight
    target = targets.get_target(fight, salvo.flight.target_id)
    chances = targets.get_defence_chances(target)
    if get_defence_shift(rules, get_terminal_approach(salvo).speed):
        chances = chances._replace(high_speed=defence.shot_down)
    else:
        chances = chances._replace(normal=defence.shot_down)
    return targets.set_defence_chances(fight, target, chances)


@dataclass(frozen=True)
class DefensiveFire(DiceCommand[Fight, Distribution, int]):
    """One phase. Its preview and its outcome count the missiles that survive."""

    salvo_id: str
    defence: Defence

    def needs_dice(self, fight: Fight, rules: RuleSet) -> bool:
        return is_uncertain(self.defence.shot_down)

    def preview(self, fight: Fight, rules: RuleSet) -> Distribution:
        return self._count_survivors(fight, rules, OddsRoller())

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, int]:
        survivor_count = self._count_survivors(fight, rules, roller).get_rolled_total()
        salvo = fight.salvos[self.salvo_id]
        terminal = get_terminal_approach(salvo)
        if not terminal.phases_left:
            raise ValidationError(f"{salvo.name} is through the defences.")
        terminal = terminal._replace(phases_left=terminal.phases_left - 1)
        fight = store_defence(fight, rules, salvo, self.defence)
        fight = fight.with_flight(salvo.id, replace(salvo.flight, terminal=terminal))
        stopped_count = salvo.missile_count - survivor_count
        fight = fight.add_to_totals(salvo.side_id, stopped_count=stopped_count)
        return fight.spend_missiles(salvo.id, stopped_count), survivor_count

    def _count_survivors(self, fight: Fight, rules: RuleSet, roller: Roller) -> Distribution:
        group = create_group(fight.get_salvo(self.salvo_id), Hit(None), self.defence)
        return count_shots(resolve_defence_phase(rules, roller, create_shots(roller, [group]), 1))
