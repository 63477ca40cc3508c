"""Applies a form's button actions, and the side effects of an edit, to its input texts."""

from collections.abc import Sequence

from calc.dice.typed import remove_last_entry
from calc.forms import comparison
from calc.forms.dice import RESOLVE, ROLLED, SEED
from calc.forms.inputs import Inputs, Slot

InputTexts = dict[str, str]


def apply_form_action(action: str, inputs: Inputs) -> InputTexts:
    """`action` is a verb, optionally followed by a row number, a face or an input name."""
    verb, _, subject = action.partition(" ")
    if verb == "reset":
        return {}
    if verb.endswith("-row"):
        return _apply_row_action(verb, int(subject or 0), inputs) | _reset_dice(inputs)
    if verb == "edit":
        return inputs.texts | _apply_edit(subject, inputs)
    return inputs.texts | _apply_dice_action(verb, subject, inputs.texts.get(ROLLED.name, ""))


def get_row_to_focus(actions: Sequence[str], inputs: Inputs) -> int | None:
    """The number of the row that the last action added or moved, if any."""
    verb, _, subject = actions[-1].partition(" ") if actions else ("", "", "")
    if not verb.endswith("-row"):
        return None
    row_offsets = {"raise-row": -1, "lower-row": 1}
    return min(int(subject or inputs.row_count) + row_offsets.get(verb, 0), inputs.row_count)


def _reset_dice(inputs: Inputs) -> InputTexts:
    """A roll is valid only for the inputs it was made with. Typed dice can be restored."""
    return {RESOLVE.name: "odds", SEED.name: ""} if RESOLVE.name in inputs.slots else {}


def _apply_edit(name: str, inputs: Inputs) -> InputTexts:
    if name == ROLLED.name:
        return {}
    is_awaiting_dice = inputs.texts.get(RESOLVE.name) == "typed" and not inputs.is_changed(
        ROLLED.name
    )
    changes = {} if is_awaiting_dice else _reset_dice(inputs)
    if name == comparison.COMPARED_INPUT.name:
        changes |= {comparison.RANGE_START.name: "", comparison.RANGE_END.name: ""}
    return changes


def _apply_dice_action(verb: str, face: str, rolled: str) -> InputTexts:
    if verb in ("odds", "roll"):
        return {RESOLVE.name: verb, SEED.name: ""}
    texts_by_verb = {
        "typed": "",
        "typed-again": rolled,
        "face": f"{rolled.rstrip(' =')} {face} ".lstrip(),
        "total": f"{rolled.rstrip(' =')} =".lstrip(),
        "undo-die": remove_last_entry(rolled),
    }
    return {RESOLVE.name: "typed", SEED.name: "", ROLLED.name: texts_by_verb[verb]}


def _apply_row_action(verb: str, row_number: int, inputs: Inputs) -> InputTexts:
    assert inputs.rows
    # Each row's number before the action. A new row has none.
    source_rows: list[int | None] = list(range(1, inputs.row_count + 1))
    # A double tap can name a row that has already been removed.
    if verb == "add-row" and inputs.row_count < inputs.rows.max_count:
        source_rows.append(None)
    elif verb == "remove-row" and inputs.row_count >= max(row_number, 2):
        del source_rows[row_number - 1]
    elif verb in ("raise-row", "lower-row") and row_number <= inputs.row_count:
        new_index = row_number - 2 if verb == "raise-row" else row_number
        source_rows.insert(new_index, source_rows.pop(row_number - 1))
    texts = {name: text for name, text in inputs.texts.items() if not inputs.slots[name].row}
    for row, source_row in enumerate(source_rows, 1):
        for field in inputs.rows.fields:
            text = field.default
            if source_row or field in inputs.rows.inherited_fields:
                text = inputs.texts[Slot(field, source_row or 1).name]
            texts[Slot(field, row).name] = text
    return texts | _update_compared_row(inputs, source_rows)


def _update_compared_row(inputs: Inputs, source_rows: Sequence[int | None]) -> InputTexts:
    slot = comparison.find_compared_slot(inputs)
    if slot is None or not slot.row:
        return {}
    if slot.row not in source_rows:
        return {field.name: "" for field in comparison.COMPARISON_FIELDS}
    return {comparison.COMPARED_INPUT.name: Slot(slot.field, source_rows.index(slot.row) + 1).name}
