"""The preview of what an import of house rules would add, change and remove."""

from functools import partial

from calc.house_rules.apply import (
    AppliedHouseRules,
    format_diagnostic,
    list_new_diagnostics,
)
from calc.house_rules.editing import flatten_rules
from calc.house_rules.merging import overlay_rules
from calc.house_rules.serialization import HouseRules
from calc.views.house_rules.controls import render_button
from calc.views.house_rules.formatting import format_unvalidated_rule
from calc.views.html import Html, render_html


def render_import_preview(
    prefix: str,
    applied: AppliedHouseRules,
    existing: HouseRules,
    incoming: HouseRules,
    *,
    can_merge: bool,
) -> Html:
    merged = overlay_rules(existing, incoming)
    applied_after = applied.apply_other(merged)
    format_rule = partial(format_unvalidated_rule, applied_after)
    existing_rules, incoming_rules, merged_rules = map(flatten_rules, (existing, incoming, merged))
    added, replaced, lost, kept = [], [], [], []
    for location, text in incoming_rules.items():
        if location not in existing_rules:
            added.append(format_rule(location, text))
        elif existing_rules[location] != text:
            replaced.append(f"{format_rule(location, text)} (yours: {existing_rules[location]})")
    for location, text in existing_rules.items():
        if location not in merged_rules:
            lost.append(format_rule(location, text))
        elif location not in incoming_rules:
            kept.append(format_rule(location, text))
    invalid = list(map(format_diagnostic, list_new_diagnostics(applied, applied_after)))
    lines_by_title = {
        "New": added,
        "In place of yours": replaced,
        "Lost, as the import has its own row of that name": lost,
        "Only in yours: kept by Add, lost by Replace": kept,
        "Cannot apply, so kept but not used": invalid,
    }
    sections = [
        t'<p class="label">{title}</p><ul>{[t"<li>{line}</li>" for line in lines]}</ul>'
        for title, lines in lines_by_title.items()
        if lines
    ]
    buttons = []
    if can_merge:
        label = "Add to mine" if existing_rules else "Import"
        buttons.append(render_button(label, "merge", css_class="main"))
    else:
        sections.append(
            t"<p>This replaces the house rules that cannot be read. Export those first.</p>"
        )
    if kept or not can_merge:
        buttons.append(render_button("Replace mine", "replace"))
    buttons.append(render_button("Cancel", "cancel_import"))
    sections = sections or [t"<p>Nothing: you have all these rules.</p>"]
    return render_html(
        t'<div class="house-preview screen-only" id="{prefix}--import">'
        t'<h2 id="{prefix}--preview" tabindex="-1">What this import will change</h2>'
        t'{sections}<p class="house-tools">{buttons}</p></div>'
    )
