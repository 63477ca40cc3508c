"""All that a game declares in order to have forces."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from calc.combat.force import Force, UnitInputs
from calc.forms.context import CalculationContext
from calc.forms.fields import Count, Field, FieldDeclaration
from calc.forms.fights.definition import FightDefinition
from calc.forms.inputs import Inputs
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.errors import ValidationError

type AnyForceDefinition = ForceDefinition[Any]

MAX_PRICE = 10**15


class Cost(NamedTuple):
    """`omissions` names what has no price, and so is not in `amount`."""

    amount: Exact = 0
    omissions: tuple[str, ...] = ()


def sum_costs(costs: Iterable[Cost]) -> Cost:
    total = Cost()
    for amount, omissions in costs:
        total = Cost(total.amount + amount, tuple(dict.fromkeys(total.omissions + omissions)))
    return total


def create_base_price_field(label: str, currency: str, hint: str) -> Count:
    return Count("base-price", label, maximum=MAX_PRICE, unit=currency, hint=hint)


def read_price(context: CalculationContext, field: Count, omission: str) -> Cost:
    price = context.get_optional(field)
    return Cost(0, (omission,)) if price is None else Cost(price)


class MatchupDefinition[Design](ABC):
    """Writes a first-turn salvo as a calculator's inputs, so a cell is that calculator's answer."""

    calculator_id: str
    fields: Sequence[FieldDeclaration] = ()  # what an attack needs beyond the designs
    local_names: Collection[str] = ()  # those of `fields` that the calculator lacks
    kill_identity = "kill"
    damage_identities: Sequence[str] = ("damage",)  # the first that the answer has
    assumptions: str

    @abstractmethod
    def is_armed(self, rules: RuleSet, design: Design) -> bool: ...

    @abstractmethod
    def create_attack_inputs(
        self, context: CalculationContext, attackers: Sequence[Design], target: Design
    ) -> dict[str, str]:
        """They override the texts of `fields`, which `context` reads and the calculator gets."""

    def list_remarks(self, result: Result) -> Sequence[str]:
        """What a cell must say beside its figures."""
        return ()


class ForceDefinition[Design](ABC):
    fight: FightDefinition[Design, Any, Any]
    currency: str
    # What a force's unit has beyond the inputs of its add form.
    extra_fields: Sequence[Field[Any]]
    extra_row_fields: Sequence[Field[Any]] = ()
    rating_names: Collection[str] = ()  # whole numbers that are not counts, so keep their default
    count_names: Collection[str] = ()  # counts that are not `Count` fields
    new_unit_texts: Mapping[str, str] = {}  # replace the add form's defaults for a new unit
    matchup: MatchupDefinition[Design] | None = None
    # By calculator id: converts that calculator's inputs to a unit's.
    converters: Mapping[str, Callable[[Inputs], UnitInputs]] = {}
    foreign_format = ""  # the name of another program's file that `import_foreign_file` reads

    def get_form_id(self, input_names: Collection[str]) -> str:
        """The add form that a unit with these inputs belongs to."""
        return "add"

    def complete_design(self, context: CalculationContext, design: Design) -> Design:
        """Adds what `extra_fields` say about the design."""
        return design

    @abstractmethod
    def read_cost(self, context: CalculationContext, design: Design) -> Cost: ...

    def list_notes(self, context: CalculationContext, design: Design) -> list[str]:
        return []

    def import_foreign_file(self, data: object, rules: RuleSet) -> Force:
        raise ValidationError("That file is not a force exported from Salvo.")
