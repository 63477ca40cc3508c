"""The list of forces, each with its units and cost."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from string.templatelib import Template
from typing import NamedTuple

from calc.combat.force import Force
from calc.combat.force_collection import MAX_FORCE_COUNT
from calc.combat.row_labels import RowLabels
from calc.combat.state import MAX_UNIT_COUNT
from calc.forms.forces.definition import AnyForceDefinition, Cost, sum_costs
from calc.forms.forces.evaluation import describe_unit_error, read_budget
from calc.forms.forces.units import evaluate_unit, get_unit_name, list_add_forms
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.text.formatting import format_count
from calc.views.fight.controls import render_action_button
from calc.views.fight.text import describe_new_unit
from calc.views.forces import controls, formatting
from calc.views.forces.controls import Subject
from calc.views.html import Html, render_html

MAX_CACHED_UNIT_COUNT = MAX_FORCE_COUNT * MAX_UNIT_COUNT
MAX_EXPANDED_UNIT_COUNT = 6  # a longer list starts folded, so that the matchup is near


def render_command_button(command: str, label: str, force_id: str, name: str) -> Template:
    """For a command that the page itself completes, such as a download."""
    attributes = t'data-command="{command}" data-force="{force_id}" aria-label="{label}: {name}"'
    return t'<button type="button" class="quiet" {attributes}>{label}</button>'


def render_quiet_button(action: str, label: str, subject: Subject, name: str) -> Template:
    return render_action_button(action, label, subject.encode(), name, is_quiet=True)


class UnitSummary(NamedTuple):
    name: str
    cost: Cost | None  # None if its inputs have an error
    content: Html


class ForceListView:
    """Reuse it while `game` is the same: it caches each unit's row, since a tap changes few."""

    def __init__(self, definition: AnyForceDefinition, game: Game) -> None:
        self.definition = definition
        self.game = game
        self.labels = RowLabels({}, game)
        self._get_summary = lru_cache(MAX_CACHED_UNIT_COUNT)(self._summarize_unit)

    def render_forces(
        self, forces: Mapping[str, Force | ValidationError], chosen_ids: Collection[str]
    ) -> Html:
        return render_html(
            self._render_force(force_id, force, is_chosen=force_id in chosen_ids)
            if isinstance(force, Force)
            else _render_damaged_force(force_id, force)
            for force_id, force in forces.items()
        )

    def _render_force(self, force_id: str, force: Force, *, is_chosen: bool) -> Template:
        summaries = [self._get_summary(tuple(texts.items())) for texts in force.units]
        rows = [
            _render_unit(Subject(force_id, controls.create_unit_key(index, texts)), summary)
            for index, (texts, summary) in enumerate(zip(force.units, summaries, strict=True))
        ]
        buttons = [
            render_action_button(
                controls.ADD_UNIT, form.label, Subject(force_id, "", form_id).encode(), force.name
            )
            for form_id, form in list_add_forms(self.definition).items()
        ]
        buttons += [
            render_quiet_button(controls.ROSTER, "Roster", Subject(force_id), force.name),
            render_quiet_button(controls.FORCE_MENU, "More", Subject(force_id), force.name),
        ]
        open_attribute = t" open" if is_chosen and len(rows) <= MAX_EXPANDED_UNIT_COUNT else None
        checkbox = t'<input type="checkbox" value="{force_id}"{t" checked" if is_chosen else None}>'
        return (
            t'<section class="force" id="force-{force_id}"><h2><label>{checkbox}'
            t"<span>{force.name}</span></label></h2>{self._render_total(force, summaries)}"
            t'<details id="force-{force_id}-units" data-force="{force_id}"{open_attribute}>'
            t"<summary>{format_count(len(rows), 'unit')}</summary>"
            t'<ul class="units">{rows}</ul></details><p class="tools">{buttons}</p></section>'
        )

    def _render_total(self, force: Force, summaries: Sequence[UnitSummary]) -> Template:
        cost = sum_costs(summary.cost for summary in summaries if summary.cost is not None)
        currency, meter, problems = self.definition.currency, None, []
        try:
            budget = read_budget(self.definition, self.game, force)
        except ValidationError as error:
            budget = None
            problems.append(str(error))
        if invalid_count := sum(summary.cost is None for summary in summaries):
            problems.append(f"The total lacks {format_count(invalid_count, 'unit')} with an error.")
        is_over = budget is not None and cost.amount > budget
        if budget:
            percent = min(100, 100 * cost.amount // budget)
            meter = t'<div class="meter" style="--filled:{percent}%"></div>'
        amount = formatting.format_cost(cost, currency)
        omissions = formatting.describe_omissions(cost)
        return (
            t'<div class="total{" over" if is_over else ""}"><p>'
            t'<output name="cost" aria-live="off">{amount}</output> '
            t"<span>{formatting.describe_budget(cost, budget, currency)}</span></p>{meter}"
            t"{t'<small>{omissions}</small>' if omissions else None}"
            t"{[t'<small class="problem">{problem}</small>' for problem in problems]}</div>"
        )

    def _summarize_unit(self, pairs: tuple[tuple[str, str], ...]) -> UnitSummary:
        texts = dict(pairs)
        result = evaluate_unit(self.definition, self.game, texts)
        if force_unit := result.force_unit:
            name, cost = force_unit.unit.name, force_unit.cost
            cost_text = formatting.format_cost(cost, self.definition.currency)
            summary = describe_new_unit(self.definition.fight, force_unit.unit, self.labels)
            lines = [t"<small>{line}</small>" for line in (summary, *force_unit.notes)]
        else:
            name, cost, cost_text = get_unit_name(texts), None, ""
            lines = [t'<small class="problem">{describe_unit_error(result)}</small>']
        content = render_html(t"<b>{name}</b> <span>{cost_text}</span> {lines}")
        return UnitSummary(name, cost, content)


def _render_unit(subject: Subject, summary: UnitSummary) -> Template:
    piece = subject.encode()
    return (
        t'<li><button type="button" class="unit" data-open="{controls.EDIT_UNIT}" '
        t'data-piece="{piece}">{summary.content}</button>'
        t'<button type="button" class="quiet" data-open="{controls.UNIT_MENU}" '
        t'data-piece="{piece}" aria-label="Copy or remove: {summary.name}">⋯</button></li>'
    )


def _render_damaged_force(force_id: str, error: ValidationError) -> Template:
    name = "A damaged force"
    buttons = (
        render_command_button("export", "Export", force_id, name),
        render_quiet_button(controls.DELETE_FORCE, "Delete", Subject(force_id), name),
    )
    return (
        t'<section class="force" id="force-{force_id}"><h2>{name}</h2>'
        t'<div class="total"><small class="problem">{str(error)}</small></div>'
        t'<p class="tools">{buttons}</p></section>'
    )
