"""Creates editions and version 1 projects for tests."""

import json
import tarfile

from tests.support import SAMPLES_DIRECTORY, replace_in_file

TITLE = "Leeds <Wargames> & Co"
FORCE = {
    "salvo": "force",
    "version": 1,
    "game": "fullthrust",
    "name": "Club fleet",
    "units": [{"name": "Saif", "points": "80", "hull": "10", "missile": "dart", "racks": "4"}],
}
NEW_TABLE = """title: Club prices
source: the club's price list
columns:
  item: {label: Item}
  price: {label: Price}
rows:
  decoy: [Decoy, 777]
"""


def write_file(directory, name, content):
    """Writes `content` as JSON unless it is text."""
    (directory / name).parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content)
    (directory / name).write_text(text, "utf-8")


def create_house_rules(game, rows=None, readings=None):
    header = {"salvo": "house-rules", "version": 1, "game": game}
    return header | {"rows": rows or {}, "readings": readings or {}}


def extract_version_1_project(directory):
    """The sample is the output of version 1's `salvo new`, less the developer pages, the images,
    the stylesheets and most of the scripts and theme."""
    with tarfile.open(SAMPLES_DIRECTORY / "project-1.tar.xz") as archive:
        archive.extractall(directory)
    return directory


def edit_version_1_project(directory):
    """Edits a cell and a page, and adds a page and a table, as version 1 required."""
    replace_in_file(directory / "tables/tne/kinetic-damage.yaml", "4080", "4321")
    replace_in_file(directory / "docs/tne/missiles.md", "\n\n", "\n\nWe play on Tuesdays.\n\n")
    write_file(directory, "tables/tne/club-prices.yaml", NEW_TABLE)
    write_file(directory, "docs/tne/club.md", '# Club rules\n\n{{ table("club-prices") }}\n')
    replace_in_file(directory / "tables/tne/game.yaml", "pages: [index,", "pages: [index, club,")
    return directory
