"""Units and missiles as the board shows them."""

from collections.abc import Iterator

from calc.combat.attributes import Attribute
from calc.combat.descriptions import Description, FightPresenter, UnitSummary
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import Facing, Sheet, SheetItem, SheetSection
from calc.games.carwars.combat.flights import Flight
from calc.games.carwars.combat.reminders import list_reminders
from calc.games.carwars.combat.state import (
    Combatant,
    Fight,
    MissileSalvo,
    UnitState,
    is_destroyed,
)
from calc.games.carwars.presenters.blast import FIRE_LABELS
from calc.games.carwars.presenters.labels import (
    format_armour_label,
    format_hits_label,
    format_missile_label,
    format_penetration_label,
    format_stock_key,
    format_target_name,
    format_warhead_key,
    format_warhead_name,
)
from calc.games.carwars.rules.design import SIDES, UnitDesign
from calc.text.formatting import format_number

STATUS_TEMPLATES = {
    "cruising": "Aimed at {}",
    "locked": "Locked on to {}",
    "searching": "Lock on {} broken",
    "missed": "Missed {}",
    "launch": "Just launched at {}",
    "burnout": "Past burnout, aimed at {}",
    "warhead": "Warheads falling on {}",
}
ARRIVAL_SUMMARIES = {
    "cruising": "On its attack run",
    "locked": "Locked on",
    "searching": "No lock: attack another target, or explode it",
    "missed": "Missed: roll its scatter, then explode it",
    "launch": "At its reference point",
    "burnout": "At its reference point",
    "warhead": "Warheads falling",
}
FACINGS: tuple[Facing, ...] = ("front", "back", "left", "right", "top")


class CarWarsPresenter(FightPresenter[UnitDesign, UnitState, Flight]):
    def describe_unit(self, fight: Fight, unit: Combatant, labels: RowLabels) -> Description:
        status = "No DP left" if is_destroyed(unit) else ""
        return Description(list(_iterate_unit_attributes(unit, labels)), status)

    def describe_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Description:
        flight = salvo.flight
        status = STATUS_TEMPLATES[flight.stage].format(format_target_name(fight, flight.target_id))
        return Description(list(_iterate_flight_attributes(flight)), status)

    def summarize_unit(self, fight: Fight, unit: Combatant, labels: RowLabels) -> UnitSummary:
        """The bar is its DP, or else its most damaged armour."""
        pools = [a for a in _iterate_unit_attributes(unit, labels) if a.kind == "pool"]
        health = pools[0]
        if not unit.design.dp:
            health = min(pools, key=lambda pool: pool.value / pool.capacity if pool.capacity else 1)
            health = health._replace(label=health.label.removesuffix(" armour"))
        return UnitSummary(health, list(_iterate_conditions(unit)))

    def summarize_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> str:
        flight = salvo.flight
        if flight.is_down:
            return "No DP left: remove it"
        if flight.kind == "cruise" and flight.is_climbing:
            timing = "again next turn" if flight.jamming_roll_count else "this turn"
            return f"Pulling up: roll {timing}"
        summary = ARRIVAL_SUMMARIES[flight.stage]
        if flight.is_en_route:
            summary = f"{format_number(flight.minutes)} min to go"
        if flight.target_id in fight.units:  # it is drawn under that unit
            return summary
        return f"{summary} · aimed at {format_target_name(fight, flight.target_id)}"

    def create_unit_sheet(self, fight: Fight, unit: Combatant, labels: RowLabels) -> Sheet:
        attributes = {a.key: a for a in _iterate_unit_attributes(unit, labels)}
        body = []
        if unit.design.kind == "vehicle":
            body = [SheetItem(attributes[f"armour {side}"], "bar", facing=side) for side in FACINGS]
        if unit.design.dp:
            body.append(SheetItem(attributes["dp"], "bar" if body else "boxes"))
        stores = [SheetItem(a, "pips") for a in attributes.values() if a.kind == "store"]
        return [SheetSection("", body), SheetSection("", stores)]

    def create_salvo_sheet(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Sheet:
        pools = [a for a in _iterate_flight_attributes(salvo.flight) if a.kind == "pool"]
        has_airframe = salvo.flight.has_airframe
        return [
            SheetSection("", [SheetItem(a, "boxes" if has_airframe else "pips") for a in pools])
        ]

    def describe_damage(self, before: Combatant, after: Combatant) -> list[str]:
        if after.state.penetration != before.state.penetration and not after.design.dp:
            return ["Apply the damage that went through the armour under the Car Wars rules."]
        return []

    def describe_new_turn(self, fight: Fight, outcome: bool, labels: RowLabels) -> list[str]:
        if not outcome:
            return []
        return ["A turn takes nothing off a flight time. To let minutes pass, use Fly on."]


def _iterate_unit_attributes(unit: Combatant, labels: RowLabels) -> Iterator[Attribute]:
    design, state = unit.design, unit.state
    if design.dp:
        yield Attribute("pool", "dp", "DP", state.dp, design.dp)
    if design.kind == "vehicle":
        for side, capacity in zip(SIDES, design.armour, strict=True):
            label = format_armour_label(side)
            yield Attribute("pool", f"armour {side}", label, state.armour[side], capacity)
        for index, (missile, capacity) in enumerate(design.loads):
            label = format_missile_label(missile, labels)
            yield Attribute("store", format_stock_key(index), label, state.stock[index], capacity)
    yield Attribute("measure", "size", "Size modifier", design.size)
    if design.kind == "pedestrian":
        yield Attribute("tally", "stun", "Stunned", state.stun)
    else:
        for side in SIDES:
            damage = state.penetration.get(side, 0)
            yield Attribute("tally", f"through {side}", format_penetration_label(side), damage)
    for name, amount in state.fire.items():
        yield Attribute("tally", f"fire {name}", FIRE_LABELS[name], amount)
    for hits in state.warhead_hits:
        key = f"hits {hits.warhead} {hits.landing}"
        yield Attribute("tally", key, format_hits_label(hits), hits.quantity)


def _iterate_flight_attributes(flight: Flight) -> Iterator[Attribute]:
    if flight.has_airframe:
        airframe, capacity = flight.airframe, flight.airframe_capacity
        yield Attribute("measure", "minutes", "Flight time left", flight.minutes, unit="min")
        yield Attribute("pool", "dp", "DP", airframe.dp, capacity.dp)
        if flight.kind == "cruise":
            yield Attribute("pool", "armour", "Armour", airframe.armour, capacity.armour)
            yield Attribute("tally", "climbing", "Turns pulling up", flight.climb_turn_count)
            yield Attribute("used", "jammed", "Jamming rolls this turn", flight.jamming_roll_count)
    elif flight.kind == "ballistic":
        for warhead in flight.warheads:
            key, label = format_warhead_key(warhead), f"{format_warhead_name(warhead)} decoys"
            yield Attribute("pool", key, label, warhead.decoy_count, warhead.decoy_capacity)


def _iterate_conditions(unit: Combatant) -> Iterator[str]:
    state, reminders = unit.state, list_reminders(unit.state)
    if "through" in reminders:
        yield f"{sum(state.penetration.values()):,} through the armour to apply"
    elif unit.design.kind == "vehicle":
        capacities = unit.design.armour._asdict()
        if breached := [side for side in SIDES if capacities[side] and not state.armour[side]]:
            yield f"Breached: {', '.join(breached)}"
    if "stun" in reminders:
        yield "Stunned"
    if "fire" in reminders:
        yield f"May be burning (FM {state.fire.get('fm', 0)}, BD {state.fire.get('bd', 0)})"
    if "hits" in reminders:
        yield "Warhead damage to work out"
