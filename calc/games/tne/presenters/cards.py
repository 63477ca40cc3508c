"""A card for each row of the traits table."""

from typing import TYPE_CHECKING

from calc.cards.figures import Cell, Figure, format_quantity, format_span, read_cell, read_constant
from calc.cards.model import BarChart, Card, CardPresenter, CardSource, join_phrases, sample_evenly
from calc.games.tne.rules import kinetic, nuclear
from calc.games.tne.rules.missiles import (
    BOMBS,
    KINETIC,
    LASER,
    NUCLEAR,
    get_effect,
    get_hits_roll,
    get_trait_row,
)
from calc.rules.rule_set import Row, RuleSet
from calc.rules.tables import NOT_STATED
from calc.text.formatting import format_signed

if TYPE_CHECKING:
    from calc.games.tne.combat.state import MissileFlight

BAR_COUNT = 4
CATEGORIES = {
    KINETIC: "Kinetic missile",
    NUCLEAR: "Proximity nuclear missile",
    BOMBS: "Laser-guided bombs",
    LASER: "Stock missile",
}
STOCK_FIGURE = Figure(NOT_STATED, "missiles#detonation-laser")
STOCK_NOTE = "see the core book"


def list_sources(rules: RuleSet) -> list[CardSource]:
    return [CardSource(row.key, row.label, fill_card, row.key) for row in rules.list_rows("traits")]


def get_card_id(flight: MissileFlight) -> str:
    return flight.missile.kind


def fill_card(card: Card, rules: RuleSet, kind: str) -> None:
    traits, effect = rules.get_row("traits", kind), get_effect(rules, kind)
    card.category = CATEGORIES[effect]
    if effect == KINETIC:
        _add_kinetic_damage(card, rules, kind)
    elif effect == NUCLEAR:
        _add_nuclear_damage(card, rules, kind)
    elif effect == BOMBS:
        _add_bombs(card, rules)
    else:
        card.add_statistic("Damage per hit", STOCK_FIGURE, STOCK_NOTE)
    if effect != BOMBS:
        card.add_statistic("Hits", read_cell(traits, "hits"), "for each success")
        _add_difficulty(card, rules, traits)
    _add_models(card, rules, kind)
    mass = read_constant(rules, "missile-mass")
    card.add_statistic("Size", read_constant(rules, "missile-volume"), mass.text)
    if effect != BOMBS:
        _add_space_rules(card, rules, traits)
        card.add_link("Attack", "tne-attack", missile=kind)
    if effect == KINETIC:
        card.add_link("Damage", "kinetic-damage", missile=kind)
    if traits.has_value("surface"):
        _add_surface_strike(card, traits)
    card.add_link("Loadout", "tne-loadout", missile=kind)


def _add_kinetic_damage(card: Card, rules: RuleSet, kind: str) -> None:
    rows = rules.list_rows(kinetic.TABLE)
    damages = {row: kinetic.compute_damage_per_hit(rules, kind, row.numeric_key) for row in rows}
    figure = Figure(format_span(damages.values()), Cell(kinetic.TABLE))
    speeds = format_span(row.numeric_key for row in rows)
    card.add_statistic("Damage per hit", figure, f"at speed {speeds}")
    hit_count = get_hits_roll(rules, kind).mean
    bars = [(f"Speed {r.label}", damages[r] * hit_count) for r in sample_evenly(rows, BAR_COUNT)]
    card.chart = BarChart("Average damage of a success", bars)
    if kinetic.is_cratering(rules, kind):
        text = t"A hit leaves a crater, so it can destroy a small ship outright (optional rule)."
        card.add_rule("Direct kill", "kinetic#direct-kill-optional-rule", text)


def _add_nuclear_damage(card: Card, rules: RuleSet, kind: str) -> None:
    warheads, bursts = rules.list_rows("warhead-prices"), rules.list_rows("bursts")
    damages = {row: nuclear.compute_contact_blast(rules, row.key).total for row in warheads}
    figure = Figure(format_span(damages.values()), Cell(nuclear.TABLE))
    card.add_statistic("Damage per hit", figure, "on contact")
    hit_count = get_hits_roll(rules, kind).mean
    bars = [(row.label, damages[row] * hit_count) for row in sample_evenly(warheads, BAR_COUNT)]
    card.chart = BarChart("Damage of a success, on contact", bars)
    for row in warheads:
        card.add_option("Warheads", row.label, read_cell(row, "price"))
    phrases = [t"{row.label.lower()} {read_cell(row, 'shift', '')}" for row in bursts]
    text = t"Choose before launch. A nearer one does more damage, and is harder: "
    card.add_rule("Burst", "nuclear#proximity-burst", text + join_phrases(phrases) + t".")


