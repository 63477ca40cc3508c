"""A new unit's state, a refit, and the start of a turn."""

from dataclasses import replace

from calc.combat.model import FightModel
from calc.combat.refit import resize_entries, resize_pool
from calc.games.carwars.combat.flights import Flight
from calc.games.carwars.combat.state import Combatant, Fight, MissileSalvo, UnitState, is_destroyed
from calc.games.carwars.rules.blast import FIRE_COLUMNS
from calc.games.carwars.rules.design import SIDES, UnitDesign, list_loads
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError, quote_text


class CarWarsModel(FightModel[UnitDesign, UnitState, Flight]):
    game_id = "carwars"
    design_type = UnitDesign
    state_type = UnitState
    flight_type = Flight

    def create_unit_state(self, design: UnitDesign, rules: RuleSet) -> UnitState:
        if design.kind == "pedestrian":
            return UnitState(dp=design.dp)
        stock = tuple(load.quantity for load in design.loads)
        return UnitState(dp=design.dp, armour=design.armour._asdict(), stock=stock)

    def refit_unit(self, unit: Combatant, design: UnitDesign, rules: RuleSet) -> UnitState:
        old, state = unit.design, unit.state
        state = replace(state, dp=resize_pool(state.dp, old.dp, design.dp))
        if old.kind == "pedestrian" and design.kind == "pedestrian":
            return state
        if old.kind == "vehicle" and design.kind == "vehicle":
            sides = zip(SIDES, old.armour, design.armour, strict=True)
            armour = {
                side: resize_pool(state.armour[side], old_capacity, new_capacity)
                for side, old_capacity, new_capacity in sides
            }
            stock = resize_entries(state.stock, old.loads, design.loads)
            return replace(state, armour=armour, stock=stock)
        raise TypeError(f"Expected a design of kind {old.kind}, got {design.kind}.")

    def begin_turn(self, fight: Fight, rules: RuleSet) -> tuple[Fight, bool]:
        """The outcome is whether any missile is en route."""
        for salvo in fight.salvos.values():
            if salvo.flight.kind == "cruise":
                fight = fight.with_flight(salvo.id, replace(salvo.flight, jamming_roll_count=0))
        is_any_en_route = any(salvo.flight.is_en_route for salvo in fight.salvos.values())
        if is_any_en_route:
            rules.cite_ruling("C18")
        return fight, is_any_en_route

    def is_destroyed(self, unit: Combatant) -> bool:
        return is_destroyed(unit)

    def get_target_id(self, flight: Flight) -> str | None:
        return flight.target_id

    def validate_unit(self, unit: Combatant) -> None:
        name, state = quote_text(unit.name), unit.state
        sides = set(SIDES) if unit.design.kind == "vehicle" else set()
        if state.armour.keys() != sides or not state.penetration.keys() <= sides:
            raise ValidationError(f"{name} must have the sides of a {unit.design.kind}")
        if len(state.stock) != len(list_loads(unit.design)):
            raise ValidationError(f"{name} must have one stock count for each load of its design")
        if not state.fire.keys() <= set(FIRE_COLUMNS):
            raise ValidationError(f"{name} may have only {' and '.join(FIRE_COLUMNS)} in fire")

    def validate_salvo(self, salvo: MissileSalvo) -> None:
        flight = salvo.flight
        if flight.kind == "ballistic" and flight.has_airframe == bool(flight.warheads):
            raise ValidationError(
                f"{quote_text(salvo.name)} must have falling warheads in the warhead stage only"
            )


MODEL = CarWarsModel()
