"""The fields that describe a missile, its launch and its target."""

from fractions import Fraction
from typing import NamedTuple

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Flag, Number, create_row_options
from calc.games.tne.rules import approach, design, missiles, nuclear, variants
from calc.games.tne.rules.approach import Launch
from calc.games.tne.rules.damage import Hull
from calc.games.tne.rules.flight import FUEL_BOUNDS, RANGE_BOUNDS, SPEED_BOUNDS, Range, check_range
from calc.games.tne.rules.missiles import Missile, StockStatistics
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.text.parsing import normalize_text

MISSILE_ALIASES = {
    "canister": "cannister",
    "nuke": "nuclear",
    "proximity nuclear": "nuclear",
    "stock": "laser",
}
BURST_ALIASES = {
    "near": "close",
    "near proximity": "close",
    "close proximity": "close",
    "far proximity": "far",
    "impact": "contact",
}
SPEED_UNITS = ("bands", "bands per turn", "bands/turn", "G-turns")


def create_missile_field(*effects: str) -> Choice:
    def get_options(game: Game) -> dict[str, str]:
        rows, labels = game["tables"]["traits"]["rows"], create_row_options("traits")(game)
        return {key: label for key, label in labels.items() if rows[key]["effect"] in effects}

    return Choice(
        "missile", "Missile", get_options, "KE", aliases=MISSILE_ALIASES, shared_key="missile"
    )


class StockFields(NamedTuple):
    price: Count
    g_turns: Count
    damage: Count


def create_stock_fields(group: str = "") -> StockFields:
    def create_field(name: str, label: str, maximum: int, unit: str = "") -> Count:
        return Count(
            name,
            label,
            minimum=1,
            maximum=maximum,
            unit=unit,
            group=group,
            is_user_supplied=True,
            shared_key=name,
        )

    return StockFields(
        create_field("laser-price", "Laser missile's price", 10**9, "Cr"),
        create_field("laser-g-turns", "Laser missile's G-turns", FUEL_BOUNDS.maximum),
        create_field("laser-damage", "Laser damage per hit", 10**6),
    )


TL = Count("tl", "TL", "11", maximum=30, unit_aliases=("tech level",), shared_key="tl")
WARHEAD = Choice(
    "warhead", "Warhead", create_row_options("warhead-prices"), "10kt", shared_key="warhead"
)
BURST = Choice(
    "burst",
    "Burst",
    create_row_options("bursts"),
    "close",
    aliases=BURST_ALIASES,
    shared_key="burst",
)
SHIELD = Flag("heat-shield", "Heat shields", "no", shared_key="heat-shield")
RANGE = Count(
    "range",
    "Range at launch",
    "4",
    maximum=RANGE_BOUNDS.maximum,
    unit_aliases=("bands", "km"),
    shared_key="range",
)
RANGE_UNIT = Choice(
    "range-unit",
    "Range is measured in",
    {"bands": "bands", "km": "km"},
    "bands",
    shared_key="range-unit",
)
TARGET_G = Count(
    "target-g",
    "Target G",
    "2",
    maximum=design.G_BOUNDS.maximum,
    unit_aliases=("G-turns",),
    shared_key="target-g",
)
TONS = Number(
    "tons", "Target", "400", maximum=design.TONS_BOUNDS.maximum, unit="tons", shared_key="tons"
)
APPROACH = Number(
    "approach",
    "Ships closing at",
    "0",
    minimum=-100,
    maximum=100,
    unit_aliases=SPEED_UNITS,
    hint="In range bands a turn. Use a minus sign if the ships are moving apart",
    shared_key="approach",
)
SPEED = Number(
    "speed",
    "Closing speed",
    maximum=SPEED_BOUNDS.maximum,
    unit_aliases=SPEED_UNITS,
    hint="Leave empty to add the missile's speed to the ships' closing speed",
    group=MORE_OPTIONS_GROUP,
)
BURN = Number(
    "burn",
    "G-turns burnt on the way",
    maximum=FUEL_BOUNDS.maximum,
    unit_aliases=("G-turns",),
    hint="Leave empty to burn all that can be spared",
    group=MORE_OPTIONS_GROUP,
)
BASE = Choice(
    "base-difficulty",
    "Stock missile's difficulty",
    create_row_options("ladder"),
    hint="From the core book, with size modifiers",
    group=MORE_OPTIONS_GROUP,
    is_user_supplied=True,
    shared_key="base-difficulty",
)
DIRECTOR = Count(
    "director",
    "Fire director",
    "0",
    maximum=design.DIRECTOR_BOUNDS.maximum,
    unit_aliases=("levels",),
    hint="Levels of difficulty that it can cancel",
    group=MORE_OPTIONS_GROUP,
    is_user_supplied=True,
    shared_key="director",
)
# For a salvo's rows after the first, which another ship may have fired.
ROW_TL = Count("own-tl", "TL, if different", maximum=TL.maximum)
ROW_DIRECTOR = Count("own-director", "Fire director, if different", maximum=DIRECTOR.maximum)
MAJOR_HIT = Count(
    "major-hit",
    "Damage for a major hit",
    maximum=design.MAJOR_HIT_BOUNDS.maximum,
    hint="From the core book",
    group=MORE_OPTIONS_GROUP,
    is_user_supplied=True,
    shared_key="major-hit",
)
TARGET = Choice(
    "target",
    "Kind of target",
    {
        approach.SHIP: "Ship",
        approach.MICRO: "Micro or Sub-Micro craft",
        approach.MISSILE: "Missile",
    },
    approach.SHIP,
    hint="A missile's G is the G-turns that it has left",
    group=MORE_OPTIONS_GROUP,
    shared_key="target",
)
KINETIC_VARIANTS = (
    variants.BETWEEN_ROWS,
    variants.BEYOND_TABLE,
    variants.KE_HE_CELL,
    variants.KILL_LIMIT,
)
ALL_VARIANTS = (
    variants.SHORT_RANGE,
    variants.VELOCITY_SOURCE,
    *KINETIC_VARIANTS,
    variants.TONNAGE_ROW,
)


