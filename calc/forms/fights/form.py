"""The base classes of a fight's forms."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from calc.combat.commands import Command, DiceCommand, apply_command
from calc.combat.row_labels import RowLabels
from calc.combat.state import AnyFight
from calc.dice.typed import TypedRoller
from calc.forms.context import CalculationContext
from calc.forms.dice import DicePresenter, create_dice_presenter
from calc.forms.fields import Field, FieldDeclaration, Rows
from calc.forms.inputs import InputPairs, Inputs
from calc.results import Result
from calc.rules.rule_set import RuleSet

type Subject = Literal["fight", "unit", "salvo"]
type AnyForm = FightForm[Any]


class Report(NamedTuple):
    """`title` is the log's sentence for what happened."""

    title: str
    result: Result = Result(())


class FormOutcome(NamedTuple):
    """`fight` is None for a preview, which changes nothing."""

    fight: AnyFight | None
    report: Report


class FightForm[Fight: AnyFight](ABC):
    """One button. With no `fields` it acts at once; otherwise it runs again at every edit."""

    label: ClassVar[str]
    confirm_label: ClassVar[str] = ""  # if it differs from `label`
    subject: ClassVar[Subject]
    is_in_menu: ClassVar[bool] = False  # seldom needed, so it comes last and is drawn quietly
    # Each subject that offers it is due, so its result leads on to the next one.
    is_queued: ClassVar[bool] = False
    is_offered_when_destroyed: ClassVar[bool] = False
    error_field: Field[Any] | None = None  # shows the errors that name no other input

    def __init__(self, fight: Fight, entity_id: str, rules: RuleSet) -> None:
        """`entity_id` is the unit, salvo or side that the button belongs to, if any."""
        self.fight = fight
        self.entity_id = entity_id
        self.labels = RowLabels(fight.row_labels, rules.game)
        self.fields: Sequence[FieldDeclaration] = ()
        self.rows: Rows | None = None
        self.defaults: Mapping[str, str] = {}  # overrides the fields' own, by input name
        self.declare_fields(rules)

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return True

    def declare_fields(self, rules: RuleSet) -> None:  # noqa: B027
        """Derives `fields`, `rows` and `defaults` from the fight, or raises `ValidationError`."""

    def create_inputs(self, rules: RuleSet, pairs: InputPairs) -> Inputs:
        return Inputs(self.fields, self.rows, rules.game, pairs)

    def list_recorded_inputs(self, inputs: Inputs, applied: Collection[str]) -> Collection[str]:
        """The names of the inputs that its event keeps."""
        return applied

    @abstractmethod
    def execute(self, context: CalculationContext) -> FormOutcome: ...


class CommandForm[Fight: AnyFight, Outcome](FightForm[Fight]):
    """For a command that rolls no dice."""

    @abstractmethod
    def read_command(self, context: CalculationContext) -> Command[Fight, Outcome]: ...

    @abstractmethod
    def present_outcome(self, context: CalculationContext, outcome: Outcome) -> Report: ...

    def execute(self, context: CalculationContext) -> FormOutcome:
        fight, outcome = apply_command(self.fight, self.read_command(context), context.rules)
        return FormOutcome(fight, self.present_outcome(context, outcome))


class DiceCommandForm[Fight: AnyFight, Preview, Outcome](FightForm[Fight]):
    """Shows the odds until dice are rolled or typed. Its `fields` must include `DICE_FIELDS`."""

    @abstractmethod
    def read_command(self, context: CalculationContext) -> DiceCommand[Fight, Preview, Outcome]: ...

    @abstractmethod
    def present_preview(self, dice: DicePresenter, preview: Preview) -> Result: ...

    @abstractmethod
    def present_outcome(self, dice: DicePresenter, outcome: Outcome) -> Report: ...

    def execute(self, context: CalculationContext) -> FormOutcome:
        return self.run_command(context, self.read_command(context))

    def run_command(
        self, context: CalculationContext, command: DiceCommand[Fight, Preview, Outcome]
    ) -> FormOutcome:
        if command.needs_dice(self.fight, context.rules.without_trace()):
            dice = create_dice_presenter(context)
        else:
            dice = DicePresenter(context, TypedRoller([]))
        if not dice.roller.is_rolled:
            preview = command.preview(self.fight, context.rules)
            return FormOutcome(None, Report("", self.present_preview(dice, preview)))
        fight, outcome = apply_command(self.fight, command, context.rules, dice.roller)
        return FormOutcome(fight, self.present_outcome(dice, outcome))
