"""The Traveller example page is computed from its tables."""

import re

from build_tools.pages.edition import Edition
from tests.support import RULES, replace_in_file


def test_a_changed_reload_time_changes_the_example(project):
    figures_path = project / "tables/magazines/book2-figures.yaml"
    replace_in_file(figures_path, "one launcher, 1, turn", "one launcher, 3, turn")
    excluded_games = [game for game in RULES if game != "magazines"]
    html = Edition(project, excluded_games).pages["magazines/example.md"].html
    text = re.sub("<[^>]*>", "", html)
    assert "puts 6 missiles in the turret and leaves 6 in cargo" in text
    assert "can fire again in turn 10" in text  # turn 4, and 3 turns for each of 2 launchers
