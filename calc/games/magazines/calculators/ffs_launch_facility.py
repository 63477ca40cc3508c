from fractions import Fraction

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Count, Number
from calc.games.magazines.fields import PositiveNumber
from calc.games.magazines.rules import design
from calc.games.magazines.rules.facility import (
    Facility,
    Socket,
    check_reloaders,
    check_tech_levels,
    compute_totals,
    describe_reloader_time,
    list_sockets,
)
from calc.results import CalculatorLink, Result, Value, create_money_value
from calc.text.formatting import format_number, format_number_near_threshold

CONTROLS = "workstation and communicator"


def _create_controls_field(name: str, label: str, maximum: int, unit: str) -> Number:
    hint = f"Of the {CONTROLS}"
    return Number(
        name,
        label,
        maximum=maximum,
        unit=unit,
        hint=hint,
        group=MORE_OPTIONS_GROUP,
        is_user_supplied=True,
        shared_key=name,
    )


MISSILE = PositiveNumber(
    "missile-m3",
    "Missile's volume",
    "7",
    maximum=design.MISSILE_M3_BOUNDS.maximum,
    unit="m³",
    is_user_supplied=True,
    shared_key="missile-m3",
)
LAUNCHERS = Count(
    "launchers", "Launchers", "1", minimum=1, maximum=10**4, shared_key="facility-launchers"
)
RELOADERS = Count(
    "reloaders",
    "Reloaders",
    "1",
    maximum=10**4,
    hint="One serves one launcher",
    shared_key="reloaders",
)
CRADLES = Count(
    "cradles",
    "Cradles",
    "2",
    maximum=10**5,
    hint="Each holds a spare missile",
    shared_key="cradles",
)
FACILITIES = Count(
    "facilities",
    "Number of these facilities",
    "1",
    minimum=1,
    maximum=100,
    group=MORE_OPTIONS_GROUP,
    shared_key="facilities",
)
VOLUME = _create_controls_field("controls-m3", "Controls' volume", 10**4, "m³")
MASS = _create_controls_field("controls-tonnes", "Controls' mass", 10**4, "tonnes")
PRICE = _create_controls_field("controls-price", "Controls' price", 10**9, "Cr")
WORKSTATION_TL = Count(
    "workstation-tl",
    "Workstation TL",
    maximum=30,
    group=MORE_OPTIONS_GROUP,
    shared_key="workstation-tl",
)
COMMUNICATOR_TL = Count(
    "communicator-tl",
    "Communicator TL",
    maximum=30,
    group=MORE_OPTIONS_GROUP,
    shared_key="communicator-tl",
)


def solve(context: CalculationContext) -> Result:
    facility = _read_facility(context)
    totals = compute_totals(context.rules, facility, context[MISSILE])
    volume = totals.volume + context.get(VOLUME, 0)
    sockets = list_sockets(context.rules, volume, has_controls=bool(context.get_optional(VOLUME)))
    nearest = min((socket.volume for socket in sockets), key=lambda size: abs(size - volume))
    size = Value(
        "volume", "Volume", volume, "m³", text=format_number_near_threshold(volume, nearest)
    )
    mass = Value("mass", "Mass", totals.mass + context.get(MASS, 0), "tonnes")
    price = totals.price + context.get(PRICE, 0)
    headline = [
        size._replace(caveat=_format_omissions(context, VOLUME)),
        _create_socket_value(context, sockets),
        create_money_value("price", "Price", price, "Cr")._replace(
            caveat=_format_omissions(context, PRICE)
        ),
    ]
    details = [
        mass._replace(
            caveat=_format_omissions(context, MASS, "missiles", *totals.parts_without_mass)
        ),
        Value("missiles", "Missiles held", facility.missile_count),
        Value("reload", "Reloading", _describe_reloading(context, facility)),
        *(
            _create_spare_volume_value(socket.row.key, socket.row.label, socket.spare_volume)
            for socket in sockets
        ),
    ]
    if context[FACILITIES] > 1:
        total_price = create_money_value(
            "price_in_all", f"Price of {context[FACILITIES]}", price * context[FACILITIES], "Cr"
        )
        details.append(total_price._replace(caveat=_format_omissions(context, PRICE)))
    notes = [
        f"It would fill the {socket.row.label.lower()} socket, with no room for its {CONTROLS}."
        for socket in sockets
        if not socket.spare_volume and not socket.fits
    ]
    if not all(context.get_optional(field) for field in (VOLUME, MASS, PRICE)):
        notes.append(f"The controls are the {CONTROLS}. Give their figures under More options.")
    return Result(headline, details, notes, links=[_create_capacity_link(context, facility)])


def _read_facility(context: CalculationContext) -> Facility:
    facility = Facility(context[LAUNCHERS], context[RELOADERS], context[CRADLES])
    with context.attribute_errors_to(RELOADERS):
        check_reloaders(facility.reloaders, facility.launchers)
    workstation_tl, communicator_tl = (
        context.get_optional(WORKSTATION_TL),
        context.get_optional(COMMUNICATOR_TL),
    )
    if workstation_tl is not None and communicator_tl is not None:
        with context.attribute_errors_to(COMMUNICATOR_TL):
            check_tech_levels(workstation_tl, communicator_tl)
    return facility


def _format_omissions(context: CalculationContext, controls: Number, *others: str) -> str:
    parts = [*others] if context.get_optional(controls) else [*others, "controls"]
    return f"leaves out {', '.join(parts)}" if parts else ""


def _create_socket_value(context: CalculationContext, sockets: list[Socket]) -> Value:
    socket = next((socket for socket in sockets if socket.fits), None)
    if socket is None:
        return Value("socket", "Smallest socket", "neither", text="none fits")
    value = Value("socket", "Smallest socket", socket.row.key, text=socket.row.label)
    if context.get_optional(VOLUME):
        return value
    return value._replace(caveat=f"if controls fit in {format_number(socket.spare_volume)} m³")


def _create_spare_volume_value(key: str, label: str, spare_volume: Fraction) -> Value:
    text = f"short by {format_number(-spare_volume)}" if spare_volume < 0 else ""
    return Value(f"{key}_spare", f"Room left in a {label.lower()}", spare_volume, "m³", text=text)


def _describe_reloading(context: CalculationContext, facility: Facility) -> str:
    reload_methods = []
    if facility.has_automatic_reload:
        reload_methods.append(describe_reloader_time(context.rules))
    if facility.has_manual_reload:
        reload_methods.append(f"{context.rules.get_integer('ffs-reload')} minutes by hand")
    return "; ".join(reload_methods)


def _create_capacity_link(context: CalculationContext, facility: Facility) -> CalculatorLink:
    facility_count = context[FACILITIES]
    # The zeros override the fittings of any other ship that the calculators remember.
    ship = {
        **dict.fromkeys(design.FITTING_KINDS, 0),
        "edition": "ffs",
        "turrets": facility_count,
        "launchers": facility.launchers,
        "reloaders": facility_count * facility.reloaders,
        "cradles": facility_count * facility.cradles,
    }
    return context.create_link("Count its missiles and turns of fire", "magazine-capacity", ship)


CALCULATOR = Calculator(
    title="FF&S launch facility",
    summary="A launch facility's volume, mass and price, and the socket that it fits.",
    rule="new-era#fire-fusion-steel",
    fields=(
        *(MISSILE, LAUNCHERS, RELOADERS, CRADLES, FACILITIES),
        *(VOLUME, MASS, PRICE, WORKSTATION_TL, COMMUNICATOR_TL),
    ),
    solve=solve,
    question="How big is my launch facility, and which socket does it fit?",
)
