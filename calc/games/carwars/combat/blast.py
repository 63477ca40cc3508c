"""A cruise missile explodes among the units near it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from calc.combat.commands import DiceCommand
from calc.dice.rollers import OddsRoller, Roller
from calc.games.carwars.combat.damage import damage_dp, damage_side
from calc.games.carwars.combat.flights import CruiseFlight
from calc.games.carwars.combat.state import Fight, UnitState, get_flight
from calc.games.carwars.rules.blast import (
    NO_SIDE,
    Blast,
    BlastOutcome,
    Target,
    TargetOutcome,
    resolve_blast,
)
from calc.games.carwars.rules.design import SIDES
from calc.rules.rule_set import RuleSet


class Position(NamedTuple):
    """Of a unit, relative to the burst."""

    unit_id: str
    inches: Fraction
    facing: str = SIDES[0]


def create_blast_target(fight: Fight, position: Position) -> Target:
    unit = fight.get_unit(position.unit_id)
    is_pedestrian = unit.design.kind == "pedestrian"
    return Target(unit.name, position.inches, is_pedestrian, len(SIDES), position.facing)


@dataclass(frozen=True)
class Explode(DiceCommand[Fight, BlastOutcome | None, BlastOutcome | None]):
    """The outcome is None if the warhead has no damage dice."""

    salvo_id: str
    positions: Sequence[Position]

    def needs_dice(self, fight: Fight, rules: RuleSet) -> bool:
        outcome = self.preview(fight, rules)
        return outcome is not None and any(target.dice_count for target in outcome.targets)

    def preview(self, fight: Fight, rules: RuleSet) -> BlastOutcome | None:
        return self._resolve_blast(fight, rules, OddsRoller())

    def apply(
        self, fight: Fight, rules: RuleSet, roller: Roller
    ) -> tuple[Fight, BlastOutcome | None]:
        outcome = self._resolve_blast(fight, rules, roller)
        if outcome:
            for position, target in zip(self.positions, outcome.targets, strict=True):
                state = fight.units[position.unit_id].state
                state = _apply_blast(rules, state, outcome.blast, target)
                fight = fight.with_unit_state(position.unit_id, state)
            damage = sum(sum(target.damage_by_side.values()) for target in outcome.targets)
            fight = fight.add_to_totals(fight.salvos[self.salvo_id].side_id, damage=damage)
        return fight.remove_entity(self.salvo_id), outcome

    def _resolve_blast(self, fight: Fight, rules: RuleSet, roller: Roller) -> BlastOutcome | None:
        missile = get_flight(fight, self.salvo_id, CruiseFlight).missile
        targets = [create_blast_target(fight, position) for position in self.positions]
        return resolve_blast(rules, roller, missile.model, missile.warhead, targets)


def _apply_blast(
    rules: RuleSet, state: UnitState, blast: Blast, outcome: TargetOutcome
) -> UnitState:
    if blast.stuns_target(outcome.target):
        state = replace(state, stun=1)
    if not outcome.dice_count:
        return state
    state = replace(state, fire={**state.fire, **blast.fire})
    if outcome.target.is_pedestrian:
        return damage_dp(state, outcome.damage_by_side[NO_SIDE])
    rules.cite_ruling("C19")
    for side, damage in outcome.damage_by_side.items():
        state = damage_side(side, state, damage)
    return state
