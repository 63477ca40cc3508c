"""The cells of a matchup: each armed unit, and all of them together, against each enemy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from calc.combat.state import Unit
from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.forces.definition import MatchupDefinition
from calc.forms.forces.evaluation import LoadedForce
from calc.forms.inputs import InputPairs, Inputs
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import InputError, ValidationError

type Attackers = Sequence[Unit[Any, Any]]


class Direction(NamedTuple):
    """One force's attacks on another: a cell for each of `attacker_groups` and each target."""

    attacking_name: str
    defending_name: str
    attacker_groups: Sequence[Attackers]
    targets: Sequence[Unit[Any, Any]]


class Cell(NamedTuple):
    """The calculator's `result` for `inputs`, or else its `error`."""

    inputs: Mapping[str, str]
    result: Result | None = None
    error: str = ""

    def find_value(self, identity: str) -> Value | None:
        values = self.result.values if self.result else ()
        return next((value for value in values if value.identity == identity), None)


def list_directions(
    definition: MatchupDefinition[Any], game: Game, first: LoadedForce, second: LoadedForce
) -> list[Direction]:
    directions, rules = [], RuleSet(game).without_trace()
    for attacking, defending in ((first, second), (second, first)):
        armed = [u.unit for u in attacking.units if definition.is_armed(rules, u.unit.design)]
        groups = [[unit] for unit in armed] + ([armed] if len(armed) > 1 else [])
        targets = [force_unit.unit for force_unit in defending.units]
        directions.append(Direction(attacking.name, defending.name, groups, targets))
    return directions


def iterate_pairings(directions: Sequence[Direction]) -> Iterator[tuple[Attackers, Unit[Any, Any]]]:
    for direction in directions:
        for attackers in direction.attacker_groups:
            for target in direction.targets:
                yield attackers, target


def create_matchup_inputs(
    definition: MatchupDefinition[Any], game: Game, pairs: InputPairs
) -> Inputs:
    return Inputs(definition.fields, None, game, pairs)


def list_input_errors(inputs: Inputs) -> list[InputError]:
    errors = list(inputs.errors)
    for name in inputs.slots:
        try:
            inputs.get_value(name)
        except InputError as error:
            errors.append(error)
    return errors


class CellEvaluator:
    """Equal attacks, such as those of sister ships, are calculated once."""

    def __init__(
        self, definition: MatchupDefinition[Any], calculator: Calculator, inputs: Inputs
    ) -> None:
        self.definition = definition
        self.calculator = calculator
        self.context = CalculationContext(inputs)
        self.context.rules.trace.records_steps = False
        self.shared_texts = {
            name: text
            for name, text in inputs.texts.items()
            if inputs.is_changed(name) and name not in definition.local_names
        }
        self.cache: dict[tuple[tuple[str, str], ...], Cell] = {}

    def evaluate_cell(self, attackers: Attackers, target: Unit[Any, Any]) -> Cell:
        return self.complete_cell(self.plan_cell(attackers, target))

    def plan_cell(self, attackers: Attackers, target: Unit[Any, Any]) -> Cell:
        """The cell without its result."""
        designs = [unit.design for unit in attackers]
        try:
            texts = self.definition.create_attack_inputs(self.context, designs, target.design)
        except ValidationError as error:
            return Cell({}, error=str(error))
        return Cell(self.shared_texts | texts)

    def complete_cell(self, cell: Cell) -> Cell:
        if cell.error:
            return cell
        key = tuple(cell.inputs.items())
        if key not in self.cache:
            answer, errors, _ = self.calculator.evaluate_case(self.context.game, cell.inputs)
            result, error = (answer.result, "") if answer else (None, errors[0].message)
            self.cache[key] = Cell(cell.inputs, result, error)
        return self.cache[key]
