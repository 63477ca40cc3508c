from icepool import Die

from calc.dice.branching import create_constant
from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter, use_dice
from calc.forms.fields import Choice, Count, Flag
from calc.forms.fields.choices import BOOLEAN_ALIASES
from calc.games.carwars.rules.jamming import (
    AFFECTED,
    CLIMBING,
    DESTROYED,
    RECOVERED,
    UNAFFECTED,
    advance_states,
    resolve_climb,
)
from calc.games.carwars.rules.variants import BREAK_UP
from calc.results import CalculatorLink, Result, Value

START = Choice(
    "climbing",
    "The missile is",
    {"no": "Flying level", "yes": "Just affected", "still": "Still climbing"},
    "no",
    aliases=BOOLEAN_ALIASES,
)
STATES = {"no": UNAFFECTED, "yes": AFFECTED, "still": CLIMBING}
OUTCOMES = {
    DESTROYED: "Destroyed in these turns",
    RECOVERED: "Recovered in these turns",
    CLIMBING: "Still climbing after them",
}
TURNS = Count("turns", "Turns jammed", "1", maximum=100, is_local=True)
FOLLOW = Flag(
    "to-the-end", "Follow a climb to its end", "yes", hint="Choose No to stop after these turns"
)


def solve(context: CalculationContext) -> Result:
    states = create_constant(STATES[context[START]])
    turn_count, follows_climb = context[TURNS] if context[START] == "no" else 1, context[FOLLOW]
    resolved_count, final_states = min(turn_count, 1), None
    with use_dice(context, FOLLOW) as dice:
        if turn_count:
            states = advance_states(context.rules, dice.roller, states, 1)
        with dice.allow_missing_dice():
            while resolved_count < turn_count:
                states = advance_states(context.rules, dice.roller, states, resolved_count + 1)
                resolved_count += 1
            if follows_climb:
                final_states = resolve_climb(context.rules, dice.roller, states, resolved_count + 1)
    affected = dice.create_predicate_value(
        "affected", "Missile affected", states, lambda state: state != UNAFFECTED
    )
    destroyed, *others = (
        dice.create_predicate_value(state, label, states, state.__eq__)
        for state, label in OUTCOMES.items()
    )
    if final_states is not None:
        lost = dice.create_predicate_value(
            "lost", "Missile eventually lost", final_states, DESTROYED.__eq__
        )
        headline, details = [lost, affected], [destroyed, *others]
    elif dice.is_rolled:
        current_state = Value("state", f"After turn {resolved_count}", states.min_outcome())
        headline, details = [current_state, affected], [destroyed, *others]
    else:
        headline, details = [destroyed, affected], others
    return Result(
        headline,
        details,
        links=_list_links(context, dice, states if final_states is None else final_states),
    )


def _list_links(
    context: CalculationContext, dice: DicePresenter, states: Die[str]
) -> list[CalculatorLink]:
    if not dice.is_rolled or DESTROYED in states:
        return []
    inputs = {START.name: "still" if CLIMBING in states else "no", FOLLOW.name: "no"}
    return [context.create_link("The next turn", "cruise-jamming", inputs)]


CALCULATOR = Calculator(
    title="Cruise missile jamming",
    question="Does my jammer bring that cruise missile down?",
    summary="Whether a jammer brings a cruise missile down, in one turn or over many.",
    rule="attack#jamming-in-flight",
    fields=(START, TURNS, FOLLOW, *DICE_FIELDS, BREAK_UP),
    solve=solve,
)
