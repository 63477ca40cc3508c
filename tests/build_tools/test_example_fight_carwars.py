"""The Car Wars example fight is computed from its tables."""

import re

from build_tools.pages.edition import Edition
from tests.support import RULES, replace_in_file


def test_changed_cells_change_the_example_page(project):
    # 55 miles at 330 mph; 13 damage against 6 armour and 10 DP; a scout at 30 inches.
    tables = project / "tables/carwars"
    replace_in_file(tables / "cruise.yaml", "550, 12, 2000, 10, 10", "330, 12, 2000, 10, 6")
    replace_in_file(tables / "area-warheads.yaml", "25, 40", "25, 29")
    other_games = [game for game in RULES if game != "carwars"]
    page_text = re.sub(
        "<[^>]*>", "", Edition(project, other_games).pages["carwars/example.md"].html
    )
    assert "needs 10 minutes" in page_text
    assert "With 3 DP left" in page_text
    assert "stunned" not in page_text
