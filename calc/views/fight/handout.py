"""A handout as HTML, for a printed page and for a snapshot."""

from collections.abc import Sequence
from string.templatelib import Template

from calc.combat.handouts import Handout, OtherSide, TitledSheet
from calc.views.fight.controls import render_side_badge
from calc.views.fight.sheet import render_record_sheet
from calc.views.html import Html, render_html


def render_handout(handout: Handout) -> Html:
    badge = render_side_badge(handout.side_id, handout.side_id)
    stamp = " · ".join(filter(None, (handout.fight_name, f"Turn {handout.turn:,}")))
    briefing = t'<p class="briefing">{handout.briefing}</p>' if handout.briefing else None
    missiles = [t"<li><b>{m.name}.</b> {' · '.join(m.figures)}</li>" for m in handout.missiles]
    house_rules = [t"<li>{line}</li>" for line in handout.house_rules]
    return render_html(
        t'<section class="handout"><header><h2>{badge} {handout.side_name}</h2>'
        t'<p class="stamp">{stamp}</p></header>{briefing}{_render_sheets(handout.units)}'
        t"{_render_sheets(handout.salvos, 'Your salvos in flight')}"
        t"{map(_render_other_side, handout.other_sides)}"
        t"{_render_list('Your missiles', missiles)}{_render_list('House rules', house_rules)}"
        t"</section>"
    )


def _render_sheets(sheets: Sequence[TitledSheet], title: str = "") -> Template | None:
    if not sheets:
        return None
    heading = t"<h3>{title}</h3>" if title else None
    articles = [
        t"<article><h3>{name}</h3>{render_record_sheet(sheet)}</article>" for name, sheet in sheets
    ]
    return t'{heading}<div class="sheets">{articles}</div>'


def _render_list(title: str, items: Sequence[Template]) -> Template | None:
    return t"<h3>{title}</h3><ul>{items}</ul>" if items else None


def _render_other_side(side: OtherSide) -> Template:
    units = [t"<li><b>{name}</b>{damage and ': '}{damage}</li>" for name, damage in side.units]
    salvos = [
        t"<li>Salvo <b>{label}</b>{details and ': '}{details}</li>"
        for label, details in side.salvos
    ]
    badge = render_side_badge(side.side_id, side.side_id)
    return t'<h3>{badge} {side.name}</h3><ul class="other-side">{units}{salvos}</ul>'
