"""A ballistic missile's warheads: their release, and their attack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calc.combat.commands import Command, DiceCommand
from calc.combat.state import check_count
from calc.dice.rollers import OddsRoller, Roller
from calc.games.carwars.combat.flights import BallisticFlight, FallingWarhead
from calc.games.carwars.combat.state import LANDINGS, Fight, get_flight
from calc.games.carwars.rules.design import WARHEAD_KINDS, BallisticMissile, WarheadKind
from calc.games.carwars.rules.strike import BallisticStrike, resolve_ballistic_strike
from calc.rules.rule_set import RuleSet


def with_warheads(fight: Fight, salvo_id: str, warheads: Sequence[FallingWarhead]) -> Fight:
    """A missile leaves the fight with its last warhead."""
    if not warheads:
        return fight.remove_entity(salvo_id)
    flight = get_flight(fight, salvo_id, BallisticFlight)
    return fight.with_flight(salvo_id, replace(flight, stage="warhead", warheads=tuple(warheads)))


@dataclass(frozen=True)
class ReleaseWarheads(Command[Fight, BallisticMissile]):
    salvo_id: str

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, BallisticMissile]:
        missile = get_flight(fight, self.salvo_id, BallisticFlight).missile
        decoy_count = rules.get_integer("decoys")
        warheads = [
            FallingWarhead(kind, number, decoy_count, decoy_count)
            for kind in WARHEAD_KINDS
            for number in range(1, missile.count_warheads(kind) + 1)
        ]
        return with_warheads(fight, self.salvo_id, warheads), missile


@dataclass(frozen=True)
class WarheadStrike:
    strike: BallisticStrike
    missile: BallisticMissile  # with only the warheads that attack
    target_id: str | None


@dataclass(frozen=True)
class AttackWithWarheads(DiceCommand[Fight, WarheadStrike, WarheadStrike]):
    """Uses the warheads of `kind` that have the lowest numbers."""

    salvo_id: str
    target_id: str | None
    kind: WarheadKind
    count: int
    modifier: int

    def preview(self, fight: Fight, rules: RuleSet) -> WarheadStrike:
        return self._resolve_strike(fight, rules, OddsRoller())

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, WarheadStrike]:
        outcome = self._resolve_strike(fight, rules, roller)
        if self.target_id:
            state, strike = fight.get_unit(self.target_id).state, outcome.strike
            for landing, hits in zip(LANDINGS, (strike.direct_hits, strike.near_hits), strict=True):
                if hit_count := hits.get_rolled_total():
                    total = state.count_hits(self.kind, landing) + hit_count
                    state = state.with_hits(self.kind, landing, total)
            fight = fight.with_unit_state(self.target_id, state)
        flight = get_flight(fight, self.salvo_id, BallisticFlight)
        hit_counts = (outcome.strike.direct_hits, outcome.strike.near_hits)
        if not flight.has_hit and any(hits.get_rolled_total() for hits in hit_counts):
            fight = fight.add_to_totals(fight.salvos[self.salvo_id].side_id, hit_count=1)
            fight = fight.with_flight(self.salvo_id, replace(flight, has_hit=True))
        spent = flight.list_warheads(self.kind)[: self.count]
        remaining = [warhead for warhead in flight.warheads if warhead not in spent]
        return with_warheads(fight, self.salvo_id, remaining), outcome

    def _resolve_strike(self, fight: Fight, rules: RuleSet, roller: Roller) -> WarheadStrike:
        flight = get_flight(fight, self.salvo_id, BallisticFlight)
        check_count(self.count, len(flight.list_warheads(self.kind)))
        nuclear_count = self.count if self.kind == "nuclear" else 0
        missile = BallisticMissile(flight.missile.model, self.count - nuclear_count, nuclear_count)
        strike = resolve_ballistic_strike(rules, roller, self.modifier, self.count)
        return WarheadStrike(strike, missile, self.target_id)
