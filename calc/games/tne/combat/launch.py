"""Launching missiles at a ship or at other missiles, and changing their target."""

from dataclasses import dataclass, replace
from fractions import Fraction

from calc.combat.commands import Command
from calc.dice.rollers import Roller
from calc.games.tne.combat import targets
from calc.games.tne.combat.mounts import take_missiles
from calc.games.tne.combat.state import Fight, MissileFlight, MissileSalvo
from calc.games.tne.rules.approach import Approach, FailedApproach, Launch, compute_approach
from calc.games.tne.rules.flight import Range
from calc.games.tne.rules.missiles import format_missile_name
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


@dataclass(frozen=True)
class LaunchOutcome:
    salvo: MissileSalvo
    forecast: Approach | FailedApproach  # if the target's G stays, and the ships do not close


@dataclass(frozen=True)
class LaunchSalvo(Command[Fight, LaunchOutcome]):
    ship_id: str
    missile_index: int
    missile_count: int
    burst: str  # empty for a missile with no warhead
    target_id: str
    launch_range: Range

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, LaunchOutcome]:
        ship, target = fight.get_unit(self.ship_id), targets.get_target(fight, self.target_id)
        state = take_missiles(ship, self.missile_index, self.missile_count, fight.turn)
        missile = ship.design.missiles[self.missile_index]._replace(burst=self.burst)
        target_g, target_kind = targets.get_target_g(target), targets.get_target_kind(target)
        launch = Launch(self.launch_range, target_g, target_kind, director=ship.design.director)
        forecast = compute_approach(rules, missile, launch)
        if forecast.flight is None:
            raise ValidationError(forecast.reason)
        flight = MissileFlight(
            missile=missile,
            target_id=target.id,
            launch_range=self.launch_range,
            is_short=forecast.flight.is_short,
            launch_fuel=forecast.flight.fuel,
            fuel=Fraction(forecast.flight.fuel),
            burnt_fuel=Fraction(0),
            usable_fuel=Fraction(forecast.flight.usable),
        )
        gunnery = replace(
            state.gunnery,
            launch_range=self.launch_range,
            burst=self.burst or state.gunnery.burst,
            target_id=target.id,
        )
        fight = fight.with_unit_state(ship.id, replace(state, gunnery=gunnery))
        name = f"{format_missile_name(rules, missile)} salvo"
        fight, salvo = fight.add_salvo(name, ship.id, self.missile_count, flight)
        return fight, LaunchOutcome(salvo, forecast)


@dataclass(frozen=True)
class Retarget(Command[Fight, targets.Target]):
    salvo_id: str
    target_id: str

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, targets.Target]:
        flight = fight.get_salvo(self.salvo_id).flight
        target = targets.get_target(fight, self.target_id)
        targets.check_target_size(rules, flight.missile, target)
        return fight.with_flight(self.salvo_id, replace(flight, target_id=target.id)), target
