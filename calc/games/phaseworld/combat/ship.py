"""A ship's pools of M.D.C., its refit, and its FTL drive. A `pool_index` of None is the hull."""

from dataclasses import dataclass, replace
from fractions import Fraction

from calc.combat.commands import Command
from calc.combat.refit import match_entries, resize_entries, resize_pool
from calc.combat.state import check_entity_bounds, replace_item
from calc.dice.rollers import Roller
from calc.games.phaseworld.combat.state import Fight, Ship, ShipState
from calc.games.phaseworld.rules import ftl
from calc.games.phaseworld.rules.design import ShipDesign
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count


def get_default_pool_index(state: ShipState) -> int | None:
    """The pool that was last struck, or else the first that has M.D.C. left."""
    if state.last_pool_index is not None:
        return state.last_pool_index
    return next((index for index, mdc in enumerate(state.pools) if mdc), None)


def compute_lethal_damage(rules: RuleSet, state: ShipState, pool_index: int | None) -> int:
    rules.cite_ruling("R20")
    return state.hull + (0 if pool_index is None else state.pools[pool_index])


def apply_damage(
    rules: RuleSet, state: ShipState, pool_index: int | None, damage: int
) -> ShipState:
    rules.cite_ruling("R20")
    return damage_pool(pool_index, state, damage)


def damage_pool(pool_index: int | None, state: ShipState, damage: int) -> ShipState:
    """Any `damage` that the pool cannot absorb goes to the hull."""
    if pool_index is not None:
        absorbed = min(state.pools[pool_index], damage)
        pools = replace_item(state.pools, pool_index, state.pools[pool_index] - absorbed)
        state, damage = replace(state, pools=pools, last_pool_index=pool_index), damage - absorbed
    return replace(state, hull=max(0, state.hull - damage))


def has_enough_well_hits(rules: RuleSet, ship: Ship) -> bool:
    hit_count = ship.state.well_hit_count
    tons = Fraction(ship.design.tons)
    return hit_count > 0 and hit_count >= ftl.count_wells_to_hold(rules, tons)


def update_hold(rules: RuleSet, before: Ship, after: Ship) -> Ship:
    """Starts or ends the hold if a change to the hits or the tonnage crosses the threshold."""
    is_held = has_enough_well_hits(rules, after)
    if is_held == has_enough_well_hits(rules, before):
        return after
    return replace(after, state=replace(after.state, held_turns=int(is_held)))


def refit_ship(rules: RuleSet, ship: Ship, design: ShipDesign) -> Ship:
    old_design, state = ship.design, ship.state
    last_pool_index = state.last_pool_index
    if last_pool_index is not None:
        last_pool_index = match_entries(old_design.pools, design.pools).get(last_pool_index)
    state = replace(
        state,
        hull=resize_pool(state.hull, old_design.hull, design.hull),
        pools=resize_entries(state.pools, old_design.pools, design.pools),
        stock=resize_entries(state.stock, old_design.stores, design.stores),
        last_pool_index=last_pool_index,
    )
    return update_hold(rules, ship, replace(ship, design=design, state=state))


@dataclass(frozen=True)
class Refit(Command[Fight, Ship]):
    ship_id: str
    design: ShipDesign

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Ship]:
        ship = refit_ship(rules, fight.get_unit(self.ship_id), self.design)
        check_entity_bounds(ship)
        return fight.with_unit(ship), ship


def check_speed(state: ShipState, speed: int) -> None:
    if speed and not state.ftl_speed:
        if state.reset_turns:
            turns = format_count(state.reset_turns, "turn")
            raise ValidationError(f"Its drive needs {turns} more to reset.")
        if state.held_turns:
            raise ValidationError("A gravity well holds it. Wait for the next turn.")


def will_tear_free(state: ShipState, speed: int) -> bool:
    return speed > 0 and not state.ftl_speed and state.well_damage > 0


@dataclass(frozen=True)
class SpeedChange:
    ship: Ship
    tearing_damage: int | None


@dataclass(frozen=True)
class SetSpeed(Command[Fight, SpeedChange]):
    ship_id: str
    speed: int
    pool_index: int | None = None  # takes the damage if the ship tears free

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, SpeedChange]:
        state, damage = fight.get_unit(self.ship_id).state, None
        check_speed(state, self.speed)
        if will_tear_free(state, self.speed):
            damage = ftl.compute_tearing_damage(rules, state.well_damage)
            state = apply_damage(rules, state, self.pool_index, damage)
            state = replace(state, well_hit_count=0, well_damage=0)
        fight = fight.with_unit_state(self.ship_id, replace(state, ftl_speed=self.speed))
        return fight, SpeedChange(fight.units[self.ship_id], damage)
