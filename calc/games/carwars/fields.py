"""The fields that the Car Wars calculators and fight forms share, and their readers."""

from calc.dice.notation import Roll
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Flag, Number, create_row_options
from calc.games.carwars.rules import cruise_building, warheads
from calc.games.carwars.rules.ballistic_building import check_warhead_count
from calc.games.carwars.rules.design import MODIFIER_BOUNDS, BallisticMissile, CruiseMissile
from calc.games.carwars.rules.flight import MAX_RANGE_MILES
from calc.games.carwars.rules.shooting import WEAPON_MODIFIER_BOUNDS, Weapon
from calc.games.carwars.rules.strike import FULL_JAMMING, NO_JAMMING, RADAR_JAMMING
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game


def get_max_warhead_count(game: Game) -> int:
    return max(row.get_integer("warheads") for row in RuleSet(game).list_rows("payload"))


def _list_upgrades(game: Game) -> dict[str, str]:
    return {"0": "None"} | {
        str(row.numeric_key): f"+{row.numeric_key}" for row in RuleSet(game).list_rows("targeting")
    }


def _create_model_field(name: str, table: str, default: str) -> Choice:
    return Choice(name, "Missile", create_row_options(table), default, shared_key=table)


def _create_modifier_field(
    name: str, label: str, bounds: Bounds = MODIFIER_BOUNDS, shared_key: str = ""
) -> Count:
    return Count(
        name,
        label,
        "0",
        minimum=bounds.minimum,
        maximum=bounds.maximum,
        hint="A penalty needs a minus: -3",
        is_user_supplied=True,
        shared_key=shared_key,
    )


CRUISE = _create_model_field("missile", "cruise", "standard")
BALLISTIC = _create_model_field("missile", "ballistic", "SRBM")
# For a form that offers both kinds of missile.
EITHER_CRUISE = _create_model_field("cruise", "cruise", CRUISE.default)
EITHER_BALLISTIC = _create_model_field("ballistic", "ballistic", BALLISTIC.default)
WARHEAD = Choice(
    "warhead",
    "Warhead",
    lambda game: warheads.list_warheads(RuleSet(game)),
    warheads.STOCK_WARHEAD,
    aliases={"he": "impact", "submunition": "submunitions", "fae": "fuel-air"},
    shared_key="cruise-warhead",
)
TARGETING = Choice("targeting", "Targeting upgrade", _list_upgrades, "0", shared_key="targeting")
MILES = Number("range", "Range", "100", maximum=MAX_RANGE_MILES, unit="miles", shared_key="range")
DECOYS_LOST = Count(
    "decoys-lost",
    "Decoys already lost",
    "0",
    maximum=lambda game: RuleSet(game).get_integer("decoys"),
)
GRENADE_SCATTER = Number(
    "grenade-scatter",
    "Grenade scatter",
    maximum=100,
    unit="inches",
    hint="The distance rolled on the grenade table",
    is_user_supplied=True,
)
HICAP = Count(
    "hicap", "HICAP warheads on each", "12", maximum=get_max_warhead_count, shared_key="hicap"
)
NUCLEAR = Count(
    "nuclear", "Nuclear warheads on each", "0", maximum=get_max_warhead_count, shared_key="nuclear"
)
SIZE = _create_modifier_field("size", "Size modifier", shared_key="size")
SPEED = _create_modifier_field("speed-modifier", "Speed modifier", shared_key="speed")
STRIKE_MODIFIER = _create_modifier_field("modifier", "Modifier")
JAMMING = Choice(
    "jamming",
    "Sensors blocked",
    {NO_JAMMING: "None", RADAR_JAMMING: "Radar", FULL_JAMMING: "Radar, IR and sight"},
    NO_JAMMING,
)
INCHES = Number(
    "inches", "Distance", "8", maximum=100_000, unit="inches", shared_key="victim-inches"
)
TO_HIT = Count(
    "to-hit",
    "Weapon's to-hit",
    "6",
    maximum=30,
    unit_aliases=("+",),
    is_user_supplied=True,
    shared_key="to-hit",
)
WEAPON_MODIFIER = _create_modifier_field("modifier", "Other modifiers", WEAPON_MODIFIER_BOUNDS)
SHOTS = Count("shots", "Shots", "1", minimum=1, maximum=100)
PROXIMITY = Flag("proximity", "Proximity fuze", "no", shared_key="proximity")
RADAR_JAMMED = Flag("radar-jammed", "Radar jammed", "no")
LAUNCH = Choice(
    "launch",
    "Launched from",
    lambda game: cruise_building.list_launchers(RuleSet(game)),
    "cradle",
    aliases={"air": "aircraft", "capsule": "submarine", "roof mount": "roof"},
    shared_key="launcher",
)
CONSOLE = Flag("console", "Add a console", "yes", hint="One serves every missile")
LINKS = Count("links", "Remote links", "0", maximum=10_000, hint="One for each distant launcher")
WARHEAD_COST = Count(
    "warhead-cost",
    "Warhead cost",
    maximum=10**10,
    unit="$",
    hint="Nuclear: from Car Wars Tanks",
    is_user_supplied=True,
)
BASING = Choice(
    "basing",
    "Based in",
    {"vehicle": "Vehicle", "submarine": "Submarine", "silo": "Silo", "none": "Nothing"},
    "vehicle",
    shared_key="basing",
)


def read_cruise_missile(context: CalculationContext, model_field: Choice) -> CruiseMissile:
    return CruiseMissile(context[model_field], context[WARHEAD], int(context[TARGETING]))


def read_installation(
    context: CalculationContext, model_field: Choice
) -> cruise_building.Installation:
    missile = read_cruise_missile(context, model_field)
    installation = cruise_building.Installation(missile, context[LAUNCH])
    if cruise_building.is_price_missing(
        context.rules.without_trace(), missile.model, missile.warhead
    ):
        installation = installation._replace(warhead_cost=context.get_optional(WARHEAD_COST))
    return installation


def read_ballistic_missile(context: CalculationContext, model_field: Choice) -> BallisticMissile:
    missile = BallisticMissile(context[model_field], context[HICAP], context[NUCLEAR])
    with context.attribute_errors_to(NUCLEAR if missile.nuclear_count else HICAP):
        check_warhead_count(context.rules, missile.model, missile.warhead_count)
    return missile


def read_weapon(context: CalculationContext, target_kind: str, damage: Roll | None) -> Weapon:
    has_fuze = damage is not None and target_kind == "ballistic" and context[PROXIMITY]
    return Weapon(context[TO_HIT], context[WEAPON_MODIFIER], context[SHOTS], damage, has_fuze)
