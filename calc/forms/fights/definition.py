"""All that a game declares in order to have fights."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from calc.combat.common_commands import AddUnit
from calc.combat.descriptions import FightPresenter
from calc.combat.migration import FightMigration
from calc.combat.model import FightModel
from calc.combat.row_labels import RowLabels
from calc.combat.state import AnyFight, Salvo, Unit
from calc.forms.context import CalculationContext
from calc.forms.fields import Name
from calc.forms.fights.editable_values import EditableValue
from calc.forms.fights.form import AnyForm, CommandForm, Report
from calc.forms.fights.shared_fields import create_side_choice
from calc.results import CalculatorLink
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game

type AnyDefinition = FightDefinition[Any, Any, Any]


class ScriptedCommand(NamedTuple):
    """One step of an example. Entities go by name, here and among the inputs."""

    form_id: str
    entity_name: str = ""
    inputs: Mapping[str, object] = {}


class TurnStep(NamedTuple):
    """One step of the sequence of play, with the forms that it offers first."""

    id: str
    label: str  # one short word, after any number that the game gives the step
    form_ids: Sequence[str]
    hint: str = ""


class DamageLocation[State](NamedTuple):
    """Where damage that is entered by hand can land."""

    key: str
    label: str
    apply_damage: Callable[[State, int], State]


class AddUnitForm[Design](CommandForm[AnyFight, Unit[Design, Any]]):
    """Reads a design. The Edit form embeds it, so both have the same fields and bounds."""

    subject = "fight"
    model: ClassVar[FightModel[Any, Any, Any]]
    design_type: ClassVar[type] = object  # set where a game has several add forms
    name_field: ClassVar[Name]  # one of its `fields`

    def __init__(self, fight: AnyFight, entity_id: str, rules: RuleSet) -> None:
        """It opens on the side `entity_id`, or else on the side with fewest units."""
        super().__init__(fight, entity_id, rules)
        self.design_fields = [field for field in self.fields if field is not self.name_field]
        side_ids = [unit.side_id for unit in fight.units.values()]
        side_id = entity_id if entity_id in fight.sides else min(fight.sides, key=side_ids.count)
        self.side_field = create_side_choice(fight, side_id)
        self.fields = (self.name_field, self.side_field, *self.design_fields)

    @abstractmethod
    def read_design(self, context: CalculationContext, edited: Design | None) -> Design:
        """`edited` is the design being replaced, for any part of it that has no input."""

    @abstractmethod
    def format_design(self, design: Design, rules: RuleSet) -> dict[str, str]:
        """The inverse of `read_design`: the text of each input."""

    def read_command(self, context: CalculationContext) -> AddUnit:
        name, side_id = context[self.name_field], context[self.side_field]
        return AddUnit(self.model, name, self.read_design(context, None), side_id)

    def present_outcome(self, context: CalculationContext, outcome: Unit[Design, Any]) -> Report:
        return report_added_unit(outcome)


def report_added_unit(unit: Unit[Any, Any]) -> Report:
    return Report(f"{unit.name} joins the fight.")


@dataclass(frozen=True)
class FightDefinition[Design, State, Flight]:
    model: FightModel[Design, State, Flight]
    presenter: FightPresenter[Design, State, Flight]
    migration: FightMigration[Design, State, Flight]
    forms: Mapping[str, type[AnyForm]]  # by id, in the order of their buttons
    example: Sequence[ScriptedCommand]
    max_salvo_size: int  # missiles
    list_steps: Callable[[Game], Sequence[TurnStep]]  # the sequence of play
    list_damage_locations: Callable[[Unit[Design, State]], Sequence[DamageLocation[State]]]
    # For Edit. Each name differs from the inputs of the unit's add form.
    iterate_unit_values: Callable[
        [Unit[Design, State], RuleSet, RowLabels], Iterable[EditableValue[Unit[Design, State]]]
    ]
    # For Edit, which adds the number of missiles. The integer is the current turn.
    iterate_salvo_values: Callable[
        [Salvo[Flight], RuleSet, int], Iterable[EditableValue[Salvo[Flight]]]
    ]
    # The game's calculators, filled in for a unit that is not destroyed.
    list_calculator_links: Callable[
        [CalculationContext, Unit[Design, State]], Sequence[CalculatorLink]
    ]

    def get_add_form(self, design: Design) -> type[AddUnitForm[Design]]:
        return next(
            form_type
            for form_type in self.forms.values()
            if issubclass(form_type, AddUnitForm) and isinstance(design, form_type.design_type)
        )
