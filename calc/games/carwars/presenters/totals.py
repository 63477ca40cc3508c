"""A total of cost, weight or spaces as a value."""

from calc.games.carwars.rules.totals import Sum
from calc.results import Value, create_money_value
from calc.text.formatting import format_number


def create_total_value(name: str, label: str, parts: Sum, unit: str = "") -> Value:
    formula, caveat = _format_formula(parts), _format_caveat(parts)
    return Value(name, label, parts.total, unit, formula, caveat=caveat)


def create_cost_value(name: str, label: str, cost: Sum | None) -> Value:
    if cost is None:
        return Value(name, label, None, caveat="needs the warhead's price")
    value = create_money_value(name, label, cost.total, "$", _format_formula(cost))
    return value._replace(caveat=_format_caveat(cost))


def _format_formula(parts: Sum) -> str:
    terms = [(count, amount) for count, amount in parts.terms if count and amount]
    if len(terms) < 2 and all(count == 1 for count, _ in terms):
        return ""
    texts = (
        f"{count:,} × {format_number(amount)}" if count > 1 else format_number(amount)
        for count, amount in terms
    )
    return " + ".join(texts).replace("+ -", "- ")


def _format_caveat(parts: Sum) -> str:
    labels = dict.fromkeys(label.lower() for label in parts.omitted_labels)
    return f"leaves out the {' and the '.join(labels)}" if labels else ""
