"""The record sheets and totals that open a printed fight. The log follows them."""

from string.templatelib import Template

from calc.combat.descriptions import AnyPresenter
from calc.combat.state import AnyFight, Entity
from calc.views.fight.sheet import render_sheet
from calc.views.fight.text import format_fight_name
from calc.views.fight.totals import render_totals
from calc.views.html import Html, render_html


def render_printed_state(fight: AnyFight, presenter: AnyPresenter) -> Html:
    sections = []
    for side_id, entities in fight.group_by_side().items():
        heading = f"{side_id}: {fight.sides[side_id].name}" if side_id else "No side"
        sheets = [render_titled_sheet(fight, presenter, entity) for entity in entities]
        sections.append(t'<h2>{heading}</h2><div class="sheets">{sheets}</div>')
    return render_html(
        t"<h2>{format_fight_name(fight)}: turn {fight.turn}</h2>{sections}"
        t"<h2>Totals for each side</h2>{render_totals(fight, presenter)}<h2>Log</h2>"
    )


def render_titled_sheet(fight: AnyFight, presenter: AnyPresenter, entity: Entity) -> Template:
    return t"<article><h3>{entity.name}</h3>{render_sheet(fight, presenter, entity)}</article>"
