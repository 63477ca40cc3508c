"""The Attack form."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import MORE_OPTIONS_GROUP, Count, EachRow, Rows
from calc.forms.fights.form import DiceCommandForm, Report, Subject
from calc.forms.fights.shared_fields import (
    create_entity_choice,
    read_count,
)
from calc.forms.fights.target_choice import TargetChoice
from calc.forms.inputs import format_rows
from calc.games.fullthrust.combat.attack import (
    Attack,
    AttackPreview,
    AttackResolution,
    check_target,
    count_unused_defences,
)
from calc.games.fullthrust.combat.model import MODEL
from calc.games.fullthrust.combat.state import Fight, MissileSalvo, Ship
from calc.games.fullthrust.presenters.attack import present_attack
from calc.games.fullthrust.presenters.fight import describe_hull_loss
from calc.games.fullthrust.rules.attack import MAX_MISSILE_COUNT
from calc.games.fullthrust.rules.design import DEFENCE_BOUNDS
from calc.games.fullthrust.rules.variants import FIGHTER_DICE
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game, get_row_label
from calc.text.formatting import format_count


def _create_held_back_field(game: Game, defence: str, name: str) -> Count:
    label = f"{get_row_label(game['tables']['defences'], defence)}: hold back"
    return Count(name, label, "0", maximum=DEFENCE_BOUNDS.maximum, group=MORE_OPTIONS_GROUP)


COUNT = Count("count", "Missiles", minimum=1, maximum=MAX_MISSILE_COUNT, hint="Leave empty for all")
HELD_BACK = EachRow("defences", "kills", _create_held_back_field)


class AttackForm(DiceCommandForm[Fight, AttackPreview, AttackResolution]):
    label = "Attack"
    subject: ClassVar[Subject] = "salvo"

    def declare_fields(self, rules: RuleSet) -> None:
        salvo = self.fight.get_salvo(self.entity_id)
        others = [other for other in self.fight.salvos.values() if other is not salvo]
        self.declare_attack([salvo, *(other for other in others if _arrive_together(salvo, other))])

    def declare_attack(self, salvos: Sequence[MissileSalvo]) -> None:
        """The form opens with a row for each of `salvos`, against the target of the first."""
        first = salvos[0]
        targets = MODEL.list_targets(self.fight, first.owner_id)
        self.target_field = TargetChoice(first, targets, first.flight.target_id)
        candidates = [
            salvo
            for salvo in self.fight.salvos.values()
            if salvo in salvos or salvo.side_id == first.side_id
        ]
        self.salvo_field = create_entity_choice("salvo", "Salvo", candidates, first.id)
        row_fields = (self.salvo_field, COUNT)
        self.fields = (self.target_field, *row_fields, HELD_BACK, *DICE_FIELDS, FIGHTER_DICE)
        self.rows = Rows("salvo", row_fields, "The defender shoots at the top row first.")
        self.defaults = format_rows({"salvo": s.id} for s in salvos[: self.rows.max_count])

    def read_command(self, context: CalculationContext) -> Attack:
        with context.attribute_errors_to(self.target_field):
            ship = self.fight.get_unit(self.target_field.read_id(context))
        missile_counts = self._read_missile_counts(context, ship)
        held_back, held_back_fields = {}, context.inputs.row_count_fields[HELD_BACK]
        for defence, unused_count in count_unused_defences(ship).items():
            if unused_count and defence in held_back_fields:
                held_back[defence] = read_count(context, held_back_fields[defence], unused_count)
        return Attack(ship.id, missile_counts, held_back)

    def present_preview(self, dice: DicePresenter, preview: AttackPreview) -> Result:
        return present_attack(dice, preview.salvo, preview.target, preview.outcome)

    def present_outcome(self, dice: DicePresenter, outcome: AttackResolution) -> Report:
        missiles = format_count(outcome.fired_count, "missile")
        title = f"{outcome.ship.name} is attacked by {missiles}, and stops {outcome.stopped_count}."
        notes = describe_hull_loss(outcome.ship, outcome.damaged_ship)
        return Report(title, self.present_preview(dice, outcome.attack)._replace(notes=notes))

    def _read_missile_counts(
        self, context: CalculationContext, ship: Ship
    ) -> list[tuple[str, int]]:
        missile_counts, assigned = [], Counter[str]()
        for row in context.list_row_contexts():
            with row.attribute_errors_to(self.salvo_field):
                salvo = self.fight.get_salvo(row[self.salvo_field])
                check_target(salvo, ship)
            unassigned_count = salvo.missile_count - assigned[salvo.id]
            available = min(unassigned_count, MAX_MISSILE_COUNT - assigned.total())
            if not available:
                raise row.create_input_error(
                    self.salvo_field, "No more of these can join in. Choose another salvo."
                )
            count = read_count(row, COUNT, available, default=unassigned_count)
            missile_counts.append((salvo.id, count))
            assigned[salvo.id] += count
        return missile_counts


class ResolveForm(AttackForm):
    """Every salvo that is aimed at one ship, so that its defences meet the whole attack."""

    label = "Resolve"
    subject = "unit"
    is_queued = True

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(_list_incoming(fight, entity_id))

    def declare_fields(self, rules: RuleSet) -> None:
        self.declare_attack(_list_incoming(self.fight, self.entity_id))


def _list_incoming(fight: Fight, ship_id: str) -> list[MissileSalvo]:
    return [salvo for salvo in fight.salvos.values() if salvo.flight.target_id == ship_id]


def _arrive_together(salvo: MissileSalvo, other: MissileSalvo) -> bool:
    """With no target yet, missiles that were launched together usually do."""
    if salvo.flight.target_id or other.flight.target_id:
        return salvo.flight.target_id == other.flight.target_id
    return (salvo.owner_id, salvo.flight.launch_turn) == (other.owner_id, other.flight.launch_turn)
