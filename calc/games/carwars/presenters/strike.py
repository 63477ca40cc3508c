"""A cruise or ballistic strike as an answer."""

from collections.abc import Sequence
from fractions import Fraction

from calc.forms.dice import DicePresenter
from calc.games.carwars.presenters.values import create_required_roll_value
from calc.games.carwars.rules.design import BallisticMissile, MissileKind
from calc.games.carwars.rules.flight import FlightProfile
from calc.games.carwars.rules.strike import (
    BallisticStrike,
    CruiseStrike,
    compute_scatter,
    get_scatter_factor,
)
from calc.results import Result, Value, create_modifier_total
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_number


def present_cruise_strike(dice: DicePresenter, strike: CruiseStrike) -> Result:
    rules = dice.context.rules
    headline = [
        dice.create_event_value("hit", "Hit", strike.hit_chance),
        create_required_roll_value(rules, strike.required_roll),
    ]
    details = [
        create_modifier_total("modifier", "Modifiers", strike.modifiers),
        _create_scatter_factor_value(rules, "cruise", "Scatter on a miss"),
    ]
    return Result(headline, details)


def present_ballistic_strike(
    dice: DicePresenter,
    strike: BallisticStrike,
    missile: BallisticMissile,
    flight_values: Sequence[Value] = (),
) -> Result:
    """`missile` holds only the warheads that attack."""
    rules, count = dice.context.rules, strike.warhead_count
    details = [
        create_required_roll_value(rules, strike.scores.hit, label="A hit needs"),
        create_required_roll_value(
            rules, strike.scores.direct, "direct_needs", "A direct hit needs"
        ),
        _create_scatter_factor_value(rules, "ballistic", "Scatter, unless it is a direct hit"),
        *flight_values,
    ]
    if count == 1:
        headline = [
            dice.create_event_value("direct", "Direct hit", strike.direct_hits.mean),
            dice.create_event_value("near", "Near hit", strike.near_hits.mean),
            dice.create_event_value("miss", "Miss", strike.misses.mean),
        ]
    else:
        headline = [
            dice.create_amount_value("direct", "Direct hits", strike.direct_hits, count),
            dice.create_amount_value("near", "Near hits", strike.near_hits, count),
            dice.create_amount_value("miss", "Misses", strike.misses, count),
        ]
        details += dice.create_range_values("direct", "Direct hits", strike.direct_hits)
    return Result(headline, details, _list_damage_notes(rules, missile), dice.visualizations)


def present_broken_lock(rules: RuleSet) -> Result:
    rules.cite_ruling("C9")
    note = (
        f"Unless it breaks the jamming, it seeks another target within "
        f"{rules.get_integer('search-radius')} miles, or hits the ground and explodes."
    )
    return Result([Value("locks_on", "Locks on", False)], notes=[note])


def present_out_of_range(profile: FlightProfile) -> Result:
    note = f"It flies from {profile.min_range:,} to {profile.max_range:,} miles."
    return Result([Value("in_range", "In range", False)], notes=[note])


def create_scatter_value(
    rules: RuleSet, kind: MissileKind, label: str, grenade_inches: Fraction
) -> Value:
    formula = f"{format_number(grenade_inches)} × {get_scatter_factor(rules, kind):,}"
    inches = compute_scatter(rules, kind, grenade_inches)
    return Value("scatter_inches", label, inches, "inches", formula)


def _create_scatter_factor_value(rules: RuleSet, kind: MissileKind, label: str) -> Value:
    return Value("scatter", label, get_scatter_factor(rules, kind), "× a grenade's")


def _list_damage_notes(rules: RuleSet, missile: BallisticMissile) -> list[str]:
    notes = []
    if missile.hicap_count:
        pounds = format_number(rules.get_constant("hicap-equal"))
        notes.append(f"HICAP damage is not stated: treat each as {pounds} lb of plastic explosive.")
    if missile.nuclear_count:
        book = rules.get_row("other-books", "cruise-nuclear").get_text("book")
        rating = rules.get_row("payload", missile.model).get_integer("rating")
        notes.append(f"An ordinary nuclear warhead here is up to {rating} KT. See {book}.")
    return notes
