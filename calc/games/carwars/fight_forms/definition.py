"""All that the shared fight code needs from Car Wars."""

from collections.abc import Sequence
from functools import partial

from calc.forms.context import CalculationContext
from calc.forms.fields import Name
from calc.forms.fights.definition import DamageLocation, FightDefinition, TurnStep
from calc.games.carwars.combat.damage import damage_dp, damage_side
from calc.games.carwars.combat.flights import Flight
from calc.games.carwars.combat.model import MODEL
from calc.games.carwars.combat.state import Combatant, UnitState
from calc.games.carwars.fight_forms.add_unit import AddPedestrianForm, AddVehicleForm
from calc.games.carwars.fight_forms.attack import AttackForm, LockOnForm
from calc.games.carwars.fight_forms.blast import ExplodeForm
from calc.games.carwars.fight_forms.current_values import iterate_salvo_values, iterate_unit_values
from calc.games.carwars.fight_forms.example import EXAMPLE
from calc.games.carwars.fight_forms.interception import InterceptForm
from calc.games.carwars.fight_forms.jamming import JamForm, PullUpForm
from calc.games.carwars.fight_forms.movement import FlyOnForm, LaunchForm
from calc.games.carwars.fight_forms.reminders import ClearReminderForm
from calc.games.carwars.fight_forms.warheads import ReleaseForm, WarheadAttackForm
from calc.games.carwars.migration import CarWarsMigration
from calc.games.carwars.presenters.fight import CarWarsPresenter
from calc.games.carwars.rules.design import MODIFIER_BOUNDS, SIDES, UnitDesign, is_large
from calc.results import CalculatorLink

STEPS = (
    TurnStep("launch", "Launch", ("launch",), "Launch missiles at a unit or at map coordinates."),
    TurnStep("fly", "Fly", ("fly", "release"), "Let minutes pass, until a missile arrives."),
    TurnStep(
        "defend", "Defend", ("intercept", "jam", "pull-up"), "Jam missiles, or shoot at them."
    ),
    TurnStep("attack", "Attack", ("attack", "attack-warheads"), "Lock on, and roll to hit."),
    TurnStep("blast", "Blast", ("explode", "clear"), "Explode misses, and apply other effects."),
)


def list_damage_locations(unit: Combatant) -> Sequence[DamageLocation[UnitState]]:
    sides = SIDES if unit.design.kind == "vehicle" else ()
    locations = [
        DamageLocation[UnitState](side, side.capitalize(), partial(damage_side, side))
        for side in sides
    ]
    if unit.design.dp:
        locations.append(DamageLocation("dp", "DP only" if sides else "DP", damage_dp))
    return locations


def list_calculator_links(context: CalculationContext, unit: Combatant) -> Sequence[CalculatorLink]:
    design, links = unit.design, []
    minimum, maximum = MODIFIER_BOUNDS
    if design.size.is_integer() and minimum <= design.size <= maximum:
        aim = {
            "target": "large" if is_large(design) else "vehicle",
            "size": design.size,
            "speed-modifier": unit.state.speed_modifier,
        }
        links.append(context.create_link("A cruise missile at it", "cruise-strike", aim))
    # A copy's number can take a name past the limit of the calculator's field.
    target = {"name": unit.name[: Name.max_length], "target": design.kind}
    return [*links, context.create_link("A blast near it", "cruise-blast", target)]


DEFINITION = FightDefinition[UnitDesign, UnitState, Flight](
    model=MODEL,
    presenter=CarWarsPresenter(),
    migration=CarWarsMigration(),
    forms={
        "add-vehicle": AddVehicleForm,
        "add-pedestrian": AddPedestrianForm,
        "launch": LaunchForm,
        "fly": FlyOnForm,
        "release": ReleaseForm,
        "intercept": InterceptForm,
        "jam": JamForm,
        "pull-up": PullUpForm,
        "lock": LockOnForm,
        "attack": AttackForm,
        "attack-warheads": WarheadAttackForm,
        "explode": ExplodeForm,
        "clear": ClearReminderForm,
    },
    example=EXAMPLE,
    max_salvo_size=1,
    list_steps=lambda game: STEPS,
    list_damage_locations=list_damage_locations,
    iterate_unit_values=iterate_unit_values,
    iterate_salvo_values=iterate_salvo_values,
    list_calculator_links=list_calculator_links,
)
