"""Decoys, jammers and probes: releasing, switching, losing and destroying them."""

from dataclasses import dataclass, replace

from icepool import Die

from calc.combat.commands import Command, DiceCommand
from calc.dice.rollers import OddsRoller, Roller
from calc.games.phaseworld.combat.state import (
    Emission,
    Fight,
    MissileFlight,
    MissileSalvo,
    SublightDrive,
)
from calc.games.phaseworld.rules.design import Emitter, EmitterKind, MissileType
from calc.games.phaseworld.rules.flight import count_powered_turns
from calc.games.phaseworld.rules.sensors import roll_self_destruct
from calc.rules.rule_set import RuleSet


def create_emission(rules: RuleSet, emitter: Emitter, missile: str) -> Emission:
    return Emission(rules.get_row(emitter.kind, missile).get_integer("linger"))


def is_emitting(flight: MissileFlight, kind: EmitterKind) -> bool:
    is_on = flight.emission is not None and flight.emission.is_on
    return is_on and flight.missile_type.payload.kind == kind


def is_carrier(flight: MissileFlight) -> bool:
    payload = flight.missile_type.payload
    return isinstance(payload, Emitter) and payload.carrier is not None


def get_part_type(rules: RuleSet, carrier_type: MissileType) -> MissileType:
    payload = carrier_type.payload
    assert isinstance(payload, Emitter) and payload.carrier
    missile = rules.get_row("carriers", payload.carrier).get_text("load")
    return MissileType(missile, Emitter(payload.kind))


def count_emitters(salvo: MissileSalvo) -> int:
    emission = salvo.flight.emission
    return salvo.missile_count + ((emission.part_count or 0) if emission else 0)


def remove_decoys(fight: Fight, salvo: MissileSalvo, count: int) -> Fight:
    emission = salvo.flight.emission
    if emission is None or emission.part_count is None:
        return fight.add_to_totals(salvo.side_id, stopped_count=count).spend_missiles(
            salvo.id, count
        )
    if count >= emission.part_count:
        return fight.remove_entity(salvo.id)
    emission = replace(emission, part_count=emission.part_count - count)
    return fight.with_flight(salvo.id, replace(salvo.flight, emission=emission))


@dataclass(frozen=True)
class ReleaseOutcome:
    carrier: MissileSalvo
    parts: MissileSalvo


@dataclass(frozen=True)
class Release(Command[Fight, ReleaseOutcome]):
    salvo_id: str
    parts_name: str

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, ReleaseOutcome]:
        carrier = fight.get_salvo(self.salvo_id)
        payload, environment = carrier.flight.missile_type.payload, carrier.flight.environment
        assert isinstance(payload, Emitter) and payload.carrier
        if environment == "ground":
            environment = "space"
        part_type = get_part_type(rules, carrier.flight.missile_type)
        parts_per_carrier = rules.get_row("carriers", payload.carrier).get_integer("count")
        drive = SublightDrive(count_powered_turns(rules, part_type.missile, environment))
        emission = replace(
            create_emission(rules, payload, part_type.missile),
            part_count=carrier.missile_count * parts_per_carrier,
        )
        flight = MissileFlight(part_type, environment, drive, emission=emission)
        # The carriers are spent, and the parts keep the counter's label.
        parts = replace(carrier, title=self.parts_name, missile_count=0, flight=flight)
        return fight.remove_entity(carrier.id).with_salvo(parts), ReleaseOutcome(carrier, parts)


@dataclass(frozen=True)
class SwitchEmitter(Command[Fight, MissileSalvo]):
    salvo_id: str
    is_on: bool

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, MissileSalvo]:
        salvo = fight.get_salvo(self.salvo_id)
        assert salvo.flight.emission
        emission = replace(salvo.flight.emission, is_on=self.is_on)
        return fight.with_flight(salvo.id, replace(salvo.flight, emission=emission)), salvo


@dataclass(frozen=True)
class SelfDestruct(DiceCommand[Fight, Die[int], Die[int]]):
    """One probe of the salvo. The referee decides what is close enough to take the damage."""

    salvo_id: str

    def preview(self, fight: Fight, rules: RuleSet) -> Die[int]:
        return roll_self_destruct(rules, OddsRoller())

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Die[int]]:
        return fight.spend_missiles(self.salvo_id, 1), roll_self_destruct(rules, roller)
