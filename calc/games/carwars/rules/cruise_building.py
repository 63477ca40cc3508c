"""What cruise missiles and their launch gear cost, weigh and take up."""

from typing import NamedTuple

from calc.games.carwars.rules.design import CruiseMissile
from calc.games.carwars.rules.totals import Sum, Totals, sum_column
from calc.games.carwars.rules.warheads import STOCK_WARHEAD, find_price
from calc.rules.rule_set import Row, RuleSet
from calc.rules.tables import NOT_APPLICABLE
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError

AIRCRAFT, SUBMARINE = "aircraft", "submarine"


class Installation(NamedTuple):
    missile: CruiseMissile
    launch: str = "cradle"
    warhead_cost: Exact | None = None  # from another book, where the table has no price


class Battery(NamedTuple):
    missile_count: int
    console_count: int = 1
    link_count: int = 0


def list_launchers(rules: RuleSet) -> dict[str, str]:
    mounts = {
        row.key: row.label for row in rules.list_rows("launch-gear") if row.has_value("mount")
    }
    return mounts | {AIRCRAFT: "Aircraft", SUBMARINE: "Submarine"}


def get_mount_location(rules: RuleSet, launch: str) -> str:
    """One of inside, outside and roof."""
    if launch in (AIRCRAFT, SUBMARINE):
        return "inside"
    return rules.get_row("launch-gear", launch).get_text("mount")


def count_roof_mounts(rules: RuleSet, vehicle_spaces: int) -> int:
    return vehicle_spaces // rules.get_integer("roof-spaces")


def is_price_missing(rules: RuleSet, missile: str, warhead: str) -> bool:
    return warhead != STOCK_WARHEAD and find_price(rules, missile, warhead) is None


def compute_missile_totals(rules: RuleSet, installation: Installation) -> Totals:
    parts = [(1, rules.get_row("cruise", installation.missile.model))]
    if installation.launch == AIRCRAFT:
        parts.append((1, _get_gear_row(rules, AIRCRAFT, installation.missile.model)))
    cost = sum_column(parts, "cost")
    if upgrade := rules.find_row_at_or_below("targeting", installation.missile.targeting):
        cost = cost.add_sum(sum_column([(1, upgrade)], "cost"))
    cost_change = _compute_warhead_cost_change(rules, installation)
    totals = Totals(
        cost_change and cost.add_sum(cost_change),
        sum_column(parts, "weight"),
        sum_column(parts, "spaces"),
    )
    if any(part and part.total < 0 for part in totals):
        raise ValidationError(
            "Air launch or a change of warhead takes off more than this missile has. "
            "Raise its figures in the table, or lower theirs."
        )
    return totals


def compute_battery_totals(rules: RuleSet, installation: Installation, battery: Battery) -> Totals:
    rules.cite_ruling("C6")
    missile_totals, count = compute_missile_totals(rules, installation), battery.missile_count
    gear_counts = {"console": battery.console_count, "link": battery.link_count}
    gear = [(number, _get_gear_row(rules, use)) for use, number in gear_counts.items() if number]
    unlisted = Sum()
    if installation.launch == SUBMARINE:
        gear.append((count, _get_gear_row(rules, SUBMARINE, installation.missile.model)))
    elif installation.launch != AIRCRAFT:
        gear.append((count, rules.get_row("launch-gear", installation.launch)))
    elif count:
        unlisted = Sum(omitted_labels=("Aircraft mount",))
    inside_count = count if get_mount_location(rules, installation.launch) == "inside" else 0
    cost, weight, spaces = missile_totals
    return Totals(
        cost and cost.multiply_by(count).add_sum(sum_column(gear, "cost")).add_sum(unlisted),
        weight.multiply_by(count).add_sum(sum_column(gear, "weight")).add_sum(unlisted),
        spaces.multiply_by(inside_count).add_sum(sum_column(gear, "spaces")),
    )


def _compute_warhead_cost_change(rules: RuleSet, installation: Installation) -> Sum | None:
    """The new warhead's price minus the stock one's, or None if either is unknown."""
    if installation.missile.warhead == STOCK_WARHEAD:
        return Sum()
    stock_price = find_price(rules, installation.missile.model, STOCK_WARHEAD)
    new_price: Exact | None = find_price(
        rules, installation.missile.model, installation.missile.warhead
    )
    if new_price is None:
        rules.cite_ruling("C15")
        new_price = installation.warhead_cost
    if stock_price is None or new_price is None:
        return None
    return Sum(((1, -stock_price), (1, new_price)))


def _get_gear_row(rules: RuleSet, use: str, missile: str = NOT_APPLICABLE) -> Row:
    for row in rules.filter_rows("launch-gear", use=use, missile=missile):
        return row
    raise ValidationError(
        f"The launch gear table has no {use} row for this missile. Add one to it."
    )
