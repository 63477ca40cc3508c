"""Ships and salvos as the board shows them."""

from collections.abc import Iterator

from calc.combat.attributes import Attribute
from calc.combat.descriptions import Description, FightPresenter, UnitSummary
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import Sheet, SheetItem, SheetSection
from calc.games.fullthrust.combat.movement import Store, count_held, list_stores
from calc.games.fullthrust.combat.state import Fight, MissileFlight, MissileSalvo, Ship, ShipState
from calc.games.fullthrust.rules.defence import format_defence_label
from calc.games.fullthrust.rules.design import ShipDesign
from calc.text.formatting import format_count


def format_store_key(store: Store) -> str:
    return f"{store.mount} {store.missile}"


def format_store_label(store: Store, labels: RowLabels) -> str:
    return f"{labels.get_label('missiles', store.missile)}, {store.mount}"


def format_layer_label(design: ShipDesign, index: int) -> str:
    return f"Armour {index + 1}" if len(design.armour) > 1 else "Armour"


def describe_hull_loss(before: Ship, after: Ship) -> list[str]:
    if not after.state.hull:
        return [f"{after.name} is destroyed."] if before.state.hull else []
    old_count, new_count = (s.design.count_lost_rows(s.state.hull) for s in (before, after))
    if new_count == old_count:
        return []
    rows = (
        f"row {new_count}" if new_count == old_count + 1 else f"rows {old_count + 1} to {new_count}"
    )
    return [f"{after.name} loses hull {rows}. Check its systems under the Full Thrust rules."]


class FullThrustPresenter(FightPresenter[ShipDesign, ShipState, MissileFlight]):
    def describe_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> Description:
        return Description(list(_iterate_attributes(unit, labels)))

    def describe_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> Description:
        flight, target = salvo.flight, fight.find_entity(salvo.flight.target_id)
        return Description(
            [
                Attribute("rating", "endurance", "Endurance left", flight.endurance),
                Attribute("used", "secondary", "Secondary moves this turn", flight.secondary_moves),
            ],
            f"Aimed at {target.name}" if target else "No target yet",
        )

    def summarize_unit(self, fight: Fight, unit: Ship, labels: RowLabels) -> UnitSummary:
        design, state, conditions = unit.design, unit.state, []
        if any(state.armour):
            conditions.append(f"Armour {'/'.join(f'{layer:,}' for layer in state.armour)}")
        if lost_count := design.count_lost_rows(state.hull):
            conditions.append(f"{format_count(lost_count, 'row')} lost")
        return UnitSummary(Attribute("pool", "hull", "Hull", state.hull, design.hull), conditions)

    def summarize_salvo(self, fight: Fight, salvo: MissileSalvo, labels: RowLabels) -> str:
        if not salvo.flight.endurance:
            return "Attacks this turn, or is removed"
        return f"{salvo.flight.endurance:,} endurance left"

    def create_unit_sheet(self, fight: Fight, unit: Ship, labels: RowLabels) -> Sheet:
        attributes = [a for a in _iterate_attributes(unit, labels) if a.capacity]
        pools = [attribute for attribute in attributes if attribute.kind == "pool"]
        boxes = [SheetItem(layer, "boxes") for layer in pools if layer.key != "hull"]
        boxes += [
            SheetItem(p, "boxes", unit.design.list_hull_rows()) for p in pools if p.key == "hull"
        ]
        stores = [SheetItem(store, "pips") for store in attributes if store.kind == "store"]
        return [SheetSection("", boxes), SheetSection("", stores)]

    def describe_damage(self, before: Ship, after: Ship) -> list[str]:
        return describe_hull_loss(before, after)

    def format_effect(self, effect: str, amount: int) -> str:
        return f"{format_count(amount, 'EMP hit')}: roll effects as for the EMP beam"

    def describe_new_turn(
        self, fight: Fight, outcome: list[MissileSalvo], labels: RowLabels
    ) -> list[str]:
        notes = [f"{salvo.name} has run out of endurance, and is removed." for salvo in outcome]
        if fight.salvos:
            notes.append("Move the missiles in flight before the fighters.")
        return notes


def _iterate_attributes(ship: Ship, labels: RowLabels) -> Iterator[Attribute]:
    design, state = ship.design, ship.state
    yield Attribute("pool", "hull", "Hull", state.hull, design.hull)
    for index, capacity in enumerate(design.armour):
        label = format_layer_label(design, index)
        yield Attribute("pool", f"layer {index + 1}", label, state.armour[index], capacity)
    for store in list_stores(ship):
        key, label = format_store_key(store), format_store_label(store, labels)
        capacity = design.armament.count_missiles(store.mount)[store.missile]
        yield Attribute("store", key, label, count_held(ship, store), capacity)
    if state.magazine:
        yield Attribute("rating", "tubes", "Tubes", design.armament.tube_count)
        yield Attribute("used", "fired", "Fired from tubes this turn", state.tube_shots)
    for defence, quantity in design.defences:
        label = format_defence_label(labels.get_label("defences", defence))
        used_count = state.used_defences.get(defence, 0)
        yield Attribute("rating", f"defence {defence}", label, quantity)
        yield Attribute("used", f"used {defence}", f"{label} used this turn", used_count)
    if design.fighter_groups is not None:
        yield Attribute("rating", "groups", "Fighter groups", design.fighter_groups)
    yield Attribute("rating", "screen", "Screen", design.screen)
    yield Attribute("used", "emp", "EMP hits this turn", state.emp_hits)
