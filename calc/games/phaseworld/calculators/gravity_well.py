from fractions import Fraction

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, RESOLVE, use_dice
from calc.forms.fields import Choice, Count, Flag
from calc.games.phaseworld.fields import create_tons_field
from calc.games.phaseworld.presenters.values import create_distance_value, present_damage_range
from calc.games.phaseworld.rules import ftl
from calc.games.phaseworld.rules.design import TONS_BOUNDS
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.formatting import format_number

MAX_ROLLED_COUNT = 2000


def _list_well_options(game: Game) -> dict[str, str]:
    return {row.key: row.label for row in RuleSet(game).filter_rows("gravity", holds="yes")}


def _get_max_count(game: Game) -> int:
    max_tons = Fraction(TONS_BOUNDS.maximum)
    return max(MAX_ROLLED_COUNT, ftl.count_wells_to_hold(RuleSet(game), max_tons))


WARHEAD = Choice("warhead", "Warhead", _list_well_options, "gravity-heavy")
TONS = create_tons_field("100,000")
COUNT = Count("count", "Missiles that hit", "6", maximum=_get_max_count)
FLEES = Flag("flees", "It tries to go FTL", "yes")


def solve(context: CalculationContext) -> Result:
    row, tons = context.rules.get_row("gravity", context[WARHEAD]), context[TONS]
    radius = create_distance_value("radius", "Radius", row.get_number("radius"), "ft")
    if not row.has_value("damage"):
        is_held, details = ftl.can_wide_well_hold(context.rules, tons), [radius]
        if is_held:
            minutes = context.rules.get_integer("reset-time")
            details.append(Value("reset", "Drive reset, if pulled out of FTL", minutes, "minutes"))
        return Result([Value("held", "One missile holds it", is_held)], details)
    count, required_count = context[COUNT], ftl.count_wells_to_hold(context.rules, tons)
    tears_free = count < required_count and context[FLEES]
    roll = ftl.get_well_roll(context.rules, row.key, tears_free=tears_free)
    if count > MAX_ROLLED_COUNT and context[RESOLVE] != "odds":
        raise context.create_input_error(
            RESOLVE, f"Dice are rolled for {MAX_ROLLED_COUNT:,} hits at most. Use Odds."
        )
    with use_dice(context, AT_LEAST) as dice:
        damage = ftl.resolve_well_damage(dice.roller, roll, count)
        _, range_values, notes = present_damage_range(dice, damage)
    formula = (
        f"{format_number(tons)} ÷ {format_number(context.rules.get_constant('hold-tons'))}, "
        "rounded up"
    )
    headline = [
        Value("needed", "Hits needed to hold it", required_count, formula=formula),
        Value("held", "Held", count >= required_count),
        dice.create_amount_value("damage", "Damage", damage, count),
    ]
    if tears_free:
        notes.append(
            f"It tears free, and takes {context.rules.get_integer('tear-free')} times the damage."
        )
    details = [Value("dice", "Each hit", str(roll)), *range_values, radius]
    return Result(headline, details, notes, dice.visualizations)


CALCULATOR = Calculator(
    title="Gravity well",
    question="How many gravity missiles stop that ship from going FTL?",
    summary="How many gravity missiles hold a ship, and what it suffers if it tears free.",
    rule="special-warheads#gravity-wells",
    fields=(WARHEAD, TONS, COUNT, FLEES, *DICE_FIELDS, AT_LEAST),
    solve=solve,
)
