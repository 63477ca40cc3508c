"""A card for each class of missile, each FTL version, and the micro-missile."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from calc.cards.figures import Figure, format_quantity, read_cell, read_constant
from calc.cards.model import BarChart, Card, CardPresenter, CardSource, join_phrases
from calc.games.phaseworld.rules import flight, ftl, warheads
from calc.games.phaseworld.rules.missiles import can_use_guidance, has_ftl_variant
from calc.rules.rule_set import RuleSet
from calc.rules.tables import NOT_STATED

if TYPE_CHECKING:
    from calc.games.phaseworld.combat.state import MissileFlight

RANGE_LABELS: dict[flight.Environment, str] = {
    "air": "In air",
    "space": "In space",
    "ground": "From ground",
}
OTHER_BOOKS_FIGURE = Figure(NOT_STATED, "index#what-you-need-from-elsewhere")
MICRO_RULE = "flight#micro-missiles"


def list_sources(rules: RuleSet) -> Iterator[CardSource]:
    rows = rules.list_rows("performance")
    for row in rows:
        yield CardSource(row.key, row.label, fill_class_card, row.key)
    yield CardSource(flight.MICRO, "Micro", fill_micro_card)
    for row in rows:
        if has_ftl_variant(rules, row.key):
            yield CardSource(f"ftl-{row.key}", f"FTL {row.label}", fill_ftl_card, row.key)


def get_card_id(missile_flight: MissileFlight) -> str:
    missile_type = missile_flight.missile_type
    return f"ftl-{missile_type.missile}" if missile_type.is_ftl else missile_type.missile


def fill_class_card(card: Card, rules: RuleSet, missile: str) -> None:
    row = rules.get_row("performance", missile)
    card.category = "Missile class"
    turn_count = flight.count_powered_turns(rules, missile, "space")
    note = f"miles, in {format_quantity(turn_count, 'turns')}"
    card.add_statistic("Reach in space", read_cell(row, "space", ""), note)
    card.add_statistic("Reach in air", read_cell(row, "air", ""), "miles")
    card.add_statistic(
        "Speed in space", read_cell(row, "thrust", "%"), "of light, gained each turn"
    )
    card.add_statistic(
        "Speed in air", read_cell(row, "speed", ""), f"mph, Mach {row.get_text('mach')}"
    )
    strongest = _add_warheads(card, rules, missile, is_ftl=False)
    card.add_statistic("Cost", OTHER_BOOKS_FIGURE)
    bars = [
        (label, flight.get_powered_range(rules, missile, environment))
        for environment, label in RANGE_LABELS.items()
        if environment != "ground" or flight.can_climb(rules, missile)
    ]
    card.chart = BarChart("Reach under power, in miles", bars)
    _add_guidance(card, rules, missile)
    _add_defences(card)
    penalty = read_cell(rules.get_row("unpowered", "ship"), "ordinary")
    text = t"Past its reach in space it coasts, and strikes a large moving ship at {penalty}."
    card.add_rule("Unpowered", "flight#unpowered-strikes", text)
    _add_emitters(card, rules, missile)
    if strongest:
        card.add_link("Volley", "phase-world-volley", warhead=strongest, missile=missile)
    card.add_link("Range", "phase-world-range", missile=missile)
    card.add_link("Decoy", "decoy-missile", missile=missile)
    card.add_link("Jammer", "jamming-missile", missile=missile)


def fill_ftl_card(card: Card, rules: RuleSet, missile: str) -> None:
    card.category = "Faster-than-light missile"
    top_speed, fuel = rules.get_integer("ftl-top-speed"), rules.get_integer("ftl-fuel")
    endurance = ftl.compute_endurance(rules, top_speed, fuel)
    reach = Figure(format_quantity(endurance.light_years), "ftl#fuel")
    card.add_statistic("Reach", reach, "light years")
    card.add_statistic(
        "Top speed", read_constant(rules, "ftl-top-speed", ""), "light years an hour"
    )
    card.add_statistic("Fuel", read_constant(rules, "ftl-fuel"))
    turns = Figure(format_quantity(endurance.turns, "turns"), "ftl#fuel")
    card.add_statistic("Endurance", turns, "at top speed")
    strongest = _add_warheads(card, rules, missile, is_ftl=True)
    card.add_statistic("Cost", read_constant(rules, "ftl-cost", "×"), "the usual price")
    text = t"Only from a ship that is already at FTL speed. It cannot fly in air."
    card.add_rule("Launch", "ftl#fuel", text)
    penalty = read_constant(rules, "ftl-penalty", "")
    text = t"It takes {penalty} for each light year per hour that its speed has changed."
    card.add_rule("Strike", "ftl#striking", text)
    _add_guidance(card, rules, missile)
    text = t"Force fields, decoys and jamming. A gravity warhead can pull it out of FTL."
    card.add_rule("Stopped by", "ftl#defence-at-ftl-speed", text)
    if strongest:
        card.add_link("Volley", "phase-world-volley", warhead=strongest, missile="ftl")
    card.add_link("Flight", "ftl-missile")
    card.add_link("Cost", "phase-world-cost", ftl="yes")


def fill_micro_card(card: Card, rules: RuleSet, _: str) -> None:
    card.category = "Missile class"
    factor, thrust = (
        read_constant(rules, "micro-range", "×"),
        read_constant(rules, "micro-thrust", "G"),
    )
    card.add_statistic("Reach in space", factor, "its reach in air")
    card.add_statistic("Reach in air", Figure(NOT_STATED, MICRO_RULE))
    card.add_statistic("Thrust in space", thrust, "for each Mach")
    for label in ("Speed in air", "Mega-Damage", "Cost"):
        card.add_statistic(label, Figure(NOT_STATED, MICRO_RULE))
    text = t"It is too small for a full gravity drive. Take its other figures from its own entry."
    card.add_rule("Drive", MICRO_RULE, text)
    _add_defences(card)
    card.add_link("Range", "phase-world-range", missile=flight.MICRO)


def _add_warheads(card: Card, rules: RuleSet, missile: str, *, is_ftl: bool) -> str | None:
    """Returns the key of the warhead with the highest mean damage."""
    # Without a trace, so that a house rule for another class's warhead does not mark this card.
    quiet_rules, mean_damages, figures = rules.without_trace(), {}, {}
    for key in warheads.list_keys(rules):
        warhead = warheads.get_listed_warhead(quiet_rules, key)
        if warheads.can_carry(quiet_rules, warhead, missile) and (warhead.fits_ftl or not is_ftl):
            row = warheads.find_row(rules, key)
            note = f"{read_cell(row, 'radius').text} blast" if row.has_value("radius") else ""
            if beams_row := warheads.find_beams_row(rules, key):
                row = beams_row
                note = f"for each of {read_cell(row, 'count').text} beams"
            else:
                mean_damages[key] = row.get_roll("damage").mean
            figures[key] = read_cell(row, "damage")
            card.add_option("Warheads", warhead.label, figures[key], note)
    strongest = max(mean_damages, key=mean_damages.__getitem__, default=None)
    if strongest:
        card.add_statistic("Mega-Damage", figures[strongest], "strongest blast")
    else:
        card.add_statistic("Mega-Damage", OTHER_BOOKS_FIGURE)
    return strongest


def _add_guidance(card: Card, rules: RuleSet, missile: str) -> None:
    phrases = [
        t"{row.label} has {read_cell(row, 'strike')} to strike "
        t"and {read_cell(row, 'dodge')} to dodge."
        for row in rules.list_rows("guidance")
        if can_use_guidance(rules, row.key, missile)
    ]
    if phrases:
        rule = "guidance#smart-and-brilliant-missiles"
        card.add_rule("Guidance", rule, join_phrases(phrases, " "))


def _add_defences(card: Card) -> None:
    text = t"Being shot down under the core rules, or the target's dodge."
    card.add_rule("Stopped by", "warheads#a-volley", text)


def _add_emitters(card: Card, rules: RuleSet, missile: str) -> None:
    linger = read_cell(rules.get_row("decoys", missile), "linger")
    width = read_cell(rules.get_row("jammers", missile), "space")
    text = t"A decoy lasts {linger} after burnout. A jammer's field is {width} wide in space."
    card.add_rule("Other loads", "countermeasures#decoy-missiles", text)


DEFINITION = CardPresenter(list_sources, get_card_id, has_logarithmic_scale=True)
