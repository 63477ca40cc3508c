"""A fight's board: the sequence of play, then each side with a row for each unit and salvo."""

from string.templatelib import Template
from typing import Any

from calc.combat.row_labels import RowLabels
from calc.combat.state import AnyFight, Salvo, Unit
from calc.forms.fights.catalog import list_offered_forms
from calc.forms.fights.definition import AddUnitForm, AnyDefinition
from calc.rules.tables import Game
from calc.text.formatting import format_count
from calc.views.fight.controls import ROSTER_ACTION, render_action_button, render_side_badge
from calc.views.fight.rows import SalvoRow, UnitRow, render_salvo_row, render_unit_row
from calc.views.fight.steps import StepsView
from calc.views.fight.totals import render_totals
from calc.views.html import Html, render_html


def render_board(definition: AnyDefinition, game: Game, fight: AnyFight) -> Html:
    return BoardView(definition, game, fight).render()


class BoardView:
    def __init__(self, definition: AnyDefinition, game: Game, fight: AnyFight) -> None:
        self.definition, self.fight = definition, fight
        self.presenter, self.labels = definition.presenter, RowLabels(fight.row_labels)
        self.steps = StepsView(definition, game, fight)
        self.incoming: dict[str, list[Salvo[Any]]] = {}
        self.untargeted: list[Salvo[Any]] = []
        for salvo in fight.salvos.values():
            target = fight.units.get(definition.model.get_target_id(salvo.flight) or "")
            if target:
                self.incoming.setdefault(target.id, []).append(salvo)
            else:
                self.untargeted.append(salvo)

    def render(self) -> Html:
        fight = self.fight
        alerts = [t"<li>{alert}</li>" for alert in self.presenter.list_alerts(fight, self.labels)]
        alert_list = t"<ul>{alerts}</ul>" if alerts else None
        sides = [self._render_side(side_id) for side_id in (None, *fight.sides)]
        buttons = [
            render_action_button(form_id, form_type.label, is_quiet=fight.turn > 1)
            for form_id, form_type in self.definition.forms.items()
            if issubclass(form_type, AddUnitForm)
        ]
        buttons.append(render_action_button(ROSTER_ACTION, "Roster", is_quiet=True))
        buttons.append(render_action_button("sides", "Name and sides", is_quiet=True))
        sequence = self.steps.render_sequence() if fight.units else None
        totals = None
        if any(side.fired_count for side in fight.sides.values()):
            table = render_totals(fight, self.presenter)
            summary = t"<summary>Totals for each side</summary>"
            totals = t'<details class="totals" id="fight-totals">{summary}{table}</details>'
        name = t'<p class="fight-name" id="fight-name">{fight.name}</p>' if fight.name else None
        return render_html(
            t'{name}{sequence}<div class="attention" id="fight-attention">{alert_list}</div>'
            t'<div class="sides" id="fight-sides">{sides}</div>'
            t'<p class="tools" id="fight-adding">{buttons}</p>{totals}'
        )

    def _render_side(self, side_id: str | None) -> Template | None:
        units = [unit for unit in self.fight.units.values() if unit.side_id == side_id]
        salvos = [salvo for salvo in self.untargeted if salvo.side_id == side_id]
        if side_id is not None:
            heading = t"{render_side_badge(side_id, side_id)} {self.fight.sides[side_id].name}"
        elif units or salvos:
            heading = t"No side yet"
        else:
            return None
        buttons = []
        if side_id is None:
            offered = list_offered_forms(self.definition, self.fight, None, ["assign"])
            buttons = [render_action_button(key, form.label) for key, form in offered.items()]
        # A wreck stays in sight while a salvo is still aimed at it.
        is_destroyed = self.definition.model.is_destroyed
        wreck_ids = {u.id for u in units if is_destroyed(u) and u.id not in self.incoming}
        rows = [self._render_unit(unit) for unit in units if unit.id not in wreck_ids]
        rows += map(self._render_salvo, salvos)
        key, wrecks = side_id or "none", None
        if wreck_ids:
            wreck_rows = [self._render_unit(unit) for unit in units if unit.id in wreck_ids]
            wrecks = (
                t'<details class="wrecks" id="wrecks-{key}">'
                t"<summary>{format_count(len(wreck_ids), 'wreck')}</summary>"
                t"<ul>{wreck_rows}</ul></details>"
            )
        content = t"<ul>{rows}</ul>" if rows else None
        if not rows and not wreck_ids:
            content = t'<p class="empty">This side has no units yet.</p>'
        return (
            t'<section class="side side-{key}" id="side-{key}" data-side="{key}">'
            t'<div class="heading"><h2>{heading}</h2>{buttons}</div>{content}{wrecks}</section>'
        )

    def _render_unit(self, unit: Unit[Any, Any]) -> Html:
        health, conditions = self.presenter.summarize_unit(self.fight, unit, self.labels)
        attributes = self.presenter.describe_unit(self.fight, unit, self.labels).attributes
        stores = [int(attribute.value) for attribute in attributes if attribute.kind == "store"]
        row = UnitRow(
            unit.id,
            unit.name,
            self.steps.list_quick_buttons(unit),
            self.definition.model.is_destroyed(unit),
            health,
            sum(stores) if stores else None,
            tuple(conditions),
            tuple(map(self.presenter.format_note, unit.notes)),
        )
        incoming = "".join(map(self._render_salvo, self.incoming.get(unit.id, ())))
        return render_unit_row(row, Html(incoming))

    def _render_salvo(self, salvo: Salvo[Any]) -> Html:
        row = SalvoRow(
            salvo.id,
            salvo.name,
            self.steps.list_quick_buttons(salvo),
            salvo.side_id,
            salvo.label,
            salvo.title,
            salvo.missile_count,
            self.presenter.summarize_salvo(self.fight, salvo, self.labels),
        )
        return render_salvo_row(row)
