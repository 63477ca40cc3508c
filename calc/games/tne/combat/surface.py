"""A strike on the ground. Its target is not a unit, so only the missiles are recorded."""

from dataclasses import dataclass, replace

from calc.combat.commands import Command
from calc.dice.rollers import Roller
from calc.games.tne.combat.mounts import take_missiles
from calc.games.tne.combat.state import Fight
from calc.rules.rule_set import RuleSet


@dataclass(frozen=True)
class StrikeSurface(Command[Fight, None]):
    ship_id: str
    missile_index: int
    missile_count: int
    hit_count: int

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, None]:
        ship, count = fight.get_unit(self.ship_id), self.missile_count
        state = take_missiles(ship, self.missile_index, count, fight.turn)
        fight = fight.add_to_totals(ship.side_id, fired_count=count, hit_count=self.hit_count)
        fight = replace(fight, spent_count=fight.spent_count + count)
        return fight.with_unit_state(ship.id, state), None
