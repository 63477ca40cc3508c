"""The fight that the example page narrates and the fight page loads."""

from calc.forms.fights.definition import ScriptedCommand

TRADER = {"name": "Marigold", "edition": "book2", "turrets": 1, "launchers": 3, "cargo": 12}
PIRATE = {"name": "Shrike", "side": "B", "edition": "ss3", "turrets": 2, "cargo": 12}
ROLLED_ATTACK = {"chance": 40, "resolve": "typed", "rolled": "23 71 38"}

EXAMPLE = (
    ScriptedCommand("add", inputs=TRADER),
    ScriptedCommand("launch", "Marigold", {"title": "Turn 1 salvo"}),
    ScriptedCommand("next-turn"),
    ScriptedCommand("launch", "Marigold", {"title": "Turn 2 salvo"}),
    ScriptedCommand("attack", "Turn 1 salvo", ROLLED_ATTACK),
    ScriptedCommand("next-turn"),
    ScriptedCommand("launch", "Marigold", {"title": "Turn 3 salvo"}),
    ScriptedCommand("attack", "Turn 2 salvo", {"chance": "", "hits": 1}),
    ScriptedCommand("next-turn"),
    ScriptedCommand("reload", "Marigold", {"launchers": 2}),
    ScriptedCommand("add", inputs=PIRATE),
    ScriptedCommand("retarget", "Turn 3 salvo", {"target": "Shrike"}),
    ScriptedCommand("launch", "Shrike"),
)
