"""Effects that other rules resolve. They remain on a unit until the players clear them."""

from dataclasses import dataclass, replace
from typing import Literal

from calc.combat.commands import Command
from calc.dice.rollers import Roller
from calc.games.carwars.combat.state import Fight, UnitState
from calc.rules.rule_set import RuleSet

type Reminder = Literal["stun", "fire", "hits", "through"]


def list_reminders(state: UnitState) -> list[Reminder]:
    is_active: dict[Reminder, bool] = {
        "stun": state.stun > 0,
        "fire": any(state.fire.values()),
        "hits": any(hits.quantity for hits in state.warhead_hits),
        "through": any(state.penetration.values()) and not state.dp,  # DP would have taken it
    }
    return [reminder for reminder in is_active if is_active[reminder]]


@dataclass(frozen=True)
class ClearReminder(Command[Fight, Reminder]):
    unit_id: str
    reminder: Reminder

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Reminder]:
        """Entries are set to 0, not removed, so that Edit still offers them."""
        state = fight.get_unit(self.unit_id).state
        if self.reminder == "stun":
            state = replace(state, stun=0)
        elif self.reminder == "fire":
            state = replace(state, fire=dict.fromkeys(state.fire, 0))
        elif self.reminder == "through":
            state = replace(state, penetration=dict.fromkeys(state.penetration, 0))
        else:
            cleared = tuple(hits._replace(quantity=0) for hits in state.warhead_hits)
            state = replace(state, warhead_hits=cleared)
        return fight.with_unit_state(self.unit_id, state), self.reminder
