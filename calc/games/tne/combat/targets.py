"""A salvo's target, which is a ship or another salvo, as the rules' own values."""

from dataclasses import replace

from calc.combat.state import Salvo
from calc.games.tne.combat.model import MODEL
from calc.games.tne.combat.state import DefenceChances, Fight, MissileSalvo, Ship
from calc.games.tne.rules.approach import MICRO, MISSILE, SHIP, can_aim_at
from calc.games.tne.rules.damage import Hull
from calc.games.tne.rules.missiles import Missile
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError

type Target = Ship | MissileSalvo


def list_targets(fight: Fight, attacker_id: str) -> list[Target]:
    """No wrecks. Ships with no direct kill come first, and other ships' salvos last."""
    ships = MODEL.list_targets(fight, attacker_id)
    ships.sort(key=lambda ship: ship.state.direct_kill_count > 0)
    return [*ships, *(salvo for salvo in fight.salvos.values() if salvo.owner_id != attacker_id)]


def has_target(fight: Fight, salvo_id: str) -> bool:
    return fight.find_entity(fight.salvos[salvo_id].flight.target_id) is not None


def get_target(fight: Fight, target_id: str) -> Target:
    return fight.get_salvo(target_id) if target_id in fight.salvos else fight.get_unit(target_id)


def get_target_kind(target: Target) -> str:
    if isinstance(target, Salvo):
        return MISSILE
    return MICRO if target.design.is_micro else SHIP


def get_target_g(target: Target) -> Exact:
    """A missile's G is the G-turns that it has left (ruling T23)."""
    return target.flight.fuel if isinstance(target, Salvo) else target.state.g


def get_target_hull(target: Target) -> Hull | None:
    if isinstance(target, Salvo):
        return None
    if not target.design.tons:  # format 1 could store this
        raise ValidationError(f"{target.name} has a size of 0. Change it under Edit.")
    return Hull(target.design.tons, target.design.major_hit or None)


def check_target_size(rules: RuleSet, missile: Missile, target: Target) -> None:
    if can_aim_at(rules, missile.kind, get_target_kind(target)) is False:
        raise ValidationError(
            f"This type of missile cannot hit so small a target as {target.name}."
        )


def get_defence_chances(target: Target) -> DefenceChances:
    return (target.flight if isinstance(target, Salvo) else target.state).defence_chances


def set_defence_chances(fight: Fight, target: Target, chances: DefenceChances) -> Fight:
    if isinstance(target, Salvo):
        return fight.with_flight(target.id, replace(target.flight, defence_chances=chances))
    return fight.with_unit_state(target.id, replace(target.state, defence_chances=chances))
