"""The fight that the example page narrates and the fight page loads."""

from calc.forms.fights.definition import ScriptedCommand

RAIDER = {"name": "Kestrel", "tons": 400, "g": 3, "tl": 11}
CANNISTERS = {"missile": "cannister", "turrets": 0, "barbettes": 1, "cargo": 5}
KE = {"missile-2": "KE", "turrets-2": 1, "cargo-2": 2}
CRUISER = {"name": "Bastion", "tons": 5000, "g": 2, "missile": "nuclear", "cargo": 2}
ATTACK = {"stopped": 1, "hit": 2, "resolve": "typed", "rolled": "4 3"}

EXAMPLE = (
    ScriptedCommand("add", inputs=RAIDER | CANNISTERS | KE),
    ScriptedCommand("add", inputs=CRUISER),
    ScriptedCommand("launch", "Kestrel", {"range": 2}),
    ScriptedCommand("intercept", "Cannister salvo"),
    ScriptedCommand("defend", "Cannister salvo", {"stopped": 1}),
    ScriptedCommand("attack", "Cannister salvo", ATTACK),
    ScriptedCommand("next-turn"),
    ScriptedCommand("launch", "Kestrel", {"range": 9}),
    ScriptedCommand("burn", "KE salvo", {"burn": 6}),
)
