"""The editor's notice of another game's house rules that reach this game through a shared table."""

from collections.abc import Iterable

from calc.house_rules.apply import AppliedHouseRules
from calc.house_rules.editing import flatten_rules
from calc.house_rules.serialization import HouseRules
from calc.house_rules.shared_tables import combine_rules, list_sharing_games
from calc.views.house_rules.formatting import format_unvalidated_rule
from calc.views.html import Html, render_html


def render_shared_rules(
    prefix: str,
    root: str,
    applied: AppliedHouseRules,
    own: HouseRules,
    others: Iterable[HouseRules],
) -> Html:
    printed, own_cells, notices = applied.printed, flatten_rules(own), []
    for rules in others:
        cells_in_use = flatten_rules(combine_rules(printed, own, [rules], applied.catalog))
        lines = []
        for location, text in flatten_rules(rules).items():
            if cells_in_use.get(location) == text and own_cells.get(location) != text:
                remark = (
                    f", in place of {own_cells[location]} here" if location in own_cells else ""
                )
                lines.append(f"{format_unvalidated_rule(applied, location, text)}{remark}.")
        if lines:
            title = list_sharing_games(printed)[rules.game]
            notices.append(
                t'<p class="house-banner">This game shares a table with {title}, so these of '
                t'<a href="{root}{rules.game}/house-rules/">your {title} house rules</a> '
                t"apply here too. {' '.join(lines)}</p>"
            )
    return render_html(t'<div id="{prefix}--shared">{notices}</div>')
