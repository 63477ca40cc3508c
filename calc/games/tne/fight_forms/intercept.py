"""The Burn, Update range and Intercept forms, and the intercept's inputs, which Attack also has."""

from fractions import Fraction

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Count, FieldDeclaration, Number
from calc.forms.fights.form import CommandForm, Report
from calc.games.tne.combat.intercept import (
    Burn,
    BurnOutcome,
    Intercept,
    InterceptOutcome,
    Plot,
    UpdateRange,
    check_burn,
    get_burn_limit,
)
from calc.games.tne.combat.state import Fight, MissileSalvo, get_gunnery
from calc.games.tne.combat.targets import has_target
from calc.games.tne.fields import shot
from calc.games.tne.fields.shot import APPROACH, BASE, RANGE_UNIT, SPEED, TARGET_G
from calc.games.tne.presenters.arrival import present_approach
from calc.games.tne.presenters.fight import format_range
from calc.games.tne.rules.flight import RANGE_BOUNDS, Range, can_intercept
from calc.games.tne.rules.variants import HIGH_SPEED, TONNAGE_ROW
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.text.formatting import (
    format_input_number,
    format_number,
    format_number_near_threshold,
    format_with_unit,
)

BURN = Number("burn", "G-turns to burn", maximum=shot.BURN.maximum, hint=shot.BURN.hint)
FINAL_BURN = Number(
    "burn", "More G-turns to burn", maximum=BURN.maximum, hint=BURN.hint, group=MORE_OPTIONS_GROUP
)
CURRENT_RANGE = Count(
    "range",
    "Range now",
    "0",
    maximum=RANGE_BOUNDS.maximum,
    unit_aliases=("bands", "km"),
    hint="From your plot. Short range and the burn limit stay as they were at launch",
)
# The salvo's sheet or its launch has already shown these.
OMITTED_VALUES = ("price", "g_turns", "usable_g_turns", "reserve", "intercepts", "short_range")


def list_intercept_fields(fight: Fight, salvo: MissileSalvo) -> tuple[FieldDeclaration, ...]:
    hit_fields = (BASE, HIGH_SPEED, *shot.KINETIC_VARIANTS, TONNAGE_ROW)
    if salvo.flight.terminal:
        return hit_fields
    if salvo.flight.target_id in fight.salvos:
        return (APPROACH, SPEED, FINAL_BURN, *hit_fields)
    return (TARGET_G, APPROACH, SPEED, FINAL_BURN, *hit_fields)


def format_intercept_defaults(fight: Fight, salvo: MissileSalvo) -> dict[str, str]:
    gunnery = get_gunnery(fight, salvo.owner_id)
    defaults = {BASE.name: gunnery.base_difficulty or ""}
    if salvo.flight.terminal is None:
        defaults[APPROACH.name] = format_input_number(gunnery.ships_closing or 0)
        if target := fight.units.get(salvo.flight.target_id):
            defaults[TARGET_G.name] = str(target.state.g)
    return defaults


def read_intercept(context: CalculationContext, fight: Fight, salvo: MissileSalvo) -> Intercept:
    plot = Plot()
    if salvo.flight.terminal is None:
        target_g = context[TARGET_G] if salvo.flight.target_id in fight.units else None
        plot = Plot(target_g, _read_burn(context, FINAL_BURN, salvo), context.get_optional(SPEED))
        if plot.closing_speed is None:
            plot = plot._replace(ships_closing=context[APPROACH])
    return Intercept(salvo.id, context.get_optional(BASE), plot)


def report_intercept(rules: RuleSet, outcome: InterceptOutcome) -> Report:
    salvo, target = outcome.salvo, outcome.target
    missile = salvo.flight.missile
    result = present_approach(rules, missile, outcome.launch, outcome.approach, outcome.hit)
    result = result._replace(details=[v for v in result.details if v.name not in OMITTED_VALUES])
    if outcome.hit is None:
        return Report(f"{salvo.name} cannot hit {target.name}, and is lost.", result)
    return Report(f"{salvo.name} intercepts {target.name}.", result)


class InterceptForm(CommandForm[Fight, InterceptOutcome]):
    label = "Intercept"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return has_target(fight, entity_id) and fight.salvos[entity_id].flight.terminal is None

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.fields = list_intercept_fields(self.fight, self.salvo)
        self.defaults = format_intercept_defaults(self.fight, self.salvo)

    def read_command(self, context: CalculationContext) -> Intercept:
        return read_intercept(context, self.fight, self.salvo)

    def present_outcome(self, context: CalculationContext, outcome: InterceptOutcome) -> Report:
        return report_intercept(context.rules, outcome)


class BurnForm(CommandForm[Fight, BurnOutcome]):
    label = "Burn"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        can_burn = get_burn_limit(fight.salvos[entity_id].flight) > 0
        return can_burn and InterceptForm.is_offered(fight, entity_id)

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.fields = (BURN,)

    def read_command(self, context: CalculationContext) -> Burn:
        return Burn(self.salvo.id, _read_burn(context, BURN, self.salvo))

    def present_outcome(self, context: CalculationContext, outcome: BurnOutcome) -> Report:
        amount = format_with_unit(format_number(outcome.amount), "G-turns")
        fuel, target_g, notes = outcome.flight.fuel, outcome.target_g, []
        has_reserve = can_intercept(context.rules, fuel, target_g)
        if not has_reserve:
            fuel_left = format_with_unit(format_number_near_threshold(fuel, target_g), "G-turns")
            notes.append(
                f"This leaves too little fuel to intercept: it has {fuel_left} left, "
                f"and needs more than the target's {format_number(target_g)} G."
            )
        headline = [
            Value("fuel", "G-turns left", fuel),
            Value("intercepts", "Can still intercept", has_reserve),
        ]
        return Report(f"{self.salvo.name} burns {amount}.", Result(headline, notes=notes))


class UpdateRangeForm(CommandForm[Fight, Range]):
    label = "Update range"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return InterceptForm.is_offered(fight, entity_id)

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        self.fields = (CURRENT_RANGE, RANGE_UNIT)
        self.defaults = shot.format_range_inputs(self.salvo.flight.current_range)

    def read_command(self, context: CalculationContext) -> UpdateRange:
        return UpdateRange(self.salvo.id, shot.read_distance(context, CURRENT_RANGE))

    def present_outcome(self, context: CalculationContext, outcome: Range) -> Report:
        target_name = self.fight.entities[self.salvo.flight.target_id].name
        return Report(f"{self.salvo.name} is {format_range(outcome)} from {target_name}.")


def _read_burn(context: CalculationContext, field: Number, salvo: MissileSalvo) -> Fraction | None:
    amount = context.get_optional(field)
    with context.attribute_errors_to(field):
        check_burn(salvo.flight, amount)
    return amount
