"""How much damage a credit buys."""

from fractions import Fraction
from typing import NamedTuple

from calc.dice.odds import SumDistribution
from calc.dice.rollers import OddsRoller
from calc.games.tne.rules.approach import Approach, FailedApproach, Launch, compute_approach
from calc.games.tne.rules.attack import IncomingMissile, resolve_attack
from calc.games.tne.rules.damage import Hit, Hull, compute_hit
from calc.games.tne.rules.flight import get_phase_count
from calc.games.tne.rules.missiles import Missile, compute_price
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

CREDIT_UNIT = 1000


class Candidate(NamedTuple):
    """A missile that can hit the target, with a stated damage and price."""

    missile: Missile
    approach: Approach
    hit: Hit
    price: int


class Exclusion(NamedTuple):
    missile: Missile
    reason: str


class Rating(NamedTuple):
    candidate: Candidate
    mean_damage: Fraction  # of one missile, after any chances that were entered
    landing_chance: Fraction
    asset: Fraction | None  # the final difficulty's multiplier, in place of a chance to hit

    @property
    def worth(self) -> Fraction:
        return self.mean_damage * (self.asset or 1) * CREDIT_UNIT / self.candidate.price


def create_candidate(
    rules: RuleSet, missile: Missile, launch: Launch, hull: Hull | None
) -> Candidate | Exclusion:
    if missile.tl is None and None in missile.stock:
        return Exclusion(missile, "Enter its price, G-turns and damage, from the core book.")
    try:
        approach = compute_approach(rules, missile, launch)
    except ValidationError as error:  # such as a burn that only other types can make
        return Exclusion(missile, str(error))
    if isinstance(approach, FailedApproach):
        return Exclusion(missile, approach.reason)
    hit, price = compute_hit(rules, missile, approach.speed, hull), compute_price(rules, missile)
    if hit.destroys_missile:
        return Exclusion(missile, "Any hit destroys a missile, so it has no damage to rank.")
    if not hit.damage or not price:
        return Exclusion(missile, "It is too weak to do this ship any damage that can be counted.")
    return Candidate(missile, approach, hit, price.total)


def rate_candidate(
    rules: RuleSet, candidate: Candidate, shot_down: int | None, to_hit: int | None
) -> Rating:
    """`shot_down` and `to_hit` are per cent chances, as in `IncomingMissile`."""
    missile, approach, hit, _ = candidate
    phases = 0 if shot_down is None else get_phase_count(rules, approach.speed)
    incoming = IncomingMissile(missile, hit, phases, shot_down, to_hit)
    outcome, asset = resolve_attack(rules, OddsRoller(), [(incoming, 1)]), None
    if to_hit is None and approach.level:
        asset = rules.get_row("ladder", approach.level).get_number("asset")
    return Rating(candidate, SumDistribution(outcome.damage).mean, outcome.hit_chance, asset)