def read_missile(context: CalculationContext, kind: str, tl_field: Count = TL) -> Missile:
    """As it is bought: with no burst set, and none of a stock missile's figures."""
    effect = missiles.get_effect(context.rules, kind)
    if effect == missiles.LASER:
        return Missile(kind)
    warhead = context[WARHEAD] if effect == missiles.NUCLEAR else ""
    is_shielded = effect == missiles.BOMBS and context[SHIELD]
    missile = Missile(kind, context[tl_field], warhead, is_shielded=is_shielded)
    return check_tech_level(context, missile, tl_field)


def check_tech_level(
    context: CalculationContext, missile: Missile, tl_field: Count = TL
) -> Missile:
    """Raises `InputError` if the TL has no model of `missile`."""
    with context.attribute_errors_to(tl_field):
        missiles.find_model(context.rules.without_trace(), missile)
    return missile


def read_stock_statistics(context: CalculationContext, fields: StockFields) -> StockStatistics:
    return StockStatistics(*map(context.get_optional, fields))


def read_launch(context: CalculationContext) -> Launch:
    launch_range, closing_speed = read_range(context), context.get_optional(SPEED)
    return Launch(
        range=launch_range,
        target_g=context[TARGET_G],
        target=context[TARGET],
        ships_closing=context[APPROACH] if closing_speed is None else 0,
        closing_speed=closing_speed,
        burn=context.get_optional(BURN),
        director=context[DIRECTOR],
        base=context.get_optional(BASE),
    )


def get_unshared_inputs(context: CalculationContext) -> dict[str, str]:
    """The launch inputs that a link must name. They suit one shot, so they have no `shared_key`."""
    texts = {
        field.name: normalize_text(context.inputs.texts[field.name]) for field in (SPEED, BURN)
    }
    return {name: text for name, text in texts.items() if text}


def read_distance(context: CalculationContext, field: Count) -> Range:
    """`field` in the unit that `RANGE_UNIT` selects."""
    distance, unit = context[field], context[RANGE_UNIT]
    unit_field = Count(field.name, field.label, maximum=RANGE_BOUNDS.maximum, unit=unit)
    try:
        unit_field.parse_text(normalize_text(context.inputs.texts[field.name]), context.game)
    except ValidationError:
        raise context.create_input_error(
            field, f"“{RANGE_UNIT.label}” says {unit}. Make the two agree."
        ) from None
    return Range(distance, is_in_km=unit == "km")


def read_range(context: CalculationContext) -> Range:
    launch_range = read_distance(context, RANGE)
    with context.attribute_errors_to(RANGE):
        check_range(context.rules, launch_range)
    return launch_range


def format_range_inputs(distance: Range) -> dict[str, str]:
    return {RANGE.name: str(distance.distance), RANGE_UNIT.name: distance.unit}


def read_tons(context: CalculationContext, field: Number) -> Fraction:
    if context[field] == 0:
        raise context.create_input_error(field, "A ship has some size. Enter a number above 0.")
    return context[field]


def read_hull(context: CalculationContext, *bursts: str) -> Hull:
    """The size of a major hit matters only to a proximity burst."""
    tons = read_tons(context, TONS)
    is_proximity = any(burst and not nuclear.is_contact(context.rules, burst) for burst in bursts)
    return Hull(tons, context.get_optional(MAJOR_HIT) if is_proximity else None)


def read_target_hull(context: CalculationContext, *bursts: str) -> Hull | None:
    """None if the target is a missile."""
    return None if context[TARGET] == approach.MISSILE else read_hull(context, *bursts)
