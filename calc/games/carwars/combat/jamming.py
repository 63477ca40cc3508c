"""Jamming a cruise missile in flight, and the pull-up that may follow."""

from dataclasses import dataclass, replace

from icepool import Die

from calc.combat.commands import DiceCommand
from calc.dice.rollers import OddsRoller, Roller
from calc.games.carwars.combat.flights import CruiseFlight, Flight
from calc.games.carwars.combat.state import Fight, get_flight, stop_missile
from calc.games.carwars.rules import jamming
from calc.games.carwars.rules.variants import BREAK_UP
from calc.rules.rule_set import RuleSet


def can_be_jammed(flight: Flight) -> bool:
    """A missile with a lock no longer follows the terrain, so it has no fix to lose."""
    if flight.kind != "cruise" or flight.stage not in ("cruising", "searching"):
        return False
    return not (flight.is_climbing or flight.is_down or flight.jamming_roll_count)


def needs_pull_up_roll(flight: Flight) -> bool:
    return flight.kind == "cruise" and flight.is_climbing and not flight.jamming_roll_count


@dataclass(frozen=True)
class JammingResolution:
    states: Die[str]  # for the presenter
    state: str


@dataclass(frozen=True)
class RollJamming(DiceCommand[Fight, Die[str], JammingResolution]):
    salvo_id: str
    follows_climb: bool

    def preview(self, fight: Fight, rules: RuleSet) -> Die[str]:
        return self._resolve_states(fight, rules, OddsRoller())

    def apply(
        self, fight: Fight, rules: RuleSet, roller: Roller
    ) -> tuple[Fight, JammingResolution]:
        states = self._resolve_states(fight, rules, roller)
        [state] = states.outcomes()
        resolution = JammingResolution(states, state)
        if state == jamming.DESTROYED:
            return stop_missile(fight, self.salvo_id), resolution
        flight = get_flight(fight, self.salvo_id, CruiseFlight)
        flight = replace(
            flight,
            jamming_roll_count=flight.jamming_roll_count + 1,
            climb_turn_count=flight.climb_turn_count + 1 if state == jamming.CLIMBING else 0,
        )
        return fight.with_flight(self.salvo_id, flight), resolution

    def _resolve_states(self, fight: Fight, rules: RuleSet, roller: Roller) -> Die[str]:
        flight = get_flight(fight, self.salvo_id, CruiseFlight)
        initial_state = jamming.CLIMBING if flight.is_climbing else jamming.UNAFFECTED
        rules.get_variant(BREAK_UP)  # keeps its input in the form, whatever the dice show
        states = jamming.resolve_turn(rules, roller, initial_state, fight.turn)
        if self.follows_climb:
            return jamming.resolve_climb(rules, roller, states, fight.turn + 1)
        return states
