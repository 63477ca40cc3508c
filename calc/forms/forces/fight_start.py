"""Starts a fight with one side for each force."""

from collections.abc import Sequence

from calc.combat.commands import apply_command
from calc.combat.common_commands import AddUnit
from calc.combat.referee_commands import NameSides
from calc.combat.sides import SIDE_IDS
from calc.combat.state import MAX_UNIT_COUNT, AnyFight
from calc.forms.context import CalculationContext
from calc.forms.fights.definition import AnyDefinition
from calc.forms.fights.evaluation import FormEvaluation, LoadedFight, evaluate_form
from calc.forms.fights.form import FightForm, FormOutcome, Report
from calc.forms.fights.scripts import create_blank_fight
from calc.forms.forces.evaluation import LoadedForce
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import ValidationError

MIN_FORCE_COUNT = 2


class DeployForcesForm(FightForm[AnyFight]):
    label = "Start a fight"
    subject = "fight"

    def __init__(self, blank: LoadedFight, forces: Sequence[LoadedForce]) -> None:
        super().__init__(blank.fight, "", RuleSet(blank.game))
        self.model = blank.definition.model
        self.forces = forces

    def execute(self, context: CalculationContext) -> FormOutcome:
        rules, names = context.rules.without_trace(), tuple(force.name for force in self.forces)
        fight, _ = apply_command(self.fight, NameSides(" v ".join(names), names), rules)
        sentences = []
        for side_id, force in zip(SIDE_IDS, self.forces, strict=False):
            unit_names = []
            for unit, *_ in force.units:
                command = AddUnit(self.model, unit.name, unit.design, side_id)
                fight, added = apply_command(fight, command, rules)
                unit_names.append(added.name)
            sentences.append(f"{force.name} deploys {', '.join(unit_names)}.")
        return FormOutcome(fight, Report(" ".join(sentences)))


def start_fight(
    definition: AnyDefinition, game: Game, forces: Sequence[LoadedForce]
) -> FormEvaluation:
    """The result has the fight's first `event`, and the fight `after` it."""
    if not MIN_FORCE_COUNT <= len(forces) <= len(SIDE_IDS):
        raise ValidationError(
            f"A fight takes {MIN_FORCE_COUNT} to {len(SIDE_IDS)} forces. "
            f"You have chosen {len(forces)}."
        )
    return deploy_forces(definition, game, forces)


def deploy_forces(
    definition: AnyDefinition, game: Game, forces: Sequence[LoadedForce]
) -> FormEvaluation:
    """Also takes a single force, whose side can then be printed."""
    for force in forces:
        if not force.units:
            raise ValidationError(f"{force.name} has no units. Add one first.")
    if (unit_count := sum(len(force.units) for force in forces)) > MAX_UNIT_COUNT:
        raise ValidationError(
            f"These forces have {unit_count} units, and a fight may have {MAX_UNIT_COUNT} at most."
        )
    blank = create_blank_fight(definition, game)
    result = evaluate_form(blank, "deploy", DeployForcesForm(blank, forces), ())
    if result.event is None:
        raise ValidationError(result.evaluation.errors[0].message)
    return result
