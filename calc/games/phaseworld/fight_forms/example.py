"""The fight that the example page narrates and the fight page loads."""

from calc.forms.fights.definition import ScriptedCommand

CRUISER = {"name": "Resolute", "hull": 12_000, "shields": 4_000, "tons": 100_000, "launchers": 6}
CRUISER_STOCK = {
    "strike-number": 8,
    "warhead": "anti-matter-heavy",
    "count": 12,
    "warhead-2": "decoys",
    "count-2": 4,
    "warhead-3": "gravity-heavy",
    "count-3": 6,
}
RAIDER = {"name": "Jackal", "hull": 8_000, "shields": 1_500, "tons": 30_000}
RAIDER_STOCK = {"warhead": "fusion-heavy", "count": 8}
DEFENCE = {"screen": "Cruise decoys", "shot-down": 2}
DICE = {"resolve": "typed", "rolled": "6 2  14 2 9  4 3 5  2 6 1"}

EXAMPLE = (
    ScriptedCommand("add", inputs=CRUISER | CRUISER_STOCK),
    ScriptedCommand("add", inputs=RAIDER | RAIDER_STOCK),
    ScriptedCommand("launch", "Resolute", {"count": 4, "distance": 500_000}),
    ScriptedCommand("launch", "Resolute", {"from": "stock 2"}),
    ScriptedCommand("next-turn"),
    ScriptedCommand("attack", "Anti-matter heavy volley", DEFENCE | DICE),
    ScriptedCommand("launch", "Resolute", {"from": "stock 3", "count": 4, "distance": 400_000}),
    ScriptedCommand("next-turn"),
    ScriptedCommand("launch", "Jackal", {"distance": 1_000_000}),
)
