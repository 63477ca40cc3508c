"""Values that several Phase World results share."""

from calc.dice.distributions import Distribution
from calc.dice.mixtures import LazyDistribution
from calc.forms.dice import DicePresenter
from calc.games.phaseworld.rules.striking import get_strike_die
from calc.results import Value
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.formatting import METRIC_CONVERSIONS, format_metric

NO_CHART_NOTE = "There are too many totals to chart. The figures are still exact."


def create_distance_value(name: str, label: str, size: Exact | None, unit: str) -> Value:
    if size is None:
        return Value(name, label, None)
    return Value(
        name, label, size, f"{unit} ({format_metric(size, unit)} {METRIC_CONVERSIONS[unit][0]})"
    )


def create_linger_turns_value(turns: int) -> Value:
    return Value("linger_turns", "Lasts after burnout", turns, "turns")


def create_linger_values(rules: RuleSet, table: str, missile: str) -> tuple[Value, Value]:
    turns = rules.get_row(table, missile).get_integer("linger")
    seconds = turns * rules.get_integer("turn")
    return (
        create_linger_turns_value(turns),
        Value("linger_seconds", "Time after burnout", seconds, "seconds"),
    )


def create_required_roll_value(rules: RuleSet, required_roll: int, formula: str = "") -> Value:
    die, text = get_strike_die(rules), f"{required_roll}+"
    if required_roll <= die.minimum:
        text = "any roll"
    elif required_roll > die.maximum:
        text = "no roll"
    return Value("needs", "Strikes on", required_roll, formula=formula, text=text)


def present_damage_range(
    dice: DicePresenter, damage: LazyDistribution, threshold: int | None = None
) -> tuple[Distribution, list[Value], list[str]]:
    """Returns the distribution to query, its range values, and a note if it has no chart."""
    if dice.is_rolled:
        return damage, [], []
    if expanded := damage.try_expand():
        return expanded, dice.create_range_values("damage", "Damage", expanded, threshold), []
    values = dice.create_range_values("damage", "Damage", damage)
    dice.visualizations.pop()
    return damage, values, [NO_CHART_NOTE]
