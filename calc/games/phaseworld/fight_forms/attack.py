"""The Attack form."""

from collections.abc import Iterable

from calc.forms.context import CalculationContext
from calc.forms.dice import DICE_FIELDS, DicePresenter
from calc.forms.fields import Choice, Count, Rows
from calc.forms.fights.form import DiceCommandForm, Report
from calc.forms.fights.shared_fields import create_entity_choice, read_count
from calc.forms.inputs import format_inputs
from calc.games.phaseworld import fields
from calc.games.phaseworld.combat import attack
from calc.games.phaseworld.combat.attack import AttackPreview, AttackResolution, AttackTarget
from calc.games.phaseworld.combat.emitters import count_emitters
from calc.games.phaseworld.combat.state import Fight
from calc.games.phaseworld.fields import IN_BLAST, OTHER_MODIFIER, SHOT_DOWN
from calc.games.phaseworld.fight_forms.pools import PoolChoice
from calc.games.phaseworld.presenters.attack import format_row_title, present_attack
from calc.games.phaseworld.presenters.fight import describe_losses
from calc.games.phaseworld.rules.attack import MAX_DECOY_COUNT, MAX_MISSILE_COUNT, get_row_modifiers
from calc.games.phaseworld.rules.warheads import Exposure, has_minimal_charge
from calc.results import Result, Value, create_modifier_total
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

NO_SCREEN = "none"
WIDE_FIELD = "2"
COUNT = Count("count", "Missiles", minimum=1, maximum=MAX_MISSILE_COUNT, hint="Leave empty for all")
FACING = Choice("facing", "From the", fields.FACINGS, "front")
SETTING = Choice("setting", "Setting", {"1": "1: crush and hold", WIDE_FIELD: "2: wide field"}, "1")
DECOYS = Count(
    "decoys",
    "Decoys believed",
    maximum=MAX_DECOY_COUNT,
    hint="By the defender. Leave empty for all",
)
DODGE = fields.create_dodge_field()
MINIMAL = fields.create_minimal_damage_field()


