"""The fields that the strike, the volley and the planner share, and the attack they describe."""

from collections.abc import Callable, Mapping, Sequence

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Flag, create_row_options
from calc.games.phaseworld import fields
from calc.games.phaseworld.fields import (
    FAMILY,
    GUIDANCE,
    IMPERVIOUS,
    IN_BLAST,
    IS_ENERGY,
    OTHER_MODIFIER,
    OWN_DICE,
    ROW_STRIKE_NUMBER,
    SHOT_DOWN,
    STRIKE_NUMBER,
    WARHEAD,
    WHERE,
)
from calc.games.phaseworld.rules import striking, warheads
from calc.games.phaseworld.rules.attack import ANY_ROLL, Approach, Attack, Target, VolleyRow
from calc.games.phaseworld.rules.design import MDC_BOUNDS
from calc.games.phaseworld.rules.flight import NO_AIR_DRIVE_MESSAGE
from calc.games.phaseworld.rules.missiles import check_guidance
from calc.games.phaseworld.rules.striking import Aim
from calc.games.phaseworld.rules.warheads import Exposure, Warhead
from calc.rules.tables import Game

FTL = "ftl"
NOT_AT_FTL = "none"


def _list_carrier_options(game: Game) -> Mapping[str, str]:
    return {**create_row_options("performance")(game), FTL: "FTL cruise"}


def create_mdc_field(default: str) -> Count:
    """Its maximum allows for a hull together with the pool that protects it."""
    return Count(
        "mdc",
        "Target M.D.C.",
        default,
        minimum=MDC_BOUNDS.minimum,
        maximum=2 * MDC_BOUNDS.maximum,
        unit_aliases=("MD",),
        shared_key="mdc",
    )


CARRIER = Choice(
    "missile",
    "Missile",
    _list_carrier_options,
    aliases=fields.MISSILE_ALIASES,
    hint="Used to check that the warhead fits",
)
REQUIRED_ROLL = Count(
    "needs",
    "Strikes on",
    str(ANY_ROLL),
    minimum=-20,
    maximum=60,
    unit_aliases=("+",),
    hint="The number needed on the die. Enter 1 if every missile strikes",
    shared_key="needs",
)
POWERED = Flag("powered", "Still under power", "yes", shared_key="powered")
TARGET = Choice("target", "Target", create_row_options("unpowered"), "ship", shared_key="target")
TONS = fields.create_tons_field("2,000,000")
FACING = Choice(
    "facing",
    "At FTL, strikes",
    {NOT_AT_FTL: "Not at FTL", **fields.FACINGS},
    NOT_AT_FTL,
    group=MORE_OPTIONS_GROUP,
)
FTL_CHANGE = Count(
    "ftl-change",
    "FTL speed change",
    "0",
    maximum=fields.MAX_FTL_SPEED,
    unit="ly/h",
    hint="Between the launcher and the missile",
    group=MORE_OPTIONS_GROUP,
)
DODGE = fields.create_dodge_field(MORE_OPTIONS_GROUP)
MINIMAL = fields.create_minimal_damage_field(MORE_OPTIONS_GROUP)
WARHEAD_FIELDS = (WARHEAD, OWN_DICE, FAMILY, IS_ENERGY, CARRIER)
STRIKE_FIELDS = (STRIKE_NUMBER, REQUIRED_ROLL, GUIDANCE, WHERE, POWERED, TARGET, TONS)
OPTION_FIELDS = (
    *(OTHER_MODIFIER, DODGE, IMPERVIOUS, MINIMAL, IN_BLAST, FACING, FTL_CHANGE),
    *fields.VARIANTS,
)


def read_row(context: CalculationContext, missile_count: int) -> VolleyRow:
    carrier = context.get_optional(CARRIER)
    is_ftl = carrier == FTL or _read_facing(context) is not None
    if is_ftl and carrier not in (None, FTL):
        raise context.create_input_error(
            CARRIER, "Only an FTL cruise missile can strike at FTL speed."
        )
    if is_ftl and fields.is_in_air(context):
        raise context.create_input_error(
            WHERE, f"{NO_AIR_DRIVE_MESSAGE} Choose space, or another missile."
        )
    warhead = _read_warhead(context, is_ftl=is_ftl)
    with context.attribute_errors_to(WARHEAD if warhead.key else OWN_DICE):
        if is_ftl:
            warheads.check_ftl(context.rules, warhead)
        elif carrier:
            warheads.check_carrier(context.rules, warhead, carrier)
    if context.get_optional(STRIKE_NUMBER) is None:
        return VolleyRow(warhead, missile_count)
    strike_number = context.get_optional(ROW_STRIKE_NUMBER) if context.row_number > 1 else None
    guidance = fields.read_guidance(context)
    if missile := warhead.missile if is_ftl else carrier or warhead.missile:
        with context.attribute_errors_to(GUIDANCE):
            check_guidance(context.rules, guidance, missile)
    return VolleyRow(warhead, missile_count, guidance, strike_number)


