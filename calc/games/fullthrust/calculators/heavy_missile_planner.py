from functools import partial

from calc.dice.planning import Plan
from calc.forms.calculator import Calculator
from calc.forms.case_batch import PENDING_TEXT
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, create_row_options
from calc.forms.planner import TARGET_CHANCE, create_plan_result, get_target_chance
from calc.games.fullthrust import fields
from calc.games.fullthrust.fields import ARMOUR, DEFENCE_FIELDS, HULL, MOVEMENT
from calc.games.fullthrust.rules import attack
from calc.games.fullthrust.rules.flight import can_launch, compute_flight
from calc.games.fullthrust.rules.variants import LAUNCH
from calc.results import CalculatorLink, Grid, Result, Value
from calc.rules.rule_set import RuleSet
from calc.rules.tables import BLANK_VALUES, Game

ATTACK_CALCULATOR_ID = "heavy-missile-salvo"

type Plans = dict[str, Plan | None]  # by missile; None while pending


def get_damaging_missile_options(game: Game) -> dict[str, str]:
    rows = game["tables"]["missiles"]["rows"]
    labels = create_row_options("missiles")(game)
    return {key: label for key, label in labels.items() if rows[key]["damage"] not in BLANK_VALUES}


MISSILE = Choice(
    "missile", "Missile", get_damaging_missile_options, "standard", shared_key="missile"
)


def solve(context: CalculationContext) -> Result:
    selected_missile = context[MISSILE]
    defences, protection = fields.read_defences(context), fields.read_protection(context)

    def plan_missile(rules: RuleSet, missile: str) -> Plan:
        with context.attribute_errors_to(MISSILE):
            return attack.plan_salvo(
                rules, missile, defences, protection, get_target_chance(context)
            )

    plan = plan_missile(context.rules, selected_missile)
    result = create_plan_result(context, plan, ATTACK_CALCULATOR_ID)
    if not context.rules.trace.records_steps:
        return result
    untraced_rules, plans = context.rules.without_trace(), dict[str, Plan | None]()
    for missile in get_damaging_missile_options(context.game):
        if missile == selected_missile:
            plans[missile] = plan
        elif can_launch(untraced_rules, missile):
            plan_other_missile = partial(plan_missile, untraced_rules, missile)
            plans[missile] = context.evaluate_in_batch(missile, plan_other_missile)
    return result._replace(
        details=[_create_fewest_value(context, plans)],
        visualizations=[_create_type_grid(context, plans), *result.visualizations],
    )


def _create_fewest_value(context: CalculationContext, plans: Plans) -> Value:
    value = Value("fewest", "Type that needs the fewest missiles", None, text="none will do")
    if None in plans.values():
        return value._replace(text=PENDING_TEXT)
    counts = {
        key: plan.required_count for key, plan in plans.items() if plan and plan.required_count
    }
    if not counts:
        return value
    labels, minimum = get_damaging_missile_options(context.game), min(counts.values())
    text = " or ".join(labels[missile] for missile, count in counts.items() if count == minimum)
    return value._replace(datum=text, text=text)


def _create_type_grid(context: CalculationContext, plans: Plans) -> Grid:
    labels = get_damaging_missile_options(context.game)
    rows, links = [], list[CalculatorLink | None]()
    for missile, plan in plans.items():
        count = plan.required_count if plan else None
        fallback_text = f"over {plan.max_count}" if plan else PENDING_TEXT
        with context.attribute_errors_to(MISSILE):
            reach = compute_flight(context.rules.without_trace(), missile, context[MOVEMENT]).reach
        rows.append((labels[missile], count or fallback_text, reach))
        inputs = {"missile": missile, "count": count}
        links.append(
            context.create_link(labels[missile], ATTACK_CALCULATOR_ID, inputs) if count else None
        )
    return Grid("Each type", ("Missile", "Needed", "Reach, mu"), rows, links)


CALCULATOR = Calculator(
    title="Heavy missile planner",
    question="How many missiles does it take to kill that ship?",
    summary="How many heavy missiles give a chosen chance of a kill, and which type needs fewest.",
    rule="attack#how-many-missiles",
    fields=(MISSILE, TARGET_CHANCE, *DEFENCE_FIELDS, HULL, ARMOUR, MOVEMENT, LAUNCH),
    solve=solve,
)
