"""All that the shared fight code needs from TNE."""

from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fights.definition import DamageLocation, FightDefinition, TurnStep
from calc.games.tne.combat.hits import add_hits, add_resolved_hit
from calc.games.tne.combat.model import MODEL
from calc.games.tne.combat.state import MissileFlight, Ship, ShipState
from calc.games.tne.combat.targets import get_target_kind
from calc.games.tne.fields.shot import MAJOR_HIT, TARGET, TARGET_G, TONS
from calc.games.tne.fight_forms import current_values
from calc.games.tne.fight_forms.add_ship import AddShipForm
from calc.games.tne.fight_forms.attack import AttackForm
from calc.games.tne.fight_forms.defence import DefensiveFireForm, format_defence_chances
from calc.games.tne.fight_forms.example import EXAMPLE
from calc.games.tne.fight_forms.hits import DestroyShipForm, ResolveHitsForm, RestoreShipForm
from calc.games.tne.fight_forms.intercept import BurnForm, InterceptForm, UpdateRangeForm
from calc.games.tne.fight_forms.launch import LaunchForm, RetargetForm
from calc.games.tne.fight_forms.reload import ReloadForm
from calc.games.tne.fight_forms.surface import SurfaceStrikeForm
from calc.games.tne.migration import TneMigration
from calc.games.tne.presenters.fight import TnePresenter
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.games.tne.rules.design import ShipDesign
from calc.results import CalculatorLink

STEPS = (
    TurnStep("launch", "Launch", ("launch", "reload"), "Launch missiles, and reload empty mounts."),
    TurnStep("burn", "Burn", ("burn", "range"), "Burn fuel for speed, and update each range."),
    TurnStep("intercept", "Intercept", ("intercept",), "Fuel left must exceed the target's G."),
    TurnStep("defend", "Defend", ("defend",), "Beams fire in each phase of the approach."),
    TurnStep("hit", "Hit", ("attack", "resolve"), "Roll to hit, then resolve each ship's hits."),
)


def list_damage_locations(unit: Ship) -> Sequence[DamageLocation[ShipState]]:
    return [
        DamageLocation("unresolved", "One hit, still to resolve", add_hits),
        DamageLocation("resolved", "One hit, already resolved", add_resolved_hit),
    ]


def list_calculator_links(context: CalculationContext, unit: Ship) -> Sequence[CalculatorLink]:
    if unit.design.tons <= 0:
        return []
    inputs = {
        **format_defence_chances(unit),
        TONS.name: unit.design.tons,
        TARGET_G.name: unit.state.g,
        TARGET.name: get_target_kind(unit),
        MAJOR_HIT.name: unit.design.major_hit or None,
    }
    return [
        context.create_link("An attack on it", "tne-attack", inputs),
        context.create_link("Best value against it", "tne-best-value", inputs),
    ]


DEFINITION = FightDefinition[ShipDesign, ShipState, MissileFlight](
    model=MODEL,
    presenter=TnePresenter(),
    migration=TneMigration(),
    forms={
        "add": AddShipForm,
        "launch": LaunchForm,
        "reload": ReloadForm,
        "strike": SurfaceStrikeForm,
        "burn": BurnForm,
        "range": UpdateRangeForm,
        "intercept": InterceptForm,
        "defend": DefensiveFireForm,
        "attack": AttackForm,
        "resolve": ResolveHitsForm,
        "retarget": RetargetForm,
        "destroy": DestroyShipForm,
        "restore": RestoreShipForm,
    },
    example=EXAMPLE,
    max_salvo_size=MAX_MISSILE_COUNT,
    list_steps=lambda game: STEPS,
    list_damage_locations=list_damage_locations,
    iterate_unit_values=current_values.iterate_ship_values,
    iterate_salvo_values=current_values.iterate_salvo_values,
    list_calculator_links=list_calculator_links,
)