def _add_bombs(card: Card, rules: RuleSet) -> None:
    mass = read_constant(rules, "bomb-mass")
    card.add_statistic("Bombs", read_constant(rules, "bombs"), f"{mass.text} each")
    text = t"The only ship that it can hit is one standing still on the ground."
    card.add_rule("Targets", "missiles#lgb", text)
    factor = read_constant(rules, "heat-shield-factor", "")
    text = t"Bombs that are shielded for re-entry cost {factor} times as much."
    card.add_rule("Heat shields", "surface#laser-guided-bombs", text)


def _add_difficulty(card: Card, rules: RuleSet, traits: Row) -> None:
    if get_effect(rules, traits.key) != NUCLEAR:
        card.add_statistic("Difficulty", read_cell(traits, "shift"), "plus is harder")
        return
    shifts = sorted(row.get_integer("shift") for row in rules.list_rows("bursts"))
    text = " to ".join(dict.fromkeys(map(format_signed, (shifts[0], shifts[-1]))))
    card.add_statistic("Difficulty", Figure(text, Cell("bursts")), "levels, by burst")


def _add_models(card: Card, rules: RuleSet, kind: str) -> None:
    effect = get_effect(rules, kind)
    if effect == LASER:
        card.add_statistic("G-turns", STOCK_FIGURE, STOCK_NOTE)
        card.add_statistic("Cost", STOCK_FIGURE, STOCK_NOTE)
        return
    table_id = get_trait_row(rules, kind, "models").get_text("models")
    models = rules.list_rows(table_id)
    is_powered = "g-turns" in models[0].cells
    if is_powered:
        fuel = format_span(model.get_integer("g-turns") for model in models)
        card.add_statistic("G-turns", Figure(fuel, Cell(table_id)), "by tech level")
    else:
        card.add_statistic("G-turns", Figure("None", Cell(table_id)), "unpowered")
    lowest_price = format_quantity(min(model.get_integer("price") for model in models), "Cr")
    note = "plus a warhead" if effect == NUCLEAR else "by tech level"
    card.add_statistic("Cost from", Figure(lowest_price, Cell(table_id)), note)
    for model in models:
        note = read_cell(model, "g-turns", "G-turns").text if is_powered else ""
        card.add_option("Models", f"TL {model.label}", read_cell(model, "price"), note)
    if "surface" in models[0].cells:
        first_models = {model.get_text("surface"): model for model in reversed(models)}
        phrases = [
            t"{read_cell(model, 'surface')} from TL {model.label}"
            for model in reversed(first_models.values())
        ]
        text = join_phrases(phrases) + t"."
        card.add_rule("Surface damage", "surface#what-reaches-the-ground", text)


def _add_space_rules(card: Card, rules: RuleSet, traits: Row) -> None:
    minimum_range = read_constant(rules, "minimum-range")
    text = t"It arms after {minimum_range}, and must arrive with more G-turns than the target's G."
    card.add_rule("Reach", "intercept#intercept", text)
    has_dampers = get_effect(rules, traits.key) in (NUCLEAR, LASER)
    dampers = ", and nuclear dampers" if has_dampers else ""
    text = t"Beam fire in each phase of its terminal approach{dampers}."
    card.add_rule("Stopped by", "intercept#defensive-fire", text)
    if not traits.has_value("anti-missile"):
        text = t"Whether it can attack a missile is not stated."
    elif traits.get_flag("anti-missile"):
        text = t"It can attack missiles, and other Micro or Sub-Micro targets."
    else:
        text = t"It cannot attack missiles, or other Micro or Sub-Micro targets."
    card.add_rule("Small targets", "intercept#missiles-against-missiles", text)


def _add_surface_strike(card: Card, traits: Row) -> None:
    text = t"It can strike {read_cell(traits, 'surface')}."
    card.add_rule("Surface", "surface#what-reaches-the-ground", text)
    card.add_link("Surface", "tne-surface-strike", missile=traits.key)


DEFINITION = CardPresenter(list_sources, get_card_id, has_logarithmic_scale=True)
