"""What a Car Wars fight stores about a unit, and typed access to its salvos."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, Self

from calc.combat.state import FightState, Salvo, Unit, replace_item
from calc.games.carwars.combat.flights import BallisticFlight, CruiseFlight, Flight
from calc.games.carwars.rules.design import MODIFIER_BOUNDS, UnitDesign, WarheadKind
from calc.games.carwars.rules.shooting import WEAPON_MODIFIER_BOUNDS
from calc.text.errors import ValidationError

type Landing = Literal["direct", "near"]
LANDINGS: tuple[Landing, ...] = ("direct", "near")


class WarheadHits(NamedTuple):
    warhead: WarheadKind
    landing: Landing
    quantity: int


class LaunchOrder(NamedTuple):
    target_id: str | None  # None for map coordinates
    miles: Fraction


class WeaponSettings(NamedTuple):
    """`damage` is in dice notation. None stands for a setting that no shot has used yet."""

    to_hit: int
    modifier: Annotated[int, WEAPON_MODIFIER_BOUNDS]
    shot_count: int
    damage: str | None
    has_proximity_fuze: bool | None


@dataclass(frozen=True)
class UnitState:
    """`armour`, `stock` and `penetration` are for a vehicle."""

    dp: int = 0
    armour: dict[str, int] = field(default_factory=dict)  # by side
    stock: tuple[int, ...] = ()  # for each load of the design
    penetration: dict[str, int] = field(default_factory=dict)  # damage past the armour, by side
    # Effects that other rules resolve. They remain until the players clear them.
    stun: int = 0
    fire: dict[str, int] = field(default_factory=dict)  # by `FIRE_COLUMNS`
    warhead_hits: tuple[WarheadHits, ...] = ()
    # The latest values, which the next command probably repeats.
    launch_order: LaunchOrder | None = None
    weapon: WeaponSettings | None = None
    speed_modifier: Annotated[int, MODIFIER_BOUNDS] = 0

    def count_hits(self, warhead: WarheadKind, landing: Landing) -> int:
        return sum(hits.quantity for hits in self.warhead_hits if hits[:2] == (warhead, landing))

    def with_hits(self, warhead: WarheadKind, landing: Landing, quantity: int) -> Self:
        by_type = {hits[:2]: hits for hits in self.warhead_hits}
        by_type[warhead, landing] = WarheadHits(warhead, landing, quantity)
        return replace(self, warhead_hits=tuple(by_type.values()))

    def with_stock(self, index: int, count: int) -> Self:
        return replace(self, stock=replace_item(self.stock, index, count))


type Combatant = Unit[UnitDesign, UnitState]
type MissileSalvo = Salvo[Flight]
type Fight = FightState[UnitDesign, UnitState, Flight]


def is_destroyed(unit: Combatant) -> bool:
    """Never true of a vehicle whose DP were not entered."""
    return unit.design.dp > 0 and not unit.state.dp


def stop_missile(fight: Fight, salvo_id: str) -> Fight:
    fight = fight.add_to_totals(fight.salvos[salvo_id].side_id, stopped_count=1)
    return fight.remove_entity(salvo_id)


def get_flight[F: (CruiseFlight, BallisticFlight)](
    fight: Fight, salvo_id: str, flight_type: type[F]
) -> F:
    salvo = fight.get_salvo(salvo_id)
    if not isinstance(salvo.flight, flight_type):
        raise ValidationError(f"{salvo.name} is a {salvo.flight.kind} missile, so cannot do that.")
    return salvo.flight
