"""Salvos in flight attack a ship."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from calc.combat.commands import Command, DiceCommand
from calc.combat.state import Note
from calc.dice.rollers import OddsRoller, Roller
from calc.games.fullthrust.combat.state import EMP_EFFECT, Fight, MissileSalvo, Ship, ShipState
from calc.games.fullthrust.rules import armour, attack
from calc.games.fullthrust.rules.defence import Defences, MissileCounts
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


@dataclass(frozen=True)
class AttackPreview:
    """What the attack calculator resolves and presents, for the same salvo and target."""

    salvo: MissileCounts
    target: attack.Target
    outcome: attack.AttackOutcome


@dataclass(frozen=True)
class AttackResolution:
    attack: AttackPreview
    ship: Ship  # before the attack
    damaged_ship: Ship
    fired_count: int
    stopped_count: int


def count_unused_defences(ship: Ship) -> dict[str, int]:
    used = ship.state.used_defences
    return {
        defence: max(0, quantity - used.get(defence, 0))
        for defence, quantity in ship.design.defences
    }


def check_target(salvo: MissileSalvo, ship: Ship) -> None:
    if salvo.owner_id == ship.id:
        raise ValidationError(
            f"{ship.name} launched {salvo.name}, so it cannot be its target. "
            "Choose another salvo or target."
        )


@dataclass(frozen=True)
class Attack(DiceCommand[Fight, AttackPreview, AttackResolution]):
    target_id: str
    missile_counts: Sequence[tuple[str, int]]  # by salvo id, in the defender's order of priority
    held_back: Mapping[str, int]  # by defence

    def preview(self, fight: Fight, rules: RuleSet) -> AttackPreview:
        return self._resolve_attack(fight, rules, OddsRoller())

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, AttackResolution]:
        resolved = self._resolve_attack(fight, rules, roller)
        ship = fight.units[self.target_id]
        fight = fight.with_unit_state(ship.id, _apply_damage(ship.state, resolved.outcome))
        if resolved.outcome.emp_hits and (
            hit_count := resolved.outcome.emp_hits.get_rolled_total()
        ):
            fight = fight.add_note(ship.id, Note(effect=EMP_EFFECT, amount=hit_count))
        fight = self._record_totals(fight, resolved.outcome)
        for salvo_id, count in self.missile_counts:
            fight = fight.spend_missiles(salvo_id, count)
        fired_count = sum(count for _, count in self.missile_counts)
        stopped_count = fired_count - resolved.outcome.arrival_count.get_rolled_total()
        return fight, AttackResolution(
            resolved, ship, fight.units[ship.id], fired_count, stopped_count
        )

    def _record_totals(self, fight: Fight, outcome: attack.AttackOutcome) -> Fight:
        """Missiles are numbered through the rows, which may belong to different sides."""
        first_number, damages = 1, outcome.get_rolled_damages()
        for salvo_id, count in self.missile_counts:
            numbers = range(first_number, first_number + count)
            hits = [damages[number] for number in numbers if number in damages]
            fight = fight.add_to_totals(
                fight.salvos[salvo_id].side_id,
                stopped_count=count - len(hits),
                hit_count=len(hits),
                damage=sum(hits),
            )
            first_number += count
        return fight

    def _resolve_attack(self, fight: Fight, rules: RuleSet, roller: Roller) -> AttackPreview:
        ship, missiles = fight.get_unit(self.target_id), []
        for salvo_id, count in self.missile_counts:
            salvo = fight.get_salvo(salvo_id)
            check_target(salvo, ship)
            missiles.append((salvo.flight.missile, count))
        defence_counts = {
            defence: count - self.held_back.get(defence, 0)
            for defence, count in count_unused_defences(ship).items()
        }
        target = attack.create_target(
            rules,
            missiles,
            Defences(defence_counts, ship.design.fighter_groups or 1),
            lambda: armour.Protection(ship.state.hull, ship.state.armour),
            lambda: ship.design.screen,
            ship.state.emp_hits,
        )
        return AttackPreview(
            missiles, target, attack.resolve_attack(rules, roller, missiles, target)
        )


@dataclass(frozen=True)
class AllocateSalvos(Command[Fight, Sequence[MissileSalvo]]):
    """The outcome lists the salvos whose target changed."""

    target_ids: Mapping[str, str | None]  # by salvo id

    def apply(
        self, fight: Fight, rules: RuleSet, roller: Roller
    ) -> tuple[Fight, Sequence[MissileSalvo]]:
        changed_salvos = []
        for salvo_id, target_id in self.target_ids.items():
            salvo = fight.get_salvo(salvo_id)
            if target_id != salvo.flight.target_id:
                if target_id is not None:
                    check_target(salvo, fight.units[target_id])
                fight = fight.with_flight(salvo_id, replace(salvo.flight, target_id=target_id))
                changed_salvos.append(fight.salvos[salvo_id])
        return fight, changed_salvos


def damage_hull(state: ShipState, amount: int) -> ShipState:
    return replace(state, hull=max(0, state.hull - amount))


def damage_armour_then_hull(state: ShipState, amount: int) -> ShipState:
    layers = []
    for layer in state.armour:
        layers.append(max(0, layer - amount))
        amount = max(0, amount - layer)
    return damage_hull(replace(state, armour=tuple(layers)), amount)


def _apply_damage(state: ShipState, outcome: attack.AttackOutcome) -> ShipState:
    used_defences = Counter(state.used_defences) + Counter(outcome.assignment.used_counts)
    state = replace(state, used_defences=dict(used_defences))
    if outcome.allocation:
        layers = zip(state.armour, outcome.allocation.mean_absorbed, strict=True)
        state = replace(state, armour=tuple(layer - int(absorbed) for layer, absorbed in layers))
        state = damage_hull(state, outcome.allocation.hull.get_rolled_total())
    if outcome.emp_hits:
        state = replace(state, emp_hits=state.emp_hits + outcome.emp_hits.get_rolled_total())
    return state
