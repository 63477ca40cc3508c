"""Fields as an HTML form: the same for the built page and the live widget.

A button's `data-action` is sent to Python with the form's values: see `calc.forms.actions`.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from string.templatelib import Template
from typing import Any

from calc.dice.typed import PendingRoll
from calc.forms import comparison
from calc.forms.dice import DICE_FIELDS, RESOLVE, RESOLVE_OPTIONS, ROLLED
from calc.forms.evaluation import EvaluationResult
from calc.forms.fields import MORE_OPTIONS_GROUP, VARIANTS_GROUP, Field, Selection
from calc.forms.inputs import Slot
from calc.views.html import Html, render_html

GROUPS = (MORE_OPTIONS_GROUP, VARIANTS_GROUP, comparison.COMPARE_GROUP)
DICE_MODES = ("odds", "roll", "typed")
MAX_KEYPAD_SIDES = 20  # a die with more sides gets no keypad
MAX_INPUT_WIDTH = 30
MAX_CACHED_CONTROL_COUNT = 512

type Options = tuple[tuple[str, str], ...]  # each key with its label


def render_button(action: str, label: object, attributes: Mapping[str, str] = {}) -> Html:
    """An attribute with an empty value is omitted."""
    extras = [t' {name}="{text}"' for name, text in attributes.items() if text]
    return render_html(t'<button type="button" data-action="{action}"{extras}>{label}</button>')


class FormView:
    def __init__(
        self, prefix: str, evaluation: EvaluationResult, dice_modes: Sequence[str] = DICE_MODES
    ) -> None:
        """`prefix` makes the element ids unique. Each of `dice_modes` gets a button."""
        self.dice_modes = dice_modes
        self.prefix = prefix
        self.inputs = evaluation.context.inputs
        self.pending_roll = evaluation.pending_roll
        self.errors = {error.field: error.message for error in evaluation.errors}
        if self.pending_roll:
            self.errors.pop(ROLLED.name, None)
        self.visible_names = evaluation.context.rules.trace.used_inputs | self.errors.keys()

    def render(self) -> Html:
        slots = [slot for slot in self.inputs.slots.values() if slot.field not in DICE_FIELDS]
        main_slots = [slot for slot in slots if slot.row or not slot.field.group]
        parts = [
            self._render_rows(list(run)) if is_repeated else self._render_fields(run)
            for is_repeated, run in groupby(main_slots, key=lambda slot: slot.row > 0)
        ]
        parts.append(self._render_dice_controls())
        for group in GROUPS:
            members = [slot for slot in slots if not slot.row and slot.field.group == group]
            parts.append(self._render_group(f"{self.prefix}--{group.split()[0]}", group, members))
        return render_html(parts)

    def _is_visible(self, slot: Slot) -> bool:
        return slot.name in self.visible_names or slot.field is comparison.COMPARED_INPUT

    def _render_fields(self, slots: Iterable[Slot]) -> Template:
        return t'<div class="fields">{[self._render_field(slot) for slot in slots]}</div>'

    def _render_group(self, element_id: str, title: str, slots: Sequence[Slot]) -> Template:
        if not slots:
            return t""
        visible_names = [slot.name for slot in slots if self._is_visible(slot)]
        attributes = None if visible_names else t" hidden"
        if any(self.inputs.is_changed(name) or name in self.errors for name in visible_names):
            attributes = t' data-changed="" open'
        return (
            t'<details id="{element_id}"{attributes}><summary>{title}</summary>'
            t"{self._render_fields(slots)}</details>"
        )

    def _render_rows(self, slots: Sequence[Slot]) -> Template:
        rows, row_count = self.inputs.rows, self.inputs.row_count
        assert rows
        elements = [
            self._render_row(rows.noun, row_number, list(members))
            for row_number, members in groupby(slots, key=lambda slot: slot.row)
        ]
        can_add = row_count < rows.max_count
        add_button = render_button("add-row", f"Add a {rows.noun}") if can_add else None
        hint = t'<small class="hint">{rows.hint}</small>' if row_count > 1 else None
        return (
            t'<div class="rows" id="{self.prefix}--rows">{elements}'
            t'<p class="tools" id="{self.prefix}--add">{add_button}{hint}</p></div>'
        )

    def _render_row(self, noun: str, row_number: int, slots: Sequence[Slot]) -> Template:
        element_id, name = f"{self.prefix}--row-{row_number}", f"{noun.capitalize()} {row_number}"
        toolbar = self._render_row_toolbar(name, row_number) if self.inputs.row_count > 1 else None
        fields = self._render_fields(slot for slot in slots if not slot.field.group)
        more_options = self._render_group(
            f"{element_id}-more", MORE_OPTIONS_GROUP, [slot for slot in slots if slot.field.group]
        )
        return (
            t'<div class="row" id="{element_id}" role="group" aria-label="{name}">'
            t"{toolbar}{fields}{more_options}</div>"
        )

    def _render_row_toolbar(self, name: str, row_number: int) -> Template:
        def render_row_button(verb: str, symbol: str, aria_label: str) -> Html:
            return render_button(f"{verb} {row_number}", symbol, {"aria-label": aria_label})

        buttons = []
        if row_number > 1:
            buttons.append(render_row_button("raise-row", "↑", f"Move {name.lower()} up"))
        if row_number < self.inputs.row_count:
            buttons.append(render_row_button("lower-row", "↓", f"Move {name.lower()} down"))
        buttons.append(render_row_button("remove-row", "✕", f"Remove {name.lower()}"))
        return t'<p class="tools"><strong>{name}</strong>{buttons}</p>'

    def _render_dice_controls(self) -> Template:
        element_id = f"{self.prefix}--dice"
        if RESOLVE.name not in self.visible_names:
            return t'<div class="dice" id="{element_id}" hidden=""></div>'
        selected_mode = self.inputs.texts[RESOLVE.name]
        buttons = [
            render_button(
                mode, RESOLVE_OPTIONS[mode], {"aria-pressed": str(mode == selected_mode).lower()}
            )
            for mode in self.dice_modes
        ]
        entry = None
        if selected_mode == "typed":
            entry = self._render_dice_entry()
        elif self.inputs.is_changed(ROLLED.name):
            buttons.append(render_button("typed-again", "Use the last dice typed"))
        return (
            t'<div class="dice" id="{element_id}">'
            t'<p class="tools ways" role="group" aria-label="Dice">{buttons}</p>{entry}</div>'
        )

    def _render_dice_entry(self) -> Template:
        """The input precedes the prompt, so that it does not move when the prompt changes."""
        keys, prompt = [], None
        if roll := self.pending_roll:
            keys = _render_keypad(roll, f"{self.prefix}--{ROLLED.name}")
            request = t"Roll {roll.remaining_dice}: {roll.purpose}."
            prompt = t"<strong>{request}</strong> {roll.instructions}"
        if self.inputs.is_changed(ROLLED.name):
            keys.append(render_button("undo-die", "Undo", {"aria-label": "Take back the last die"}))
        field = self._render_fields([self.inputs.slots[ROLLED.name]])
        return t'{field}<p class="tools keys">{keys}</p><p class="prompt">{prompt}</p>'

    def _render_field(self, slot: Slot) -> Html:
        field, name = slot.field, slot.name
        text, options = self.inputs.texts[name], None
        if field is comparison.COMPARED_INPUT:
            options = tuple(self._get_comparison_options(text).items())
        elif isinstance(field, Selection):
            blank_option = {} if field.default else {"": "Not given"}
            options = tuple({**blank_option, **field.get_options(self.inputs.game)}.items())
        error = self.errors.get(name, "")
        return _render_control(self.prefix, slot, text, options, error, self._is_visible(slot))

    def _get_comparison_options(self, selected: str) -> Mapping[str, str]:
        return {"": "Nothing"} | {
            name: slot.label
            for name, slot in self.inputs.slots.items()
            if comparison.is_comparable(slot) and (name in self.visible_names or name == selected)
        }


@lru_cache(maxsize=MAX_CACHED_CONTROL_COUNT)
def _render_control(
    prefix: str, slot: Slot, text: str, options: Options | None, error: str, is_visible: bool
) -> Html:
    """With its label, hint and error. Cached, because an edit changes few of a form's controls."""
    field, input_id = slot.field, f"{prefix}--{slot.name}"
    css_class, description_ids, hint = "field", f"{input_id}--error", None
    if field.hint:
        css_class += " hinted"
        description_ids += f" {input_id}--hint"
        hint = t'<small class="hint" id="{input_id}--hint">{field.hint}</small>'
    attributes = t'id="{input_id}" name="{slot.name}" aria-describedby="{description_ids}"'
    if error:
        attributes += t' aria-invalid="true"'
    if field.shared_key:
        attributes += t' data-carry="{field.shared_key}"'
    if options is None:
        control = _render_text_input(attributes, field, text)
    else:
        control = render_select(attributes, dict(options), text)
    unit = t" <small>{field.unit}</small>" if field.unit else None
    return render_html(
        t'<div class="{css_class}" id="{input_id}--field"{None if is_visible else t" hidden"}>'
        t'<label for="{input_id}">{field.label}{unit}</label>{control}{hint}'
        t'<small class="error" id="{input_id}--error">{error}</small></div>'
    )


