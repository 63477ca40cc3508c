"""Values that several answers share."""

from fractions import Fraction

from calc.forms.dice import DicePresenter
from calc.games.carwars.rules.flight import FlightProfile
from calc.games.carwars.rules.shooting import get_to_hit_roll
from calc.results import Value
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.formatting import format_number


def create_required_roll_value(
    rules: RuleSet, score: int, name: str = "needs", label: str = "Roll needed"
) -> Value:
    roll = get_to_hit_roll(rules)
    if score <= roll.minimum:
        return Value(name, label, score, text="any roll")
    if score > roll.maximum:
        return Value(name, label, score, caveat=f"more than {roll} can roll")
    return Value(name, label, score, f"or more on {roll}")


def create_flight_time_value(
    rules: RuleSet, kind: str, profile: FlightProfile, miles: Fraction
) -> Value:
    rules.cite_ruling("C14")
    label = "Flight time" if kind == "cruise" else "Shortest possible flight time"
    formula = f"{format_number(miles)} ÷ {format_number(profile.speed)} mph, in minutes"
    return Value("minutes", label, profile.compute_minutes(miles), "min", formula)


def create_lost_decoys_value(dice: DicePresenter, mean_count: Exact) -> Value:
    value = dice.create_mean_value("decoys_lost", "Decoys lost in all", mean_count)
    return value._replace(unit=f"of {dice.context.rules.get_integer('decoys')}")
