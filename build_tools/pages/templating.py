"""The Jinja environment. Undefined names are errors, and HTML templates escape what they write."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from build_tools.pages import fights, forces, home

ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    undefined=StrictUndefined,
    autoescape=select_autoescape(default_for_string=False),
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
ENVIRONMENT.globals |= fights.TEMPLATE_GLOBALS | forces.TEMPLATE_GLOBALS | home.TEMPLATE_GLOBALS


def render_template(template: str, /, **context: object) -> str:
    return ENVIRONMENT.get_template(template).render(context)
