"""The Phase World example page is computed from its tables."""

import re

from build_tools.pages.edition import Edition
from tests.support import RULES, replace_in_file


def test_a_changed_cell_changes_the_example_page(project):
    # The dice come to 12 and 9, so 4,200: 1,500 on the shields and 2,700 off a hull of 8,000.
    replace_in_file(project / "tables/phaseworld/anti-matter.yaml", "3D6x100", "3D6x200")
    other_game_ids = [game for game in RULES if game not in ("phaseworld", "dice")]
    text = re.sub(
        "<[^>]*>", "", Edition(project, other_game_ids).pages["phaseworld/example.md"].html
    )
    assert "for 4,200 in all" in text
    assert "0 in her shields and 5,300 in her hull" in text
