"""The Launch and Fly on forms."""

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Number
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.fights.target_choice import NO_TARGET
from calc.games.carwars.combat.movement import (
    AdvanceTime,
    ElapsedTime,
    Launch,
    LaunchOutcome,
    check_no_climb,
    check_range,
)
from calc.games.carwars.combat.state import Fight, LaunchOrder
from calc.games.carwars.fields import MILES
from calc.games.carwars.fight_forms.targets import create_target_field
from calc.games.carwars.presenters.labels import (
    format_missile_label,
    format_stock_key,
    format_target_name,
)
from calc.games.carwars.presenters.values import create_flight_time_value
from calc.games.carwars.rules.design import list_loads
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count, format_number

COUNT = Count("count", "Missiles", "1", minimum=1, maximum=30)
MINUTES = Number(
    "minutes",
    "Time that passes",
    maximum=100_000,
    unit="min",
    hint="Leave empty to fly until it arrives",
)


class LaunchForm(CommandForm[Fight, LaunchOutcome]):
    label = "Launch"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return any(fight.units[entity_id].state.stock)

    def declare_fields(self, rules: RuleSet) -> None:
        self.unit = self.fight.get_unit(self.entity_id)
        self.loads, order = list_loads(self.unit.design), self.unit.state.launch_order
        stock = enumerate(self.unit.state.stock)
        self.load_indexes = {format_stock_key(index): index for index, count in stock if count}
        options = {
            key: format_missile_label(self.loads[index].missile, self.labels)
            for key, index in self.load_indexes.items()
        }
        self.load_field = Choice("from", "Missile", options, next(iter(options)))
        default_id = (order.target_id or NO_TARGET) if order else None
        self.target_field = create_target_field(self.fight, self.unit, default_id)
        self.fields = (self.load_field, self.target_field, MILES, COUNT)
        if order:
            self.defaults = {MILES.name: format_number(order.miles, decimal_places=6)}

    def read_command(self, context: CalculationContext) -> Launch:
        index = self.load_indexes[context[self.load_field]]
        order = LaunchOrder(self.target_field.read_optional_id(context), context[MILES])
        count = read_count(context, COUNT, self.unit.state.stock[index])
        with context.attribute_errors_to(MILES):
            check_range(context.rules, self.loads[index].missile, order.miles)
        return Launch(self.unit.id, index, count, order)

    def present_outcome(self, context: CalculationContext, outcome: LaunchOutcome) -> Report:
        target_id, miles = outcome.launch.order
        missiles = format_count(outcome.launch.count, f"{outcome.missile_name} missile")
        target = f"{format_target_name(self.fight, target_id)}, {format_count(miles, 'mile')} away"
        time = create_flight_time_value(context.rules, outcome.missile.kind, outcome.profile, miles)
        salvo_labels = ", ".join(outcome.salvo_labels)
        title = f"{self.unit.name} launches {missiles} at {target}, as {salvo_labels}."
        return Report(title, Result([time]))


class FlyOnForm(CommandForm[Fight, ElapsedTime]):
    label = "Fly on"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        flight = fight.salvos[entity_id].flight
        return flight.is_en_route and not flight.is_climbing

    def declare_fields(self, rules: RuleSet) -> None:
        check_no_climb(self.fight)
        self.fields = (MINUTES,)

    def read_command(self, context: CalculationContext) -> AdvanceTime:
        minutes = context.get(MINUTES, self.fight.get_salvo(self.entity_id).flight.minutes)
        if not minutes:
            raise context.create_input_error(MINUTES, "Enter more than 0, or leave it blank.")
        return AdvanceTime(minutes)

    def present_outcome(self, context: CalculationContext, outcome: ElapsedTime) -> Report:
        notes = []
        for salvo, surplus in outcome.arrivals:
            suffix = f", {format_number(surplus)} min before the end of that" if surplus else ""
            notes.append(f"{salvo.name} arrives{suffix}.")
        duration = format_count(outcome.minutes, "minute")
        result = Result([Value("minutes", "Time passed", outcome.minutes, "min")], notes=notes)
        return Report(f"The missiles fly on for {duration}, to turn {outcome.turn}.", result)
