"""The target chance field and the result that all planners share."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from calc.dice.planning import Plan
from calc.forms.context import CalculationContext
from calc.forms.fields import Number
from calc.results import Grid, Result, Value, create_chance_value
from calc.text.formatting import format_number, format_percent_near_threshold

TARGET_CHANCE = Number("wanted", "Chance wanted", "90", minimum=1, maximum=100, unit="%")
SMALL_SALVO_SIZE = 40  # larger salvos list fewer adjacent counts, as exact chances are slow


def get_target_chance(context: CalculationContext) -> Fraction:
    return context[TARGET_CHANCE] / 100


def create_plan_result(
    context: CalculationContext,
    plan: Plan,
    attack_calculator_id: str,
    inputs: Mapping[str, object] = {},
) -> Result:
    """The result links to `attack_calculator_id`, with `inputs` and a `count`."""

    format_chance = partial(format_percent_near_threshold, threshold=get_target_chance(context))

    def format_kill_chance(count: int) -> str:
        for lower_bound, upper_bound in plan.iterate_bounds(count):
            if format_chance(lower_bound) == format_chance(upper_bound):
                return format_chance(lower_bound)
        return format_chance(plan.get_kill_chance(count))

    def create_kill_value(count: int) -> Value:
        chance = plan.get_kill_chance(count)
        value = create_chance_value("kill_chance", "Kill", chance)
        return value._replace(text=format_chance(chance))

    if plan.required_count is None:
        missile_count = Value("missiles", "Missiles needed", None, text=f"over {plan.max_count}")
        note = (
            f"Even {plan.max_count} missiles fall short of "
            f"{format_number(context[TARGET_CHANCE])}%."
        )
        return Result(
            [
                missile_count,
                create_kill_value(plan.max_count)._replace(caveat=f"with {plan.max_count}"),
            ],
            notes=[note],
        )
    headline = [
        Value("missiles", "Missiles needed", plan.required_count),
        create_kill_value(plan.required_count),
    ]
    if not context.rules.trace.records_steps:
        return Result(headline)
    count_below, count_above = (2, 1) if plan.required_count <= SMALL_SALVO_SIZE else (1, 0)
    counts = range(
        max(plan.required_count - count_below, 1),
        min(plan.required_count + count_above, plan.max_count) + 1,
    )
    links = {
        n: context.create_link(f"Fire {n}", attack_calculator_id, {**inputs, "count": n})
        for n in counts
    }
    rows = [(count, format_kill_chance(count)) for count in counts]
    grid = Grid(
        "The chance with a few more or fewer missiles",
        ("Missiles", "Kill"),
        rows,
        list(links.values()),
    )
    return Result(headline, visualizations=[grid], links=[links[plan.required_count]])