class AttackForm(DiceCommandForm[Fight, AttackPreview, AttackResolution]):
    label = "Attack"
    subject = "salvo"

    @classmethod
    def is_offered(cls, fight: Fight, entity_id: str) -> bool:
        return attack.can_attack(fight, fight.salvos[entity_id].flight)

    def declare_fields(self, rules: RuleSet) -> None:
        self.salvo = self.fight.get_salvo(self.entity_id)
        flight = self.salvo.flight
        assert flight.targeting
        self.ship = self.fight.get_unit(flight.targeting.target_id)
        self.pool_field = PoolChoice(self.ship)
        self.screens = {screen.id: screen for screen in attack.list_screens(self.fight, self.salvo)}
        options = {NO_SCREEN: "None"} | {screen.id: screen.name for screen in self.screens.values()}
        self.screen_field = Choice("screen", "Decoys with it", options, NO_SCREEN)
        volleys = attack.list_joinable_volleys(rules, self.fight, self.salvo)
        self.salvo_field = create_entity_choice("salvo", "Volley", volleys, self.salvo.id)
        row_fields = (self.salvo_field, COUNT) if len(volleys) > 1 else (COUNT,)
        if len(volleys) > 1:
            self.rows = Rows(
                "volley", row_fields, "Add the volleys that attack with it.", len(volleys)
            )
        self.fields = (
            *(SETTING, self.pool_field, FACING, *row_fields, SHOT_DOWN, self.screen_field, DECOYS),
            *(DODGE, MINIMAL, *DICE_FIELDS, OTHER_MODIFIER, IN_BLAST, *fields.VARIANTS),
        )
        state = self.ship.state
        dodges_on = state.powered_dodge if flight.arrives_powered else state.unpowered_dodge
        self.defaults = format_inputs({DODGE.name: dodges_on, MINIMAL.name: state.minimal_damage})

    def read_command(self, context: CalculationContext) -> AttackTarget:
        rules, flight = context.rules, self.salvo.flight
        is_wide_field = attack.has_gravity_well(rules, flight) and context[SETTING] == WIDE_FIELD
        attack.check_speeds(flight, self.ship, is_wide_field=is_wide_field)
        missile_counts = self._read_missile_counts(context)
        screen_id, decoy_count = None, 0
        if self.screens and (screen := self.screens.get(context[self.screen_field])):
            available = min(count_emitters(screen), MAX_DECOY_COUNT)
            screen_id, decoy_count = screen.id, read_count(context, DECOYS, available)
        can_roll_dodge = attack.get_dodge_mode(rules, flight, self.ship) == "roll"
        return AttackTarget(
            missile_counts=missile_counts,
            screen_id=screen_id,
            decoy_count=decoy_count,
            shot_down_count=read_count(
                context, SHOT_DOWN, sum(missile_counts.values()) + decoy_count
            ),
            other_modifier=context[OTHER_MODIFIER],
            pool_index=None if is_wide_field else self.pool_field.read_index(context),
            dodges_on=context.get_optional(DODGE) if can_roll_dodge else None,
            exposure=None if is_wide_field else self._read_exposure(context, missile_counts),
        )

    def present_preview(self, dice: DicePresenter, preview: AttackPreview) -> Result:
        result = present_attack(dice, preview.attack, preview.outcome, preview.lethal_damage)
        headline, details, volley = [], [], preview.attack
        for context, row in zip(dice.context.list_row_contexts(), volley.rows, strict=True):
            modifiers = get_row_modifiers(context.rules, volley, row)
            value = create_modifier_total("modifier", "To strike", modifiers)
            details.append(
                context.label_row_value(value, format_row_title(context.rules, volley, row))
            )
        if preview.is_held_by_one_hit is not None:
            headline.append(Value("holds", "One hit holds it", preview.is_held_by_one_hit))
        if preview.wells_to_hold is not None:
            details.append(Value("needed", "Hits in one turn to hold it", preview.wells_to_hold))
        return result._replace(
            headline=[*headline, *result.headline], details=[*details, *result.details]
        )

    def present_outcome(self, dice: DicePresenter, outcome: AttackResolution) -> Report:
        result, volley = self.present_preview(dice, outcome.resolved), outcome.resolved.attack
        name, approach, notes = outcome.ship.name, volley.approach, list(result.notes)
        notes += describe_losses(outcome.ship, outcome.damaged_ship)
        if outcome.is_pulled_from_ftl:
            notes.append(f"{name} is pulled into normal space.")
        if outcome.returning_count:
            missiles = format_count(outcome.returning_count, "missile")
            notes.append(f"{missiles} missed, and can come round again.")
        missile_count = sum(row.missile_count for row in volley.rows)
        title = f"{name} is attacked by {format_count(missile_count, 'missile')}"
        if approach.decoy_count:
            title += f" with {format_count(approach.decoy_count, 'decoy')}"
        if approach.shot_down_count:
            title += f", and shoots down {approach.shot_down_count:,}"
        salvo_names = ", ".join(salvo.name for salvo in outcome.salvos)
        return Report(f"{title}: {salvo_names}.", result._replace(notes=notes))

    def _read_missile_counts(self, context: CalculationContext) -> dict[str, int]:
        counts: dict[str, int] = {}
        for row in context.list_row_contexts():
            salvo = self.fight.salvos[row[self.salvo_field]] if self.rows else self.salvo
            if salvo.id in counts:
                message = f"{salvo.name} is in an earlier row. Choose another volley."
                raise row.create_input_error(self.salvo_field, message)
            available = min(salvo.missile_count, MAX_MISSILE_COUNT - sum(counts.values()))
            if not available:
                message = f"An attack has {MAX_MISSILE_COUNT} missiles at most. Remove this row."
                raise row.create_input_error(self.salvo_field, message)
            counts[salvo.id] = read_count(row, COUNT, available)
        return counts

    def _read_exposure(self, context: CalculationContext, salvo_ids: Iterable[str]) -> Exposure:
        rules, minimal_damage = context.rules, None
        warheads = [attack.get_warhead(rules, self.fight.salvos[key].flight) for key in salvo_ids]
        facing = context[FACING] if self.salvo.flight.ftl_drive else None
        if self.ship.design.is_impervious and any(has_minimal_charge(rules, w) for w in warheads):
            minimal_damage = context.get_optional(MINIMAL)
            if minimal_damage is None:
                allowed = MINIMAL.describe_allowed_values(context.game)
                raise context.create_input_error(
                    MINIMAL, f"{self.ship.name} is impervious to energy. Enter {allowed}."
                )
        return Exposure(
            facing, any(w.blast for w in warheads) and context[IN_BLAST], minimal_damage
        )
