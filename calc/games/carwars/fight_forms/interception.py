"""The Intercept form."""

from typing import Any

from calc.combat.sides import is_friendly
from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Field, Flag, Notation
from calc.forms.fights.form import DiceCommandForm, Report
from calc.forms.fights.target_choice import TargetChoice
from calc.forms.inputs import format_inputs
from calc.games.carwars.combat.interception import (
    Intercept,
    InterceptionResolution,
    create_warhead_target,
    list_interceptable_salvos,
)
from calc.games.carwars.combat.state import Fight
from calc.games.carwars.fields import PROXIMITY, SHOTS, TO_HIT, WEAPON_MODIFIER, read_weapon
from calc.games.carwars.presenters.interception import present_interception
from calc.games.carwars.presenters.labels import format_warhead_key, format_warhead_name
from calc.games.carwars.rules.interception import Interception
from calc.games.carwars.rules.variants import LOWEST_ROLL
from calc.results import Result
from calc.rules.rule_set import RuleSet

STAGE = Choice("stage", "It is", {"launch": "Just launched", "burnout": "Past burnout"}, "launch")
DAMAGE = Notation("damage", "Weapon's damage", "3D", is_user_supplied=True)
FATAL = Flag("fatal", "A struck warhead is destroyed", "yes", group=MORE_OPTIONS_GROUP)
# In the order of `WeaponSettings`.
WEAPON_FIELDS: tuple[Field[Any], ...] = (TO_HIT, WEAPON_MODIFIER, SHOTS, DAMAGE, PROXIMITY)
BALLISTIC_NOTE = "Only a laser, an automatic air-defence system or a fast missile can aim at it."
EFFECT_TEMPLATES = {
    "miss": "misses",
    "hit": "hits",
    "down": "brings it down",
    "decoys": "hits only decoys",
    "struck": "strikes warhead {}",
    "destroyed": "destroys warhead {}",
}


class InterceptForm(DiceCommandForm[Fight, Interception, InterceptionResolution]):
    label = "Intercept"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        unit, salvos = fight.units[entity_id], list_interceptable_salvos(fight, entity_id)
        return any(not is_friendly(unit.side_id, salvo.side_id) for salvo in salvos)

    def declare_fields(self, rules: RuleSet) -> None:
        self.unit = self.fight.get_unit(self.entity_id)
        salvos = list_interceptable_salvos(self.fight, self.unit.id)
        self.salvo_field = TargetChoice(self.unit, salvos, name="missile", label="Missile")
        # Each missile has its own field. The form shows only the one that is read.
        self.warhead_fields = {}
        for salvo in salvos:
            if salvo.flight.kind == "ballistic" and (warheads := salvo.flight.warheads):
                options = {format_warhead_key(w): format_warhead_name(w) for w in warheads}
                field = Choice(f"warhead{salvo.id}", "Warhead", options, next(iter(options)))
                self.warhead_fields[salvo.id] = field
        target_fields = (self.salvo_field, *self.warhead_fields.values(), STAGE)
        self.fields = (*target_fields, *WEAPON_FIELDS, FATAL, *DICE_FIELDS, LOWEST_ROLL)
        if weapon := self.unit.state.weapon:
            settings = zip(WEAPON_FIELDS, weapon, strict=True)
            self.defaults = format_inputs({setting.name: value for setting, value in settings})

    def read_command(self, context: CalculationContext) -> Intercept:
        with context.attribute_errors_to(self.salvo_field):
            salvo = self.fight.get_salvo(self.salvo_field.read_id(context))
        flight = salvo.flight
        if flight.kind == "ballistic" and flight.warheads:
            field = self.warhead_fields[salvo.id]
            warhead = next(w for w in flight.warheads if format_warhead_key(w) == context[field])
            with context.attribute_errors_to(field):
                create_warhead_target(context.rules, warhead)
            weapon = read_weapon(context, "warhead", None)
            return Intercept(
                self.unit.id, salvo.id, weapon, warhead=warhead, is_strike_fatal=context[FATAL]
            )
        is_past_burnout = flight.stage == "launch" and context[STAGE] == "burnout"
        weapon = read_weapon(context, flight.kind, context[DAMAGE])
        return Intercept(self.unit.id, salvo.id, weapon, is_past_burnout)

    def present_preview(self, dice: DicePresenter, preview: Interception) -> Result:
        result = present_interception(dice, preview)
        flight = self.fight.salvos[dice.context[self.salvo_field]].flight
        return result._replace(notes=[BALLISTIC_NOTE]) if flight.kind == "ballistic" else result

    def present_outcome(self, dice: DicePresenter, outcome: InterceptionResolution) -> Report:
        salvo, warhead = self.fight.salvos[outcome.command.salvo_id], outcome.command.warhead
        effect = EFFECT_TEMPLATES[outcome.effect].format(warhead and format_warhead_name(warhead))
        title = f"{self.unit.name} shoots at {salvo.name}, and {effect}."
        return Report(title, self.present_preview(dice, outcome.interception))
