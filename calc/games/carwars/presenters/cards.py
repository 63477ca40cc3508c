"""A card for each cruise and ballistic missile, and for the man-portable rocket."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from calc.cards.figures import Cell, Figure, format_quantity, read_cell, read_constant
from calc.cards.model import BarChart, Card, CardPresenter, CardSource
from calc.games.carwars.rules.blast import find_vehicle_blast
from calc.games.carwars.rules.design import MissileKind
from calc.games.carwars.rules.flight import get_flight_profile
from calc.games.carwars.rules.warheads import STOCK_WARHEAD, find_price, get_effect, list_warheads
from calc.rules.rule_set import Row, RuleSet
from calc.rules.tables import NOT_STATED
from calc.text.formatting import format_count

if TYPE_CHECKING:
    from calc.games.carwars.combat.flights import Flight

CHART_TITLE = "Reach, in miles"
CHART_MINUTES = (1, 10)
ROCKET_RULE = "add-ons#the-man-portable-rocket"


def list_sources(rules: RuleSet) -> Iterator[CardSource]:
    for row in rules.list_rows("cruise"):
        yield CardSource(f"cruise-{row.key}", f"{row.label} cruise", fill_cruise_card, row.key)
    for row in rules.list_rows("ballistic"):
        yield CardSource(f"ballistic-{row.key}", row.label, fill_ballistic_card, row.key)
    yield CardSource("rocket", "Man-portable rocket", fill_rocket_card)


def get_card_id(flight: Flight) -> str:
    return f"{flight.kind}-{flight.missile.model}"


def fill_cruise_card(card: Card, rules: RuleSet, model: str) -> None:
    row, stock_label = (
        rules.get_row("cruise", model),
        rules.get_row("warheads", STOCK_WARHEAD).label,
    )
    card.category = "Cruise missile"
    minimum_range = read_cell(row, "min-range").text
    card.add_statistic("Reach", read_cell(row, "max-range"), f"at least {minimum_range}")
    card.add_statistic("Speed", read_cell(row, "speed"))
    card.add_statistic("Damage", _describe_warhead(rules, model, STOCK_WARHEAD), stock_label)
    card.add_statistic("To hit", read_constant(rules, "cruise-to-hit"), "or more")
    _add_cost_and_size(card, row, f"with {stock_label}")
    card.chart = _create_chart(rules, "cruise", model)
    for warhead, label in list_warheads(rules).items():
        price = find_price(rules, model, warhead)
        note = f"price {NOT_STATED}" if price is None else format_quantity(price, "$")
        card.add_option("Warheads", label, _describe_warhead(rules, model, warhead), note)
    by_target, by_others = _read_penalties(rules, "cruise-target", "cruise-other")
    card.add_rule(
        "Stopped by",
        "attack#shooting-it-down",
        t"Fire from its target at {by_target}, or from anyone else at {by_others}. "
        t"It has {read_cell(row, 'armour', '')} armour and {read_cell(row, 'dp')} DP.",
    )
    jamming = rules.get_row("jamming", "affected")
    limit, roll = read_cell(jamming, "limit"), read_cell(jamming, "roll")
    text = t"A jammer makes it climb on {limit} on {roll}."
    card.add_rule("Jamming", "attack#jamming-in-flight", text)
    _add_scatter(card, rules, "cruise-scatter", "attack#rolling-to-hit")
    card.add_link("Strike", "cruise-strike", missile=model)
    card.add_link("Blast", "cruise-blast", missile=model)
    card.add_link("Shoot at it", "missile-interception", stage="cruise-target", cruise=model)
    card.add_link("Build", "cruise-builder", missile=model)


def fill_ballistic_card(card: Card, rules: RuleSet, model: str) -> None:
    row, payload = rules.get_row("ballistic", model), rules.get_row("payload", model)
    card.category = "Ballistic missile"
    card.add_statistic("Reach", read_cell(row, "range"))
    card.add_statistic("Speed", read_constant(rules, "ballistic-speed"), "at burnout")
    card.add_statistic("Warheads", read_cell(payload, "warheads"), "at most")
    direct_hit = read_constant(rules, "direct-hit").text
    card.add_statistic(
        "To hit", read_constant(rules, "ballistic-to-hit"), f"direct on {direct_hit}"
    )
    _add_cost_and_size(card, row, "plus warheads")
    card.chart = _create_chart(rules, "ballistic", model)
    note = f"of plastic explosive, {read_constant(rules, 'hicap-cost').text}"
    card.add_option("Damage by warhead", "HICAP", read_constant(rules, "hicap-equal", "lb"), note)
    note = f"at most, price {NOT_STATED}"
    card.add_option("Damage by warhead", "Nuclear", read_cell(payload, "rating"), note)
    at_launch, at_burnout, at_warhead = _read_penalties(rules, "launch", "burnout", "warhead")
    card.add_rule(
        "Stopped by",
        "ballistic-attack#interception",
        t"A laser, automatic air defence or a fast missile: {at_launch} at launch, {at_burnout} "
        t"after burnout and {at_warhead} at a warhead. It has {read_cell(row, 'dp')} DP.",
    )
    text = t"Each warhead falls among {read_constant(rules, 'decoys')} decoys."
    card.add_rule("Decoys", "ballistic-attack#decoys", text)
    text = t"Each warhead picks one within {read_cell(payload, 'radius')} of the reference point."
    card.add_rule("Targets", "ballistic-attack#the-strike", text)
    _add_scatter(card, rules, "ballistic-scatter", "ballistic-attack#the-strike")
    card.add_link("Strike", "ballistic-strike", missile=model)
    card.add_link("Shoot at it", "missile-interception", stage="launch", ballistic=model)
    warhead_count = str(payload.get_integer("warheads"))
    card.add_link("Build", "ballistic-builder", missile=model, hicap=warhead_count)


def fill_rocket_card(card: Card, rules: RuleSet, _: str) -> None:
    card.category = "Nuclear hand weapon"
    card.add_statistic("Reach", read_constant(rules, "rocket-ground-range"), "on the ground")
    card.add_statistic("Speed", Figure(NOT_STATED, ROCKET_RULE))
    card.add_statistic("Warhead", read_constant(rules, "rocket-rating"), "nuclear")
    card.add_statistic("To hit", read_constant(rules, "rocket-to-hit"), "or more")
    card.add_statistic("Cost", read_cell(rules.get_row("add-ons", "rocket"), "cost"))
    card.add_statistic("Size", read_constant(rules, "rocket-load"))
    ranges = {"At aircraft": "rocket-air-range", "At the ground": "rocket-ground-range"}
    bars = [(label, rules.get_constant(name)) for label, name in ranges.items()]
    card.chart = BarChart(CHART_TITLE, bars)
    card.add_rule("Stopped by", ROCKET_RULE, t"Not stated.")
    text = t"Laser guidance, and a proximity fuze for shooting at aircraft."
    card.add_rule("Options", ROCKET_RULE, text)
    card.add_rule("Radiation", ROCKET_RULE, t"The user must wear an armoured NBC suit.")


def _add_cost_and_size(card: Card, row: Row, cost_note: str) -> None:
    card.add_statistic("Cost", read_cell(row, "cost"), cost_note)
    card.add_statistic("Size", read_cell(row, "spaces", "spaces"), read_cell(row, "weight").text)


def _add_scatter(card: Card, rules: RuleSet, name: str, rule: str) -> None:
    factor = read_constant(rules, name, "")
    card.add_rule("Scatter", rule, t"A miss goes {factor} times as far as a grenade.")


def _read_penalties(rules: RuleSet, *stages: str) -> list[Figure]:
    return [read_cell(rules.get_row("shoot-down", stage), "penalty") for stage in stages]


def _describe_warhead(rules: RuleSet, model: str, warhead: str) -> Figure:
    effect = get_effect(rules, warhead)
    if effect == "nuclear":
        return read_cell(rules.get_row("special-warheads", model), "rating")
    if effect == "gas":
        return Figure("Gas", "warheads#nuclear-and-chemical")
    if effect == "jamming":
        return Figure("Jamming", "warheads#electronic-warfare")
    blast = find_vehicle_blast(rules, model, warhead)
    text = format_quantity(blast.rings[0].dice_count, "dice") if blast else NOT_STATED
    return Figure(text, Cell("he-rings" if effect == "rings" else "area-warheads"))


def _create_chart(rules: RuleSet, kind: MissileKind, model: str) -> BarChart:
    profile = get_flight_profile(rules, kind, model)
    flight_minutes = profile.compute_minutes(profile.max_range)
    bars = [
        (f"In {format_count(minutes, 'minute')}", profile.max_range * minutes / flight_minutes)
        for minutes in CHART_MINUTES
        if minutes < flight_minutes
    ]
    return BarChart(CHART_TITLE, [*bars, ("Longest", profile.max_range)])


DEFINITION = CardPresenter(list_sources, get_card_id, has_logarithmic_scale=True)
