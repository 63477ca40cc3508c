"""A fight's immutable state. Each game supplies the design, unit state and flight types."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self, Unpack

from calc.combat.codec import SchemaError, check_bounds
from calc.combat.sides import DEFAULT_SIDES, UNASSIGNED_PREFIX, Side, SideTotals
from calc.text.errors import ValidationError
from calc.text.names import create_unique_name

MAX_UNIT_COUNT = 100
MAX_SALVO_COUNT = 300


class Note(NamedTuple):
    """The referee's `text`, or else an `effect` of the game's with its `amount`."""

    text: str = ""
    last_turn: int | None = None  # it expires when this turn ends
    effect: str = ""
    amount: int = 0


@dataclass(frozen=True)
class Unit[Design, State]:
    id: str
    name: str
    design: Design
    state: State
    side_id: str | None = None
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Salvo[Flight]:
    """Like missiles in flight together. A lasting effect, such as a jammer, has no missiles."""

    id: str
    title: str
    owner_id: str
    missile_count: int
    flight: Flight
    label: str = ""  # on its counter, such as A1. A salvo of format 1 has none.
    side_id: str | None = None

    @property
    def name(self) -> str:
        return f"{self.label} {self.title}".lstrip()


type Entity = Unit[Any, Any] | Salvo[Any]
type AnyFight = FightState[Any, Any, Any]


@dataclass(frozen=True)
class FightState[Design, State, Flight]:
    """Units and salvos share one sequence of ids, and an id is never reused.

    Commands use `get_unit` and `get_salvo`. Code that only describes the fight reads `units`
    and `salvos`, so that an entity outside its bounds can still be shown and edited.
    """

    game_id: str
    turn: int = 1
    spent_count: int = 0  # missiles that have hit, missed or been lost
    last_id: int = 0
    units: Mapping[str, Unit[Design, State]] = field(default_factory=dict)
    salvos: Mapping[str, Salvo[Flight]] = field(default_factory=dict)
    row_labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # see `RowLabels`
    name: str = ""
    sides: Mapping[str, Side] = field(default_factory=lambda: DEFAULT_SIDES)
    step_id: str = ""  # the step of this turn in which the last command was given
    briefings: Mapping[str, str] = field(default_factory=dict)  # by side id
    # The text of a moved fight's own house rules file, or "" for the printed rules.
    # With None, it follows the house rules of the browser.
    house_rules: str | None = None

    @property
    def entities(self) -> dict[str, Unit[Design, State] | Salvo[Flight]]:
        return {**self.units, **self.salvos}

    def group_by_side(self) -> dict[str | None, list[Entity]]:
        """In order, without the sides that are empty. Entities with no side come last."""
        groups: dict[str | None, list[Entity]] = {key: [] for key in (*self.sides, None)}
        for entity in self.entities.values():
            groups[entity.side_id].append(entity)
        return {side_id: entities for side_id, entities in groups.items() if entities}

    def find_entity(self, entity_id: str | None) -> Unit[Design, State] | Salvo[Flight] | None:
        if entity_id is None:
            return None
        return self.units.get(entity_id) or self.salvos.get(entity_id)

    def find_by_name(self, name: str) -> Unit[Design, State] | Salvo[Flight] | None:
        """For scripts and pages. A salvo also goes by its label, or its title if it is first."""
        for unit in self.units.values():
            if unit.name == name:
                return unit
        salvos = self.salvos.values()
        return next((s for s in salvos if name and name in (s.name, s.label, s.title)), None)

    def get_unit(self, unit_id: str) -> Unit[Design, State]:
        unit = get_existing(self.units, unit_id)
        check_entity_bounds(unit)
        return unit

    def get_salvo(self, salvo_id: str) -> Salvo[Flight]:
        salvo = get_existing(self.salvos, salvo_id)
        check_entity_bounds(salvo)
        return salvo

    def with_unit(self, unit: Unit[Design, State]) -> Self:
        """An unchanged unit keeps its identity, so that it is not stored again."""
        if unit == self.units.get(unit.id):
            return self
        return replace(self, units={**self.units, unit.id: unit})

    def with_unit_state(self, unit_id: str, state: State) -> Self:
        return self.with_unit(replace(self.units[unit_id], state=state))

    def with_salvo(self, salvo: Salvo[Flight]) -> Self:
        if salvo == self.salvos.get(salvo.id):
            return self
        return replace(self, salvos={**self.salvos, salvo.id: salvo})

    def with_flight(self, salvo_id: str, flight: Flight) -> Self:
        return self.with_salvo(replace(self.salvos[salvo_id], flight=flight))

    def add_unit(
        self, name: str, design: Design, state: State, side_id: str | None
    ) -> tuple[Self, Unit[Design, State]]:
        if len(self.units) >= MAX_UNIT_COUNT:
            raise ValidationError(
                f"A fight may have {MAX_UNIT_COUNT} units at most. Remove one first."
            )
        unit = Unit(str(self.last_id + 1), self.create_unique_name(name), design, state, side_id)
        return replace(self, last_id=self.last_id + 1).with_unit(unit), unit

    def add_salvo(
        self, title: str, owner_id: str, missile_count: int, flight: Flight
    ) -> tuple[Self, Salvo[Flight]]:
        """Counts the missiles as fired by the owner's side."""
        owner = self.units.get(owner_id)
        side_id = owner.side_id if owner else None
        fight = self.add_to_totals(side_id, fired_count=missile_count)
        return fight._insert_salvo(Salvo("", title, owner_id, missile_count, flight, "", side_id))

    def _insert_salvo(self, salvo: Salvo[Flight]) -> tuple[Self, Salvo[Flight]]:
        """Gives it a new id and a new label."""
        if len(self.salvos) >= MAX_SALVO_COUNT:
            raise ValidationError(
                f"A fight may have {MAX_SALVO_COUNT} salvos in flight at most. Remove one first."
            )
        salvo_id = str(self.last_id + 1)
        fight = replace(self, last_id=self.last_id + 1)._label_salvo(replace(salvo, id=salvo_id))
        return fight, fight.salvos[salvo_id]

    def adopt_salvos(self) -> Self:
        """Gives each salvo that has no side its owner's, and a label if it lacks one."""
        fight = self
        for salvo in self.salvos.values():
            owner = self.units.get(salvo.owner_id)
            if salvo.side_id is None and owner and owner.side_id is not None:
                fight = fight.add_to_totals(owner.side_id, fired_count=salvo.missile_count)
                salvo = replace(salvo, side_id=owner.side_id)
                fight = fight.with_salvo(salvo) if salvo.label else fight._label_salvo(salvo)
        return fight

    def _label_salvo(self, salvo: Salvo[Flight]) -> Self:
        fight = self.add_to_totals(salvo.side_id, salvo_count=1)
        label = f"{UNASSIGNED_PREFIX}{salvo.id}"
        if salvo.side_id is not None:
            label = f"{salvo.side_id}{fight.sides[salvo.side_id].salvo_count}"
        return fight.with_salvo(replace(salvo, label=label))

    def add_to_totals(self, side_id: str | None, **amounts: Unpack[SideTotals]) -> Self:
        """`side_id` is the side whose missiles were fired, were stopped or hit.

        `add_salvo` adds to `fired_count` itself, so pass that only for missiles with no salvo.
        """
        if side_id is None:
            return self
        side = self.sides[side_id]
        totals = {name: getattr(side, name) + amount for name, amount in amounts.items()}
        return replace(self, sides={**self.sides, side_id: side._replace(**totals)})

    def add_note(self, unit_id: str, note: Note) -> Self:
        unit = self.units[unit_id]
        return self.with_unit(replace(unit, notes=(*unit.notes, note)))

    def split_salvo(self, salvo_id: str, count: int) -> tuple[Self, Salvo[Flight]]:
        """Moves `count` missiles to a new salvo, unless that is all of them."""
        salvo = self.salvos[salvo_id]
        if count == salvo.missile_count:
            return self, salvo
        fight = self.with_salvo(_subtract_missiles(salvo, count))
        return fight._insert_salvo(replace(salvo, missile_count=count))

    def spend_missiles(self, salvo_id: str, count: int) -> Self:
        """A salvo leaves the fight with its last missile."""
        salvo = _subtract_missiles(self.salvos[salvo_id], count)
        fight = replace(self, spent_count=self.spent_count + count).with_salvo(salvo)
        return fight if salvo.missile_count else fight.remove_entity(salvo_id)

    def remove_entity(self, entity_id: str) -> Self:
        """The missiles of a removed salvo count as spent."""
        units, salvos = dict(self.units), dict(self.salvos)
        units.pop(entity_id, None)
        salvo = salvos.pop(entity_id, None)
        spent_count = self.spent_count + (salvo.missile_count if salvo else 0)
        return replace(self, units=units, salvos=salvos, spent_count=spent_count)

    def create_unique_name(self, name: str, excluded_id: str = "") -> str:
        return create_unique_name(
            name, (u.name for u in self.units.values() if u.id != excluded_id)
        )


def get_existing[T](entities: Mapping[str, T], entity_id: str) -> T:
    if entity_id not in entities:
        raise ValidationError("That unit or salvo is no longer in the fight.")
    return entities[entity_id]


def check_entity_bounds(entity: Entity) -> None:
    parts = (entity.design, entity.state) if isinstance(entity, Unit) else (entity.flight,)
    try:
        for part in parts:
            check_bounds(part)
    except SchemaError as error:
        raise ValidationError(
            f"{entity.name} has a value outside the limits: {error}. Change it under Edit."
        ) from None


def replace_item[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def check_count(count: int, available: int, minimum: int = 1) -> None:
    if count > available:
        raise ValidationError(
            f"{count:,} is more than the {available:,} available. "
            f"Enter {minimum:,} to {available:,}."
        )


def _subtract_missiles[Flight](salvo: Salvo[Flight], count: int) -> Salvo[Flight]:
    check_count(count, salvo.missile_count)
    return replace(salvo, missile_count=salvo.missile_count - count)
