"""The editor's controls. `data-action` holds an action name and its arguments, as JSON."""

import json
from collections.abc import Mapping

from calc.views import form
from calc.views.html import Html, render_html


def render_button(
    label: str, *action: str, aria_label: str = "", element_id: str = "", css_class: str = ""
) -> Html:
    attributes = {"aria-label": aria_label, "id": element_id, "class": css_class}
    return form.render_button(json.dumps(action), label, attributes)


def render_action_select(
    element_id: str, label: str, name: str, options: Mapping[str, str], selected: str, *action: str
) -> Html:
    """Renders a labelled select that sends `action` as soon as it changes."""
    attributes = t'id="{element_id}" name="{name}" data-action="{json.dumps(action)}"'
    return render_html(
        t'<div class="house-field"><label for="{element_id}">{label}</label>'
        t"{form.render_select(attributes, options, selected)}</div>"
    )
