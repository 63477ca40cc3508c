"""Full Thrust pieces of fight format 1."""

from calc.combat.migration import FightMigration, LegacyPiece
from calc.combat.row_labels import RowLabels
from calc.games.fullthrust.combat.state import MissileFlight, ShipState
from calc.games.fullthrust.rules.design import (
    MOUNTS,
    Armament,
    DefenceFitting,
    MissileLoad,
    ShipDesign,
)


class FullThrustMigration(FightMigration[ShipDesign, ShipState, MissileFlight]):
    def convert_unit(self, piece: LegacyPiece, labels: RowLabels) -> tuple[ShipDesign, ShipState]:
        hull = piece.get_figure("hull")
        layers = [pool for pool in piece.list_figures("pool") if pool.key != "hull"]
        loads: dict[str, MissileLoad] = {}
        stock: dict[str, dict[str, int]] = {"racks": {}, "magazine": {}}
        for store in piece.list_figures("store"):
            prefix, _, missile = store.key.partition(" ")
            mount = MOUNTS[MOUNTS.index(prefix)]
            labels.set_label("missiles", missile, store.label.removesuffix(f", {mount}"))
            load = loads.get(missile, MissileLoad(missile, 0, 0))
            loads[missile] = load.with_count(mount, store.capacity)
            stock[mount][missile] = int(store.value)
        defences, used_defences = [], {}
        for rating in piece.list_figures("rating"):
            prefix, _, defence = rating.key.partition(" ")
            if prefix == "defence":
                labels.set_label("defences", defence, rating.label)
                defences.append(DefenceFitting(defence, int(rating.value)))
                if used_count := piece.get_integer(f"used {defence}"):
                    used_defences[defence] = used_count
        design = ShipDesign(
            hull=hull.capacity,
            armour=tuple(layer.capacity for layer in layers),
            screen=piece.get_integer("screen"),
            defences=tuple(defences),
            fighter_groups=piece.get_integer("groups", 0) or None,
            armament=Armament(tuple(loads.values()), piece.get_integer("tubes", 0), 0),
        )
        state = ShipState(
            hull=int(hull.value),
            armour=tuple(int(layer.value) for layer in layers),
            racks=stock["racks"],
            magazine=stock["magazine"],
            tube_shots=piece.get_integer("fired", 0),
            used_defences=used_defences,
            emp_hits=piece.get_integer("emp"),
        )
        return design, state

    def convert_flight(self, piece: LegacyPiece, labels: RowLabels) -> MissileFlight:
        return MissileFlight(
            missile=piece.get_fact("missile"),
            launch_turn=int(piece.get_fact("launched")),
            endurance=piece.get_integer("endurance"),
            secondary_moves=piece.get_integer("secondary"),
        )
