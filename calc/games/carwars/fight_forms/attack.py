"""A cruise missile's Lock on and Attack forms."""

from fractions import Fraction

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fights.form import CommandForm, DiceCommandForm, FormOutcome, Report
from calc.forms.fights.target_choice import TargetChoice
from calc.games.carwars.combat.attack import Attack, AttackOutcome, LockOn, LockOutcome, can_attack
from calc.games.carwars.combat.flights import CruiseFlight
from calc.games.carwars.combat.model import MODEL
from calc.games.carwars.combat.state import Fight, get_flight
from calc.games.carwars.fields import JAMMING, SPEED
from calc.games.carwars.fight_forms.blast import BlastSection
from calc.games.carwars.fight_forms.targets import create_target_field
from calc.games.carwars.presenters.labels import format_target_name
from calc.games.carwars.presenters.strike import present_broken_lock, present_cruise_strike
from calc.games.carwars.rules.strike import FULL_JAMMING, RADAR_JAMMING
from calc.games.carwars.rules.variants import LOWEST_ROLL, PEDESTRIAN_RING
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet


class LockOnForm(CommandForm[Fight, LockOutcome]):
    """For an attack run that lasts several turns. Otherwise Attack locks on by itself."""

    label = "Lock on"
    subject = "salvo"
    is_in_menu = True

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        salvo = fight.salvos[entity_id]
        is_unlocked = can_attack(salvo.flight) and salvo.flight.stage != "locked"
        return is_unlocked and bool(MODEL.list_targets(fight, salvo.owner_id))

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        units = MODEL.list_targets(self.fight, self.salvo.owner_id)
        default_id = self.salvo.flight.target_id
        self.target_field = TargetChoice(self.salvo, units, default_id)
        self.fields = (self.target_field, JAMMING)

    def read_command(self, context: CalculationContext) -> LockOn:
        return LockOn(self.entity_id, self.target_field.read_id(context), context[JAMMING])

    def present_outcome(self, context: CalculationContext, outcome: LockOutcome) -> Report:
        name, target = self.salvo.name, format_target_name(self.fight, outcome.target_id)
        if not outcome.is_locked:
            return Report(f"{name} cannot lock on to {target}.", present_broken_lock(context.rules))
        result = Result([Value("locks_on", "Locks on", True)])
        return Report(f"{name} locks on to {target}.", result)


class AttackForm(DiceCommandForm[Fight, AttackOutcome, AttackOutcome]):
    label = "Attack"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return can_attack(fight.salvos[entity_id].flight)

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.salvos[self.entity_id]
        flight = get_flight(self.fight, self.entity_id, CruiseFlight)
        self.target_field = create_target_field(self.fight, self.salvo, flight.target_id)
        self.blast_section = BlastSection(self.fight, self.entity_id)
        self.rows = self.blast_section.rows
        self.fields = (
            *(self.target_field, JAMMING, SPEED, *self.blast_section.fields),
            *(*DICE_FIELDS, LOWEST_ROLL, PEDESTRIAN_RING),
        )
        if target := self.fight.units.get(self.target_field.default):
            defaults = {SPEED.name: str(target.state.speed_modifier)}
            if target.id == flight.target_id and flight.is_radar_jammed:
                defaults[JAMMING.name] = RADAR_JAMMING
            self.defaults = defaults

    def execute(self, context: CalculationContext) -> FormOutcome:
        if self.target_field.read_optional_id(context) and context[JAMMING] == FULL_JAMMING:
            # The lock fails, so there is no roll. Both forms have these two inputs.
            return LockOnForm(self.fight, self.entity_id, context.rules).execute(context)
        return super().execute(context)

    def read_command(self, context: CalculationContext) -> Attack:
        target_id = self.target_field.read_optional_id(context)
        speed_modifier = context[SPEED] if target_id else 0
        is_radar_jammed = bool(target_id) and context[JAMMING] == RADAR_JAMMING
        positions = self.blast_section.read_positions(context, target_id, Fraction(0))
        return Attack(self.entity_id, target_id, positions, speed_modifier, is_radar_jammed)

    def present_preview(self, dice: DicePresenter, preview: AttackOutcome) -> Result:
        result = self._present_attack(dice, preview)
        if not preview.strike.hit_chance:
            return result
        return result._replace(notes=["The blast is as it would be on a hit.", *result.notes])

    def present_outcome(self, dice: DicePresenter, outcome: AttackOutcome) -> Report:
        verb = "hits" if outcome.strike.hit_chance else "misses"
        title = f"{self.salvo.name} {verb} {format_target_name(self.fight, outcome.target_id)}."
        return Report(title, self._present_attack(dice, outcome))

    def _present_attack(self, dice: DicePresenter, outcome: AttackOutcome) -> Result:
        strike = present_cruise_strike(dice, outcome.strike)
        if not outcome.strike.hit_chance:
            return strike
        blast = self.blast_section.present_outcome(dice, outcome.blast)
        headline = [*strike.headline, *blast.headline]
        return blast._replace(headline=headline, details=[*strike.details, *blast.details])
