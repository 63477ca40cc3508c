"""When a volley arrives, and a change to its target, its distance or its powered range."""

from dataclasses import dataclass, replace
from fractions import Fraction

from calc.combat.commands import Command
from calc.dice.rollers import Roller
from calc.games.phaseworld.combat.state import Course, Fight, MissileFlight, MissileSalvo, Ship
from calc.games.phaseworld.rules.flight import (
    check_distance,
    compute_flight_seconds,
    count_flight_turns,
)
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


def plot_course(
    rules: RuleSet, turn: int, flight: MissileFlight, distance: Fraction, powered_range: Fraction
) -> MissileFlight:
    """`turn` is the current turn. The flight time counts from the turn of launch."""
    assert flight.targeting
    missile, environment = flight.missile_type.propulsion, flight.environment
    check_distance(rules, environment, distance, powered_range)
    seconds = compute_flight_seconds(rules, missile, environment, distance, powered_range)
    arrival_turn = flight.targeting.launch_turn + count_flight_turns(rules, seconds) - 1
    course = Course(distance, powered_range, max(0, arrival_turn - turn))
    return replace(flight, targeting=replace(flight.targeting, course=course))


def check_new_target(flight: MissileFlight, target_id: str) -> None:
    if flight.targeting and not flight.has_power and target_id != flight.targeting.target_id:
        raise ValidationError("A coasting missile cannot steer to a new target.")


def get_target(fight: Fight, owner_id: str, target_id: str) -> Ship:
    target = fight.get_unit(target_id)
    if target_id == owner_id:
        raise ValidationError(f"{target.name} cannot be the target of its own missiles.")
    return target


@dataclass(frozen=True)
class CourseChange:
    salvo: MissileSalvo
    target: Ship


@dataclass(frozen=True)
class Retarget(Command[Fight, CourseChange]):
    salvo_id: str
    target_id: str
    distance: Fraction | None  # None at FTL speed

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, CourseChange]:
        salvo = fight.get_salvo(self.salvo_id)
        target, targeting = (
            get_target(fight, salvo.owner_id, self.target_id),
            salvo.flight.targeting,
        )
        assert targeting
        check_new_target(salvo.flight, target.id)
        flight = replace(salvo.flight, targeting=replace(targeting, target_id=target.id))
        if targeting.course and self.distance is not None:
            powered_range = targeting.course.powered_range
            flight = plot_course(rules, fight.turn, flight, self.distance, powered_range)
        fight = fight.with_flight(salvo.id, flight)
        return fight, CourseChange(fight.salvos[salvo.id], target)
