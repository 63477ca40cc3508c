"""A new ship's state, and the consistency of a stored ship or salvo."""

from calc.combat.model import FightModel
from calc.games.phaseworld.combat import turn
from calc.games.phaseworld.combat.ship import refit_ship
from calc.games.phaseworld.combat.state import Fight, MissileFlight, MissileSalvo, Ship, ShipState
from calc.games.phaseworld.rules.design import Emitter, ShipDesign
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError, quote_text


class PhaseWorldModel(FightModel[ShipDesign, ShipState, MissileFlight]):
    game_id = "phaseworld"
    design_type = ShipDesign
    state_type = ShipState
    flight_type = MissileFlight

    def create_unit_state(self, design: ShipDesign, rules: RuleSet) -> ShipState:
        pools = tuple(pool.mdc for pool in design.pools)
        return ShipState(design.hull, pools, tuple(store.capacity for store in design.stores))

    def refit_unit(self, unit: Ship, design: ShipDesign, rules: RuleSet) -> ShipState:
        return refit_ship(rules, unit, design).state

    def begin_turn(self, fight: Fight, rules: RuleSet) -> tuple[Fight, list[turn.Expiry]]:
        return turn.begin_turn(fight, rules)

    def is_destroyed(self, unit: Ship) -> bool:
        return not unit.state.hull

    def get_target_id(self, flight: MissileFlight) -> str | None:
        return flight.targeting.target_id if flight.targeting else None

    def validate_unit(self, unit: Ship) -> None:
        name, design, state = quote_text(unit.name), unit.design, unit.state
        if (len(state.pools), len(state.stock)) != (len(design.pools), len(design.stores)):
            raise ValidationError(f"{name} must have as many pools and stores as its design")
        if state.last_pool_index is not None and state.last_pool_index >= len(state.pools):
            raise ValidationError(f"{name} has no pool at last_pool_index {state.last_pool_index}")

    def validate_salvo(self, salvo: MissileSalvo) -> None:
        name, flight = quote_text(salvo.name), salvo.flight
        payload = flight.missile_type.payload
        if bool(flight.targeting) == isinstance(payload, Emitter):
            raise ValidationError(f"{name} must have targeting if and only if it has a warhead")
        if bool(flight.emission) != (isinstance(payload, Emitter) and payload.carrier is None):
            raise ValidationError(f"{name} must have an emission if and only if it can emit")
        if flight.targeting and bool(flight.targeting.course) == bool(flight.ftl_drive):
            raise ValidationError(f"{name} must have either a course or an FTL drive")


MODEL = PhaseWorldModel()
