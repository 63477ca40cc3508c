"""The commands that every game has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from calc.combat.commands import Command
from calc.combat.model import AnyModel
from calc.combat.state import AnyFight, Entity, Note, Salvo, Unit, check_entity_bounds, get_existing
from calc.dice.rollers import Roller
from calc.rules.rule_set import RuleSet


@dataclass(frozen=True)
class AddUnit(Command[AnyFight, Unit[Any, Any]]):
    model: AnyModel
    name: str
    design: Any
    side_id: str | None

    def apply(
        self, fight: AnyFight, rules: RuleSet, roller: Roller
    ) -> tuple[AnyFight, Unit[Any, Any]]:
        state = self.model.create_unit_state(self.design, rules)
        return fight.add_unit(self.name, self.design, state, self.side_id)


@dataclass(frozen=True)
class NewTurn:
    fight: AnyFight
    game_outcome: Any
    expired_notes: Sequence[tuple[Unit[Any, Any], Note]]


@dataclass(frozen=True)
class AdvanceTurn(Command[AnyFight, NewTurn]):
    model: AnyModel

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, NewTurn]:
        expired_notes = []
        for unit in fight.units.values():
            kept = tuple(n for n in unit.notes if n.last_turn is None or n.last_turn > fight.turn)
            expired_notes += [(unit, note) for note in unit.notes if note not in kept]
            fight = fight.with_unit(replace(unit, notes=kept))
        fight = replace(fight, turn=fight.turn + 1, step_id="")
        fight, game_outcome = self.model.begin_turn(fight, rules)
        return fight, NewTurn(fight, game_outcome, expired_notes)


@dataclass(frozen=True)
class EntityEdit:
    before: Entity
    after: Entity | None  # None if a salvo was left with no missiles


@dataclass(frozen=True)
class EditEntity(Command[AnyFight, EntityEdit]):
    """Replaces the entity that has the same id."""

    entity: Entity

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, EntityEdit]:
        before = get_existing(fight.entities, self.entity.id)
        after = self.entity
        if isinstance(after, Unit) and after.name != before.name:
            after = replace(after, name=fight.create_unique_name(after.name, after.id))
        check_entity_bounds(after)
        if isinstance(after, Unit):
            return fight.with_unit(after).adopt_salvos(), EntityEdit(before, after)
        fight = fight.with_salvo(after)
        if isinstance(before, Salvo) and before.missile_count and not after.missile_count:
            return fight.remove_entity(after.id), EntityEdit(before, None)
        return fight, EntityEdit(before, after)


@dataclass(frozen=True)
class RemoveEntity(Command[AnyFight, Entity]):
    entity_id: str

    def apply(self, fight: AnyFight, rules: RuleSet, roller: Roller) -> tuple[AnyFight, Entity]:
        entity = get_existing(fight.entities, self.entity_id)
        return fight.remove_entity(entity.id), entity
