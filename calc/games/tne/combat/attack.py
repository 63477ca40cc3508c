"""The rest of a salvo's flight: the intercept, the phases of defensive fire, and the hits."""

from dataclasses import dataclass, replace

from calc.combat.commands import DiceCommand, apply_command
from calc.combat.state import Salvo
from calc.dice.odds import sum_pool
from calc.dice.rollers import OddsRoller, Roller
from calc.dice.shots import count_shots
from calc.games.tne.combat.defence import Defence, create_group, store_defence
from calc.games.tne.combat.hits import add_hits
from calc.games.tne.combat.intercept import Intercept, InterceptOutcome
from calc.games.tne.combat.state import Fight, get_gunnery, set_gunnery
from calc.games.tne.rules.approach import Approach
from calc.games.tne.rules.attack import (
    MAX_PERCENT,
    AttackOutcome,
    MissileGroups,
    has_hit_dice,
    is_uncertain,
    resolve_attack,
)
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


@dataclass(frozen=True)
class AttackPreview:
    intercept: InterceptOutcome
    outcome: AttackOutcome | None  # None if the intercept failed


@dataclass(frozen=True)
class AttackResolution:
    attack: AttackPreview
    landed_count: int = 0
    destroyed_count: int = 0  # missiles of a target salvo


@dataclass(frozen=True)
class Attack(DiceCommand[Fight, AttackPreview, AttackResolution]):
    """`to_hit`, a per cent chance, applies only if `landed_count` is None."""

    intercept: Intercept
    defence: Defence
    landed_count: int | None = None
    to_hit: int | None = None
    destroyed_count: int = 0  # target missiles that the damage destroys under the core rules

    @property
    def lacks_hit_count(self) -> bool:
        return self.landed_count is None and self.to_hit is None

    def needs_dice(self, fight: Fight, rules: RuleSet) -> bool:
        groups = self._list_groups(apply_command(fight, self.intercept, rules).outcome)
        is_chance_rolled = is_uncertain(self.defence.shot_down) or is_uncertain(self.to_hit)
        return has_hit_dice(rules, groups) or is_chance_rolled

    def preview(self, fight: Fight, rules: RuleSet) -> AttackPreview:
        intercept = apply_command(fight, self.intercept, rules).outcome
        groups = self._list_groups(intercept)
        outcome = resolve_attack(rules, OddsRoller(), groups) if groups else None
        return AttackPreview(intercept, outcome)

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, AttackResolution]:
        fight, intercept = self.intercept.apply(fight, rules, roller)
        if intercept.hit is None:
            return fight, AttackResolution(AttackPreview(intercept, None))
        if self.lacks_hit_count:
            raise ValidationError("An attack needs the number of hits, or the chance to hit.")
        outcome = resolve_attack(rules, roller, self._list_groups(intercept))
        landed_count, destroyed_count = count_shots(outcome.landed).get_rolled_total(), 0
        fight = store_defence(fight, rules, intercept.salvo, self.defence)
        fight = self._store_hit_chance(fight, intercept).remove_entity(intercept.salvo.id)
        stopped_count = self.defence.stopped_count
        if stopped_count is None:
            through_count = count_shots(outcome.through).get_rolled_total()
            stopped_count = intercept.salvo.missile_count - through_count
        target, side_id = intercept.target, intercept.salvo.side_id
        fight = fight.add_to_totals(side_id, stopped_count=stopped_count, hit_count=landed_count)
        if isinstance(target, Salvo):
            destroyed_count = min(landed_count, target.missile_count)
            if not intercept.hit.destroys_missile:
                # A roll may leave fewer hits than the players allowed for.
                destroyed_count = min(destroyed_count, self.destroyed_count)
            fight = fight.add_to_totals(target.side_id, stopped_count=destroyed_count)
            fight = fight.spend_missiles(target.id, destroyed_count)
        else:
            hit_count = sum_pool(outcome.hits).get_rolled_total()
            damage = sum_pool(outcome.damage).get_rolled_total()
            kill_count = count_shots(outcome.killing_shots).get_rolled_total()
            state = add_hits(fight.units[target.id].state, damage, hit_count, kill_count)
            fight = fight.with_unit_state(target.id, state).add_to_totals(side_id, damage=damage)
        attack = AttackPreview(intercept, outcome)
        return fight, AttackResolution(attack, landed_count, destroyed_count)

    def _list_groups(self, intercept: InterceptOutcome) -> MissileGroups:
        if intercept.hit is None:
            return []
        incoming, count = create_group(intercept.salvo, intercept.hit, self.defence)
        if self.landed_count is None:
            return [(incoming._replace(to_hit=self.to_hit), count)]
        return [(incoming._replace(shot_down=0, to_hit=MAX_PERCENT), self.landed_count)]

    def _store_hit_chance(self, fight: Fight, intercept: InterceptOutcome) -> Fight:
        assert isinstance(intercept.approach, Approach)
        level, owner_id = intercept.approach.level, intercept.salvo.owner_id
        if level is None or self.landed_count is not None:
            return fight
        gunnery = get_gunnery(fight, owner_id)
        chances = gunnery.hit_chances | {level: self.to_hit}
        entered = {key: percent for key, percent in chances.items() if percent is not None}
        return set_gunnery(fight, owner_id, replace(gunnery, hit_chances=entered))
