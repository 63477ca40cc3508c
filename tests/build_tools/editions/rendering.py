"""Renders one game of an edition, without building the site."""

import re
from html import unescape

import pytest

from build_tools.diagnostics import BuildError
from build_tools.pages.edition import Edition
from tests.support import RULES


def render_game(project, game):
    return Edition(project, set(RULES) - {game})


def extract_text(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def render_page_text(project, path):
    return extract_text(render_game(project, path.split("/")[0]).pages[path].html)


def list_diagnostics(project, game):
    with pytest.raises(BuildError) as caught:
        render_game(project, game)
    return str(caught.value).splitlines()[1:]
