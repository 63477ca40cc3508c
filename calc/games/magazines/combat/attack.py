"""Missiles in flight attack. The referee enters the hits, or each missile's chance to hit."""

from dataclasses import dataclass, replace

from calc.combat.commands import Command, DiceCommand
from calc.dice.distributions import Distribution, ExplicitDistribution
from calc.dice.rollers import OddsRoller, Roller
from calc.games.magazines.combat.state import Fight, MissileSalvo, Ship
from calc.games.magazines.rules.attack import resolve_attack
from calc.rules.rule_set import RuleSet


def get_last_hit_percent(fight: Fight, salvo: MissileSalvo) -> int | None:
    """A ship's next salvo usually has the same chance as its last."""
    owner = fight.units.get(salvo.owner_id)
    return owner.state.last_hit_percent if owner else salvo.flight.last_hit_percent


@dataclass(frozen=True)
class AttackPreview:
    missile_count: int
    hits: Distribution


@dataclass(frozen=True)
class AttackResolution:
    salvo: MissileSalvo
    missile_count: int
    hit_count: int
    attack: AttackPreview | None  # None if the hits were entered
    target: Ship | None  # after any damage


@dataclass(frozen=True)
class Attack(DiceCommand[Fight, AttackPreview, AttackResolution]):
    """`entered_hit_count` applies only if `hit_percent` is None."""

    salvo_id: str
    target_id: str | None
    missile_count: int
    hit_percent: int | None
    entered_hit_count: int = 0
    damage: int = 0

    def needs_dice(self, fight: Fight, rules: RuleSet) -> bool:
        return self.hit_percent is not None

    def preview(self, fight: Fight, rules: RuleSet) -> AttackPreview:
        return self._resolve_attack(OddsRoller())

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, AttackResolution]:
        salvo, resolved = fight.get_salvo(self.salvo_id), self._resolve_attack(roller)
        if owner := fight.units.get(salvo.owner_id):
            state = replace(owner.state, last_hit_percent=self.hit_percent)
            fight = fight.with_unit_state(owner.id, state)
        else:
            flight = replace(salvo.flight, last_hit_percent=self.hit_percent)
            fight = fight.with_flight(salvo.id, flight)
        attack = None if self.hit_percent is None else resolved
        hit_count = resolved.hits.get_rolled_total()
        fight = fight.add_to_totals(salvo.side_id, hit_count=hit_count, damage=self.damage)
        target = None
        if self.target_id is not None:
            state = fight.get_unit(self.target_id).state.add_damage(self.damage)
            fight = fight.with_unit_state(self.target_id, state)
            target = fight.units[self.target_id]
        outcome = AttackResolution(salvo, self.missile_count, hit_count, attack, target)
        return fight.spend_missiles(salvo.id, self.missile_count), outcome

    def _resolve_attack(self, roller: Roller) -> AttackPreview:
        hits: Distribution = ExplicitDistribution({self.entered_hit_count: 1})
        if self.hit_percent is not None:
            hits = resolve_attack(roller, self.missile_count, self.hit_percent)
        return AttackPreview(self.missile_count, hits)


@dataclass(frozen=True)
class Retarget(Command[Fight, Ship | None]):
    salvo_id: str
    target_id: str | None

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, Ship | None]:
        flight = replace(fight.get_salvo(self.salvo_id).flight, target_id=self.target_id)
        target = None if self.target_id is None else fight.get_unit(self.target_id)
        return fight.with_flight(self.salvo_id, flight), target
