"""Resolves a volley in the order of play: interception, failures, strikes, dodges, then damage."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import prod
from typing import NamedTuple

from calc.dice.mixtures import LazyDistribution, MissileGroup
from calc.dice.notation import create_roll
from calc.dice.odds import Pool
from calc.dice.planning import Plan, find_required_count
from calc.dice.rollers import OddsRoller, Roller
from calc.dice.shots import Shot, create_score_pool, create_shots, filter_shots
from calc.games.phaseworld.rules import striking, warheads
from calc.games.phaseworld.rules.interception import resolve_interception
from calc.games.phaseworld.rules.striking import Aim, DodgeMode
from calc.games.phaseworld.rules.variants import FAILURES, STRIKE_ROLLS
from calc.games.phaseworld.rules.warheads import Exposure, Warhead
from calc.rules.rule_set import RuleSet

MAX_MISSILE_COUNT = 200
MAX_DECOY_COUNT = 3200
ANY_ROLL = 1
WHOLE_VOLLEY = "The whole volley"


class VolleyRow(NamedTuple):
    warhead: Warhead
    missile_count: int
    guidance: str | None = None
    strike_number: int | None = None  # if it differs from the attack's


class Approach(NamedTuple):
    in_air: bool = False
    is_powered: bool = True
    decoy_count: int = 0
    shot_down_count: int = 0


class Target(NamedTuple):
    """Without `exposure`, as for a wide gravity well, a hit does no damage."""

    exposure: Exposure | None = Exposure()
    dodge_mode: DodgeMode = "roll"
    dodges_on: int | None = None


class Attack(NamedTuple):
    """Without `aim`, `strike_number` already includes every modifier, guidance too."""

    rows: Sequence[VolleyRow]
    strike_number: int
    aim: Aim | None
    approach: Approach
    target: Target


class Outcome(NamedTuple):
    """For odds, the counts are means."""

    damage: LazyDistribution
    hit_count: Fraction  # each beam counts separately
    lost_missile_counts: Sequence[Fraction]  # by row
    hitting_missile_counts: Sequence[Fraction]  # by row, the missiles with at least one hit
    lost_decoy_count: Fraction

    @property
    def lost_missile_count(self) -> Fraction:
        return sum(self.lost_missile_counts, Fraction(0))


class _Missile(NamedTuple):
    row_index: int
    warhead: Warhead
    required_roll: int  # on the die, for it or for each of its beams


class _Incoming(NamedTuple):
    """A missile, and the labels of its strikes (itself, or its beams) that may still hit."""

    missile: Shot[_Missile]
    strikes: Sequence[Shot[str]]

    @property
    def warhead(self) -> Warhead:
        return self.missile.kind.warhead

    @property
    def hit_count(self) -> Fraction:
        hits_per_missile = sum(strike.chance * strike.missile_count for strike in self.strikes)
        return self.missile.chance * self.missile.missile_count * hits_per_missile

    @property
    def hitting_missile_count(self) -> Fraction:
        miss_chance = prod((1 - strike.chance) ** strike.missile_count for strike in self.strikes)
        return self.missile.chance * self.missile.missile_count * (1 - miss_chance)


type _Cases = list[tuple[Fraction, list[_Incoming]]]  # a roll for the whole volley splits the odds
type _SharedOutcomes = Sequence[tuple[Fraction, Sequence[_Incoming]]]  # each with the misses


def get_row_modifiers(rules: RuleSet, attack: Attack, row: VolleyRow) -> dict[str, int]:
    if attack.aim is None:
        return {}
    is_beam = bool(row.warhead.beams)
    return striking.get_strike_modifiers(rules, attack.aim, row.guidance, is_beam=is_beam)


def compute_required_roll(rules: RuleSet, attack: Attack, row: VolleyRow) -> int:
    strike_number = attack.strike_number if row.strike_number is None else row.strike_number
    return strike_number - sum(get_row_modifiers(rules, attack, row).values())


def resolve_attack(rules: RuleSet, roller: Roller, attack: Attack) -> Outcome:
    approach, exposure = attack.approach, attack.target.exposure
    kinds = [
        _Missile(index, row.warhead, compute_required_roll(rules, attack, row))
        for index, row in enumerate(attack.rows)
    ]
    counts = [row.missile_count for row in attack.rows]
    cases: _Cases = []
    lost_decoy_count = hit_count = Fraction(0)
    lost_counts, hitting_counts = [Fraction(0)] * len(counts), [Fraction(0)] * len(counts)
    for survivors in resolve_interception(
        rules, roller, counts, approach.decoy_count, approach.shot_down_count
    ):
        for index, survivor_count in enumerate(survivors.missile_counts):
            lost_counts[index] += survivors.chance * (counts[index] - survivor_count)
        lost_decoy_count += survivors.chance * (approach.decoy_count - survivors.decoy_count)
        missiles = create_shots(roller, zip(kinds, survivors.missile_counts, strict=True))
        for chance, case in _resolve_hits(rules, roller, missiles, attack):
            cases.append((survivors.chance * chance, case))
    damage_cases = []
    for chance, case in cases:
        groups = []
        for incoming in case:
            hit_count += chance * incoming.hit_count
            row_index = incoming.missile.kind.row_index
            hitting_counts[row_index] += chance * incoming.hitting_missile_count
            if exposure:
                groups += _roll_damage(rules, roller, incoming, exposure)
        damage_cases.append((chance, groups))
    damage = LazyDistribution(damage_cases)
    return Outcome(damage, hit_count, lost_counts, hitting_counts, lost_decoy_count)


def plan_attack(rules: RuleSet, attack: Attack, mdc: int, target_chance: Fraction) -> Plan:
    """Varies the missile count of the one row of `attack`."""
    [row] = attack.rows

    @cache
    def compute_damage(count: int) -> LazyDistribution:
        rows = [row._replace(missile_count=count)]
        return resolve_attack(rules, OddsRoller(), attack._replace(rows=rows)).damage

    return find_required_count(
        lambda count: compute_damage(count).get_chance_at_least(mdc),
        lambda count: compute_damage(count).estimate_chance_at_least(mdc),
        target_chance,
        MAX_MISSILE_COUNT,
    )


def _resolve_hits(
    rules: RuleSet, roller: Roller, missiles: list[Shot[_Missile]], attack: Attack
) -> _Cases:
    dodges_on, is_powered = attack.target.dodges_on, attack.approach.is_powered
    if attack.target.dodge_mode == "always":
        return [(Fraction(1), [])]
    if not attack.approach.in_air and rules.is_enabled(FAILURES):
        missiles = _roll_failures(rules, roller, missiles)
    cases = _roll_strikes(rules, roller, missiles)
    if dodges_on is None or attack.target.dodge_mode == "never":
        return cases
    return [
        (strike_chance * dodge_chance, hits)
        for strike_chance, case in cases
        for dodge_chance, hits in _roll_dodges(rules, roller, case, dodges_on, is_powered)
    ]


def _roll_failures(
    rules: RuleSet, roller: Roller, missiles: Sequence[Shot[_Missile]]
) -> list[Shot[_Missile]]:
    def roll_survival(missile: Shot[_Missile]) -> Fraction:
        purpose, limit = f"Failure of missile {missile.number}", rules.get_integer("failure")
        group, verdicts = _format_group(missile), ("fails", "works")
        return 1 - roller.roll_at_most(create_roll(1, 100), limit, purpose, group, verdicts)

    return filter_shots(missiles, roll_survival)


def _roll_strikes(rules: RuleSet, roller: Roller, missiles: Sequence[Shot[_Missile]]) -> _Cases:
    def needs_roll(incoming: _Incoming) -> bool:
        return incoming.missile.kind.required_roll > ANY_ROLL

    def roll_hit(incoming: _Incoming, label: str, group: str) -> Fraction:
        required_roll = incoming.missile.kind.required_roll
        return striking.roll_strike(rules, roller, required_roll, label, group)

    def roll_together(sharers: Sequence[_Incoming]) -> _SharedOutcomes:
        required_rolls = [incoming.missile.kind.required_roll for incoming in sharers]
        chances = striking.roll_shared_strike(rules, roller, required_rolls, WHOLE_VOLLEY)
        return [
            (chance, [i for i in sharers if i.missile.kind.required_roll not in met_rolls])
            for met_rolls, chance in chances.items()
        ]

    volley = _create_strikes(roller, missiles)
    return _roll_phase(rules, volley, needs_roll, roll_hit, roll_together)


def _roll_dodges(
    rules: RuleSet, roller: Roller, volley: list[_Incoming], dodges_on: int, is_powered: bool
) -> _Cases:
    def needs_roll(incoming: _Incoming) -> bool:
        rules.cite_ruling("R21")
        return bool(incoming.strikes) and not (incoming.warhead.is_multiple and is_powered)

    def roll_hit(incoming: _Incoming, label: str, group: str) -> Fraction:
        return 1 - striking.roll_dodge(rules, roller, dodges_on, label, group)

    def roll_together(sharers: Sequence[_Incoming]) -> _SharedOutcomes:
        hit_chance = roll_hit(sharers[0], "the volley", WHOLE_VOLLEY)
        return [(hit_chance, []), (1 - hit_chance, sharers)]

    return _roll_phase(rules, volley, needs_roll, roll_hit, roll_together)


def _create_strikes(roller: Roller, missiles: Sequence[Shot[_Missile]]) -> list[_Incoming]:
    beam_total = sum(missile.kind.warhead.beams * missile.missile_count for missile in missiles)
    volley, first_number = [], 1
    for missile in missiles:
        strikes = [Shot(f"missile {missile.number}", missile.number)]
        if beam_count := missile.kind.warhead.beams:
            beams = create_shots(roller, [("beam", beam_count)], first_number)
            strikes = [beam._replace(kind=f"beam {beam.number} of {beam_total}") for beam in beams]
            first_number += beam_count * missile.missile_count
        volley.append(_Incoming(missile, strikes))
    return volley


def _roll_phase(
    rules: RuleSet,
    volley: list[_Incoming],
    needs_roll: Callable[[_Incoming], bool],
    roll_hit: Callable[[_Incoming, str, str], Fraction],
    roll_together: Callable[[Sequence[_Incoming]], _SharedOutcomes],
) -> _Cases:
    """Rolls for each strike of the missiles that need a roll. Beams never share a roll."""

    def can_share(incoming: _Incoming) -> bool:
        return needs_roll(incoming) and not incoming.warhead.beams

    def roll_separately(incoming: _Incoming) -> _Incoming:
        if not needs_roll(incoming) or (is_shared and can_share(incoming)):
            return incoming
        group = _format_group(incoming.missile)
        strikes = filter_shots(incoming.strikes, lambda shot: roll_hit(incoming, shot.kind, group))
        return incoming._replace(strikes=strikes)

    sharers = [incoming for incoming in volley if can_share(incoming)]
    is_shared = bool(sharers) and rules.get_variant(STRIKE_ROLLS) == "once"
    outcomes: _SharedOutcomes = roll_together(sharers) if is_shared else [(Fraction(1), [])]
    remaining = [roll_separately(incoming) for incoming in volley]
    return [
        (chance, [incoming for incoming in remaining if incoming not in misses])
        for chance, misses in outcomes
        if chance
    ]


def _roll_damage(
    rules: RuleSet, roller: Roller, incoming: _Incoming, exposure: Exposure
) -> list[MissileGroup]:
    missile, warhead, group = incoming.missile, incoming.warhead, _format_group(incoming.missile)

    def roll_strike_damage(shot: Shot[str]) -> Pool:
        purpose = f"Damage from {shot.kind}"
        return warheads.roll_damage(rules, roller, warhead.charge, exposure, purpose, group)

    if not warhead.beams:
        count = missile.missile_count
        return [
            MissileGroup(roll_strike_damage(shot), missile.chance * shot.chance, count)
            for shot in incoming.strikes
        ]
    rules.cite_ruling("R13")
    dice = list(create_score_pool(incoming.strikes, roll_strike_damage))
    if warhead.blast and exposure.in_blast:
        purpose = f"Blast from missile {missile.number}"
        dice += warheads.roll_damage(rules, roller, warhead.blast, exposure, purpose, group)
    return [MissileGroup(dice, missile.chance, missile.missile_count)] if dice else []


def _format_group(missile: Shot[_Missile]) -> str:
    return f"Missile {missile.number}, {missile.kind.warhead.label}"
