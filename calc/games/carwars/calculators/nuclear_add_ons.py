from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Number
from calc.forms.fields.choices import BOOLEAN_ALIASES
from calc.games.carwars.rules.nuclear import compute_factor
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.formatting import format_number

ORDINARY = "ordinary"


def _list_add_ons(game: Game, kind: str) -> dict[str, str]:
    return {row.key: row.label for row in RuleSet(game).filter_rows("multipliers", kind=kind)}


KIND = Choice(
    "warhead",
    "Warhead",
    lambda game: _list_add_ons(game, "warhead") | {ORDINARY: "Ordinary"},
    "thermonuclear",
)
RATING = Number(
    "rating", "Ordinary rating", "20", maximum=900, unit="KT", hint="Of a plain warhead this size"
)
CASING = Choice(
    "casing",
    "Casing",
    lambda game: {"no": "None"} | _list_add_ons(game, "casing"),
    "no",
    aliases=BOOLEAN_ALIASES | dict.fromkeys(("yes", "y", "true", "on", "1"), "casing"),
)
BASE_FIELDS = {
    "radii": Number(
        "radius",
        "An ordinary radius",
        maximum=10**6,
        group=MORE_OPTIONS_GROUP,
        is_user_supplied=True,
    ),
    "damage": Number(
        "damage", "Ordinary damage", maximum=10**6, group=MORE_OPTIONS_GROUP, is_user_supplied=True
    ),
    "crater": Number(
        "crater", "Ordinary crater", maximum=10**6, group=MORE_OPTIONS_GROUP, is_user_supplied=True
    ),
    "weight": Number(
        "weight", "Ordinary weight", maximum=10**6, group=MORE_OPTIONS_GROUP, is_user_supplied=True
    ),
}


def solve(context: CalculationContext) -> Result:
    add_ons = []
    if context[KIND] != ORDINARY:
        add_ons.append(context[KIND])
    if context[CASING] != "no":
        add_ons.append(context[CASING])
    rating = _create_rating_value(context, add_ons, "rating", "Rating")
    radiation = _create_rating_value(context, add_ons, "radiation", "Radiation, as a rating")
    radii, damage, crater, weight = (
        _create_scaled_value(context, add_ons, column) for column in BASE_FIELDS
    )
    return Result([rating, radii, damage], [radiation, crater, weight])


def _create_rating_value(
    context: CalculationContext, add_ons: list[str], column: str, label: str
) -> Value:
    factor = compute_factor(context.rules, add_ons, column)
    return Value(column, label, factor and context[RATING] * factor, "KT")


def _create_scaled_value(context: CalculationContext, add_ons: list[str], column: str) -> Value:
    factor, base_value = (
        compute_factor(context.rules, add_ons, column),
        context.get_optional(BASE_FIELDS[column]),
    )
    assert factor
    label, factor_text = column.title(), f"×{format_number(factor)}"
    if base_value is None:
        return Value(f"{column}_factor", label, factor, text=factor_text, canonical_name=column)
    return Value(
        column, label, base_value * factor, formula=f"{format_number(base_value)} {factor_text}"
    )


CALCULATOR = Calculator(
    title="Nuclear add-ons",
    question="What does an add-on do to my nuclear warhead's figures?",
    summary="The game multipliers of a thermonuclear or neutron warhead, with or without a casing.",
    rule="add-ons#warhead-options",
    fields=(KIND, RATING, CASING, *BASE_FIELDS.values()),
    solve=solve,
)
