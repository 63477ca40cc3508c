"""The declaration of a calculator, and its evaluation."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from calc.forms import comparison
from calc.forms.case_batch import CaseBatch
from calc.forms.context import CalculationContext
from calc.forms.evaluation import EvaluationResult, Solver, evaluate_solver
from calc.forms.fields import FieldDeclaration, Rows
from calc.forms.inputs import InputPairs, Inputs
from calc.rules.tables import Game
from calc.rules.trace import ignore_reads


class Calculator(NamedTuple):
    """Its id is its module's name, with hyphens. `rule` is `page#heading` within its game."""

    title: str
    summary: str
    rule: str
    fields: Sequence[FieldDeclaration]
    solve: Solver
    example: Mapping[str, str] = {}  # inputs for the handbook's worked example
    rows: Rows | None = None  # those of its fields that repeat
    question: str = ""  # what it answers, in a player's words

    def create_inputs(self, game: Game, pairs: InputPairs = ()) -> Inputs:
        fields = (*self.fields, *comparison.COMPARISON_FIELDS)
        return Inputs(fields, self.rows, game, comparison.split_range_input(pairs))

    def evaluate_case(self, game: Game, inputs: Mapping[str, str]) -> EvaluationResult:
        """Evaluates one case of a comparison, without steps."""
        with ignore_reads():  # expanding the fields reads every row that they list
            context = CalculationContext(Inputs(self.fields, self.rows, game, inputs.items()))
        context.rules.trace.records_steps = False
        return evaluate_solver(self.solve, context)


type CalculatorLoader = Callable[[str, str], Calculator]  # takes a game id and a calculator id


def evaluate_calculator(
    calculator: Calculator,
    game: Game,
    pairs: InputPairs,
    load_calculator: CalculatorLoader,
    shared_values: Mapping[str, str] = {},
    case_batch: CaseBatch | None = None,
) -> EvaluationResult:
    """Ignores inputs that the calculator does not declare: see `Inputs.unknown_names`.

    `load_calculator` loads the targets of the result's links.
    """

    def create_default_inputs(calculator_id: str) -> Inputs:
        return load_calculator(game["id"], calculator_id).create_inputs(game)

    inputs = calculator.create_inputs(game, pairs)
    solve = calculator.solve
    if inputs.is_changed(comparison.COMPARED_INPUT.name):
        solve = partial(comparison.solve_comparison, partial(calculator.evaluate_case, game))
    context = CalculationContext(inputs, shared_values, create_default_inputs, case_batch)
    return evaluate_solver(solve, context)
