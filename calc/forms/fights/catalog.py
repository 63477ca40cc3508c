"""A game's forms together with the common ones, and how to open one."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from calc.combat.state import AnyFight, Entity, Unit, get_existing
from calc.forms.fights import common_forms, edit_forms, referee_forms, side_forms
from calc.forms.fights.definition import AnyDefinition
from calc.forms.fights.form import AnyForm
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import UnknownReferenceError, ValidationError

COMMON_FORMS: Mapping[str, type[AnyForm]] = {
    "next-turn": common_forms.NextTurnForm,
    "take-damage": referee_forms.TakeDamageForm,
    "note": referee_forms.NotesForm,
    "lose": referee_forms.LoseMissilesForm,
    "split": referee_forms.SplitSalvoForm,
    "sides": side_forms.NameAndSidesForm,
    "assign": side_forms.AssignSidesForm,
    "edit": edit_forms.EditUnitForm,
    "edit-salvo": edit_forms.EditSalvoForm,
    "copy": common_forms.CopyUnitForm,
    "remove": common_forms.RemoveUnitForm,
    "remove-salvo": common_forms.RemoveSalvoForm,
}


def list_forms(definition: AnyDefinition) -> dict[str, type[AnyForm]]:
    return {**definition.forms, **COMMON_FORMS}


def list_offered_forms(
    definition: AnyDefinition,
    fight: AnyFight,
    entity: Entity | None,
    form_ids: Iterable[str] | None = None,
) -> dict[str, type[AnyForm]]:
    """Those of `form_ids`, or of all forms, that `entity` offers, or the whole fight if None."""
    subject, entity_id, is_destroyed = "fight", "", False
    if isinstance(entity, Unit):
        subject, entity_id, is_destroyed = "unit", entity.id, definition.model.is_destroyed(entity)
    elif entity:
        subject, entity_id = "salvo", entity.id
    forms, offered = list_forms(definition), {}
    for form_id in forms if form_ids is None else form_ids:
        form_type = forms[form_id]
        is_applicable = form_type.subject == subject and (
            form_type.is_offered_when_destroyed or not is_destroyed
        )
        if is_applicable and form_type.is_offered(fight, entity_id):
            offered[form_id] = form_type
    return offered


def open_form(
    definition: AnyDefinition, game: Game, fight: AnyFight, form_id: str, entity_id: str = ""
) -> AnyForm:
    form_type = list_forms(definition).get(form_id)
    if form_type is None:
        raise ValidationError("That action is from another release. Reload the page.")
    entity = None if form_type.subject == "fight" else get_existing(fight.entities, entity_id)
    if not list_offered_forms(definition, fight, entity, [form_id]):
        raise ValidationError(f"{entity.name if entity else 'The fight'} cannot do that now.")
    with explain_missing_rules():
        if issubclass(form_type, common_forms.CommonForm):
            return form_type(definition, fight, entity_id, RuleSet(game))
        return form_type(fight, entity_id, RuleSet(game))


@contextmanager
def explain_missing_rules() -> Iterator[None]:
    try:
        yield
    except UnknownReferenceError as error:
        raise ValidationError(
            f"The rules in force lack something that this needs ({error}). Was it a house rule?"
        ) from None
