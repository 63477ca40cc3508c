"""Commands that record what the referee or another rulebook has decided."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from calc.combat.commands import Command
from calc.combat.sides import SIDE_IDS, Side
from calc.combat.state import AnyFight, Note, Salvo, Unit
from calc.dice.rollers import Roller
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


@dataclass(frozen=True)
class TakeDamage(Command[AnyFight, Unit[Any, Any]]):
    unit_id: str
    amount: int
    apply_damage: Callable[[Any, int], Any]  # the game's rule for where it lands

    def apply(
        self, fight: AnyFight, rules: RuleSet, roller: Roller
    ) -> tuple[AnyFight, Unit[Any, Any]]:
        unit = fight.get_unit(self.unit_id)
        unit = replace(unit, state=self.apply_damage(unit.state, self.amount))
        return fight.with_unit(unit), unit


@dataclass(frozen=True)
class SetNotes(Command[AnyFight, Unit[Any, Any]]):
    unit_id: str
    notes: tuple[Note, ...]

    def apply(
        self, fight: AnyFight, rules: RuleSet, roller: Roller
    ) -> tuple[AnyFight, Unit[Any, Any]]:
        unit = replace(fight.units[self.unit_id], notes=self.notes)
        return fight.with_unit(unit), unit


@dataclass(frozen=True)
class LoseMissiles(Command[AnyFight, int]):
    salvo_id: str
    count: int

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, int]:
        fight = fight.add_to_totals(fight.salvos[self.salvo_id].side_id, stopped_count=self.count)
        return fight.spend_missiles(self.salvo_id, self.count), self.count


@dataclass(frozen=True)
class SplitSalvo(Command[AnyFight, Salvo[Any]]):
    salvo_id: str
    count: int

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, Salvo[Any]]:
        return fight.split_salvo(self.salvo_id, self.count)


@dataclass(frozen=True)
class NameSides(Command[AnyFight, AnyFight]):
    """`side_names` has every side in order. Any beyond the existing ones is added."""

    fight_name: str
    side_names: tuple[str, ...]

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, AnyFight]:
        if len(self.side_names) > len(SIDE_IDS):
            raise ValidationError(f"A fight may have {len(SIDE_IDS)} sides at most.")
        sides = dict(fight.sides)
        for side_id, name in zip(SIDE_IDS, self.side_names, strict=False):
            sides[side_id] = sides.get(side_id, Side(name))._replace(name=name)
        fight = replace(fight, name=self.fight_name, sides=sides)
        return fight, fight


@dataclass(frozen=True)
class AssignSides(Command[AnyFight, int]):
    """A salvo with no side follows its owner. The outcome is the number of units assigned."""

    side_ids: Mapping[str, str]  # by unit id

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, int]:
        for unit_id, side_id in self.side_ids.items():
            fight = fight.with_unit(replace(fight.units[unit_id], side_id=side_id))
        return fight.adopt_salvos(), len(self.side_ids)
