"""Loads a force, and evaluates its units and budget under the rules in force."""

from typing import Any, NamedTuple

from calc.combat.force import Force, decode_force, is_salvo_file
from calc.forms.fields import Number
from calc.forms.forces.definition import MAX_PRICE, AnyForceDefinition, Cost, sum_costs
from calc.forms.forces.units import ForceUnit, UnitEvaluation, evaluate_unit
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError, quote_text
from calc.text.parsing import normalize_text


class LoadedForce(NamedTuple):
    """A force whose units are all valid."""

    name: str
    budget: Exact | None
    units: list[ForceUnit]

    @property
    def cost(self) -> Cost:
        return sum_costs(unit.cost for unit in self.units)


def create_budget_field(definition: AnyForceDefinition) -> Number:
    return Number(
        "budget",
        "Budget",
        maximum=MAX_PRICE,
        unit=definition.currency,
        hint="Leave it empty for no limit",
    )


def read_force(definition: AnyForceDefinition, game: Game, data: Any) -> Force:
    """`data` is a parsed force file, or a file in the game's foreign format."""
    if not is_salvo_file(data):
        return definition.import_foreign_file(data, RuleSet(game))
    force = decode_force(data)
    if force.game_id != game["id"]:
        raise ValidationError(
            f"That force is for {quote_text(force.game_id)}, not {quote_text(game['id'])}."
        )
    return force


def read_budget(definition: AnyForceDefinition, game: Game, force: Force) -> Exact | None:
    try:
        return create_budget_field(definition).read_value(normalize_text(force.budget), game)
    except ValidationError as error:
        raise ValidationError(f"Budget: {error}") from None


def find_budget(definition: AnyForceDefinition, game: Game, force: Force) -> Exact | None:
    """None also if the budget is invalid."""
    try:
        return read_budget(definition, game, force)
    except ValidationError:
        return None


def load_force(definition: AnyForceDefinition, game: Game, force: Force) -> LoadedForce:
    """Raises `ValidationError` at the first invalid unit."""
    units = []
    for number, texts in enumerate(force.units, 1):
        result = evaluate_unit(definition, game, texts)
        if result.force_unit is None:
            name = f" ({quote_text(texts['name'])})" if "name" in texts else ""
            raise ValidationError(
                f"{force.name}, unit {number}{name}. {describe_unit_error(result)}"
            )
        units.append(result.force_unit)
    return LoadedForce(force.name, read_budget(definition, game, force), units)


def describe_unit_error(result: UnitEvaluation) -> str:
    error = result.evaluation.errors[0]
    slot = result.evaluation.context.inputs.slots.get(error.field)
    return f"{slot.label if slot else error.field}: {error.message}"
