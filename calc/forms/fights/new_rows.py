"""Starts a row that was just added on a choice that is valid."""

from calc.combat.sides import is_friendly
from calc.forms.fields import Selection
from calc.forms.fights.evaluation import LoadedFight, evaluate_form
from calc.forms.fights.form import AnyForm
from calc.forms.inputs import Inputs, format_row_name

MAX_ATTEMPT_COUNT = 12


def choose_new_row(
    loaded: LoadedFight, form_id: str, form: AnyForm, inputs: Inputs
) -> dict[str, str]:
    """Tries the options of the last row's first input, those that no other row has first."""
    assert inputs.rows
    field_name = inputs.rows.fields[0].name
    *other_names, name = (format_row_name(field_name, n) for n in range(1, inputs.row_count + 1))
    field = inputs.slots[name].field
    if not isinstance(field, Selection):
        return inputs.texts
    taken = {inputs.texts[other_name] for other_name in other_names}
    options = sorted(field.get_options(inputs.game), key=lambda option: option in taken)
    if subject := loaded.fight.salvos.get(form.entity_id):
        # A unit in a row takes damage, so a friend must be the user's own choice.
        units = loaded.fight.units.values()
        friend_ids = {unit.id for unit in units if is_friendly(subject.side_id, unit.side_id)}
        options = [option for option in options if option not in friend_ids]
    for option in options[:MAX_ATTEMPT_COUNT]:
        texts = inputs.texts | {name: option}
        with_odds = texts | {"resolve": "odds"}
        if not evaluate_form(loaded, form_id, form, with_odds.items()).evaluation.errors:
            return texts
    return inputs.texts
