"""The example fights are calculated from the tables."""

import re

import pytest

from build_tools.pages.edition import Edition
from tests.support import RULES, replace_in_file


def render_example_text(project):
    others = [game for game in RULES if game != "fullthrust"]
    return re.sub("<[^>]*>", "", Edition(project, others).pages["fullthrust/example.md"].html)


@pytest.mark.parametrize(
    ("table", "old", "new", "expected_text"),
    [
        # Hits of 7 and 5. Half of each, rounded up, would be 7, so the 6 armour is filled.
        ("figures", "armour, 1/2", "armour, 0.5", "left with 0 armour and 18 hull boxes"),
        # A quarter of each, rounded up, is 2 and 2; the other 8 go on the hull.
        ("figures", "armour, 1/2", "armour, 1/4", "left with 2 armour and 16 hull boxes"),
        ("missiles", "[Standard, 3, 2D6]", "[Standard, 3, 3D6]", "no longer fit"),
    ],
)
def test_a_changed_cell_changes_the_example_fight(project, table, old, new, expected_text):
    replace_in_file(project / f"tables/fullthrust/{table}.yaml", old, new)
    assert expected_text in render_example_text(project)
