"""All that the shared fight code needs from Phase World."""

from collections.abc import Sequence
from functools import partial

from calc.forms.context import CalculationContext
from calc.forms.fights.definition import DamageLocation, FightDefinition, TurnStep
from calc.games.phaseworld.combat.attack import can_be_held
from calc.games.phaseworld.combat.model import MODEL
from calc.games.phaseworld.combat.ship import (
    compute_lethal_damage,
    damage_pool,
    get_default_pool_index,
)
from calc.games.phaseworld.combat.state import MissileFlight, Ship, ShipState
from calc.games.phaseworld.fight_forms import emitters, launch, ship
from calc.games.phaseworld.fight_forms.attack import AttackForm
from calc.games.phaseworld.fight_forms.example import EXAMPLE
from calc.games.phaseworld.fight_forms.salvo_values import iterate_salvo_values
from calc.games.phaseworld.fight_forms.ship_values import iterate_ship_values
from calc.games.phaseworld.migration import PhaseWorldMigration
from calc.games.phaseworld.presenters.fight import PhaseWorldPresenter
from calc.games.phaseworld.presenters.labels import format_pool_key
from calc.games.phaseworld.rules.design import STOCK_BOUNDS, ShipDesign
from calc.results import CalculatorLink

STEPS = (
    TurnStep("move", "Move", (), "Move ships. Open a volley if its distance has changed."),
    TurnStep("launch", "Launch", ("launch",), "Launch volleys, decoys, jammers and probes."),
    TurnStep(
        "decoys",
        "Decoys",
        ("release", "switch-off", "switch-on"),
        "Release or switch decoys and jammers.",
    ),
    TurnStep("attack", "Attack", ("attack",), "Each volley that has arrived attacks."),
)


def list_damage_locations(unit: Ship) -> Sequence[DamageLocation[ShipState]]:
    """The first is the pool that the Attack form opens on."""
    pools, default_index = unit.design.pools, get_default_pool_index(unit.state)
    labels: dict[int | None, str] = {i: f"{p.name}, then hull" for i, p in enumerate(pools)}
    labels[None] = "Hull only"
    return [
        DamageLocation(format_pool_key(index), labels[index], partial(damage_pool, index))
        for index in sorted(labels, key=lambda index: index != default_index)
    ]


def list_calculator_links(context: CalculationContext, unit: Ship) -> Sequence[CalculatorLink]:
    """Each has the inputs that the Attack form opens with for a powered volley."""
    design, state, rules = unit.design, unit.state, context.rules
    target = {
        "mdc": compute_lethal_damage(rules, state, get_default_pool_index(state)),
        "impervious": design.is_impervious,
        "minimal": state.minimal_damage if design.is_impervious else None,
        "dodges-on": state.powered_dodge,
        "facing": "front" if state.ftl_speed else None,
        "target": design.target_kind,
        "strike-number": design.strike_number,
        "tons": design.tons,
    }
    links = [
        context.create_link("A volley at it", "phase-world-volley", target),
        context.create_link("How many missiles destroy it?", "phase-world-planner", target),
    ]
    if not rules.has_row("unpowered", design.target_kind) or can_be_held(rules, unit):
        label = "How many gravity missiles hold it?"
        links.append(context.create_link(label, "gravity-well", {"tons": design.tons}))
    return links


DEFINITION = FightDefinition[ShipDesign, ShipState, MissileFlight](
    model=MODEL,
    presenter=PhaseWorldPresenter(),
    migration=PhaseWorldMigration(),
    forms={
        "add": ship.AddShipForm,
        "launch": launch.LaunchForm,
        "attack": AttackForm,
        "release": emitters.ReleaseForm,
        "switch-off": emitters.SwitchOffForm,
        "switch-on": emitters.SwitchOnForm,
        "self-destruct": emitters.SelfDestructForm,
        "retarget": launch.RetargetForm,
        "speed": ship.SetSpeedForm,
        "add-pools": ship.AddPoolsForm,
        "add-missiles": ship.AddMissilesForm,
    },
    example=EXAMPLE,
    max_salvo_size=STOCK_BOUNDS.maximum,
    list_steps=lambda game: STEPS,
    list_damage_locations=list_damage_locations,
    iterate_unit_values=iterate_ship_values,
    iterate_salvo_values=iterate_salvo_values,
    list_calculator_links=list_calculator_links,
)
