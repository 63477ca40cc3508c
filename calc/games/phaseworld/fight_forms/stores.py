"""The rows of missile types in the Add a ship, Edit and Add missiles forms."""

from collections.abc import Mapping, Sequence

from calc.combat.row_labels import RowLabels
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Flag, Rows
from calc.forms.inputs import format_rows
from calc.games.phaseworld import fields
from calc.games.phaseworld.fields import (
    AIR_RANGE,
    FAMILY,
    GUIDANCE,
    IS_ENERGY,
    MACH,
    MISSILE,
    OWN_DICE,
    WARHEAD,
)
from calc.games.phaseworld.presenters.labels import get_carrier_label
from calc.games.phaseworld.rules import warheads
from calc.games.phaseworld.rules.design import (
    CARRIED_KINDS,
    LIST_LENGTH_BOUNDS,
    STOCK_BOUNDS,
    CustomWarhead,
    Emitter,
    ListedWarhead,
    MissileStore,
    MissileType,
    create_warhead,
    merge_stores,
)
from calc.games.phaseworld.rules.flight import MICRO, MicroMissile
from calc.games.phaseworld.rules.missiles import (
    check_guidance,
    check_micro_guidance,
    has_ftl_variant,
)
from calc.rules.tables import Game

PROBE = Emitter("probes")
PROBE_MISSILE = "cruise"  # the only class that the article gives a probe


def _format_emitter_option(emitter: Emitter) -> str:
    return f"{emitter.kind} {emitter.carrier}" if emitter.carrier else emitter.kind


def _list_emitters(game: Game) -> dict[str, Emitter]:
    carriers = (None, *game["tables"]["carriers"]["rows"])
    emitters = (Emitter(kind, carrier) for kind in CARRIED_KINDS for carrier in carriers)
    return {_format_emitter_option(emitter): emitter for emitter in (*emitters, PROBE)}


def _list_payload_options(game: Game) -> Mapping[str, str]:
    options, labels = {**WARHEAD.get_options(game), MICRO: "Micro-missile"}, RowLabels({}, game)
    for option, emitter in _list_emitters(game).items():
        if emitter.carrier:
            options[option] = f"{get_carrier_label(emitter.carrier, labels)} {emitter.kind}"
        else:
            options[option] = emitter.kind.title().removesuffix("s")
    return options


PAYLOAD = Choice("warhead", "Warhead", _list_payload_options, WARHEAD.default)
IS_FTL = Flag("ftl", "FTL drive", "no")
COUNT = Count("count", "Missiles carried", "12", maximum=STOCK_BOUNDS.maximum)
FIELDS = (PAYLOAD, MISSILE, OWN_DICE, MACH, AIR_RANGE, IS_ENERGY, GUIDANCE, IS_FTL, FAMILY, COUNT)
ROWS = Rows("missile type", FIELDS, max_count=LIST_LENGTH_BOUNDS.maximum)


def read_stores(
    context: CalculationContext, stores: tuple[MissileStore, ...] = ()
) -> tuple[MissileStore, ...]:
    """Adds the form's rows to `stores`."""
    for row in context.list_row_contexts():
        if row[COUNT]:
            stores = merge_stores(*stores, MissileStore(read_missile_type(row), row[COUNT]))
            capacity = max(store.capacity for store in stores)
            if capacity > STOCK_BOUNDS.maximum:
                raise row.create_input_error(
                    COUNT,
                    f"{row[COUNT]:,} more would make {capacity:,} of this type. "
                    f"A ship may carry {STOCK_BOUNDS.maximum:,} at most.",
                )
    return stores


def format_stores(stores: Sequence[MissileStore]) -> dict[str, str]:
    rows = (_get_type_values(s.missile_type) | {COUNT.name: s.capacity} for s in stores)
    return {COUNT.name: "0"} | format_rows(rows)


def _get_type_values(missile_type: MissileType) -> dict[str, object]:
    payload = missile_type.payload
    values = {MISSILE.name: missile_type.missile, IS_FTL.name: missile_type.is_ftl}
    if isinstance(payload, Emitter):
        return values | {PAYLOAD.name: _format_emitter_option(payload)}
    values[GUIDANCE.name] = missile_type.guidance or fields.PLAIN
    if isinstance(payload, ListedWarhead):
        return values | {PAYLOAD.name: payload.key}
    if micro := missile_type.micro:
        values[MISSILE.name] = MISSILE.default
        values[MACH.name], values[AIR_RANGE.name] = micro
    return values | {
        PAYLOAD.name: MICRO if micro else fields.OTHER_WARHEAD,
        OWN_DICE.name: payload.dice,
        IS_ENERGY.name: payload.is_energy,
        FAMILY.name: payload.family or FAMILY.default,
    }


def read_missile_type(context: CalculationContext) -> MissileType:
    rules, option = context.rules, context[PAYLOAD]
    if emitter := _list_emitters(context.game).get(option):
        if emitter.carrier:
            missile = rules.get_row("carriers", emitter.carrier).get_text("missile")
            return MissileType(missile, emitter)
        missile = PROBE_MISSILE if emitter == PROBE else context[MISSILE]
        return MissileType(missile, emitter, _read_is_ftl(context, missile))
    if option == MICRO:
        return _read_micro_type(context)
    payload: ListedWarhead | CustomWarhead
    if option == fields.OTHER_WARHEAD:
        missile = context[MISSILE]
        family = context[FAMILY] if _read_is_ftl(context, missile) else None
        payload = CustomWarhead(str(context[OWN_DICE]), context[IS_ENERGY], family)
    else:
        payload = ListedWarhead(option)
        missile = create_warhead(rules.without_trace(), payload).missile or context[MISSILE]
    if is_ftl := _read_is_ftl(context, missile):
        with context.attribute_errors_to(IS_FTL):
            warheads.check_ftl(rules, create_warhead(rules, payload))
    guidance = fields.read_guidance(context)
    with context.attribute_errors_to(GUIDANCE):
        check_guidance(rules, guidance, missile)
    return MissileType(missile, payload, is_ftl, guidance)


def _read_micro_type(context: CalculationContext) -> MissileType:
    context.rules.cite_ruling("R7")
    for field in (MACH, AIR_RANGE):
        if not context[field]:
            raise context.create_input_error(field, "0 is out of range. Enter a number above 0.")
    guidance = fields.read_guidance(context)
    with context.attribute_errors_to(GUIDANCE):
        check_micro_guidance(context.rules, guidance)
    payload = CustomWarhead(str(context[OWN_DICE]), context[IS_ENERGY])
    micro = MicroMissile(context[MACH], context[AIR_RANGE])
    return MissileType(MICRO, payload, guidance=guidance, micro=micro)


def _read_is_ftl(context: CalculationContext, missile: str) -> bool:
    return has_ftl_variant(context.rules, missile) and context[IS_FTL]
