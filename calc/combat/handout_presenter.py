"""What a game declares for handouts. Each declaration is an allow-list: the default is hidden."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from calc.combat.handouts import MissileStatistics
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.combat.state import Unit

type AnyHandoutPresenter = HandoutPresenter[Any, Any, Any]


class HandoutPresenter[Design, State, Flight](ABC):
    """A missile is any hashable value that identifies one type."""

    # The tables and variants that apply whichever missiles a side carries.
    general_table_ids: Collection[str] = ()
    general_variant_names: Collection[str] = ()
    # Whether other sides see a salvo's size and target. In a game with decoys, both identify one.
    has_public_salvo_details = False

    @abstractmethod
    def list_unit_missiles(self, unit: Unit[Design, State]) -> Iterable[Any]: ...

    @abstractmethod
    def list_flight_missiles(self, flight: Flight) -> Iterable[Any]: ...

    @abstractmethod
    def format_missile_name(self, missile: Any, labels: RowLabels) -> str: ...

    @abstractmethod
    def list_missile_figures(self, missile: Any, selection: RuleSelection) -> Sequence[str]:
        """Also includes, in `selection`, the other rules that only this missile uses."""

    def include_unit_rules(self, unit: Unit[Design, State], selection: RuleSelection) -> None:  # noqa: B027
        """The rules of its equipment other than missiles."""

    def describe_shared_figures(self, selection: RuleSelection) -> Sequence[MissileStatistics]:
        """The statistics that all of the game's missiles have in common."""
        return ()

    @abstractmethod
    def describe_visible_damage(self, unit: Unit[Design, State]) -> str:
        """What other sides see, or "". It must not give away a capacity or a defence."""

    def create_public_state(self, unit: Unit[Design, State]) -> State | None:
        """As much of another side's unit as the description of a salvo at it needs."""
        return None
