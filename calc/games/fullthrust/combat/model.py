"""A new ship's state, a refit, and the start of a turn."""

from dataclasses import replace
from itertools import zip_longest

from calc.combat.model import FightModel
from calc.combat.refit import resize_entries, resize_pool
from calc.games.fullthrust.combat.state import Fight, MissileFlight, MissileSalvo, Ship, ShipState
from calc.games.fullthrust.rules.design import MOUNTS, Mount, ShipDesign
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError, quote_text


class FullThrustModel(FightModel[ShipDesign, ShipState, MissileFlight]):
    game_id = "fullthrust"
    design_type = ShipDesign
    state_type = ShipState
    flight_type = MissileFlight

    def create_unit_state(self, design: ShipDesign, rules: RuleSet) -> ShipState:
        racks, magazine = map(design.armament.count_missiles, MOUNTS)
        return ShipState(design.hull, design.armour, racks, magazine)

    def refit_unit(self, unit: Ship, design: ShipDesign, rules: RuleSet) -> ShipState:
        def resize_stock(mount: Mount) -> dict[str, int]:
            old, stock = unit.design.armament.count_missiles(mount), unit.state.get_stock(mount)
            new = design.armament.count_missiles(mount)
            counts = resize_entries([stock[key] for key in old], [*old.items()], [*new.items()])
            return dict(zip(new, counts, strict=True))

        layers = zip_longest(unit.state.armour, unit.design.armour, design.armour, fillvalue=0)
        return replace(
            unit.state,
            hull=resize_pool(unit.state.hull, unit.design.hull, design.hull),
            armour=tuple(resize_pool(*layer) for layer in layers)[: len(design.armour)],
            racks=resize_stock("racks"),
            magazine=resize_stock("magazine"),
        )

    def begin_turn(self, fight: Fight, rules: RuleSet) -> tuple[Fight, list[MissileSalvo]]:
        """The outcome lists the salvos that ran out of endurance."""
        for ship in fight.units.values():
            state = replace(ship.state, tube_shots=0, used_defences={}, emp_hits=0)
            fight = fight.with_unit_state(ship.id, state)
        exhausted = []
        for salvo in fight.salvos.values():
            rules.cite_ruling("F2")
            endurance = salvo.flight.endurance - rules.get_integer("move-cost")
            if endurance < 0:
                exhausted.append(salvo)
                fight = fight.remove_entity(salvo.id)
            else:
                flight = replace(salvo.flight, endurance=endurance, secondary_moves=0)
                fight = fight.with_flight(salvo.id, flight)
        return fight, exhausted

    def is_destroyed(self, unit: Ship) -> bool:
        return not unit.state.hull

    def get_target_id(self, flight: MissileFlight) -> str | None:
        return flight.target_id

    def validate_unit(self, unit: Ship) -> None:
        name = quote_text(unit.name)
        if len(unit.state.armour) != len(unit.design.armour):
            raise ValidationError(f"{name} must have as many armour layers as its design")
        for mount in MOUNTS:
            stock, capacities = (
                unit.state.get_stock(mount),
                unit.design.armament.count_missiles(mount),
            )
            if stock.keys() != capacities.keys():
                raise ValidationError(f"{name} must have its design's missile types in {mount}")


MODEL = FullThrustModel()