def _render_text_input(attributes: Template, field: Field[Any], text: str) -> Template:
    if not field.default and field is not ROLLED:
        attributes += t' placeholder="{field.placeholder}"'
    return (
        t'<input {attributes} value="{text}" type="text" inputmode="{field.input_mode}" '
        t'autocapitalize="off" spellcheck="false" '
        t'style="--letters:{min(len(text), MAX_INPUT_WIDTH)}">'
    )


def render_select(attributes: Template, options: Mapping[str, str], selected: str) -> Template:
    """If `selected` is not in `options`, as in an invalid link, it is added to stay visible."""
    labels = {**options, selected: options.get(selected, selected[:MAX_INPUT_WIDTH])}
    elements = [
        t'<option value="{key}"{t" selected" if key == selected else None}>{label}</option>'
        for key, label in labels.items()
    ]
    return t"<select {attributes}>{elements}</select>"


def _render_keypad(pending_roll: PendingRoll, input_id: str) -> list[Html]:
    term, keys = pending_roll.term, []
    if term.sides <= MAX_KEYPAD_SIDES:
        # Two dice can show the same face, so a double tap counts twice.
        keys = [
            render_button(f"face {face}", face, {"data-repeatable": "true"})
            for face in range(1, term.sides + 1)
        ]
    if term.dice_count > 1 and not pending_roll.faces:
        keys.append(render_button("total", "Total", {"data-focuses": input_id}))
    return keys
