"""The wording that a force's page and its terminal text share."""

from calc.forms.forces.definition import Cost
from calc.forms.forces.matchup import Attackers, Direction
from calc.text.arithmetic import Exact
from calc.text.formatting import format_number, format_with_unit

MATCHUP_TITLE = "First-turn salvos: missiles only, assuming that they reach"


def format_amount(amount: Exact, currency: str) -> str:
    return format_with_unit(format_number(amount), currency)


def format_cost(cost: Cost, currency: str) -> str:
    if cost.omissions and not cost.amount:
        return "No price"
    return format_amount(cost.amount, currency)


def describe_omissions(cost: Cost) -> str:
    return f"Leaves out: {'; '.join(cost.omissions)}." if cost.omissions else ""


def describe_budget(cost: Cost, budget: Exact | None, currency: str) -> str:
    if budget is None:
        return ""
    budget_text = format_amount(budget, currency)
    difference = format_amount(max(budget - cost.amount, cost.amount - budget), currency)
    if cost.amount > budget:
        return f"{difference} over the budget of {budget_text}."
    return f"{difference} left of {budget_text}."


def format_attackers(attackers: Attackers) -> str:
    return attackers[0].name if len(attackers) == 1 else "All together"


def explain_empty_grid(direction: Direction) -> str:
    if not direction.targets:
        return f"{direction.defending_name} has no units."
    return f"{direction.attacking_name} has no missile to fire on the first turn."
