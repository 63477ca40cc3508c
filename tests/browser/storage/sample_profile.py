"""What commit 07a44a1 stored in Chromium, on the site and in the single file.

Each game's example was loaded, its first unit saved to the roster, and two turns played and undone.
Full Thrust also has a deleted fight at turn 5, and a house rule that a standard missile does 4D6.
The single file's profile has Full Thrust only.
"""

import gzip
import json
from pathlib import Path

SAMPLE_PATH = Path(__file__).parents[2] / "samples/browser-profile-1.json.gz"
PROFILES = json.loads(gzip.decompress(SAMPLE_PATH.read_bytes()))
# For each game: the turn, the number of events that are not undone, and the unit on the roster.
EXPECTED_FIGHTS = {
    "fullthrust": (3, 8, "Saif"),
    "tne": (2, 9, "Kestrel"),
    "magazines": (4, 10, "Marigold"),
    "carwars": (2, 9, "Longbow"),
    "phaseworld": (3, 8, "Resolute"),
}
