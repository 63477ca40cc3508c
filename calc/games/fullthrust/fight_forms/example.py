"""The fight that the example page narrates and the fight page loads."""

from calc.forms.fights.definition import ScriptedCommand

RAIDER = {"name": "Saif", "hull": 10, "armour": 0, "pds": 1, "missile": "standard", "racks": 4}
SPARES = {"missile-2": "long-lance", "racks-2": 0, "magazine-2": 4, "tubes": 2}
CRUISER = {"name": "Warden", "hull": 24, "armour": 6, "pds": 3}
REINFORCEMENTS = (
    {"name": "Khanjar", "side": "A", "hull": 12, "armour": 2, "pds": 1, "racks": 4},
    {"name": "Rumh", "side": "A", "hull": 18, "armour": 4, "missile": "emp", "racks": 2},
    {"name": "Picket", "side": "B", "hull": 8, "armour": 0, "pds": 1, "racks": 2},
    {"name": "Bulwark", "side": "B", "hull": 36, "armour": "8/4", "pds": 4, "screen": 1},
)

EXAMPLE = (
    ScriptedCommand("add", inputs=RAIDER | SPARES),
    ScriptedCommand("add", inputs=CRUISER | {"missile": "misericorde", "racks": 2}),
    ScriptedCommand("launch", "Saif", {"from": "racks standard"}),
    ScriptedCommand("next-turn"),
    ScriptedCommand("secondary", "Standard salvo"),
    ScriptedCommand("attack", "Standard salvo", {"resolve": "typed", "rolled": "5 2 6  4 3  3 2"}),
    ScriptedCommand("next-turn"),
    ScriptedCommand("launch", "Saif", {"from": "magazine long-lance", "target": "Warden"}),
    *(ScriptedCommand("add", inputs=ship) for ship in REINFORCEMENTS),
    ScriptedCommand("launch", "Khanjar", {"target": "Warden"}),
    ScriptedCommand("launch", "Picket", {"target": "Saif"}),
)
