"""Launching heavy missiles, and their secondary moves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from calc.combat.commands import Command
from calc.combat.state import check_count
from calc.dice.rollers import Roller
from calc.games.fullthrust.combat.state import Fight, MissileFlight, MissileSalvo, Ship
from calc.games.fullthrust.rules.design import MOUNTS, Mount
from calc.games.fullthrust.rules.fitting import count_shots_per_turn
from calc.games.fullthrust.rules.flight import get_endurance_after_launch
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


class Store(NamedTuple):
    mount: Mount
    missile: str


def list_stores(ship: Ship) -> list[Store]:
    """In the order of the design's loads, empty ones included."""
    loads = ship.design.armament.loads
    stores = (Store(m, load.missile) for load in loads for m in MOUNTS if load.get_count(m))
    return list(dict.fromkeys(stores))


def count_held(ship: Ship, store: Store) -> int:
    return ship.state.get_stock(store.mount).get(store.missile, 0)


def count_ready(rules: RuleSet, ship: Ship, store: Store) -> int:
    """How many missiles `store` can still fire this turn."""
    if store.mount == "racks":
        return count_held(ship, store)
    shots_left = (
        count_shots_per_turn(rules, ship.design.armament.tube_count) - ship.state.tube_shots
    )
    return max(0, min(count_held(ship, store), shots_left))


def take_missiles(rules: RuleSet, ship: Ship, store: Store, count: int) -> Ship:
    check_count(count, count_ready(rules, ship, store))
    state = ship.state.with_stock(*store, count_held(ship, store) - count)
    if store.mount == "magazine":
        state = replace(state, tube_shots=state.tube_shots + count)
    return replace(ship, state=state)


@dataclass(frozen=True)
class Launch(Command[Fight, Sequence[MissileSalvo]]):
    """Each missile type becomes one salvo."""

    ship_id: str
    counts: Sequence[tuple[Store, int]]
    target_id: str | None

    def apply(
        self, fight: Fight, rules: RuleSet, roller: Roller
    ) -> tuple[Fight, Sequence[MissileSalvo]]:
        ship, counts_by_missile = fight.get_unit(self.ship_id), Counter[str]()
        for store, count in self.counts:
            ship = take_missiles(rules, ship, store, count)
            counts_by_missile[store.missile] += count
        fight, salvos = fight.with_unit(ship), []
        for missile, count in counts_by_missile.items():
            name = f"{rules.get_row('missiles', missile).label} salvo"
            endurance = get_endurance_after_launch(rules, missile)
            flight = MissileFlight(missile, fight.turn, endurance, target_id=self.target_id)
            fight, salvo = fight.add_salvo(name, ship.id, count, flight)
            salvos.append(salvo)
        return fight, salvos


def can_move_again(flight: MissileFlight) -> bool:
    return flight.endurance > 0 and not flight.secondary_moves


@dataclass(frozen=True)
class SecondaryMove(Command[Fight, MissileSalvo]):
    salvo_id: str

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, MissileSalvo]:
        rules.cite_ruling("F1")
        salvo = fight.get_salvo(self.salvo_id)
        endurance = salvo.flight.endurance - rules.get_integer("move-cost")
        if endurance < 0 or not can_move_again(salvo.flight):
            raise ValidationError(f"{salvo.name} cannot make another secondary move.")
        flight = replace(salvo.flight, endurance=endurance, secondary_moves=1)
        return fight.with_flight(salvo.id, flight), salvo
