"""The price, volume and mass of a list of missiles."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from calc.games.tne.rules.design import MissileLoad
from calc.games.tne.rules.missiles import Missile, compute_price
from calc.rules.rule_set import RuleSet

KG_PER_TONNE = 1000

type Loadout = Sequence[MissileLoad]  # only `cargo` is counted


class Bulk(NamedTuple):
    volume: Fraction  # m³
    tonnes: Fraction


class LoadoutCost(NamedTuple):
    price: int | None  # None if no missile has one
    unpriced: Sequence[Missile]


def compute_bulk(rules: RuleSet, missile_count: int) -> Bulk:
    tonnes = rules.get_constant("missile-mass") / KG_PER_TONNE
    return Bulk(missile_count * rules.get_constant("missile-volume"), missile_count * tonnes)


def compute_cost(rules: RuleSet, loadout: Loadout) -> LoadoutCost:
    costs, unpriced = [], []
    for missile, count, *_ in loadout:
        if price := compute_price(rules, missile):
            costs.append(price.total * count)
        elif count:
            unpriced.append(missile)
    return LoadoutCost(None if unpriced and not any(costs) else sum(costs), unpriced)
