"""All that the shared fight code needs from Traveller magazines."""

from collections.abc import Sequence

from calc.combat.codec import MAX_MAGNITUDE
from calc.forms.context import CalculationContext
from calc.forms.fights.definition import DamageLocation, FightDefinition, TurnStep
from calc.games.magazines.combat.model import MODEL
from calc.games.magazines.combat.state import (
    MissileFlight,
    Ship,
    ShipState,
)
from calc.games.magazines.fields import format_ship_inputs
from calc.games.magazines.fight_forms.add_ship import AddShipForm
from calc.games.magazines.fight_forms.attack import AttackForm
from calc.games.magazines.fight_forms.current_values import iterate_ship_values
from calc.games.magazines.fight_forms.example import EXAMPLE
from calc.games.magazines.fight_forms.mounts import LaunchForm, ReloadForm, RestockForm
from calc.games.magazines.fight_forms.targets import RetargetForm
from calc.games.magazines.migration import MagazinesMigration
from calc.games.magazines.presenters.fight import MagazinesPresenter
from calc.games.magazines.rules.design import ShipDesign
from calc.results import CalculatorLink

STEPS = (
    TurnStep("reload", "Reload", ("reload", "restock"), "Refill a mount before it fires."),
    TurnStep("launch", "Launch", ("launch",), "Each mount that is ready may fire."),
    TurnStep("attack", "Attack", ("attack",), "Enter the hits of each salvo that arrives."),
)


def list_damage_locations(unit: Ship) -> Sequence[DamageLocation[ShipState]]:
    """The survey has no hit locations."""
    return [DamageLocation("hull", "Hull", ShipState.add_damage)]


def list_calculator_links(context: CalculationContext, unit: Ship) -> Sequence[CalculatorLink]:
    """The calculator has no input for the missiles aboard, or for those already fired."""
    if unit.design.aboard_count is not None:
        return []
    inputs = {"edition": unit.design.edition, **format_ship_inputs(unit.design)}
    label = "How long can it fire from a full load?"
    return [context.create_link(label, "magazine-capacity", inputs)]


DEFINITION = FightDefinition[ShipDesign, ShipState, MissileFlight](
    model=MODEL,
    presenter=MagazinesPresenter(),
    migration=MagazinesMigration(),
    forms={
        "add": AddShipForm,
        "launch": LaunchForm,
        "reload": ReloadForm,
        "restock": RestockForm,
        "attack": AttackForm,
        "retarget": RetargetForm,
    },
    example=EXAMPLE,
    max_salvo_size=MAX_MAGNITUDE,
    list_steps=lambda game: STEPS,
    list_damage_locations=list_damage_locations,
    iterate_unit_values=iterate_ship_values,
    iterate_salvo_values=lambda salvo, rules, turn: (),
    list_calculator_links=list_calculator_links,
)
