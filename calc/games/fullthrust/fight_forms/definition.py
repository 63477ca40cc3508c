"""All that the shared fight code needs from Full Thrust."""

from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fights.definition import DamageLocation, FightDefinition, TurnStep
from calc.games.fullthrust.combat.attack import (
    count_unused_defences,
    damage_armour_then_hull,
    damage_hull,
)
from calc.games.fullthrust.combat.model import MODEL
from calc.games.fullthrust.combat.state import MissileFlight, Ship, ShipState
from calc.games.fullthrust.fields import format_defence_inputs, format_layers
from calc.games.fullthrust.fight_forms import current_values
from calc.games.fullthrust.fight_forms.add_ship import AddShipForm
from calc.games.fullthrust.fight_forms.allocation import AllocateForm
from calc.games.fullthrust.fight_forms.attack import AttackForm, ResolveForm
from calc.games.fullthrust.fight_forms.example import EXAMPLE
from calc.games.fullthrust.fight_forms.movement import LaunchForm, SecondaryMoveForm
from calc.games.fullthrust.migration import FullThrustMigration
from calc.games.fullthrust.presenters.fight import FullThrustPresenter
from calc.games.fullthrust.rules.design import DefenceFitting, ShipDesign
from calc.results import CalculatorLink
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game

# By row of the table of phases.
PHASES = {
    "3": ("Move", ()),
    "4": ("Launch", ("launch",)),
    "6": ("Allocate", ("secondary", "allocate")),
    "7": ("Attack", ("resolve", "attack")),
}


def list_steps(game: Game) -> Sequence[TurnStep]:
    hints = {row.key: row.get_text("action") for row in RuleSet(game).list_rows("phases")}
    return [
        TurnStep(key, f"{key} {label}", form_ids, hints.get(key, ""))
        for key, (label, form_ids) in PHASES.items()
    ]


def list_damage_locations(unit: Ship) -> Sequence[DamageLocation[ShipState]]:
    hull = DamageLocation("hull", "Hull only", damage_hull)
    if any(unit.state.armour):
        return [DamageLocation("armour", "Armour, then hull", damage_armour_then_hull), hull]
    return [hull]


def list_calculator_links(context: CalculationContext, unit: Ship) -> Sequence[CalculatorLink]:
    """A salvo meets the defences that are unused this turn. A plan is for a later turn."""
    design, game = unit.design, context.game
    protection = {"hull": unit.state.hull, "armour": format_layers(unit.state.armour)}
    unused = tuple(DefenceFitting(*item) for item in count_unused_defences(unit).items())
    salvo = protection | format_defence_inputs(design._replace(defences=unused), game)
    plan = protection | format_defence_inputs(design, game)
    return [
        context.create_link(
            "A salvo at it", "heavy-missile-salvo", salvo | {"screen": design.screen}
        ),
        context.create_link("How many missiles kill it?", "heavy-missile-planner", plan),
    ]


DEFINITION = FightDefinition[ShipDesign, ShipState, MissileFlight](
    model=MODEL,
    presenter=FullThrustPresenter(),
    migration=FullThrustMigration(),
    forms={
        "add": AddShipForm,
        "launch": LaunchForm,
        "allocate": AllocateForm,
        "resolve": ResolveForm,
        "attack": AttackForm,
        "secondary": SecondaryMoveForm,
    },
    example=EXAMPLE,
    max_salvo_size=1_000_000,
    list_steps=list_steps,
    list_damage_locations=list_damage_locations,
    iterate_unit_values=current_values.iterate_ship_values,
    iterate_salvo_values=current_values.iterate_salvo_values,
    list_calculator_links=list_calculator_links,
)
