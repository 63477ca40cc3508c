from fractions import Fraction

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Count, Number, Rows
from calc.forms.inputs import format_rows
from calc.games.tne.fields import shot
from calc.games.tne.fields.shot import SHIELD, TL, WARHEAD
from calc.games.tne.rules.approach import SHIP
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.games.tne.rules.design import CARGO_BOUNDS, MissileLoad
from calc.games.tne.rules.loadout import Loadout, compute_bulk, compute_cost
from calc.games.tne.rules.missiles import (
    BOMBS,
    KINETIC,
    LASER,
    NUCLEAR,
    StockStatistics,
    compute_price,
    format_missile_name,
    get_effect,
)
from calc.results import CalculatorLink, Grid, Result, Value, create_money_value
from calc.text.formatting import format_number

MISSILE = shot.create_missile_field(KINETIC, NUCLEAR, BOMBS, LASER)
COUNT = Count(
    "count",
    "How many",
    "6",
    maximum=CARGO_BOUNDS.maximum,
    unit_aliases=("missiles",),
    shared_key="aboard",
)
STOCK_PRICE = shot.create_stock_fields().price
ROOM = Number("room", "Room aboard", maximum=10**9, unit="m³", shared_key="room")
MASS_LIMIT = Number(
    "mass-limit", "Mass allowed", maximum=10**9, unit="tonnes", shared_key="mass-limit"
)
ROW = (MISSILE, COUNT, WARHEAD, SHIELD)


def solve(context: CalculationContext) -> Result:
    loadout = _read_loadout(context)
    count = sum(load.cargo for load in loadout)
    cost, bulk, missile_bulk = (
        compute_cost(context.rules, loadout),
        compute_bulk(context.rules, count),
        compute_bulk(context.rules, 1),
    )
    price = create_money_value("price", "Price", cost.price, "Cr")
    unpriced = ", ".join(
        dict.fromkeys(format_missile_name(context.rules, missile) for missile in cost.unpriced)
    )
    if unpriced and cost.price is not None:
        price = price._replace(caveat=f"without {unpriced}")
    headline = [
        price,
        Value(
            "volume",
            "Volume",
            bulk.volume,
            "m³",
            f"{count:,} × {format_number(missile_bulk.volume)}",
        ),
        Value(
            "mass",
            "Mass",
            bulk.tonnes,
            "tonnes",
            f"{count:,} × {format_number(missile_bulk.tonnes)}",
        ),
    ]
    details, capacities = [Value("missiles", "Missiles", count)], []
    if (room := context.get_optional(ROOM)) is not None:
        capacities.append(room // missile_bulk.volume)
        details.append(_create_remainder_value("room_left", "Room left", room, bulk.volume, "m³"))
    if (limit := context.get_optional(MASS_LIMIT)) is not None:
        capacities.append(limit // missile_bulk.tonnes)
        details.append(
            _create_remainder_value("mass_left", "Mass left", limit, bulk.tonnes, "tonnes")
        )
    if capacities:
        headline.insert(0, Value("fits", "Fits", count <= min(capacities)))
        details.insert(1, Value("capacity", "Most missiles that fit", min(capacities)))
    notes = [f"Enter the price of the {unpriced} missile, from the core book."] if unpriced else []
    return Result(
        headline,
        details,
        notes,
        [_create_type_grid(context, loadout)],
        _list_attack_links(context, loadout),
        is_unit_design=True,
    )


def _read_loadout(context: CalculationContext) -> Loadout:
    loadout = []
    for row in context.list_row_contexts():
        missile = shot.read_missile(row, row[MISSILE])
        if get_effect(context.rules, missile.kind) == LASER:
            missile = missile._replace(
                stock=StockStatistics(price=context.get_optional(STOCK_PRICE))
            )
        loadout.append(MissileLoad(missile, row[COUNT]))
    return loadout


def _create_remainder_value(
    name: str, label: str, allowed: Fraction, used: Fraction, unit: str
) -> Value:
    return Value(
        name, label, allowed - used, unit, f"{format_number(allowed)} - {format_number(used)}"
    )


def _create_type_grid(context: CalculationContext, loadout: Loadout) -> Grid:
    rows, links = [], []
    for missile, count, *_ in loadout:
        name, price = (
            format_missile_name(context.rules, missile),
            compute_price(context.rules, missile),
        )
        unit_price, total_price = (price.total, price.total * count) if price else (None, None)
        rows.append((name, count, unit_price, total_price))
        inputs: dict[str, object] = {"missile": missile.kind}
        if missile.warhead:
            inputs["warhead"] = missile.warhead
        if get_effect(context.rules, missile.kind) == BOMBS:
            inputs["heat-shield"] = SHIELD.format_value(missile.is_shielded, context.game)
            links.append(context.create_link(name, "tne-surface-strike", inputs))
        else:
            links.append(context.create_link(name, "tne-attack", inputs | {"count": 1}))
    return Grid("Each type", ("Missile", "Number", "Each, Cr", "In all, Cr"), rows, links)


def _list_attack_links(context: CalculationContext, loadout: Loadout) -> list[CalculatorLink]:
    salvo = [
        (missile, count)
        for missile, count, *_ in loadout
        if count and get_effect(context.rules, missile.kind) != BOMBS
    ]
    if not 0 < sum(count for _, count in salvo) <= MAX_MISSILE_COUNT:
        return []
    inputs = {"target": SHIP} | format_rows(
        {"missile": missile.kind, "count": count, "warhead": missile.warhead or None}
        for missile, count in salvo
    )
    return [context.create_link("Fire them at a ship", "tne-attack", inputs)]


CALCULATOR = Calculator(
    title="TNE loadout",
    question="What do these missiles cost, and do they fit aboard?",
    summary="Price, volume and mass of a list of missiles, against the room aboard.",
    rule="missiles#a-loadout",
    fields=(*ROW, STOCK_PRICE, TL, ROOM, MASS_LIMIT),
    rows=Rows("missile type", ROW),
    solve=solve,
    example={"missile-2": "cannister", "count-2": "4", "room": "84"},
)
