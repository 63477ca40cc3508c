"""Launching missiles, and the time that passes while they fly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from calc.combat.commands import Command
from calc.combat.common_commands import AdvanceTurn
from calc.combat.state import check_count
from calc.dice.rollers import Roller
from calc.games.carwars.combat.flights import BallisticFlight, CruiseFlight, Flight
from calc.games.carwars.combat.model import MODEL
from calc.games.carwars.combat.state import Fight, LaunchOrder, MissileSalvo
from calc.games.carwars.rules.design import Missile, list_loads
from calc.games.carwars.rules.flight import FlightProfile, get_airframe, get_flight_profile
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count


def check_range(rules: RuleSet, missile: Missile, miles: Fraction) -> None:
    profile = get_flight_profile(rules, missile.kind, missile.model)
    if not profile.is_in_range(miles):
        raise ValidationError(
            f"{format_count(miles, 'mile')} is out of its range. "
            f"Enter {profile.min_range:,} to {profile.max_range:,} miles."
        )


@dataclass(frozen=True)
class LaunchOutcome:
    launch: Launch
    missile: Missile
    missile_name: str
    profile: FlightProfile
    salvo_labels: Sequence[str]


@dataclass(frozen=True)
class Launch(Command[Fight, LaunchOutcome]):
    unit_id: str
    load_index: int
    count: int
    order: LaunchOrder

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, LaunchOutcome]:
        unit = fight.get_unit(self.unit_id)
        missile = list_loads(unit.design)[self.load_index].missile
        check_range(rules, missile, self.order.miles)
        stock = unit.state.stock[self.load_index]
        check_count(self.count, stock)
        state = unit.state.with_stock(self.load_index, stock - self.count)
        fight = fight.with_unit_state(unit.id, replace(state, launch_order=self.order))
        profile = get_flight_profile(rules, missile.kind, missile.model)
        flight = self._create_flight(rules, missile, profile.compute_minutes(self.order.miles))
        name = rules.get_row(missile.kind, missile.model).label
        if missile.kind == "cruise":
            name += " cruise"
        salvo_labels = []
        for _ in range(self.count):
            fight, salvo = fight.add_salvo(name, unit.id, 1, flight)
            salvo_labels.append(salvo.label)
        return fight, LaunchOutcome(self, missile, name, profile, salvo_labels)

    def _create_flight(self, rules: RuleSet, missile: Missile, minutes: Fraction) -> Flight:
        airframe = get_airframe(rules, missile.kind, missile.model)
        if missile.kind == "cruise":
            return CruiseFlight(self.order.target_id, minutes, airframe, airframe, missile)
        return BallisticFlight(self.order.target_id, minutes, airframe, airframe, missile)


def check_no_climb(fight: Fight) -> None:
    for salvo in fight.salvos.values():
        if salvo.flight.is_climbing:
            raise ValidationError(f"{salvo.name} is pulling up. Roll that to its end first.")


@dataclass(frozen=True)
class ElapsedTime:
    minutes: Fraction
    turn: int
    arrivals: Sequence[tuple[MissileSalvo, Fraction]]  # each with the minutes since it arrived


@dataclass(frozen=True)
class AdvanceTime(Command[Fight, ElapsedTime]):
    """The same time passes for every missile, and then a new turn begins."""

    minutes: Fraction

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, ElapsedTime]:
        check_no_climb(fight)
        rules.cite_ruling("C18")
        arrivals = []
        for salvo in fight.salvos.values():
            if salvo.flight.is_en_route:
                remaining = salvo.flight.minutes - self.minutes
                flight = replace(salvo.flight, minutes=max(Fraction(0), remaining))
                if flight.kind == "ballistic":
                    flight = replace(flight, stage="burnout")
                fight = fight.with_flight(salvo.id, flight)
                if remaining <= 0:
                    arrivals.append((salvo, -remaining))
        fight, _ = AdvanceTurn(MODEL).apply(fight, rules, roller)
        return fight, ElapsedTime(self.minutes, fight.turn, arrivals)
