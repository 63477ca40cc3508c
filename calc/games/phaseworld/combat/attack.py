"""A volley that has arrived attacks its target."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from calc.combat.commands import DiceCommand
from calc.dice.rollers import OddsRoller, Roller
from calc.games.phaseworld.combat.emitters import is_emitting, remove_decoys
from calc.games.phaseworld.combat.ship import (
    apply_damage,
    compute_lethal_damage,
    has_enough_well_hits,
)
from calc.games.phaseworld.combat.state import (
    Fight,
    MissileFlight,
    MissileSalvo,
    Ship,
    ShipState,
    find_target,
)
from calc.games.phaseworld.rules import ftl, striking
from calc.games.phaseworld.rules.attack import (
    Approach,
    Attack,
    Outcome,
    Target,
    VolleyRow,
    resolve_attack,
)
from calc.games.phaseworld.rules.design import Emitter, ListedWarhead, create_warhead
from calc.games.phaseworld.rules.striking import Aim, DodgeMode
from calc.games.phaseworld.rules.warheads import Exposure, Warhead
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


def can_attack(fight: Fight, flight: MissileFlight) -> bool:
    targeting = flight.targeting
    if targeting is None or find_target(fight, flight) is None:
        return False
    if targeting.course and targeting.course.arrival_turns:
        return False
    return targeting.attacks_per_turn is None or targeting.attack_count < targeting.attacks_per_turn


def list_joinable_volleys(rules: RuleSet, fight: Fight, salvo: MissileSalvo) -> list[MissileSalvo]:
    """`salvo`, and its side's other volleys that arrive at its target in the same way.

    Gravity wells attack alone, because their hits and damage are counted apart.
    """

    def get_conditions(other: MissileSalvo) -> object:
        flight = other.flight
        if not flight.targeting or not can_attack(fight, flight) or has_gravity_well(rules, flight):
            return other.id
        approach = flight.environment == "air", flight.arrives_powered, _get_speed_change(flight)
        return other.side_id or other.owner_id, flight.targeting.target_id, approach

    conditions = get_conditions(salvo)
    return [other for other in fight.salvos.values() if get_conditions(other) == conditions]


def _get_strike_number(fight: Fight, salvo: MissileSalvo) -> int:
    assert salvo.flight.targeting
    owner = fight.units.get(salvo.owner_id)
    return owner.design.strike_number if owner else salvo.flight.targeting.strike_number


def _get_speed_change(flight: MissileFlight) -> int | None:
    """None unless it is at FTL speed."""
    drive = flight.ftl_drive
    return abs(drive.speed - drive.launcher_speed) if drive else None


def list_screens(fight: Fight, salvo: MissileSalvo) -> list[MissileSalvo]:
    """The decoys that can fly with `salvo`."""
    return [
        other
        for other in fight.salvos.values()
        if other.owner_id == salvo.owner_id
        and is_emitting(other.flight, "decoys")
        and bool(other.flight.ftl_drive) == bool(salvo.flight.ftl_drive)
    ]


def get_warhead(rules: RuleSet, flight: MissileFlight) -> Warhead:
    payload = flight.missile_type.payload
    assert not isinstance(payload, Emitter)
    return create_warhead(rules, payload)


def has_gravity_well(rules: RuleSet, flight: MissileFlight) -> bool:
    payload = flight.missile_type.payload
    return isinstance(payload, ListedWarhead) and ftl.can_hold_ships(rules, payload.key)


def can_be_held(rules: RuleSet, ship: Ship) -> bool:
    """By gravity wells on setting 1."""
    return striking.can_move(rules, ship.design.target_kind) and not ship.state.ftl_speed


def get_dodge_mode(rules: RuleSet, flight: MissileFlight, ship: Ship) -> DodgeMode:
    design = ship.design
    return striking.get_dodge_mode(
        rules, design.target_kind, lambda: design.tons, is_powered=flight.arrives_powered
    )


def check_speeds(flight: MissileFlight, ship: Ship, *, is_wide_field: bool) -> None:
    if flight.ftl_drive and not ship.state.ftl_speed:
        raise ValidationError(
            f"{ship.name} is in normal space, where a missile at FTL speed cannot hit it. "
            "If that is wrong, set its FTL speed under More."
        )
    if ship.state.ftl_speed and not flight.ftl_drive and not is_wide_field:
        raise ValidationError(
            f"{ship.name} is at FTL speed. Only a missile at FTL speed, or a gravity well on "
            "setting 2, can touch it."
        )


@dataclass(frozen=True)
class AttackPreview:
    """`attack` and `outcome` are what the volley calculator has for the same inputs."""

    attack: Attack
    outcome: Outcome
    lethal_damage: int | None = None  # None for a wide field
    wells_to_hold: int | None = None  # for gravity wells on setting 1
    is_held_by_one_hit: bool | None = None  # for a wide field


@dataclass(frozen=True)
class AttackResolution:
    resolved: AttackPreview
    salvos: Sequence[MissileSalvo]
    ship: Ship  # before the attack
    damaged_ship: Ship
    returning_count: int  # missiles that missed and can attack again
    is_pulled_from_ftl: bool


@dataclass(frozen=True)
class AttackTarget(DiceCommand[Fight, AttackPreview, AttackResolution]):
    missile_counts: Mapping[str, int]  # by salvo id, from `list_joinable_volleys`
    exposure: Exposure | None  # None for a gravity well on setting 2, the wide field
    pool_index: int | None = None
    shot_down_count: int = 0
    screen_id: str | None = None
    decoy_count: int = 0
    dodges_on: int | None = None
    other_modifier: int = 0

    def preview(self, fight: Fight, rules: RuleSet) -> AttackPreview:
        return self._resolve_attack(fight, rules, OddsRoller())

    def apply(self, fight: Fight, rules: RuleSet, roller: Roller) -> tuple[Fight, AttackResolution]:
        resolved = self._resolve_attack(fight, rules, roller)
        salvos, ship = self._get_entities(fight)
        state = self._remember_inputs(self._apply_hits(rules, ship, resolved), resolved.attack)
        fight = fight.with_unit_state(ship.id, state)
        outcome = resolved.outcome
        if self.screen_id and outcome.lost_decoy_count:
            screen = fight.get_salvo(self.screen_id)
            fight = remove_decoys(fight, screen, int(outcome.lost_decoy_count))
        fight = fight.add_to_totals(salvos[0].side_id, damage=outcome.damage.get_rolled_total())
        returning_count = 0
        for index, salvo in enumerate(salvos):
            lost_count = int(outcome.lost_missile_counts[index])
            hit_count = int(outcome.hitting_missile_counts[index])
            fight = fight.add_to_totals(
                salvo.side_id, stopped_count=lost_count, hit_count=hit_count
            )
            miss_count = self.missile_counts[salvo.id] - lost_count - hit_count
            fight, count = self._spend_missiles(fight, rules, salvo, miss_count)
            returning_count += count
        is_pulled_from_ftl = state.ftl_speed != ship.state.ftl_speed
        return fight, AttackResolution(
            resolved, salvos, ship, fight.units[ship.id], returning_count, is_pulled_from_ftl
        )

    def _get_entities(self, fight: Fight) -> tuple[list[MissileSalvo], Ship]:
        salvos = list(map(fight.get_salvo, self.missile_counts))
        for salvo in salvos:
            if not can_attack(fight, salvo.flight):
                raise ValidationError(f"{salvo.name} cannot attack now.")
        assert salvos[0].flight.targeting
        return salvos, fight.get_unit(salvos[0].flight.targeting.target_id)

    def _resolve_attack(self, fight: Fight, rules: RuleSet, roller: Roller) -> AttackPreview:
        salvos, ship = self._get_entities(fight)
        check_speeds(salvos[0].flight, ship, is_wide_field=self.exposure is None)
        attack, tons = self._create_attack(fight, rules, salvos, ship), Fraction(ship.design.tons)
        preview = AttackPreview(attack, resolve_attack(rules, roller, attack))
        if self.exposure is None:
            rules.cite_ruling("R24")
            return replace(preview, is_held_by_one_hit=ftl.can_wide_well_hold(rules, tons))
        lethal_damage = compute_lethal_damage(rules, ship.state, self.pool_index)
        preview = replace(preview, lethal_damage=lethal_damage)
        if has_gravity_well(rules, salvos[0].flight) and can_be_held(rules, ship):
            rules.cite_ruling("R24")
            return replace(preview, wells_to_hold=ftl.count_wells_to_hold(rules, tons))
        return preview

    def _create_attack(
        self, fight: Fight, rules: RuleSet, salvos: Sequence[MissileSalvo], ship: Ship
    ) -> Attack:
        rows = [
            VolleyRow(
                get_warhead(rules, salvo.flight),
                count,
                salvo.flight.missile_type.guidance,
                _get_strike_number(fight, salvo),
            )
            for salvo, count in zip(salvos, self.missile_counts.values(), strict=True)
        ]
        flight = salvos[0].flight
        is_powered, speed_change = flight.arrives_powered, _get_speed_change(flight) or 0
        aim = Aim(
            None if is_powered else ship.design.target_kind, speed_change, self.other_modifier
        )
        in_air = flight.environment == "air"
        approach = Approach(in_air, is_powered, self.decoy_count, self.shot_down_count)
        target = Target(self.exposure, get_dodge_mode(rules, flight, ship), self.dodges_on)
        return Attack(rows, _get_strike_number(fight, salvos[0]), aim, approach, target)

    def _apply_hits(self, rules: RuleSet, ship: Ship, resolved: AttackPreview) -> ShipState:
        state, hit_count = ship.state, int(resolved.outcome.hit_count)
        if self.exposure is None:
            if hit_count and resolved.is_held_by_one_hit:
                state = replace(state, held_turns=1)
                if state.ftl_speed:
                    state = replace(state, ftl_speed=0, reset_turns=ftl.count_reset_turns(rules))
            return state
        damage = resolved.outcome.damage.get_rolled_total()
        state = apply_damage(rules, state, self.pool_index, damage)
        if hit_count and resolved.wells_to_hold is not None:
            hit_count, damage = state.well_hit_count + hit_count, state.well_damage + damage
            state = replace(state, well_hit_count=hit_count, well_damage=damage)
            if has_enough_well_hits(rules, replace(ship, state=state)):
                state = replace(state, held_turns=1)
        return state

    def _remember_inputs(self, state: ShipState, attack: Attack) -> ShipState:
        if self.exposure and self.exposure.minimal_damage is not None:
            state = replace(state, minimal_damage=self.exposure.minimal_damage)
        if attack.target.dodge_mode != "roll":
            return state
        if attack.approach.is_powered:
            return replace(state, powered_dodge=self.dodges_on)
        return replace(state, unpowered_dodge=self.dodges_on)

    def _spend_missiles(
        self, fight: Fight, rules: RuleSet, salvo: MissileSalvo, miss_count: int
    ) -> tuple[Fight, int]:
        """Also returns how many missiles stay in flight to attack again."""
        flight, count = salvo.flight, self.missile_counts[salvo.id]
        targeting = flight.targeting
        if targeting is None or targeting.attacks_per_turn is None or miss_count <= 0:
            return fight.spend_missiles(salvo.id, count), 0
        rules.cite_ruling("R23")
        fight, attackers = fight.split_salvo(salvo.id, count)
        targeting = replace(targeting, attack_count=targeting.attack_count + 1)
        fight = fight.with_flight(attackers.id, replace(flight, targeting=targeting))
        return fight.spend_missiles(attackers.id, count - miss_count), miss_count
