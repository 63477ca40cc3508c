"""A unit shoots at a missile in flight, or at one falling warhead."""

from dataclasses import dataclass, replace
from typing import Literal

from calc.combat.commands import DiceCommand
from calc.dice.rollers import OddsRoller, Roller
from calc.games.carwars.combat.flights import BallisticFlight, FallingWarhead, Flight
from calc.games.carwars.combat.state import Fight, MissileSalvo, WeaponSettings, stop_missile
from calc.games.carwars.combat.warheads import with_warheads
from calc.games.carwars.rules.decoys import DecoyOutcome
from calc.games.carwars.rules.flight import Airframe
from calc.games.carwars.rules.interception import Interception, WarheadTarget, resolve_interception
from calc.games.carwars.rules.shooting import Weapon
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

type InterceptionEffect = Literal["miss", "hit", "down", "decoys", "struck", "destroyed"]


def list_interceptable_salvos(fight: Fight, unit_id: str) -> list[MissileSalvo]:
    """Those aimed at the unit come first."""
    salvos = [
        salvo
        for salvo in fight.salvos.values()
        if salvo.owner_id != unit_id and salvo.flight.stage != "missed" and not salvo.flight.is_down
    ]
    return sorted(salvos, key=lambda salvo: salvo.flight.target_id != unit_id)


def create_warhead_target(rules: RuleSet, warhead: FallingWarhead) -> WarheadTarget:
    if warhead.decoy_count > (maximum := rules.get_integer("decoys")):
        raise ValidationError(
            f"It has {warhead.decoy_count:,} decoys, and a warhead has {maximum} at most. "
            "Change that under Edit."
        )
    return WarheadTarget(maximum - warhead.decoy_count)


@dataclass(frozen=True)
class InterceptionResolution:
    interception: Interception
    command: Intercept
    effect: InterceptionEffect


@dataclass(frozen=True)
class Intercept(DiceCommand[Fight, Interception, InterceptionResolution]):
    unit_id: str
    salvo_id: str
    weapon: Weapon
    is_past_burnout: bool = False  # the players' choice, as the burn time is not stated
    warhead: FallingWarhead | None = None  # required once the warheads are released
    is_strike_fatal: bool = True

    def preview(self, fight: Fight, rules: RuleSet) -> Interception:
        return self._resolve_shots(self._get_flight(fight), rules, OddsRoller())

    def apply(
        self, fight: Fight, rules: RuleSet, roller: Roller
    ) -> tuple[Fight, InterceptionResolution]:
        flight = self._get_flight(fight)
        outcome = self._resolve_shots(flight, rules, roller)
        fight = self._store_weapon(fight, flight).with_flight(self.salvo_id, flight)
        effect: InterceptionEffect = "miss"
        if outcome.hits.get_rolled_total():
            if flight.kind == "ballistic" and outcome.decoys:
                fight, effect = self._apply_decoy_hits(fight, rules, flight, outcome.decoys)
            else:
                damage = outcome.damage.get_rolled_total() if outcome.damage else 0
                fight, effect = self._apply_damage(fight, flight, damage)
        return fight, InterceptionResolution(outcome, self, effect)

    def _get_flight(self, fight: Fight) -> Flight:
        flight = fight.get_salvo(self.salvo_id).flight
        if flight.kind == "ballistic" and flight.stage == "launch" and self.is_past_burnout:
            return replace(flight, stage="burnout")
        return flight

    def _resolve_shots(self, flight: Flight, rules: RuleSet, roller: Roller) -> Interception:
        target: Airframe | WarheadTarget = flight.airframe
        if flight.kind == "cruise":
            stage = "cruise-target" if flight.target_id == self.unit_id else "cruise-other"
        else:
            stage = flight.stage
            if flight.warheads:
                if self.warhead is None or self.warhead not in flight.warheads:
                    raise ValidationError("Choose one of the warheads that are falling.")
                target = create_warhead_target(rules, self.warhead)
        return resolve_interception(rules, roller, stage, self.weapon, target)

    def _store_weapon(self, fight: Fight, flight: Flight) -> Fight:
        """Keeps the earlier value of a setting that does not apply to `flight`."""
        state, weapon = fight.get_unit(self.unit_id).state, self.weapon
        damage = state.weapon.damage if state.weapon else None
        has_fuze = state.weapon.has_proximity_fuze if state.weapon else None
        if weapon.damage:
            damage = str(weapon.damage)
            if flight.kind == "ballistic":
                has_fuze = weapon.has_proximity_fuze
        settings = WeaponSettings(
            weapon.to_hit, weapon.modifier, weapon.shot_count, damage, has_fuze
        )
        return fight.with_unit_state(self.unit_id, replace(state, weapon=settings))

    def _apply_damage(
        self, fight: Fight, flight: Flight, damage: int
    ) -> tuple[Fight, InterceptionEffect]:
        airframe = flight.airframe.apply_damage(damage)
        if not airframe.dp:
            return stop_missile(fight, self.salvo_id), "down"
        return fight.with_flight(self.salvo_id, replace(flight, airframe=airframe)), "hit"

    def _apply_decoy_hits(
        self, fight: Fight, rules: RuleSet, flight: BallisticFlight, decoys: DecoyOutcome
    ) -> tuple[Fight, InterceptionEffect]:
        if decoys.strike_chance:
            rules.cite_ruling("C20")
            if self.is_strike_fatal:
                survivors = [warhead for warhead in flight.warheads if warhead != self.warhead]
                if not survivors and not flight.has_hit:
                    return stop_missile(fight, self.salvo_id), "destroyed"
                return with_warheads(fight, self.salvo_id, survivors), "destroyed"
        decoy_count = rules.get_integer("decoys") - decoys.lost_count.get_rolled_total()
        warheads = [
            warhead._replace(decoy_count=decoy_count) if warhead == self.warhead else warhead
            for warhead in flight.warheads
        ]
        fight = with_warheads(fight, self.salvo_id, warheads)
        return fight, "struck" if decoys.strike_chance else "decoys"
