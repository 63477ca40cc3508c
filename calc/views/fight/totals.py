"""The totals of each side, as a table."""

from string.templatelib import Template

from calc.combat.descriptions import AnyPresenter
from calc.combat.state import AnyFight
from calc.views.fight.text import list_side_totals


def render_totals(fight: AnyFight, presenter: AnyPresenter) -> Template:
    totals = [list_side_totals(fight, presenter, side_id) for side_id in fight.sides]
    headers = [t'<th scope="col">{key}: {side.name}</th>' for key, side in fight.sides.items()]
    rows = []
    for label in totals[0]:
        cells = [t"<td>{side_totals[label]}</td>" for side_totals in totals]
        rows.append(t'<tr><th scope="row">{label}</th>{cells}</tr>')
    head = t'<thead><tr><th scope="col">Total</th>{headers}</tr></thead>'
    return t'<table class="side-totals">{head}<tbody>{rows}</tbody></table>'
