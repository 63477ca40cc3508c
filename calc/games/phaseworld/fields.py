"""The fields that Phase World's calculators and fight forms share."""

from collections.abc import Mapping
from typing import cast

from calc.forms.context import CalculationContext
from calc.forms.fields import (
    MORE_OPTIONS_GROUP,
    Choice,
    Count,
    Flag,
    Notation,
    Number,
    create_row_options,
)
from calc.games.phaseworld.rules import warheads
from calc.games.phaseworld.rules.attack import MAX_DECOY_COUNT, MAX_MISSILE_COUNT
from calc.games.phaseworld.rules.design import STRIKE_NUMBER_BOUNDS, TONS_BOUNDS
from calc.games.phaseworld.rules.flight import AIR_RANGE_BOUNDS, MACH_BOUNDS, Environment
from calc.games.phaseworld.rules.variants import ENERGY, FAILURES, K_HEX_DICE, STRIKE_ROLLS
from calc.rules.rule_set import RuleSet
from calc.rules.tables import BLANK_VALUES, Game, get_row_label

FACINGS = {"front": "Front", "side": "Side", "rear": "Rear"}
MISSILE_ALIASES = {"capital": "cruise", "mini-missile": "mini"}
MAX_FTL_SPEED = 1000
PLAIN = "plain"
OTHER_WARHEAD = "other"
VARIANTS = (FAILURES, STRIKE_ROLLS, ENERGY, K_HEX_DICE)


def list_warhead_options(game: Game) -> dict[str, str]:
    """Without the rows that do no damage."""
    options = {
        key: label
        for table in warheads.TABLES
        for key, label in create_row_options(table)(game).items()
        if game["tables"][table]["rows"][key]["damage"] not in BLANK_VALUES
    }
    added_beams = {
        key: get_row_label(game["tables"][table_id], key)
        for key, table_id in warheads.list_added_beams(game).items()
    }
    return options | warheads.BEAM_TABLES | added_beams


def _list_guidance_options(game: Game) -> Mapping[str, str]:
    return {PLAIN: "Plain", **create_row_options("guidance")(game)}


def _get_top_speed(game: Game) -> int:
    return RuleSet(game).get_integer("ftl-top-speed")


def create_strike_number_field(default: str = "", shared_key: str = "") -> Count:
    return Count(
        "strike-number",
        "Number to strike",
        default,
        maximum=STRIKE_NUMBER_BOUNDS.maximum,
        unit_aliases=("+",),
        hint="From your rulebook, before modifiers",
        is_user_supplied=True,
        shared_key=shared_key,
    )


def create_tons_field(default: str) -> Number:
    minimum, maximum = TONS_BOUNDS
    return Number(
        "tons", "Ship", default, minimum=minimum, maximum=maximum, unit="tons", shared_key="tons"
    )


def create_dodge_field(group: str = "") -> Count:
    return Count(
        "dodges-on",
        "Target dodges on",
        minimum=1,
        maximum=60,
        unit_aliases=("+",),
        hint="The number needed on the die. Leave empty if it cannot dodge",
        group=group,
        is_user_supplied=True,
        shared_key="dodges-on",
    )


def create_minimal_damage_field(group: str = "") -> Count:
    return Count(
        "minimal",
        "Minimal damage, each hit",
        maximum=100_000,
        unit="M.D.C.",
        hint="The referee sets this",
        group=group,
        is_user_supplied=True,
        shared_key="minimal",
    )


MISSILE = Choice(
    "missile",
    "Missile",
    create_row_options("performance"),
    "cruise",
    aliases=MISSILE_ALIASES,
    shared_key="missile",
)
WHERE = Choice(
    "where",
    "Where",
    {"space": "Space", "air": "Air"},
    "space",
    aliases={"atmosphere": "air"},
    shared_key="where",
)
LAUNCH_ENVIRONMENT = Choice(
    "where",
    "Fired",
    {"space": "In space", "air": "In air", "ground": "Ground to space"},
    "space",
    aliases=WHERE.aliases,
    shared_key="where",
)
MISSILE_SPEED = Count(
    "speed", "Missile's speed", "5", minimum=1, maximum=_get_top_speed, unit="ly/h"
)
MACH = Number(
    "mach", "Micro-missile's Mach", "2", maximum=MACH_BOUNDS.maximum, is_user_supplied=True
)
AIR_RANGE = Number(
    "air-range",
    "Micro-missile's air range",
    "1",
    maximum=AIR_RANGE_BOUNDS.maximum,
    unit="miles",
    is_user_supplied=True,
)
WARHEAD = Choice(
    "warhead",
    "Warhead",
    lambda game: list_warhead_options(game) | {OTHER_WARHEAD: "From another table"},
    "anti-matter-heavy",
    shared_key="warhead",
)
OWN_DICE = Notation("dice", "Warhead's damage", "2D6x10", is_user_supplied=True, shared_key="dice")
FAMILY = Choice(
    "family",
    "Kind of warhead",
    create_row_options("ftl-facing"),
    "conventional",
    shared_key="family",
)
IS_ENERGY = Flag("energy", "It does energy damage", "no", shared_key="energy")
GUIDANCE = Choice("guidance", "Guidance", _list_guidance_options, "smart", shared_key="guidance")
STRIKE_NUMBER = create_strike_number_field(shared_key="strike-number")
# For a volley's rows after the first, which another ship may have fired.
ROW_STRIKE_NUMBER = Count(
    "own-strike-number", "Number to strike, if different", maximum=STRIKE_NUMBER_BOUNDS.maximum
)
OTHER_MODIFIER = Count(
    "modifier",
    "Other modifiers to strike",
    "0",
    minimum=-40,
    maximum=40,
    hint="Give a penalty its minus sign",
    group=MORE_OPTIONS_GROUP,
    is_user_supplied=True,
    shared_key="modifier",
)
SHOT_DOWN = Count(
    "shot-down",
    "Shot down",
    "0",
    maximum=MAX_MISSILE_COUNT + MAX_DECOY_COUNT,
    hint="Count any decoys that are shot down too",
)
IN_BLAST = Flag("in-blast", "Target within the fusion blast", "no", group=MORE_OPTIONS_GROUP)
IMPERVIOUS = Flag(
    "impervious",
    "Target impervious to energy",
    "no",
    group=MORE_OPTIONS_GROUP,
    shared_key="impervious",
)
PRICE = Count(
    "price",
    "Price of an ordinary cruise missile",
    maximum=10**12,
    unit="credits",
    hint="For tachyon beams, an X-ray missile. For brilliant, without its guidance",
    is_user_supplied=True,
)
SMART_PRICE = Count(
    "smart-price", "Price of smart guidance", maximum=10**12, unit="credits", is_user_supplied=True
)
SENSOR_MODE = Choice("mode", "Probe's sensors", create_row_options("probe-endurance"), "passive")
SENSOR_RANGE = Number(
    "sensor-range",
    "Normal sensor range",
    "1000",
    maximum=10**12,
    unit="miles",
    is_user_supplied=True,
    shared_key="sensor-range",
)


def is_in_air(context: CalculationContext) -> bool:
    return context[WHERE] == "air"


def read_environment(context: CalculationContext) -> Environment:
    return cast(Environment, context[LAUNCH_ENVIRONMENT])


def read_guidance(context: CalculationContext) -> str | None:
    return None if context[GUIDANCE] == PLAIN else context[GUIDANCE]
