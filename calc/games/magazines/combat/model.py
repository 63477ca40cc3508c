"""A new ship's state, a refit, and the start of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calc.combat.model import FightModel
from calc.combat.refit import resize_pool
from calc.games.magazines.combat.building import create_ship_state
from calc.games.magazines.combat.mounts import number_mounts
from calc.games.magazines.combat.refill import feed_launchers
from calc.games.magazines.combat.state import (
    Fight,
    MissileFlight,
    MountState,
    Ship,
    ShipState,
    is_destroyed,
)
from calc.games.magazines.rules.design import ShipDesign
from calc.games.magazines.rules.editions import compute_inventory
from calc.games.magazines.rules.loading import split_total
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError, quote_text


@dataclass(frozen=True)
class ShipTurn:
    """`feed_error` is set if the rules in force do not allow the ship's mounts."""

    ship_id: str
    reloaded_indexes: Sequence[int]
    feed_error: ValidationError | None


class MagazinesModel(FightModel[ShipDesign, ShipState, MissileFlight]):
    game_id = "magazines"
    design_type = ShipDesign
    state_type = ShipState
    flight_type = MissileFlight

    def create_unit_state(self, design: ShipDesign, rules: RuleSet) -> ShipState:
        return create_ship_state(design, compute_inventory(rules, design))

    def refit_unit(self, unit: Ship, design: ShipDesign, rules: RuleSet) -> ShipState:
        old, new = unit.state, self.create_unit_state(design, rules)
        old_mounts = dict(zip(number_mounts(old), old.mounts, strict=True))
        mounts = tuple(
            _refit_mount(old_mounts[key], mount) if key in old_mounts else mount
            for key, mount in zip(number_mounts(new), new.mounts, strict=True)
        )
        hold_count = _resize_store(old.hold_count, old.hold_capacity, new.hold_capacity)
        return replace(old, mounts=mounts, hold_count=hold_count, hold_capacity=new.hold_capacity)

    def begin_turn(self, fight: Fight, rules: RuleSet) -> tuple[Fight, list[ShipTurn]]:
        ship_turns = []
        for ship in fight.units.values():
            reloaded_indexes = [i for i, m in enumerate(ship.state.mounts) if m.clock.is_last_turn]
            mounts = tuple(
                replace(m, fired_counts=(0,) * m.group_count, clock=m.clock.count_down())
                for m in ship.state.mounts
            )
            feed_error = None
            try:
                mounts = tuple(feed_launchers(rules, ship, mount) for mount in mounts)
            except ValidationError as error:
                feed_error = error  # one ship built under other house rules must not stop the turn
            fight = fight.with_unit_state(ship.id, replace(ship.state, mounts=mounts))
            ship_turns.append(ShipTurn(ship.id, reloaded_indexes, feed_error))
        return fight, ship_turns

    def is_destroyed(self, unit: Ship) -> bool:
        return is_destroyed(unit)

    def get_target_id(self, flight: MissileFlight) -> str | None:
        return flight.target_id

    def validate_unit(self, unit: Ship) -> None:
        name = quote_text(unit.name)
        for mount in unit.state.mounts:
            if not 0 < mount.group_count == len(mount.fired_counts):
                raise ValidationError(
                    f"{name} must have ready_counts and fired_counts of one length above 0"
                )
            if mount.refill_method == "none" and mount.group_count > 1:
                raise ValidationError(f"{name} must have one ready count if refill_method is none")


def _resize_store(count: int, old_capacity: int | None, new_capacity: int | None) -> int:
    if new_capacity is None:
        return 0
    return resize_pool(count, old_capacity or 0, new_capacity)


def _refit_mount(old: MountState, new: MountState) -> MountState:
    def regroup_counts(old_counts: tuple[int, ...], total: int) -> tuple[int, ...]:
        if (sum(old_counts), len(old_counts)) == (total, new.group_count):
            return old_counts
        return split_total(total, new.group_count)

    ready_count = _resize_store(old.ready_count, old.ready_capacity, new.ready_capacity)
    return replace(
        new,
        ready_counts=regroup_counts(old.ready_counts, ready_count),
        fired_counts=regroup_counts(old.fired_counts, old.fired_count),
        stored_count=_resize_store(old.stored_count, old.stored_capacity, new.stored_capacity),
        clock=new.clock if new.refill_method == "none" else old.clock,
    )


MODEL = MagazinesModel()
