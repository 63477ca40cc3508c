"""A ship's points, and its first salvo as the salvo calculator's inputs."""

from collections import Counter
from collections.abc import Sequence

from calc.combat.force import Force, UnitInputs
from calc.forms.context import CalculationContext
from calc.forms.forces.definition import Cost, ForceDefinition, MatchupDefinition
from calc.forms.inputs import Inputs, format_rows
from calc.games.fullthrust import fields
from calc.games.fullthrust.fight_forms import definition
from calc.games.fullthrust.fight_forms.add_ship import HML_TUBES, HULL_ROWS, SML_TUBES
from calc.games.fullthrust.forces.fields import LATER_MISSILE, LATER_RACKS, POINTS, UNTRACKED
from calc.games.fullthrust.forces.ship_builder import import_ship_builder_file
from calc.games.fullthrust.rules.design import Armament, MissileLoad, ShipDesign
from calc.games.fullthrust.rules.fitting import compute_cost, list_first_salvo
from calc.games.fullthrust.rules.variants import FIGHTER_DICE
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count


class FullThrustMatchup(MatchupDefinition[ShipDesign]):
    calculator_id = "heavy-missile-salvo"
    fields = (FIGHTER_DICE,)
    assumptions = "A ship fires every rack and tube. The target defends itself, with no help."

    def is_armed(self, rules: RuleSet, design: ShipDesign) -> bool:
        return bool(list_first_salvo(rules, design.armament))

    def create_attack_inputs(
        self, context: CalculationContext, attackers: Sequence[ShipDesign], target: ShipDesign
    ) -> dict[str, str]:
        counts = Counter[str]()
        for ship in attackers:
            for missile, count in list_first_salvo(context.rules, ship.armament):
                counts[missile] += count
        salvo = format_rows({"missile": missile, "count": n} for missile, n in counts.items())
        protection = {
            fields.HULL.name: str(target.hull),
            fields.ARMOUR.name: fields.format_layers(target.armour),
            fields.SCREEN.name: str(target.screen),
        }
        return salvo | protection | fields.format_defence_inputs(target, context.game)

    def list_remarks(self, result: Result) -> Sequence[str]:
        if any(value.identity == "emp_hits" for value in result.headline):
            return [
                "It includes EMP missiles, which do no damage. The calculator gives their hits."
            ]
        return ()


def convert_fit_out(inputs: Inputs) -> UnitInputs:
    names = [field.name for field in (*fields.LOAD_FIELDS, HML_TUBES, SML_TUBES)]
    return {name: inputs.texts[name] for name, s in inputs.slots.items() if s.field.name in names}


class FullThrustForces(ForceDefinition[ShipDesign]):
    fight = definition.DEFINITION
    currency = "points"
    extra_fields = (POINTS, LATER_MISSILE, LATER_RACKS, UNTRACKED)
    rating_names = (HULL_ROWS.name, fields.GROUPS.name)
    count_names = (fields.ARMOUR.name,)
    new_unit_texts = {HML_TUBES.name: "0"}  # noqa: RUF012
    matchup = FullThrustMatchup()
    converters = {"heavy-missile-fit-out": convert_fit_out}  # noqa: RUF012
    foreign_format = "Full Thrust Ship Builder"

    def complete_design(self, context: CalculationContext, design: ShipDesign) -> ShipDesign:
        missile = context.get(LATER_MISSILE, "") if context[LATER_RACKS] else ""
        if not missile:
            return design
        load = MissileLoad(missile, context[LATER_RACKS], 0)
        armament = design.armament._replace(loads=(*design.armament.loads, load))
        return design._replace(armament=armament)

    def read_cost(self, context: CalculationContext, design: ShipDesign) -> Cost:
        """Reads the inputs, because `design` omits idle tubes and racks with no type."""
        loads = (*fields.read_loads(context), MissileLoad("", context[LATER_RACKS], 0))
        cost = compute_cost(context.rules, Armament(loads, context[HML_TUBES], context[SML_TUBES]))
        points = context.get_optional(POINTS)
        if points is None:
            return Cost(cost.points, ("hull, drives and other systems", *cost.unstated_labels))
        return Cost(cost.points + points)

    def list_notes(self, context: CalculationContext, design: ShipDesign) -> list[str]:
        notes = []
        if context[LATER_RACKS] and not context.get_optional(LATER_MISSILE):
            notes.append(
                f"It has {format_count(context[LATER_RACKS], 'rack')} of a later edition's type, "
                f"which cannot fire until you choose the “{LATER_MISSILE.label}”."
            )
        has_magazine = any(load.magazine for load in fields.read_loads(context))
        tube_counts = {"HML": context[HML_TUBES], "SML": context[SML_TUBES]}
        tubes = " and ".join(
            format_count(n, f"{kind} tube") for kind, n in tube_counts.items() if n
        )
        if has_magazine and not tubes:
            notes.append("A magazine needs a tube to fire from.")
        elif tubes and not has_magazine:
            notes.append(f"It has {tubes}, with no heavy missiles in a magazine.")
        if untracked := context.get_optional(UNTRACKED):
            notes.append(f"{UNTRACKED.label}: {untracked}.")
        return notes

    def import_foreign_file(self, data: object, rules: RuleSet) -> Force:
        return import_ship_builder_file(data, rules)


DEFINITION = FullThrustForces()
