"""The sequence of play. The page switches steps with CSS alone, so each step's buttons are sent."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from string.templatelib import Template
from typing import NamedTuple

from calc.combat.state import AnyFight, Entity
from calc.forms.fights.catalog import list_offered_forms
from calc.forms.fights.definition import AnyDefinition, TurnStep
from calc.forms.fights.form import AnyForm
from calc.rules.tables import Game
from calc.views.fight.controls import render_action_button

MAX_QUICK_BUTTON_COUNT = 2


class QuickButton(NamedTuple):
    form_id: str
    label: str
    step_indexes: str  # the steps in which it is shown, as in `data-steps`
    is_quiet: bool  # it belongs to another step


class StepsView:
    def __init__(self, definition: AnyDefinition, game: Game, fight: AnyFight) -> None:
        self.steps: Sequence[TurnStep] = definition.list_steps(game)
        self.form_ids_by_step = tuple(tuple(step.form_ids) for step in self.steps)
        form_ids = list(dict.fromkeys(form_id for step in self.steps for form_id in step.form_ids))
        self.offered_forms: dict[str, Mapping[str, type[AnyForm]]] = {
            entity_id: list_offered_forms(definition, fight, entity, form_ids)
            for entity_id, entity in {"": None, **fight.entities}.items()
        }
        self.current_index = self._find_current_index(fight)

    def _find_current_index(self, fight: AnyFight) -> int:
        """The step of the last command, or else the first in which there is something to do."""
        for index, step in enumerate(self.steps):
            if step.id == fight.step_id:
                return index
        offered_ids = {form_id for forms in self.offered_forms.values() for form_id in forms}
        for index, step in enumerate(self.steps):
            is_reminder = not step.form_ids and fight.salvos
            if is_reminder or not offered_ids.isdisjoint(step.form_ids):
                return index
        return 0

    def render_sequence(self) -> Template:
        choices, details = [], []
        for index, step in enumerate(self.steps):
            checked = t" checked data-current" if index == self.current_index else None
            control = t'<input type="radio" name="step" value="{index}"{checked}>'
            choices.append(t"<label>{control}<span>{step.label}</span></label>")
            buttons = [
                render_action_button(form_id, form_type.label)
                for form_id, form_type in self.offered_forms[""].items()
                if form_id in step.form_ids
            ]
            details.append(t'<p data-steps="{index}"><span>{step.hint}</span>{buttons}</p>')
        return (
            t'<div class="steps" id="fight-steps">'
            t'<div role="radiogroup" aria-label="Step of the turn">{choices}</div>{details}</div>'
        )

    def list_quick_buttons(self, entity: Entity) -> tuple[QuickButton, ...]:
        labels = tuple((key, form.label) for key, form in self.offered_forms[entity.id].items())
        return _choose_quick_buttons(self.form_ids_by_step, labels)


@lru_cache
def _choose_quick_buttons(
    form_ids_by_step: tuple[tuple[str, ...], ...], offered_labels: tuple[tuple[str, str], ...]
) -> tuple[QuickButton, ...]:
    """For each step, the offered actions in it, or else one from the nearest step."""
    labels = dict(offered_labels)
    ids_by_step = [[key for key in form_ids if key in labels] for form_ids in form_ids_by_step]
    own_steps: dict[str, list[int]] = {}
    other_steps: dict[str, list[int]] = {}
    for index, form_ids in enumerate(ids_by_step):
        for form_id in form_ids[:MAX_QUICK_BUTTON_COUNT]:
            own_steps.setdefault(form_id, []).append(index)
        later_then_earlier = (*ids_by_step[index:], *reversed(ids_by_step[:index]))
        if not form_ids and (nearest := next(filter(None, later_then_earlier), None)):
            other_steps.setdefault(nearest[0], []).append(index)
    return tuple(
        QuickButton(form_id, labels[form_id], " ".join(map(str, indexes)), steps is other_steps)
        for steps in (own_steps, other_steps)
        for form_id, indexes in steps.items()
    )
