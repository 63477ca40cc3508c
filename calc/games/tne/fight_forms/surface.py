"""The Surface strike form."""

from calc.combat.commands import apply_command
from calc.forms.context import CalculationContext
from calc.forms.fields import Name
from calc.forms.fights.form import FightForm, FormOutcome, Report
from calc.forms.fights.shared_fields import read_count
from calc.games.tne.combat.mounts import count_ready_missiles
from calc.games.tne.combat.state import Fight
from calc.games.tne.combat.surface import StrikeSurface
from calc.games.tne.fields.shot import KINETIC_VARIANTS
from calc.games.tne.fields.surface import ALTITUDE, ATMOSPHERE, SPEED, WEATHER, read_surface_strike
from calc.games.tne.fight_forms.hit_count import create_hit_count_field, request_hit_count
from calc.games.tne.fight_forms.launch import COUNT, LaunchForm, create_missile_choice
from calc.games.tne.presenters.surface import present_surface_strike
from calc.games.tne.rules.attack import MAX_MISSILE_COUNT
from calc.games.tne.rules.missiles import format_missile_name
from calc.games.tne.rules.surface import can_reach_ground
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError
from calc.text.formatting import format_count

TARGET_NAME = Name("target-name", "Target", hint="For the log")
HIT = create_hit_count_field("Roll under the core book's artillery rules")
OMITTED_VALUES = ("may_strike", "price")


class SurfaceStrikeForm(FightForm[Fight]):
    label = "Surface strike"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return LaunchForm.is_offered(fight, entity_id)

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = ship = self.fight.get_unit(self.entity_id)
        kinds = {row.key for row in rules.list_rows("traits") if row.has_value("surface")}
        self.ready_counts = {
            index: min(count, MAX_MISSILE_COUNT)
            for index, count in count_ready_missiles(ship).items()
            if ship.design.missiles[index].kind in kinds
        }
        if not self.ready_counts:
            raise ValidationError(
                f"The article gives no surface strike for the missiles that {ship.name} has ready."
            )
        self.missile_field = create_missile_choice(ship, self.ready_counts, self.labels)
        strike_fields = (self.missile_field, COUNT, ATMOSPHERE, SPEED, ALTITUDE, WEATHER)
        self.fields = (*strike_fields, HIT, TARGET_NAME, *KINETIC_VARIANTS)

    def execute(self, context: CalculationContext) -> FormOutcome:
        rules, missile_index = context.rules, int(context[self.missile_field]) - 1
        count = read_count(context, COUNT, self.ready_counts[missile_index])
        strike = read_surface_strike(context, self.ship.design.missiles[missile_index])
        name = format_missile_name(rules, strike.missile)
        if not can_reach_ground(rules, strike.missile.kind, strike.atmosphere):
            raise context.create_input_error(
                ATMOSPHERE, f"{name} missiles break up in any atmosphere. Choose another missile."
            )
        result = present_surface_strike(rules, strike)
        result = result._replace(
            headline=[value for value in result.headline if value.name not in OMITTED_VALUES],
            details=[value for value in result.details if value.name not in OMITTED_VALUES],
        )
        target_name = context.get_optional(TARGET_NAME) or "the surface"
        if context.get_optional(HIT) is None:
            return request_hit_count(result, count)
        command = StrikeSurface(self.ship.id, missile_index, count, read_count(context, HIT, count))
        title = (
            f"{self.ship.name} fires {format_count(count, f'{name} missile')} at {target_name}, "
            f"and hits with {command.hit_count:,}."
        )
        return FormOutcome(apply_command(self.fight, command, rules).fight, Report(title, result))
