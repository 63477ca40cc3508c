"""The forms that launch missiles and change their course."""

from dataclasses import replace
from fractions import Fraction

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Number
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.fights.target_choice import TargetChoice
from calc.games.phaseworld.combat.course import CourseChange, Retarget, check_new_target
from calc.games.phaseworld.combat.launch import (
    Launch,
    LaunchOutcome,
    count_ready,
    launches_at_ftl,
    start_ftl_drive,
)
from calc.games.phaseworld.combat.model import MODEL
from calc.games.phaseworld.combat.state import Fight
from calc.games.phaseworld.fields import (
    LAUNCH_ENVIRONMENT,
    MISSILE_SPEED,
    SENSOR_MODE,
    read_environment,
)
from calc.games.phaseworld.presenters import labels
from calc.games.phaseworld.presenters.flight import create_course_values, create_launch_values
from calc.games.phaseworld.rules.attack import MAX_MISSILE_COUNT
from calc.games.phaseworld.rules.design import Emitter
from calc.games.phaseworld.rules.flight import (
    DISTANCE_BOUNDS,
    Environment,
    check_distance,
    check_environment,
    get_powered_range,
)
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count, format_number

COUNT = Count(
    "count",
    "Missiles",
    minimum=1,
    maximum=MAX_MISSILE_COUNT,
    hint="Leave empty to fire all that it can",
)
DISTANCE = Number(
    "distance",
    "Target at",
    "1,000,000",
    maximum=DISTANCE_BOUNDS.maximum,
    unit="miles",
    hint="From the launch point",
)


class LaunchForm(CommandForm[Fight, LaunchOutcome]):
    label = "Launch"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        ship = fight.units[entity_id]
        store_indexes = range(len(ship.state.stock))
        return any(count_ready(ship, index) for index in store_indexes)

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = self.fight.get_unit(self.entity_id)
        state = self.ship.state
        self.store_field, self.target_field = self._create_store_field(), None
        if targets := MODEL.list_targets(self.fight, self.ship.id):
            self.target_field = TargetChoice(self.ship, targets, state.last_target_id)
        target_fields = [self.target_field] if self.target_field else []
        flight_fields = (SENSOR_MODE, DISTANCE, LAUNCH_ENVIRONMENT, MISSILE_SPEED)
        self.fields = (self.store_field, COUNT, *target_fields, *flight_fields)
        speed = min(state.ftl_speed or 1, MISSILE_SPEED.get_maximum(rules.game))
        self.defaults = _format_distance_default(state.last_distance) | {
            MISSILE_SPEED.name: str(speed),
            LAUNCH_ENVIRONMENT.name: state.last_environment or LAUNCH_ENVIRONMENT.default,
        }

    def read_command(self, context: CalculationContext) -> Launch:
        ship, rules, index = self.ship, context.rules, self.store_indexes[context[self.store_field]]
        missile_type = ship.design.stores[index].missile_type
        count = read_count(context, COUNT, count_ready(ship, index))
        command = Launch(ship.id, index, count, labels.format_salvo_name(missile_type, self.labels))
        if missile_type.payload.kind == "probes":
            mode = rules.get_row("probe-endurance", context[SENSOR_MODE])
            title = f"{command.salvo_name}, {mode.label.lower()}"
            command = replace(command, salvo_name=title, sensor_mode=mode.key)
        has_warhead = not isinstance(missile_type.payload, Emitter)
        if has_warhead:
            if self.target_field is None:
                raise ValidationError("There is nothing to fire at. Add another ship first.")
            command = replace(command, target_id=self.target_field.read_id(context))
        if launches_at_ftl(ship, missile_type):
            with context.attribute_errors_to(MISSILE_SPEED):
                start_ftl_drive(rules, ship, context[MISSILE_SPEED])
            return replace(command, speed=context[MISSILE_SPEED])
        missile, environment = missile_type.propulsion, read_environment(context)
        with context.attribute_errors_to(LAUNCH_ENVIRONMENT):
            check_environment(rules, missile, environment, is_ftl=missile_type.is_ftl)
        if has_warhead:
            powered_range = get_powered_range(rules, missile, environment)
            command = replace(command, distance=_read_distance(context, environment, powered_range))
        return replace(command, environment=environment)

    def present_outcome(self, context: CalculationContext, outcome: LaunchOutcome) -> Report:
        ship, flight, notes = outcome.ship, outcome.salvo.flight, []
        title = f"{ship.name} launches {format_count(outcome.salvo.missile_count, 'missile')}"
        if outcome.target:
            title += f" at {outcome.target.name}"
        title += f": {outcome.salvo.name}."
        if ship.state.ftl_speed and not flight.ftl_drive:
            notes.append("With no FTL drive, these drop into normal space at once.")
        values = create_launch_values(context.rules, self.fight.turn, flight)
        return Report(title, Result(values, notes=notes))

    def _create_store_field(self) -> Choice:
        """It opens on the first store whose drive suits the ship's speed."""
        stock, is_at_ftl = self.ship.state.stock, self.ship.state.ftl_speed > 0
        self.store_indexes = {labels.format_store_key(i): i for i, n in enumerate(stock) if n}
        types = {k: self.ship.design.stores[i].missile_type for k, i in self.store_indexes.items()}
        options = {key: labels.format_store_label(types[key], self.labels) for key in types}
        suited_keys = [key for key in types if types[key].is_ftl == is_at_ftl]
        return Choice("from", "Fire", options, next(iter(suited_keys or options)))


class RetargetForm(CommandForm[Fight, CourseChange]):
    label = "Change target or distance"
    subject = "salvo"
    is_in_menu = True

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        salvo = fight.salvos[entity_id]
        return bool(salvo.flight.targeting and MODEL.list_targets(fight, salvo.owner_id))

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        targeting = self.salvo.flight.targeting
        assert targeting
        targets, self.course = MODEL.list_targets(self.fight, self.salvo.owner_id), targeting.course
        self.target_field = TargetChoice(self.salvo, targets, targeting.target_id)
        self.fields = (self.target_field, DISTANCE)
        self.defaults = _format_distance_default(self.course.distance if self.course else None)

    def read_command(self, context: CalculationContext) -> Retarget:
        flight, distance = self.salvo.flight, None
        target_id = self.target_field.read_id(context)
        with context.attribute_errors_to(self.target_field):
            check_new_target(flight, target_id)
        if self.course:
            distance = _read_distance(context, flight.environment, self.course.powered_range)
        return Retarget(self.salvo.id, target_id, distance)

    def present_outcome(self, context: CalculationContext, outcome: CourseChange) -> Report:
        values = create_course_values(context.rules, self.fight.turn, outcome.salvo.flight)
        return Report(f"{outcome.salvo.name} is aimed at {outcome.target.name}.", Result(values))


def _format_distance_default(distance: Fraction | None) -> dict[str, str]:
    return {} if distance is None else {DISTANCE.name: format_number(distance, decimal_places=6)}


def _read_distance(
    context: CalculationContext, environment: Environment, powered_range: Fraction
) -> Fraction:
    with context.attribute_errors_to(DISTANCE):
        check_distance(context.rules, environment, context[DISTANCE], powered_range)
    return context[DISTANCE]
