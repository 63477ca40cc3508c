"""The fields that place units in a blast, and the Explode form."""

from fractions import Fraction

from calc.combat.state import MAX_UNIT_COUNT
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Choice, Rows
from calc.forms.fights.form import DiceCommandForm, Report
from calc.forms.fights.target_choice import list_target_options
from calc.games.carwars.combat.blast import Explode, Position, create_blast_target
from calc.games.carwars.combat.flights import CruiseFlight
from calc.games.carwars.combat.state import Fight, get_flight, is_destroyed
from calc.games.carwars.fields import GRENADE_SCATTER, INCHES
from calc.games.carwars.presenters.blast import present_blast
from calc.games.carwars.presenters.special_warheads import present_special_warhead
from calc.games.carwars.presenters.strike import create_scatter_value
from calc.games.carwars.rules.blast import (
    BlastOutcome,
    check_single_impact,
    depends_on_facing,
    find_vehicle_blast,
)
from calc.games.carwars.rules.design import SIDES
from calc.games.carwars.rules.strike import compute_scatter
from calc.games.carwars.rules.variants import PEDESTRIAN_RING
from calc.results import Result
from calc.rules.rule_set import RuleSet

SIDE_LABELS = {side: side.capitalize() for side in SIDES}
TARGET_FACING = Choice("side", "Target's side facing it", SIDE_LABELS, SIDES[0])
FACING = Choice("facing", "Side facing it", SIDE_LABELS, SIDES[0])


class BlastSection:
    """The part of a form that places the units near one cruise missile's burst."""

    def __init__(self, fight: Fight, salvo_id: str) -> None:
        self.fight = fight
        self.missile = get_flight(fight, salvo_id, CruiseFlight).missile
        units = [unit for unit in fight.units.values() if not is_destroyed(unit)]
        names = list_target_options(fight.salvos[salvo_id], units)
        self.unit_field = Choice("near", "Also in the blast", names)
        row_fields = (self.unit_field, INCHES, FACING)
        self.rows = Rows("unit", row_fields, "Measure from the burst.", MAX_UNIT_COUNT)
        self.fields = (TARGET_FACING, *row_fields)

    def read_positions(
        self, context: CalculationContext, target_id: str | None, target_inches: Fraction
    ) -> list[Position]:
        rules = context.rules.without_trace()
        blast = find_vehicle_blast(rules, self.missile.model, self.missile.warhead)
        if blast is None:
            return []
        entries = (
            [(context, Position(target_id, target_inches), TARGET_FACING)] if target_id else []
        )
        for row in context.list_row_contexts():
            if unit_id := row.get_optional(self.unit_field):
                entries.append((row, Position(unit_id, row[INCHES]), FACING))
        positions: dict[str, Position] = {}
        targets = []
        for row, position, facing_field in entries:
            targets.append(target := create_blast_target(self.fight, position))
            if position.unit_id in positions:
                message = f"{target.name} is in the blast already. Choose another."
                raise row.create_input_error(self.unit_field, message)
            with row.attribute_errors_to(INCHES):
                check_single_impact(blast, targets)
            facing = row[facing_field] if depends_on_facing(rules, blast, target) else SIDES[0]
            positions[position.unit_id] = position._replace(facing=facing)
        return list(positions.values())

    def present_outcome(self, dice: DicePresenter, outcome: BlastOutcome | None) -> Result:
        if outcome is None:
            result = present_special_warhead(dice.context, self.missile.model, self.missile.warhead)
            return result._replace(
                notes=[*result.notes, "Enter any damage with Take damage."], links=()
            )
        if not outcome.targets:
            return Result((), notes=["No unit is in the blast."])
        return present_blast(dice, outcome, [each.target.name for each in outcome.targets])


class ExplodeForm(DiceCommandForm[Fight, BlastOutcome | None, BlastOutcome | None]):
    label = "Explode"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        flight = fight.salvos[entity_id].flight
        return flight.stage in ("missed", "searching") and flight.has_arrived

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.salvos[self.entity_id]
        self.has_missed = self.salvo.flight.stage == "missed"
        target_id = self.salvo.flight.target_id
        self.target = self.fight.units.get(target_id) if target_id and self.has_missed else None
        self.blast_section = BlastSection(self.fight, self.entity_id)
        self.rows = self.blast_section.rows
        self.fields = (GRENADE_SCATTER, *self.blast_section.fields, *DICE_FIELDS, PEDESTRIAN_RING)

    def read_command(self, context: CalculationContext) -> Explode:
        target_id, inches = None, Fraction(0)
        if (grenade_inches := self._read_scatter(context)) is not None and self.target:
            target_id = self.target.id
            inches = compute_scatter(context.rules, "cruise", grenade_inches)
        self.positions = self.blast_section.read_positions(context, target_id, inches)
        return Explode(self.entity_id, self.positions)

    def present_preview(self, dice: DicePresenter, preview: BlastOutcome | None) -> Result:
        result, rules = self.blast_section.present_outcome(dice, preview), dice.context.rules
        if (grenade_inches := self._read_scatter(dice.context)) is not None:
            scatter = create_scatter_value(rules, "cruise", "It lands off by", grenade_inches)
            return result._replace(headline=[scatter, *result.headline])
        unit_ids = [position.unit_id for position in self.positions]
        if preview and self.target and self.target.id not in unit_ids:
            note = f"{self.target.name} is left out, as no scatter is entered."
            return result._replace(notes=[note, *result.notes])
        return result

    def present_outcome(self, dice: DicePresenter, outcome: BlastOutcome | None) -> Report:
        return Report(f"{self.salvo.name} explodes.", self.present_preview(dice, outcome))

    def _read_scatter(self, context: CalculationContext) -> Fraction | None:
        return context.get_optional(GRENADE_SCATTER) if self.has_missed else None
