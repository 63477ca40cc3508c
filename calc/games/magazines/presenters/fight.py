"""Ships and salvos as the board shows them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from calc.combat.attributes import Attribute
from calc.combat.descriptions import Description, FightPresenter, UnitSummary
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import Sheet, SheetSection, create_default_item
from calc.games.magazines.combat.building import has_cargo_hold
from calc.games.magazines.combat.model import ShipTurn
from calc.games.magazines.combat.mounts import number_mounts
from calc.games.magazines.combat.refill import list_reloadable_mounts, list_restockable_mounts
from calc.games.magazines.combat.state import (
    Fight,
    MissileFlight,
    MissileSalvo,
    MountState,
    Ship,
    ShipState,
    is_destroyed,
)
from calc.games.magazines.rules.design import FITTING_LABELS, ShipDesign
from calc.games.magazines.rules.editions import EDITIONS
from calc.text.formatting import format_count, format_signed

MAX_SUMMARY_MOUNT_COUNT = 2
SHIP_KEYS = ("hull", "damage", "hold")
SHEET_LABELS = {
    "ready": "Ready",
    "stored": "Stored",
    "busy": "Can fire in",
    "fired": "Fired this turn",
}


def list_mount_names(ship: Ship) -> list[str]:
    if not EDITIONS[ship.design.edition].counted_fittings:
        return ["Launchers"] * len(ship.state.mounts)
    names = []
    for mount, (kind, number) in zip(ship.state.mounts, number_mounts(ship.state), strict=True):
        label = FITTING_LABELS[kind]
        is_group = mount.refill_method == "none"
        names.append(label if is_group else f"{label.removesuffix('s')} {number}")
    return names


def format_hold_label(design: ShipDesign) -> str:
    if design.aboard_count is not None:
        return "Missiles aboard"
    return "In cargo" if has_cargo_hold(design) else "In magazines"


def describe_mount_state(mount: MountState, name: str, index: int) -> dict[str, Attribute]:
    """By the name of the quantity: ready, stored, busy or fired. Those it lacks are omitted."""
    number, attributes = index + 1, {}
    if mount.ready_capacity is not None:
        label = f"In {name.lower()}" if mount.refill_method == "none" else f"{name} ready"
        attributes["ready"] = Attribute(
            "store", f"ready {number}", label, mount.ready_count, mount.ready_capacity
        )
    if mount.stored_capacity is not None:
        attributes["stored"] = Attribute(
            "store", f"stored {number}", f"{name} stored", mount.stored_count, mount.stored_capacity
        )
    if mount.refill_method != "none":
        attributes["busy"] = Attribute(
            "clock", f"busy {number}", f"{name} gunner busy", mount.clock.turns_left, unit="turns"
        )
    attributes["fired"] = Attribute(
        "used", f"fired {number}", f"{name} fired this turn", mount.fired_count
    )
    return attributes


class MagazinesPresenter(FightPresenter[ShipDesign, ShipState, MissileFlight]):
    def describe_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> Description:
        edition_label = labels.get_label("editions", unit.design.edition)
        return Description(list(_iterate_attributes(unit)), edition_label)

    def describe_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Description:
        modifier = salvo.flight.high_intensity_dm
        if modifier is None:
            return Description([])
        return Description([], f"High-intensity fire: DM {format_signed(modifier)}")

    def summarize_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> UnitSummary:
        damage = _describe_damage_taken(unit)
        return UnitSummary(
            damage if damage.is_visible else None, list(_iterate_conditions(unit, fight.turn))
        )

    def summarize_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> str:
        turn, status = salvo.flight.launch_turn, self.describe_salvo(fight, salvo, labels).status
        return " · ".join(filter(None, (f"Launched in turn {turn}" if turn else "", status)))

    def create_unit_sheet(self, fight: Fight, unit: Ship, labels: RowLabels) -> Sheet:
        """One section for each mount, so its attributes omit its name."""
        sections = []
        for index, name in enumerate(list_mount_names(unit)):
            attributes = describe_mount_state(unit.state.mounts[index], name, index)
            items = [
                create_default_item(attribute._replace(label=SHEET_LABELS[quantity]))
                for quantity, attribute in attributes.items()
                if attribute.is_visible and attribute.capacity != 0
            ]
            sections.append(SheetSection(name, items))
        totals = [
            a for a in _iterate_attributes(unit) if a.key in SHIP_KEYS and (a.value or a.capacity)
        ]
        return [SheetSection("", list(map(create_default_item, totals))), *sections]

    def count_spent_missiles(self, fight: Fight, unit: Ship, labels: RowLabels) -> Counter[str]:
        """One total, because reloading moves missiles between stores."""
        stores = [a for a in _iterate_attributes(unit) if a.kind == "store"]
        return Counter(missile=int(sum((a.capacity or 0) - a.value for a in stores)))

    def describe_damage(self, before: Ship, after: Ship) -> list[str]:
        return describe_destruction(after)

    def describe_new_turn(
        self, fight: Fight, outcome: list[ShipTurn], labels: RowLabels
    ) -> list[str]:
        notes = []
        for ship_turn in outcome:
            ship = fight.units[ship_turn.ship_id]
            if indexes := ship_turn.reloaded_indexes:
                notes.append(f"{ship.name} can fire again from {_join_mount_names(ship, indexes)}.")
            if ship_turn.feed_error:
                notes.append(f"{ship.name} loads nothing. {ship_turn.feed_error}")
        return notes


def describe_destruction(ship: Ship) -> list[str]:
    return [f"{ship.name} is destroyed."] if is_destroyed(ship) else []


def _describe_damage_taken(ship: Ship) -> Attribute:
    hull, damage = ship.design.hull, ship.state.damage
    if hull is None:
        return Attribute("tally", "damage", "Damage taken", damage)
    return Attribute("pool", "hull", "Hull", max(0, hull - damage), hull)


def _join_mount_names(ship: Ship, mount_indexes: Sequence[int]) -> str:
    names = list_mount_names(ship)
    return ", ".join(names[index] for index in mount_indexes)


def _summarize_mounts(ship: Ship, mount_indexes: Sequence[int]) -> str:
    if len(mount_indexes) > MAX_SUMMARY_MOUNT_COUNT:
        return format_count(len(mount_indexes), "mount")
    return _join_mount_names(ship, mount_indexes)


def _iterate_conditions(ship: Ship, turn: int) -> Iterator[str]:
    state, indexes_by_turn = ship.state, dict[int, list[int]]()
    for index, mount in enumerate(state.mounts):
        if mount.clock.is_running:
            indexes_by_turn.setdefault(mount.clock.get_ready_turn(turn), []).append(index)
    for ready_turn, indexes in sorted(indexes_by_turn.items()):
        yield f"{_summarize_mounts(ship, indexes)} ready in turn {ready_turn}"
    if indexes := list_reloadable_mounts(state):
        yield f"Can reload {_summarize_mounts(ship, indexes)}"
    if indexes := list_restockable_mounts(state):
        yield f"Can restock {_summarize_mounts(ship, indexes)}"


def _iterate_attributes(ship: Ship) -> Iterator[Attribute]:
    state = ship.state
    yield _describe_damage_taken(ship)
    for index, name in enumerate(list_mount_names(ship)):
        yield from describe_mount_state(state.mounts[index], name, index).values()
    if state.hold_capacity is not None:
        label = format_hold_label(ship.design)
        yield Attribute("store", "hold", label, state.hold_count, state.hold_capacity)
