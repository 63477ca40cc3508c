from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.planner import TARGET_CHANCE, create_plan_result, get_target_chance
from calc.games.phaseworld.calculators import _attack
from calc.games.phaseworld.calculators._attack import OPTION_FIELDS, STRIKE_FIELDS, WARHEAD_FIELDS
from calc.games.phaseworld.fields import IN_BLAST, OWN_DICE, SHOT_DOWN, WARHEAD
from calc.games.phaseworld.presenters.attack import list_dodge_notes
from calc.games.phaseworld.rules.attack import plan_attack
from calc.results import CalculatorLink, Grid, Result

MDC = _attack.create_mdc_field("5000")
UNSHARED_FIELDS = (_attack.CARRIER, SHOT_DOWN, _attack.FACING, IN_BLAST, _attack.FTL_CHANGE)


def solve(context: CalculationContext) -> Result:
    row = _attack.read_row(context, 1)
    attack = _attack.read_attack(context, [row])
    names = (field.name for field in UNSHARED_FIELDS)
    inputs = {name: context.inputs.texts[name] for name in names if context.inputs.is_changed(name)}
    with context.attribute_errors_to(WARHEAD if row.warhead.key else OWN_DICE):
        plan = plan_attack(context.rules, attack, context[MDC], get_target_chance(context))
        result = create_plan_result(context, plan, "phase-world-volley", inputs)
    required_count, *other_values = result.headline
    dodge_notes = list_dodge_notes(attack.target, is_powered=attack.approach.is_powered)
    return result._replace(
        headline=[
            required_count._replace(caveat=_attack.get_caveat(context, attack)),
            *other_values,
        ],
        notes=[*result.notes, *_attack.list_assumptions(attack), *dodge_notes],
        visualizations=[
            grid._replace(links=[_limit_shot_down(context, link) for link in grid.links if link])
            for grid in result.visualizations
            if isinstance(grid, Grid)
        ],
    )


def _limit_shot_down(context: CalculationContext, link: CalculatorLink) -> CalculatorLink:
    """A volley of fewer missiles than the defender shoots down loses all of them, and no more."""
    count = link.inputs["count"]
    if context[SHOT_DOWN] <= int(count):
        return link
    return link._replace(inputs={**link.inputs, SHOT_DOWN.name: count})


CALCULATOR = Calculator(
    title="Phase World planner",
    question="How many missiles does it take to destroy that target?",
    summary="How many missiles give a chosen chance of destroying this target.",
    rule="warheads#how-many-missiles",
    fields=(*WARHEAD_FIELDS, MDC, TARGET_CHANCE, *STRIKE_FIELDS, SHOT_DOWN, *OPTION_FIELDS),
    solve=solve,
    example={"needs": "5"},
)
