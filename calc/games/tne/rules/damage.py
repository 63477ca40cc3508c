"""What one hit from any type of missile does to a target in space."""

from typing import NamedTuple

from calc.games.tne.rules import kinetic, nuclear
from calc.games.tne.rules.missiles import LASER, Missile, get_effect
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact


class Hull(NamedTuple):
    tons: Exact
    major_hit: int | None = None  # the damage that makes one, from the core book


class Hit(NamedTuple):
    damage: int | None  # to all areas together. None where no figure is stated.
    direct_kill: str = kinetic.NO_KILL
    blast: nuclear.Blast | None = None
    destroys_missile: bool = False

    @property
    def is_kill(self) -> bool:
        return self.destroys_missile or self.direct_kill != kinetic.NO_KILL

    @property
    def area_count(self) -> int:
        return self.blast.areas if self.blast else 1


def compute_hit(rules: RuleSet, missile: Missile, speed: Exact, hull: Hull | None) -> Hit:
    """`hull` is None if the target is a missile, which has no tonnage."""
    if get_effect(rules, missile.kind) == LASER:
        return Hit(missile.stock.damage)
    if not missile.warhead:
        damage = kinetic.compute_damage_per_hit(rules, missile.kind, speed)
        return Hit(damage, _get_direct_kill(rules, missile, damage, hull))
    if hull is None:
        return Hit(None, destroys_missile=True)
    blast = nuclear.compute_blast(rules, missile.warhead, missile.burst, hull.tons, hull.major_hit)
    return Hit(blast.total, _get_direct_kill(rules, missile, blast.physical, hull), blast)


def _get_direct_kill(rules: RuleSet, missile: Missile, penetration: int, hull: Hull | None) -> str:
    if hull and penetration and kinetic.is_cratering(rules, missile.kind):
        return kinetic.get_direct_kill(rules, penetration, hull.tons)
    return kinetic.NO_KILL
