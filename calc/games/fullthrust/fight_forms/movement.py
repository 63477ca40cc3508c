"""The Launch and Secondary move forms."""

from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count, Rows
from calc.forms.fights.form import CommandForm, Report
from calc.forms.fights.shared_fields import read_count
from calc.forms.fights.target_choice import NO_TARGET, TargetChoice
from calc.games.fullthrust.combat import movement
from calc.games.fullthrust.combat.model import MODEL
from calc.games.fullthrust.combat.state import Fight, MissileSalvo
from calc.games.fullthrust.fight_forms.allocation import NO_TARGET_LABEL
from calc.games.fullthrust.presenters.fight import format_store_key, format_store_label
from calc.games.fullthrust.rules.design import FITTING_BOUNDS
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

COUNT = Count(
    "count",
    "Missiles",
    minimum=1,
    maximum=FITTING_BOUNDS.maximum,
    hint="Leave empty for all",
)


class LaunchForm(CommandForm[Fight, Sequence[MissileSalvo]]):
    label = "Launch"
    subject = "unit"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        state = fight.units[entity_id].state
        return any((*state.racks.values(), *state.magazine.values()))

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = self.fight.get_unit(self.entity_id)
        stores = [s for s in movement.list_stores(self.ship) if movement.count_held(self.ship, s)]
        ready_stores = [store for store in stores if movement.count_ready(rules, self.ship, store)]
        self.stores = {format_store_key(store): store for store in stores}
        options = {key: format_store_label(s, self.labels) for key, s in self.stores.items()}
        default = format_store_key((ready_stores or stores)[0])
        self.store_field = Choice("from", "From", options, default)
        self.target_field = TargetChoice(
            self.ship,
            MODEL.list_targets(self.fight, self.ship.id),
            NO_TARGET,
            no_target_label=NO_TARGET_LABEL,
        )
        self.fields = (self.store_field, COUNT, self.target_field)
        self.rows = Rows("missile type", (self.store_field, COUNT)) if len(stores) > 1 else None

    def read_command(self, context: CalculationContext) -> movement.Launch:
        ship, counts = self.ship, []
        for row in context.list_row_contexts():
            store = self.stores[row[self.store_field]]
            ready_count = movement.count_ready(context.rules, ship, store)
            if not ready_count:
                raise row.create_input_error(
                    self.store_field, "None of these can fire: the tubes or the stock are used up."
                )
            count = read_count(row, COUNT, ready_count)
            counts.append((store, count))
            ship = movement.take_missiles(context.rules, ship, store, count)
        return movement.Launch(ship.id, counts, self.target_field.read_optional_id(context))

    def present_outcome(
        self, context: CalculationContext, outcome: Sequence[MissileSalvo]
    ) -> Report:
        descriptions = []
        for salvo in outcome:
            missile_label = self.labels.get_label("missiles", salvo.flight.missile)
            missiles = format_count(salvo.missile_count, f"{missile_label} missile")
            descriptions.append(f"{missiles} as {salvo.label}")
        return Report(f"{self.ship.name} launches {' and '.join(descriptions)}.")


class SecondaryMoveForm(CommandForm[Fight, MissileSalvo]):
    label = "Secondary move"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return movement.can_move_again(fight.salvos[entity_id].flight)

    def read_command(self, context: CalculationContext) -> movement.SecondaryMove:
        return movement.SecondaryMove(self.entity_id)

    def present_outcome(self, context: CalculationContext, outcome: MissileSalvo) -> Report:
        return Report(f"{outcome.name} makes a secondary move.")
