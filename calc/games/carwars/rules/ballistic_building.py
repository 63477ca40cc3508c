"""What ballistic missiles and their basing cost, weigh and take up."""

from math import ceil
from typing import NamedTuple

from calc.games.carwars.rules.design import BallisticMissile
from calc.games.carwars.rules.totals import Parts, Sum, Totals, sum_column
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError
from calc.text.formatting import format_count


class BallisticTotals(NamedTuple):
    overall: Totals
    missile_cost: Sum | None
    basing_cost: Sum
    gear: Parts


def check_warhead_count(rules: RuleSet, model: str, warhead_count: int) -> None:
    payload = rules.get_row("payload", model)
    maximum = payload.get_integer("warheads")
    if warhead_count > maximum:
        raise ValidationError(
            f"One {payload.label} carries {format_count(maximum, 'warhead')} at most, of all "
            f"kinds, and this has {warhead_count}. Take off {warhead_count - maximum}."
        )


def compute_ballistic_totals(
    rules: RuleSet, missile: BallisticMissile, nuclear_cost: Exact | None, count: int, basing: str
) -> BallisticTotals:
    """`nuclear_cost` is for one warhead, and comes from another book."""
    row, gear = rules.get_row("ballistic", missile.model), _list_basing_gear(rules, count, basing)
    missile_cost = _compute_armed_cost(rules, missile, nuclear_cost)
    proportional_cost = sum_column(gear, "share", row.get_number("cost"))
    gear_cost = sum_column(gear, "cost").add_sum(proportional_cost)
    parts = [(count, row), *gear]
    cost = missile_cost and missile_cost.multiply_by(count).add_sum(gear_cost)
    overall = Totals(cost, sum_column(parts, "weight"), sum_column(parts, "spaces"))
    return BallisticTotals(overall, missile_cost, gear_cost, gear)


def _compute_armed_cost(
    rules: RuleSet, missile: BallisticMissile, nuclear_cost: Exact | None
) -> Sum | None:
    unarmed_cost = rules.get_row("ballistic", missile.model).get_number("cost")
    cost = Sum(((1, unarmed_cost), (missile.hicap_count, rules.get_constant("hicap-cost"))))
    if not missile.nuclear_count:
        return cost
    rules.cite_ruling("C15")
    if nuclear_cost is None:
        return None
    return cost.add_sum(Sum(((missile.nuclear_count, nuclear_cost),)))


def _list_basing_gear(rules: RuleSet, count: int, basing: str) -> Parts:
    rules.cite_ruling("C13")
    counts = {}
    if basing == "vehicle":
        counts = {"vehicle": count}
    elif basing == "submarine":
        counts = {"tube": count, "console": ceil(count / rules.get_constant("console-missiles"))}
    elif basing == "silo":
        silos_per_flight = rules.get_constant("flight-silos")
        silos_per_squadron = silos_per_flight * rules.get_constant("squadron-flights")
        counts = {"silo": count, "bunker": ceil(count / silos_per_squadron)}
    return [(number, rules.get_row("basing", item)) for item, number in counts.items()]
