"""Edit: a unit's name, current values and design, or a salvo's name and current values."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from calc.combat.common_commands import EditEntity, EntityEdit
from calc.combat.state import Entity, Salvo, Unit
from calc.forms.context import CalculationContext
from calc.forms.fields import Bounded, Count, Name, Number
from calc.forms.fights.common_forms import CommonForm
from calc.forms.fights.editable_values import EditableValue, get_at_path
from calc.forms.fights.form import Report
from calc.forms.fights.relative_inputs import RelativeInputs
from calc.forms.fights.shared_fields import create_side_choice
from calc.forms.inputs import InputPairs, Inputs
from calc.rules.bounds import Bounds
from calc.rules.rule_set import RuleSet
from calc.text.errors import InputError, UnknownReferenceError, ValidationError
from calc.text.formatting import format_number
from calc.text.parsing import normalize_text

RELATIVE_HINT = "+5 adds 5 and -5 subtracts 5, in any box but a modifier"


class EditForm(CommonForm[EntityEdit]):
    """Only the inputs that the user changed are applied, so a rounded value stays exact."""

    label = "Edit"
    confirm_label = "Save"
    is_in_menu = True
    is_offered_when_destroyed = True

    @abstractmethod
    def iterate_values(self, entity: Any, rules: RuleSet) -> Iterable[EditableValue[Any]]: ...

    def declare_fields(self, rules: RuleSet) -> None:
        self.entity = self.fight.entities[self.entity_id]
        name = self.entity.name if isinstance(self.entity, Unit) else self.entity.title
        self.name_field = Name("name", "Name", name)
        self.name_field.max_length = max(Name.max_length, len(name))
        values = self.iterate_values(self.entity, rules)
        self.value_fields = [_create_value_field(self.entity, value) for value in values]
        if self.value_fields:
            self.value_fields[0].hint = RELATIVE_HINT
        self.fields = (*self.value_fields, self.name_field)

    def create_inputs(self, rules: RuleSet, pairs: InputPairs) -> Inputs:
        self.initial_texts = super().create_inputs(rules, self.defaults.items()).texts
        return RelativeInputs(self.fields, self.rows, rules.game, pairs, self.initial_texts)

    def list_recorded_inputs(self, inputs: Inputs, applied: Collection[str]) -> Collection[str]:
        return [name for name in applied if self.is_edited(inputs, name)]

    def is_edited(self, inputs: Inputs, name: str) -> bool:
        if name not in inputs.texts or name not in self.initial_texts:
            return True
        return normalize_text(inputs.texts[name]) != normalize_text(self.initial_texts[name])

    def read_command(self, context: CalculationContext) -> EditEntity:
        return EditEntity(self.apply_inputs(context, self.entity))

    def apply_inputs(self, context: CalculationContext, entity: Entity) -> Entity:
        context.rules.trace.used_inputs.add(self.name_field.name)
        entered = {field: context[field] for field in self.value_fields}
        for field, value in entered.items():
            if self.is_edited(context.inputs, field.name):
                editables = {v.name: v for v in self.iterate_values(entity, context.rules)}
                with context.attribute_errors_to(field):
                    if field.name not in editables:
                        raise ValidationError("The new design lacks this. Restore its value.")
                    entity = editables[field.name].apply_value(entity, value)
        if not self.is_edited(context.inputs, self.name_field.name):
            return entity
        if isinstance(entity, Unit):
            return replace(entity, name=context[self.name_field])
        return replace(entity, title=context[self.name_field])

    def present_outcome(self, context: CalculationContext, outcome: EntityEdit) -> Report:
        name = outcome.before.name
        if outcome.after is None:
            return Report(f"{name} is left with no missiles, and removed.")
        if outcome.after.name != name:
            return Report(f"{name} is now called {outcome.after.name}.")
        if (side_id := outcome.after.side_id) and side_id != outcome.before.side_id:
            return Report(f"{name} joins {self.fight.sides[side_id].name}.")
        return Report(f"{name} is edited.")


class EditSalvoForm(EditForm):
    subject = "salvo"

    def iterate_values(self, entity: Salvo[Any], rules: RuleSet) -> Iterable[EditableValue[Any]]:
        values = self.definition.iterate_salvo_values(entity, rules, self.fight.turn)
        if not self.fight.salvos[entity.id].missile_count:
            return values
        bounds = Bounds(0, self.definition.max_salvo_size)
        return [EditableValue("missiles", "Missiles", bounds, ("missile_count",)), *values]


class EditUnitForm(EditForm):
    subject = "unit"

    def iterate_values(
        self, entity: Unit[Any, Any], rules: RuleSet
    ) -> Iterable[EditableValue[Any]]:
        return self.definition.iterate_unit_values(entity, rules, self.labels)

    def declare_fields(self, rules: RuleSet) -> None:
        super().declare_fields(rules)
        self.unit = self.fight.units[self.entity_id]
        self.add_form = self.definition.get_add_form(self.unit.design)(self.fight, "", rules)
        self.side_field = create_side_choice(self.fight, self.unit.side_id)
        self.fields = (*self.fields, self.side_field, *self.add_form.design_fields)
        self.rows = self.add_form.rows
        self.defaults = self.add_form.format_design(self.unit.design, rules)

    def read_command(self, context: CalculationContext) -> EditEntity:
        own_names = {field.name for field in (*self.value_fields, self.name_field, self.side_field)}
        names = (context.inputs.texts | self.initial_texts).keys() - own_names
        edited_names = [name for name in names if self.is_edited(context.inputs, name)]
        unit = self.refit_unit(context, has_edits=bool(edited_names))
        edited_unit = self.apply_inputs(context, unit)
        assert isinstance(edited_unit, Unit)
        # A current value raises its capacity, but must not override one that was just typed.
        typed = self.add_form.format_design(unit.design, context.rules)
        final = self.add_form.format_design(edited_unit.design, context.rules)
        for name in sorted(edited_names):
            if typed.get(name) != final.get(name):
                raise InputError(
                    name, f"The current value above needs {final.get(name)} here. Change either."
                )
        return EditEntity(replace(edited_unit, side_id=context.get_optional(self.side_field)))

    def refit_unit(self, context: CalculationContext, *, has_edits: bool) -> Unit[Any, Any]:
        try:
            design = self.add_form.read_design(context, self.unit.design)
        except ValidationError, UnknownReferenceError:
            if has_edits:
                raise
            # Its house rule may be gone, which must not block an edit to a current value.
            context.rules.trace.used_inputs.update(self.defaults)
            return self.unit
        if not has_edits:
            return self.unit
        state = self.definition.model.refit_unit(self.unit, design, context.rules)
        return replace(self.unit, design=design, state=state)


def _create_value_field(entity: Entity, value: EditableValue[Any]) -> Bounded[Any]:
    field_type: type[Bounded[Any]] = Count if value.is_integer else Number
    minimum, maximum = value.bounds
    text = format_number(get_at_path(entity, value.path))
    field = field_type(
        value.name, value.label, text, minimum=minimum, maximum=maximum, unit=value.unit
    )
    field.input_mode = "text"  # a number pad has no plus or minus key
    return field
