"""Resolves a salvo's attack, and finds the missile count that a kill requires."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from calc.dice.distributions import Distribution, cap_distribution
from calc.dice.odds import Pool, map_outcomes, sum_pool
from calc.dice.planning import Plan, find_required_count
from calc.dice.rollers import OddsRoller, Roller
from calc.dice.shots import Shot, count_shots, create_score_pool
from calc.games.fullthrust.rules.armour import Armour, DamageAllocation, Protection
from calc.games.fullthrust.rules.defence import (
    Assignment,
    Defences,
    EngagedMissile,
    MissileCounts,
    assign_defences,
    format_missile_title,
    resolve_defence,
)
from calc.rules.rule_set import RuleSet

MAX_MISSILE_COUNT = 200

Arrivals = Sequence[Shot[EngagedMissile]]


class Target(NamedTuple):
    """`protection` matters only to missiles that do damage, and `screen` only to EMP."""

    defences: Defences
    protection: Protection | None
    screen: int | None
    emp_hits: int = 0  # taken already this turn


class AttackOutcome(NamedTuple):
    assignment: Assignment
    arrival_count: Distribution
    allocation: DamageAllocation | None
    emp_hits: Distribution | None
    arrivals: Arrivals
    hits: Pool  # one entry for each of `damaging_arrivals`, once dice are rolled
    damaging_arrivals: Arrivals

    def get_rolled_damages(self) -> dict[int, int]:
        """By the number of each missile that got through. An EMP missile does 0."""
        damages = dict.fromkeys((shot.number for shot in self.arrivals), 0)
        for shot, (weights, _) in zip(self.damaging_arrivals, self.hits, strict=True):
            [damages[shot.number]] = weights
        return damages


def create_target(
    rules: RuleSet,
    salvo: MissileCounts,
    defences: Defences,
    get_protection: Callable[[], Protection],
    get_screen: Callable[[], int],
    emp_hits: int = 0,
) -> Target:
    """Calls a getter only for what `salvo` can affect, so that a form can hide the other inputs."""
    emp_flags = [is_emp(rules, missile) for missile, _ in salvo]
    protection = None if all(emp_flags) else get_protection()
    return Target(defences, protection, get_screen() if any(emp_flags) else None, emp_hits)


def resolve_attack(
    rules: RuleSet, roller: Roller, salvo: MissileCounts, target: Target
) -> AttackOutcome:
    assignment = assign_defences(rules, salvo, target.defences)
    arrivals = resolve_defence(rules, roller, assignment)
    allocation = emp = None
    hits: Pool = ()
    if target.protection:
        armour = Armour(rules, target.protection)
        hits = roll_damage(rules, roller, arrivals)
        allocation = armour.allocate_damage(hits)
    if target.screen is not None:
        emp = roll_emp_hits(rules, roller, arrivals, target.screen, target.emp_hits)
    damaging = [shot for shot in arrivals if not is_emp(rules, shot.kind.missile)]
    return AttackOutcome(
        assignment, count_shots(arrivals), allocation, emp, arrivals, hits, damaging
    )


def is_emp(rules: RuleSet, missile: str) -> bool:
    return not rules.get_row("missiles", missile).has_value("damage")


def roll_damage(rules: RuleSet, roller: Roller, arrivals: Arrivals) -> Pool:
    def roll_missile_damage(missile: Shot[EngagedMissile]) -> Pool:
        roll = rules.get_row("missiles", missile.kind.missile).get_roll("damage")
        purpose = f"Damage from missile {missile.number}"
        return [(roller.roll_damage(roll, purpose, format_missile_title(rules, missile)), 1)]

    return create_score_pool(
        (shot for shot in arrivals if not is_emp(rules, shot.kind.missile)), roll_missile_damage
    )


def roll_emp_hits(
    rules: RuleSet, roller: Roller, arrivals: Arrivals, screen: int, previous_hit_count: int
) -> Distribution:
    """`previous_hit_count` is how many the target has taken this turn."""
    rules.cite_ruling("F3")
    roll, divisor = rules.get_roll("emp-roll"), rules.get_integer("emp-divisor")

    def roll_missile_emp(missile: Shot[EngagedMissile]) -> Pool:
        rolled = roller.roll_weights(
            roll, f"EMP from missile {missile.number}", format_missile_title(rules, missile)
        )
        return [(map_outcomes(rolled, lambda result: max(0, (result - screen) // divisor)), 1)]

    emp_pool = create_score_pool(
        (shot for shot in arrivals if is_emp(rules, shot.kind.missile)), roll_missile_emp
    )
    return cap_distribution(
        sum_pool(emp_pool), max(0, rules.get_integer("emp-cap") - previous_hit_count)
    )


def plan_salvo(
    rules: RuleSet,
    missile: str,
    defences: Defences,
    protection: Protection,
    target_chance: Fraction,
) -> Plan:
    roller, armour = OddsRoller(), Armour(rules, protection)

    @cache
    def create_damage_pool(count: int) -> Pool:
        assignment = assign_defences(rules, [(missile, count)], defences)
        return roll_damage(rules, roller, resolve_defence(rules, roller, assignment))

    return find_required_count(
        lambda count: armour.compute_kill_chance(create_damage_pool(count)),
        lambda count: armour.estimate_kill_chance(create_damage_pool(count)),
        target_chance,
        MAX_MISSILE_COUNT,
        lambda count: armour.iterate_kill_chance_bounds(create_damage_pool(count)),
    )