def read_attack(
    context: CalculationContext, rows: Sequence[VolleyRow], decoy_count: int = 0
) -> Attack:
    strike_number, aim = context.get_optional(STRIKE_NUMBER), None
    if strike_number is None:
        strike_number = context[REQUIRED_ROLL]
    else:
        aim = read_aim(context)
        if aim.ftl_speed_change and _read_facing(context) is None:
            raise context.create_input_error(
                FACING, "With an FTL speed change, choose the side that it strikes."
            )
    target = read_dodge(context)._replace(exposure=_read_exposure(context, rows))
    in_air, is_powered = fields.is_in_air(context), context[POWERED]
    approach = Approach(in_air, is_powered, decoy_count, context[SHOT_DOWN])
    return Attack(rows, strike_number, aim, approach, target)


def read_aim(context: CalculationContext) -> Aim:
    if context[POWERED]:
        return Aim(None, context[FTL_CHANGE], context[OTHER_MODIFIER])
    return Aim(context[TARGET], 0, context[OTHER_MODIFIER])


def read_dodge_mode(context: CalculationContext) -> striking.DodgeMode:
    is_powered = context[POWERED]
    kind = None if is_powered else context[TARGET]
    return striking.get_dodge_mode(
        context.rules, kind, lambda: context[TONS], is_powered=is_powered
    )


def read_dodge(context: CalculationContext) -> Target:
    dodge_mode = read_dodge_mode(context)
    dodges_on = context.get_optional(DODGE) if dodge_mode == "roll" else None
    return Target(dodge_mode=dodge_mode, dodges_on=dodges_on)


def get_caveat(context: CalculationContext, attack: Attack) -> str:
    exposure = attack.target.exposure
    if exposure and exposure.minimal_damage is not None and context.get_optional(MINIMAL) is None:
        return "leaves out minimal damage, which the referee sets"
    return ""


def list_assumptions(attack: Attack) -> list[str]:
    if attack.aim or attack.strike_number > ANY_ROLL or attack.target.dodge_mode == "always":
        return []
    return ["This assumes that all strike. Enter a number to strike to allow for misses."]


def find_warhead(context: CalculationContext, predicate: Callable[[Warhead], bool]) -> str | None:
    """For a link: the warhead last used if it satisfies `predicate`, or the first that does."""
    rules, options = context.rules.without_trace(), fields.list_warhead_options(context.game)
    for key in (context.shared_values.get(WARHEAD.shared_key, ""), WARHEAD.default, *options):
        if key in options and predicate(warheads.get_listed_warhead(rules, key)):
            return key
    return None


def _read_exposure(context: CalculationContext, rows: Sequence[VolleyRow]) -> Exposure:
    in_blast = any(row.warhead.blast for row in rows) and context[IN_BLAST]
    facing, minimal_damage = _read_facing(context), None
    if context[IMPERVIOUS] and any(
        warheads.has_minimal_charge(context.rules, row.warhead) for row in rows
    ):
        minimal_damage = context.get(MINIMAL, 0)
    return Exposure(facing, in_blast, minimal_damage)


def _read_facing(context: CalculationContext) -> str | None:
    if context[FACING] == NOT_AT_FTL:
        return None
    if not context[POWERED]:
        raise context.create_input_error(
            FACING, "An unpowered missile has dropped out of FTL. Choose Not at FTL."
        )
    return context[FACING]


def _read_warhead(context: CalculationContext, *, is_ftl: bool) -> Warhead:
    if context[WARHEAD] != fields.OTHER_WARHEAD:
        return warheads.get_listed_warhead(context.rules, context[WARHEAD])
    is_energy = context[IMPERVIOUS] and context[IS_ENERGY]
    roll, family = context[OWN_DICE], context[FAMILY] if is_ftl else None
    return warheads.create_custom_warhead(context.rules, roll, family, is_energy=is_energy)
