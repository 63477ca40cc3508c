"""How a game describes its units and salvos. Descriptions are derived, and need no rules."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from calc.combat.attributes import Attribute
from calc.combat.row_labels import RowLabels
from calc.combat.sheets import Sheet, SheetSection, create_default_item
from calc.combat.state import AnyFight, Entity, FightState, Note, Salvo, Unit
from calc.text.formatting import format_number

type AnyPresenter = FightPresenter[Any, Any, Any]


class Description(NamedTuple):
    attributes: Sequence[Attribute]
    status: str = ""


class UnitSummary(NamedTuple):
    """What a unit's row shows beside its name, its ammunition and its notes."""

    health: Attribute | None  # drawn as a bar if it has a capacity
    conditions: Sequence[str]


class FightPresenter[Design, State, Flight](ABC):
    @abstractmethod
    def describe_unit(
        self, fight: FightState[Design, State, Flight], unit: Unit[Design, State], labels: RowLabels
    ) -> Description: ...

    @abstractmethod
    def describe_salvo(
        self, fight: FightState[Design, State, Flight], salvo: Salvo[Flight], labels: RowLabels
    ) -> Description:
        """Without the number of missiles, which `describe_entity` adds."""

    def list_alerts(self, fight: FightState[Design, State, Flight], labels: RowLabels) -> list[str]:
        """What is waiting on the players."""
        return []

    @abstractmethod
    def describe_new_turn(
        self, fight: FightState[Design, State, Flight], outcome: Any, labels: RowLabels
    ) -> list[str]:
        """Notes for the log, from the outcome of `FightModel.begin_turn`."""

    @abstractmethod
    def summarize_unit(
        self, fight: FightState[Design, State, Flight], unit: Unit[Design, State], labels: RowLabels
    ) -> UnitSummary: ...

    @abstractmethod
    def summarize_salvo(
        self, fight: FightState[Design, State, Flight], salvo: Salvo[Flight], labels: RowLabels
    ) -> str:
        """A few words for its row, such as its endurance or its turns to arrival."""

    @abstractmethod
    def create_unit_sheet(
        self, fight: FightState[Design, State, Flight], unit: Unit[Design, State], labels: RowLabels
    ) -> Sheet:
        """The drawn part of its record sheet. Any attribute that this omits is listed as text."""

    def create_salvo_sheet(
        self, fight: FightState[Design, State, Flight], salvo: Salvo[Flight], labels: RowLabels
    ) -> Sheet:
        attributes = self.describe_salvo(fight, salvo, labels).attributes
        return [SheetSection("", [create_default_item(a) for a in attributes if a.capacity])]

    def count_spent_missiles(
        self, fight: FightState[Design, State, Flight], unit: Unit[Design, State], labels: RowLabels
    ) -> Counter[str]:
        """By label. This default suits a game whose missiles never move between stores."""
        counts = Counter[str]()
        for attribute in self.describe_unit(fight, unit, labels).attributes:
            if attribute.kind == "store" and attribute.capacity is not None:
                counts[attribute.label] += int(attribute.capacity - attribute.value)
        return counts

    def describe_damage(self, before: Unit[Design, State], after: Unit[Design, State]) -> list[str]:
        """Notes for the log on damage that was entered by hand."""
        return []

    def format_effect(self, effect: str, amount: int) -> str:
        """The text of a note that one of the game's commands left."""
        return effect

    def format_note(self, note: Note) -> str:
        text = note.text or self.format_effect(note.effect, note.amount)
        return text if note.last_turn is None else f"{text} (to the end of turn {note.last_turn})"

    def describe_entity(self, fight: AnyFight, entity: Entity, labels: RowLabels) -> Description:
        if isinstance(entity, Unit):
            return self.describe_unit(fight, entity, labels)
        attributes, status = self.describe_salvo(fight, entity, labels)
        if entity.missile_count:
            count = Attribute("flying", "missiles", "Missiles", entity.missile_count)
            attributes = [count, *attributes]
        return Description(attributes, status)


def describe_differences(before: Description, after: Description) -> Iterator[str]:
    old_attributes = {attribute.key: attribute for attribute in before.attributes}
    for new in after.attributes:
        old = old_attributes.get(new.key)
        if old is None:
            if new.value:
                yield f"{new.label} {new.format_value()}"
        elif old.capacity != new.capacity:
            old_text = f"{format_number(old.value)} {old.format_qualifier()}".rstrip()
            yield f"{new.label} {old_text} → {new.format_value()} {new.format_qualifier()}".rstrip()
        elif old.value != new.value and (new.value or new.kind != "used"):
            yield f"{new.label} {format_number(old.value)} → {new.format_value()}"
    if after.status not in ("", before.status):
        yield after.status
