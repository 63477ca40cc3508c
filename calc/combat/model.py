"""What a game declares so that the shared commands and stored formats work for it."""

from abc import ABC, abstractmethod
from typing import Any

from calc.combat.state import FightState, Salvo, Unit
from calc.rules.rule_set import RuleSet

type AnyModel = FightModel[Any, Any, Any]


class FightModel[Design, State, Flight](ABC):
    """The three types are schemas for `calc.combat.codec`, so their fields are a stored format."""

    game_id: str
    design_type: Any
    state_type: Any
    flight_type: Any

    @abstractmethod
    def create_unit_state(self, design: Design, rules: RuleSet) -> State:
        """The state of an undamaged, fully loaded unit."""

    @abstractmethod
    def refit_unit(self, unit: Unit[Design, State], design: Design, rules: RuleSet) -> State:
        """The state of `unit` under a new `design`, with its damage and expenditure kept."""

    @abstractmethod
    def begin_turn(
        self, fight: FightState[Design, State, Flight], rules: RuleSet
    ) -> tuple[FightState[Design, State, Flight], Any]:
        """`fight.turn` has already advanced. The outcome goes to `describe_new_turn`."""

    @abstractmethod
    def is_destroyed(self, unit: Unit[Design, State]) -> bool: ...

    def list_targets(
        self, fight: FightState[Design, State, Flight], attacker_id: str
    ) -> list[Unit[Design, State]]:
        """The units that the unit `attacker_id`, or its salvos, may attack."""
        units = fight.units.values()
        return [unit for unit in units if unit.id != attacker_id and not self.is_destroyed(unit)]

    @abstractmethod
    def get_target_id(self, flight: Flight) -> str | None:
        """The unit or salvo that it is aimed at, which may have left the fight."""

    @abstractmethod
    def validate_unit(self, unit: Unit[Design, State]) -> None:
        """Raises `ValidationError` if the parts of a stored unit contradict each other."""

    def validate_salvo(self, salvo: Salvo[Flight]) -> None:  # noqa: B027
        """Raises `ValidationError` if the parts of a stored salvo contradict each other."""
