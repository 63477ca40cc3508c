"""Launching missiles from one of a ship's stores."""

from dataclasses import dataclass, replace
from fractions import Fraction

from calc.combat.commands import Command
from calc.combat.state import check_count, replace_item
from calc.dice.rollers import Roller
from calc.games.phaseworld.combat.course import get_target, plot_course
from calc.games.phaseworld.combat.emitters import create_emission
from calc.games.phaseworld.combat.state import (
    Emission,
    Fight,
    FtlDrive,
    MissileFlight,
    MissileSalvo,
    Ship,
    SublightDrive,
    Targeting,
)
from calc.games.phaseworld.combat.turn import burn_fuel
from calc.games.phaseworld.rules import striking
from calc.games.phaseworld.rules.attack import MAX_MISSILE_COUNT
from calc.games.phaseworld.rules.design import Emitter, MissileType, create_warhead
from calc.games.phaseworld.rules.flight import (
    Environment,
    check_environment,
    count_powered_turns,
    get_powered_range,
)
from calc.games.phaseworld.rules.sensors import count_probe_turns
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


def count_ready(ship: Ship, store_index: int) -> int:
    """How many missiles the store can still launch this turn."""
    launches_left = ship.design.launcher_count - ship.state.launched_count
    return max(0, min(ship.state.stock[store_index], launches_left, MAX_MISSILE_COUNT))


def launches_at_ftl(ship: Ship, missile_type: MissileType) -> bool:
    return missile_type.is_ftl and ship.state.ftl_speed > 0


def start_ftl_drive(rules: RuleSet, ship: Ship, speed: int) -> FtlDrive:
    """The turn of launch uses fuel too."""
    rules.cite_ruling("R23")
    fuel = rules.get_integer("ftl-fuel")
    drive = burn_fuel(rules, FtlDrive(fuel, speed, 0, ship.state.ftl_speed))
    if drive is None:
        raise ValidationError("It has too little fuel for one turn. Enter a lower speed.")
    return drive


@dataclass(frozen=True)
class LaunchOutcome:
    ship: Ship
    salvo: MissileSalvo
    target: Ship | None


@dataclass(frozen=True)
class Launch(Command[Fight, LaunchOutcome]):
    ship_id: str
    store_index: int
    missile_count: int
    salvo_name: str
    environment: Environment = "space"
    speed: int = 0  # for a launch at FTL speed
    target_id: str = ""  # for warheads
    distance: Fraction | None = None  # for warheads that are not at FTL speed
    sensor_mode: str = ""  # for probes, a row of `probe-endurance`

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, LaunchOutcome]:
        ship, target = fight.get_unit(self.ship_id), None
        flight = self._create_flight(rules, fight.turn, ship)
        fight = fight.with_unit(self._take_missiles(ship))
        if flight.targeting:
            target = get_target(fight, ship.id, self.target_id)
        fight = self._remember_inputs(fight, flight)
        fight, salvo = fight.add_salvo(self.salvo_name, ship.id, self.missile_count, flight)
        return fight, LaunchOutcome(ship, salvo, target)

    def _take_missiles(self, ship: Ship) -> Ship:
        state, count = ship.state, self.missile_count
        check_count(count, count_ready(ship, self.store_index))
        stock = replace_item(state.stock, self.store_index, state.stock[self.store_index] - count)
        state = replace(state, stock=stock, launched_count=state.launched_count + count)
        return replace(ship, state=state)

    def _create_flight(self, rules: RuleSet, turn: int, ship: Ship) -> MissileFlight:
        missile_type = ship.design.stores[self.store_index].missile_type
        missile, payload, environment = (
            missile_type.propulsion,
            missile_type.payload,
            self.environment,
        )
        check_environment(rules, missile, environment, is_ftl=missile_type.is_ftl)
        drive: FtlDrive | SublightDrive
        if launches_at_ftl(ship, missile_type):
            drive = start_ftl_drive(rules, ship, self.speed)
        else:
            drive = SublightDrive(count_powered_turns(rules, missile, environment))
        flight = MissileFlight(missile_type, environment, drive)
        if isinstance(payload, Emitter):
            if payload.carrier:
                return flight
            if payload.kind == "probes":
                return replace(
                    flight, emission=Emission(count_probe_turns(rules, self.sensor_mode))
                )
            return replace(flight, emission=create_emission(rules, payload, missile_type.missile))
        targeting = Targeting(self.target_id, turn, ship.design.strike_number)
        if environment == "air" and not create_warhead(rules.without_trace(), payload).beams:
            attack_count = striking.get_attacks_per_turn(rules, missile_type.guidance, in_air=True)
            if attack_count > 1:
                targeting = replace(targeting, attacks_per_turn=attack_count)
        flight = replace(flight, targeting=targeting)
        if flight.ftl_drive:
            return flight
        assert self.distance is not None
        powered_range = get_powered_range(rules, missile, environment)
        return plot_course(rules, turn, flight, self.distance, powered_range)

    def _remember_inputs(self, fight: Fight, flight: MissileFlight) -> Fight:
        state = fight.units[self.ship_id].state
        if not flight.ftl_drive:
            state = replace(state, last_environment=self.environment)
        if flight.targeting:
            state = replace(state, last_target_id=self.target_id)
        if flight.course:
            state = replace(state, last_distance=self.distance)
            # The target's reply is usually over the same distance.
            reply = fight.units[self.target_id].state
            if reply.last_target_id in (None, self.ship_id):
                reply = replace(reply, last_target_id=self.ship_id, last_distance=self.distance)
                fight = fight.with_unit_state(self.target_id, reply)
        return fight.with_unit_state(self.ship_id, state)
