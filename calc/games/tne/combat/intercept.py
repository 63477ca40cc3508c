"""Burning fuel for speed, and the intercept."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from calc.combat.commands import Command
from calc.dice.rollers import Roller
from calc.games.tne.combat import targets
from calc.games.tne.combat.state import (
    Fight,
    MissileFlight,
    MissileSalvo,
    TerminalApproach,
    get_gunnery,
    set_current_g,
    set_gunnery,
)
from calc.games.tne.rules.approach import (
    Approach,
    FailedApproach,
    Launch,
    compute_intercept,
    compute_terminal_approach,
)
from calc.games.tne.rules.damage import Hit, compute_hit
from calc.games.tne.rules.flight import Flight, Range, compute_max_burn, get_phase_count
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError
from calc.text.formatting import format_number


def get_burn_limit(flight: MissileFlight) -> Fraction:
    """How many more G-turns its fuel and range allow."""
    return max(Fraction(0), min(flight.usable_fuel - flight.burnt_fuel, flight.fuel))


def check_burn(flight: MissileFlight, amount: Fraction | None) -> None:
    limit = get_burn_limit(flight)
    if amount is not None and amount > limit:
        raise ValidationError(f"Its fuel and range allow {format_number(limit)} more at most.")


class BurnOutcome(NamedTuple):
    amount: Fraction  # G-turns
    flight: MissileFlight
    target_g: Exact


@dataclass(frozen=True)
class Burn(Command[Fight, BurnOutcome]):
    salvo_id: str
    amount: Fraction | None  # None burns all that can be spared

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, BurnOutcome]:
        flight, amount = fight.get_salvo(self.salvo_id).flight, self.amount
        check_burn(flight, amount)
        target_g = targets.get_target_g(targets.get_target(fight, flight.target_id))
        if amount is None:
            max_burn = compute_max_burn(rules, _convert_flight(flight), target_g)
            amount = max(Fraction(0), max_burn - flight.burnt_fuel)
        flight = replace(flight, fuel=flight.fuel - amount, burnt_fuel=flight.burnt_fuel + amount)
        return fight.with_flight(self.salvo_id, flight), BurnOutcome(amount, flight, target_g)


@dataclass(frozen=True)
class UpdateRange(Command[Fight, Range]):
    salvo_id: str
    current_range: Range

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Range]:
        flight = replace(fight.get_salvo(self.salvo_id).flight, updated_range=self.current_range)
        return fight.with_flight(self.salvo_id, flight), self.current_range


class Plot(NamedTuple):
    """What the players give for an intercept."""

    target_g: int | None = None  # None keeps a ship's current G
    burn: Fraction | None = None
    closing_speed: Fraction | None = None
    ships_closing: Fraction = Fraction(0)  # ignored if there is a `closing_speed`


@dataclass(frozen=True)
class InterceptOutcome:
    """If the approach failed, the salvo has left the fight and `hit` is None."""

    salvo: MissileSalvo
    target: targets.Target
    launch: Launch
    approach: Approach | FailedApproach
    hit: Hit | None


@dataclass(frozen=True)
class Intercept(Command[Fight, InterceptOutcome]):
    """For a salvo that has already intercepted, this only finds its difficulty and its hit."""

    salvo_id: str
    base_difficulty: str | None
    plot: Plot

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, InterceptOutcome]:
        if fight.get_salvo(self.salvo_id).flight.terminal is None:
            fight = self._apply_plot(fight, rules, roller)
        salvo = fight.get_salvo(self.salvo_id)
        flight, target = salvo.flight, targets.get_target(fight, salvo.flight.target_id)
        targets.check_target_size(rules.without_trace(), flight.missile, target)
        gunnery = replace(get_gunnery(fight, salvo.owner_id), base_difficulty=self.base_difficulty)
        fight = set_gunnery(fight, salvo.owner_id, gunnery)
        launch = self._create_launch(fight, salvo, target)
        if flight.terminal is None:
            approach = compute_intercept(rules, flight.missile, launch, _convert_flight(flight))
        else:
            approach = compute_terminal_approach(
                rules, flight.missile, launch, _convert_flight(flight), flight.burnt_fuel
            )
        if isinstance(approach, FailedApproach):
            outcome = InterceptOutcome(salvo, target, launch, approach, None)
            return fight.remove_entity(salvo.id), outcome
        if flight.terminal is None:
            phase_count = get_phase_count(rules, approach.speed)
            follows_burn = launch.closing_speed is None
            terminal = TerminalApproach(Fraction(approach.speed), phase_count, follows_burn)
            salvo = replace(salvo, flight=replace(flight, terminal=terminal))
        hit = compute_hit(rules, flight.missile, approach.speed, targets.get_target_hull(target))
        return fight.with_salvo(salvo), InterceptOutcome(salvo, target, launch, approach, hit)

    def _apply_plot(self, fight: Fight, rules: RuleSet, roller: Roller) -> Fight:
        salvo, plot = fight.salvos[self.salvo_id], self.plot
        if plot.target_g is not None:
            target = fight.get_unit(salvo.flight.target_id)
            fight = fight.with_unit(set_current_g(target, plot.target_g))
        if plot.closing_speed is None:
            gunnery = replace(get_gunnery(fight, salvo.owner_id), ships_closing=plot.ships_closing)
            fight = set_gunnery(fight, salvo.owner_id, gunnery)
        return Burn(salvo.id, plot.burn).apply(fight, rules, roller)[0]

    def _create_launch(self, fight: Fight, salvo: MissileSalvo, target: targets.Target) -> Launch:
        flight, has_owner = salvo.flight, salvo.owner_id in fight.units
        return Launch(
            range=flight.launch_range,
            target_g=targets.get_target_g(target),
            target=targets.get_target_kind(target),
            ships_closing=self.plot.ships_closing,
            closing_speed=flight.terminal.speed if flight.terminal else self.plot.closing_speed,
            burn=flight.burnt_fuel,
            director=fight.get_unit(salvo.owner_id).design.director if has_owner else 0,
            base=self.base_difficulty,
        )


def _convert_flight(flight: MissileFlight) -> Flight:
    manoeuvres = flight.launch_fuel - flight.fuel - flight.burnt_fuel
    return Flight(flight.launch_fuel, flight.is_short, flight.usable_fuel, manoeuvres=manoeuvres)
