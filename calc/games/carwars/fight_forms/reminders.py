"""The Clear reminder form."""

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice
from calc.forms.fights.form import CommandForm, Report
from calc.games.carwars.combat.reminders import ClearReminder, Reminder, list_reminders
from calc.games.carwars.combat.state import Fight
from calc.rules.rule_set import RuleSet

REMINDER_LABELS = {
    "stun": "Stun",
    "fire": "Burning",
    "hits": "Warhead hits",
    "through": "Damage through the armour",
}


class ClearReminderForm(CommandForm[Fight, Reminder]):
    label = "Clear reminder"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return bool(list_reminders(fight.units[entity_id].state))

    def declare_fields(self, rules: RuleSet) -> None:
        self.unit = self.fight.get_unit(self.entity_id)
        self.reminders = list_reminders(self.unit.state)
        options: dict[str, str] = {name: REMINDER_LABELS[name] for name in self.reminders}
        self.reminder_field = Choice("reminder", "Reminder", options, self.reminders[0])
        if len(options) > 1:
            self.fields = (self.reminder_field,)

    def read_command(self, context: CalculationContext) -> ClearReminder:
        option = context[self.reminder_field] if self.fields else self.reminder_field.default
        return ClearReminder(self.unit.id, next(name for name in self.reminders if name == option))

    def present_outcome(self, context: CalculationContext, outcome: Reminder) -> Report:
        return Report(f"{self.unit.name} is cleared of {REMINDER_LABELS[outcome].lower()}.")
