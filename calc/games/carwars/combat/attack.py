"""A cruise missile's attack run: its lock, and its roll to hit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calc.combat.commands import Command, DiceCommand
from calc.dice.rollers import OddsRoller, Roller
from calc.games.carwars.combat.blast import Explode, Position
from calc.games.carwars.combat.flights import CruiseFlight, Flight
from calc.games.carwars.combat.state import Fight, get_flight
from calc.games.carwars.rules.blast import BlastOutcome
from calc.games.carwars.rules.design import is_large
from calc.games.carwars.rules.strike import (
    FULL_JAMMING,
    RADAR_JAMMING,
    Aim,
    CruiseStrike,
    resolve_cruise_strike,
)
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_number


def can_attack(flight: Flight) -> bool:
    return flight.stage in ("cruising", "locked", "searching") and flight.has_arrived


@dataclass(frozen=True)
class LockOutcome:
    target_id: str
    is_locked: bool


@dataclass(frozen=True)
class LockOn(Command[Fight, LockOutcome]):
    salvo_id: str
    target_id: str
    jamming: str

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, LockOutcome]:
        rules.cite_ruling("C9")
        is_locked = self.jamming != FULL_JAMMING
        flight = replace(
            get_flight(fight, self.salvo_id, CruiseFlight),
            target_id=self.target_id,
            stage="locked" if is_locked else "searching",
            is_radar_jammed=self.jamming == RADAR_JAMMING,
        )
        return fight.with_flight(self.salvo_id, flight), LockOutcome(self.target_id, is_locked)


@dataclass(frozen=True)
class AttackOutcome:
    target_id: str | None
    strike: CruiseStrike
    blast: BlastOutcome | None  # None if it cannot hit, or its warhead has no damage dice


@dataclass(frozen=True)
class Attack(DiceCommand[Fight, AttackOutcome, AttackOutcome]):
    """A hit explodes at once. A miss waits for its scatter, which comes from another book."""

    salvo_id: str
    target_id: str | None  # None for map coordinates
    positions: Sequence[Position]  # on a hit, including the target's
    speed_modifier: int = 0
    is_radar_jammed: bool = False

    def preview(self, fight: Fight, rules: RuleSet) -> AttackOutcome:
        strike, blast = self._resolve_strike(fight, rules, OddsRoller()), None
        if strike.hit_chance:
            blast = Explode(self.salvo_id, self.positions).preview(fight, rules)
        return AttackOutcome(self.target_id, strike, blast)

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, AttackOutcome]:
        strike, blast = self._resolve_strike(fight, rules, roller), None
        if self.target_id:
            state = replace(fight.units[self.target_id].state, speed_modifier=self.speed_modifier)
            fight = fight.with_unit_state(self.target_id, state)
        if strike.hit_chance:
            fight = fight.add_to_totals(fight.salvos[self.salvo_id].side_id, hit_count=1)
            fight, blast = Explode(self.salvo_id, self.positions).apply(fight, rules, roller)
        else:
            flight = get_flight(fight, self.salvo_id, CruiseFlight)
            flight = replace(flight, target_id=self.target_id, stage="missed")
            fight = fight.with_flight(self.salvo_id, flight)
        return fight, AttackOutcome(self.target_id, strike, blast)

    def _resolve_strike(self, fight: Fight, rules: RuleSet, roller: Roller) -> CruiseStrike:
        missile, aim = get_flight(fight, self.salvo_id, CruiseFlight).missile, None
        if self.target_id:
            target = fight.get_unit(self.target_id)
            if not (size := target.design.size).is_integer():
                raise ValidationError(
                    f"{target.name}'s size modifier is {format_number(size)}, but must be a whole "
                    "number. Change it under Edit."
                )
            aim = Aim(
                int(size),
                self.speed_modifier,
                is_large(target.design),
                missile.targeting,
                self.is_radar_jammed,
            )
        return resolve_cruise_strike(rules, roller, aim, fight.salvos[self.salvo_id].name)
