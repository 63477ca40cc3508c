"""A card for each type of heavy missile."""

from typing import TYPE_CHECKING

from calc.cards.figures import Figure, format_quantity, read_cell, read_constant
from calc.cards.model import BarChart, Card, CardPresenter, CardSource, join_phrases, sample_evenly
from calc.games.fullthrust.rules.attack import is_emp
from calc.games.fullthrust.rules.flight import compute_flight
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_number

if TYPE_CHECKING:
    from calc.games.fullthrust.combat.state import MissileFlight


def list_sources(rules: RuleSet) -> list[CardSource]:
    return [
        CardSource(row.key, row.label, fill_card, row.key) for row in rules.list_rows("missiles")
    ]


def get_card_id(flight: MissileFlight) -> str:
    return flight.missile


def fill_card(card: Card, rules: RuleSet, missile: str) -> None:
    card.category = "Heavy missile"
    _add_flight(card, rules, missile)
    _add_damage(card, rules, missile)
    rack, stored = rules.get_row("launchers", "racks"), rules.get_row("launchers", "magazine")
    for label, column in (("Cost", "points"), ("Size", "mass")):
        note = f"{read_cell(stored, column, '').text} in a magazine"
        card.add_statistic(f"{label} with rack", read_cell(rack, column, column), note)
    _add_defences(card, rules)
    card.add_link("Attack", "heavy-missile-salvo", missile=missile)
    card.add_link("Reach", "heavy-missile-reach", missile=missile)
    if not is_emp(rules, missile):
        card.add_link("How many?", "heavy-missile-planner", missile=missile)
    card.add_link("Fit out", "heavy-missile-fit-out", missile=missile)


def _add_flight(card: Card, rules: RuleSet, missile: str) -> None:
    flight, vector_flight = (compute_flight(rules, missile, m) for m in ("cinematic", "vector"))
    reach = Figure(format_quantity(flight.reach, "mu"), "movement#reach-turn-by-turn")
    card.add_statistic("Reach", reach, f"{vector_flight.reach:,} in vector")
    primary, secondary, radius = (
        read_cell(rules.get_row("movement", key), "cinematic")
        for key in ("primary", "secondary", "attack")
    )
    card.add_statistic("Speed", primary, "each turn")
    cost = read_constant(rules, "move-cost", "")
    endurance = read_cell(rules.get_row("missiles", missile), "endurance")
    card.add_statistic("Endurance", endurance, f"{cost.text} for each move")
    bars = [(f"Turn {turn.number}", turn.max_reach) for turn in sample_evenly(flight.turns)]
    card.chart = BarChart("Longest reach by turn, in mu", bars)
    text = t"It attacks the nearest enemy within {radius}."
    if len(flight.turns) > 1:
        text += t" A secondary move adds {secondary} for {cost} endurance."
    card.add_rule("Target", "movement#moving", text)


def _add_damage(card: Card, rules: RuleSet, missile: str) -> None:
    if is_emp(rules, missile):
        roll, divisor, cap = (
            read_constant(rules, name, "") for name in ("emp-roll", "emp-divisor", "emp-cap")
        )
        card.add_statistic("Damage", Figure("None", "attack#emp"), "disables systems")
        card.add_rule(
            "EMP hits",
            "attack#emp",
            t"Roll {roll}, subtract the screen level, divide by {divisor} and round down. "
            t"A target takes at most {cap} in a turn.",
        )
        return
    row, share = rules.get_row("missiles", missile), read_constant(rules, "armour-share", "")
    mean = format_number(row.get_roll("damage").mean)
    card.add_statistic("Damage", read_cell(row, "damage"), f"{mean} on average")
    text = t"Armour takes {share} of the damage, rounded up."
    card.add_rule("Armour", "attack#armour-and-hull", text)


def _add_defences(card: Card, rules: RuleSet) -> None:
    rows_by_roll: dict[str, list[str]] = {}
    figures: dict[str, Figure] = {}
    for row in rules.list_rows("defences"):
        if row.has_value("kills"):
            figure = read_cell(row, "kills")
            figures.setdefault(figure.text, figure)
            rows_by_roll.setdefault(figure.text, []).append(row.label)
    phrases = [t"{', '.join(rows_by_roll[text])}: {figure}" for text, figure in figures.items()]
    die = read_constant(rules, "defence-die")
    text = (
        t"Each defence rolls {die}, and needs this score. "
        + join_phrases(phrases or [t"not stated"], ". ")
        + t"."
    )
    card.add_rule("Stopped by", "attack#point-defence", text)


DEFINITION = CardPresenter(list_sources, get_card_id)
