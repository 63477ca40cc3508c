from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.dice import AT_LEAST, DICE_FIELDS, use_dice
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Notation, create_row_options
from calc.games.carwars.fields import (
    DECOYS_LOST,
    EITHER_BALLISTIC,
    EITHER_CRUISE,
    PROXIMITY,
    SHOTS,
    TO_HIT,
    WEAPON_MODIFIER,
    read_weapon,
)
from calc.games.carwars.presenters.interception import present_interception
from calc.games.carwars.rules.flight import Airframe, get_airframe
from calc.games.carwars.rules.interception import (
    Interception,
    WarheadTarget,
    get_target_kind,
    resolve_interception,
)
from calc.games.carwars.rules.variants import LOWEST_ROLL
from calc.results import CalculatorLink, Result

STAGE = Choice("stage", "Shooting at", create_row_options("shoot-down"), "launch")
DAMAGE = Notation(
    "damage",
    "Weapon's damage",
    hint="Such as 3D. Enter it to see whether the missile is shot down",
    is_user_supplied=True,
    shared_key="damage",
)
DAMAGE_TAKEN = Count(
    "damage-taken", "Damage already taken", "0", maximum=10_000, unit="DP", group=MORE_OPTIONS_GROUP
)


def solve(context: CalculationContext) -> Result:
    kind = get_target_kind(context.rules, context[STAGE])
    target: Airframe | WarheadTarget
    if kind == "warhead":
        target, damage = WarheadTarget(context[DECOYS_LOST]), None
    else:
        target, damage = _read_airframe(context, kind), context.get_optional(DAMAGE)
    weapon = read_weapon(context, kind, damage)
    with use_dice(context, DAMAGE if damage else SHOTS) as dice:
        outcome = resolve_interception(context.rules, dice.roller, context[STAGE], weapon, target)
        result = present_interception(dice, outcome)
    return result._replace(links=_list_links(context, outcome)) if dice.is_rolled else result


def _read_airframe(context: CalculationContext, kind: str) -> Airframe:
    if kind == "cruise":
        airframe = get_airframe(context.rules, "cruise", context[EITHER_CRUISE])
    else:
        airframe = get_airframe(context.rules, "ballistic", context[EITHER_BALLISTIC])
    if (damage := context[DAMAGE_TAKEN]) >= airframe.total_points:
        message = f"{damage:,} has downed it already. Enter less than {airframe.total_points:,}."
        raise context.create_input_error(DAMAGE_TAKEN, message)
    return airframe.apply_damage(damage)


def _list_links(context: CalculationContext, outcome: Interception) -> list[CalculatorLink]:
    """After rolled dice, if the target survives."""
    inputs: dict[str, object] = {
        STAGE.name: context[STAGE],
        WEAPON_MODIFIER.name: context[WEAPON_MODIFIER],
        SHOTS.name: context[SHOTS],
    }
    if outcome.decoys and not outcome.decoys.strike_chance:
        inputs[DECOYS_LOST.name] = outcome.decoys.lost_count.get_rolled_total()
    elif outcome.damage and isinstance(outcome.target, Airframe):
        damage = outcome.damage.get_rolled_total()
        if damage >= outcome.target.total_points:
            return []
        inputs[DAMAGE_TAKEN.name] = context[DAMAGE_TAKEN] + damage
    else:
        return []
    return [context.create_link("Shoot again", "missile-interception", inputs)]


CALCULATOR = Calculator(
    title="Missile interception",
    question="Can I shoot that missile down?",
    summary="Whether shots down a cruise or ballistic missile, or strike a warhead among decoys.",
    rule="ballistic-attack#interception",
    fields=(
        *(STAGE, EITHER_CRUISE, EITHER_BALLISTIC, TO_HIT, WEAPON_MODIFIER, SHOTS, DECOYS_LOST),
        *(DAMAGE, PROXIMITY, DAMAGE_TAKEN, *DICE_FIELDS, AT_LEAST, LOWEST_ROLL),
    ),
    solve=solve,
    example={"shots": "3", "damage": "4D6"},
)
