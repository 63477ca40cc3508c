"""The start of a turn: power, FTL fuel, and the countdowns of ships, decoys and jammers."""

from dataclasses import replace
from typing import Literal, NamedTuple

from calc.combat.state import Entity
from calc.games.phaseworld.combat.state import Fight, FtlDrive, MissileFlight, SublightDrive
from calc.games.phaseworld.rules import ftl
from calc.rules.rule_set import RuleSet

type ExpiryReason = Literal["drive_reset", "power", "time", "fuel", "range"]


class Expiry(NamedTuple):
    """A countdown that has just ended. For time, fuel and range, the salvo is removed."""

    entity: Entity
    reason: ExpiryReason


def begin_turn(fight: Fight, rules: RuleSet) -> tuple[Fight, list[Expiry]]:
    expiries = []
    for ship in fight.units.values():
        state = replace(
            ship.state,
            held_turns=_count_down(ship.state.held_turns),
            reset_turns=_count_down(ship.state.reset_turns),
            launched_count=0,
            well_hit_count=0,
            well_damage=0,
        )
        fight = fight.with_unit_state(ship.id, state)
        if ship.state.reset_turns == 1:
            expiries.append(Expiry(ship, "drive_reset"))
    for salvo in fight.salvos.values():
        flight = _advance_flight(rules, salvo.flight)
        if reason := _get_removal_reason(flight):
            expiries.append(Expiry(salvo, reason))
            fight = fight.remove_entity(salvo.id)
            continue
        if salvo.flight.has_power and not flight.has_power:
            expiries.append(Expiry(salvo, "power"))
        if flight.emission and flight.emission.turns_left is None and not flight.has_power:
            emission = replace(flight.emission, turns_left=flight.emission.linger_turns)
            flight = replace(flight, emission=emission)
        fight = fight.with_flight(salvo.id, flight)
    return fight, expiries


def burn_fuel(rules: RuleSet, drive: FtlDrive) -> FtlDrive | None:
    """None if `drive` cannot pay for a whole turn."""
    if not drive.speed:
        return None
    endurance = ftl.compute_endurance(rules, drive.speed, drive.fuel)
    if not endurance.turns:
        return None
    fuel_per_turn = endurance.fuel_per_turn
    return replace(drive, fuel=drive.fuel - fuel_per_turn, fuel_per_turn=fuel_per_turn)


def _count_down(turns: int) -> int:
    return max(0, turns - 1)


def _advance_flight(rules: RuleSet, flight: MissileFlight) -> MissileFlight:
    drive, targeting, emission = flight.drive, flight.targeting, flight.emission
    if isinstance(drive, FtlDrive):
        drive = burn_fuel(rules, drive)
    elif drive:
        drive = SublightDrive(_count_down(drive.turns_left))
    if targeting:
        course = targeting.course
        if course:
            course = replace(course, arrival_turns=_count_down(course.arrival_turns))
        targeting = replace(targeting, course=course, attack_count=0)
    if emission and emission.is_on and emission.turns_left:
        emission = replace(emission, turns_left=emission.turns_left - 1)
    return replace(flight, drive=drive, targeting=targeting, emission=emission)


def _get_removal_reason(flight: MissileFlight) -> ExpiryReason | None:
    if flight.emission:
        return "time" if flight.emission.turns_left == 0 else None
    if flight.drive is None:
        return "fuel"
    return "range" if flight.environment == "air" and not flight.has_power else None
