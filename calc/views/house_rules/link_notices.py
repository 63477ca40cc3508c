"""The notices in a calculator that was opened from someone else's link."""

from calc.house_rules.apply import AppliedHouseRules
from calc.rules.overrides import describe_base_rules
from calc.rules.tables import Game
from calc.views.house_rules.formatting import summarize_rules
from calc.views.html import Html, render_html
from calc.views.links import HOUSE_RULES_INPUT

MAX_SUMMARY_COUNT = 6
LINKED_PAGE_NOTICE = (
    "The tables and text on this page show a link's house rules. Your own have not changed."
)


def render_own_rules_button(game: Game, *, has_own_rules: bool) -> Html:
    label = "Use my house rules" if has_own_rules else f"Use {describe_base_rules(game)}"
    return render_html(
        t'<p class="tools"><button type="button" data-own-rules>{label}</button></p>'
    )


def render_link_notice(applied: AppliedHouseRules, root: str, token: str) -> Html:
    lines = [summary.format_line() for summary in summarize_rules(applied)]
    if len(lines) > MAX_SUMMARY_COUNT:
        lines[MAX_SUMMARY_COUNT:] = [f"And {len(lines) - MAX_SUMMARY_COUNT} more."]
    import_url = f"{root}{applied.game['id']}/house-rules/?{HOUSE_RULES_INPUT}={token}"
    return render_html(
        t'<p class="note"><strong>This link brings house rules, for this answer only.</strong> '
        t'{" ".join(lines)} <a href="{import_url}">Import them</a></p>'
    )
