"""The buttons of decoys, jammers and probes."""

from icepool import Die

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fights.form import CommandForm, DiceCommandForm, Report
from calc.games.phaseworld.combat import emitters
from calc.games.phaseworld.combat.state import Fight, MissileSalvo
from calc.games.phaseworld.presenters.labels import format_salvo_name
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count


class ReleaseForm(CommandForm[Fight, emitters.ReleaseOutcome]):
    label = "Release"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return emitters.is_carrier(fight.salvos[entity_id].flight)

    def read_command(self, context: CalculationContext) -> emitters.Release:
        carrier_type = self.fight.get_salvo(self.entity_id).flight.missile_type
        part_type = emitters.get_part_type(context.rules, carrier_type)
        return emitters.Release(self.entity_id, format_salvo_name(part_type, self.labels))

    def present_outcome(
        self, context: CalculationContext, outcome: emitters.ReleaseOutcome
    ) -> Report:
        noun = outcome.parts.flight.missile_type.payload.kind.removesuffix("s")
        part_count = format_count(emitters.count_emitters(outcome.parts), noun)
        return Report(f"{outcome.carrier.name} releases {part_count}.")


class SwitchOffForm(CommandForm[Fight, MissileSalvo]):
    label = "Switch off"
    subject = "salvo"
    switches_on = False

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        flight = fight.salvos[entity_id].flight
        if flight.emission is None or flight.missile_type.payload.kind == "probes":
            return False
        return flight.emission.is_on != cls.switches_on

    def read_command(self, context: CalculationContext) -> emitters.SwitchEmitter:
        return emitters.SwitchEmitter(self.entity_id, self.switches_on)

    def present_outcome(self, context: CalculationContext, outcome: MissileSalvo) -> Report:
        return Report(f"{outcome.name}: switched {'on' if self.switches_on else 'off'}.")


class SwitchOnForm(SwitchOffForm):
    label = "Switch on"
    switches_on = True


class SelfDestructForm(DiceCommandForm[Fight, Die[int], Die[int]]):
    label = "Self-destruct"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        salvo = fight.salvos[entity_id]
        return salvo.missile_count > 0 and salvo.flight.missile_type.payload.kind == "probes"

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields = DICE_FIELDS

    def read_command(self, context: CalculationContext) -> emitters.SelfDestruct:
        return emitters.SelfDestruct(self.entity_id)

    def present_preview(self, dice: DicePresenter, preview: Die[int]) -> Result:
        headline = [dice.create_amount_value("damage", "Damage", preview)]
        return Result(headline, notes=["Enter it with Take damage on anything close by."])

    def present_outcome(self, dice: DicePresenter, outcome: Die[int]) -> Report:
        title = f"A probe self-destructs: {self.fight.salvos[self.entity_id].name}."
        return Report(title, self.present_preview(dice, outcome))
