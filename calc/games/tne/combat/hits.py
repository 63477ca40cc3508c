"""Hits on a ship. The core rules resolve them, so the fight only keeps count."""

from dataclasses import dataclass, replace

from calc.combat.commands import Command
from calc.dice.rollers import Roller
from calc.games.tne.combat.state import Fight, Ship, ShipState
from calc.rules.rule_set import RuleSet


def add_hits(state: ShipState, damage: int, hit_count: int = 1, kill_count: int = 0) -> ShipState:
    """`damage` is the total of all `hit_count` hits."""
    return replace(
        state,
        hit_count=state.hit_count + hit_count,
        unresolved_hit_count=state.unresolved_hit_count + hit_count,
        damage=state.damage + damage,
        direct_kill_count=state.direct_kill_count + kill_count,
    )


def add_resolved_hit(state: ShipState, damage: int) -> ShipState:
    return replace(add_hits(state, damage), unresolved_hit_count=state.unresolved_hit_count)


@dataclass(frozen=True)
class ResolveHits(Command[Fight, Ship]):
    """A ship that survives loses its direct kills, since that rule is then not in use."""

    ship_id: str
    resolved_count: int
    is_destroyed: bool

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Ship]:
        state = fight.units[self.ship_id].state
        state = replace(
            state,
            unresolved_hit_count=state.unresolved_hit_count - self.resolved_count,
            direct_kill_count=state.direct_kill_count if self.is_destroyed else 0,
            is_destroyed=self.is_destroyed,
        )
        fight = fight.with_unit_state(self.ship_id, state)
        return fight, fight.units[self.ship_id]
