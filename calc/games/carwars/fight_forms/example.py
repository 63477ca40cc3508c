"""The fight that the example page narrates and the fight page loads."""

from calc.forms.fights.definition import ScriptedCommand

LAUNCHER = {"name": "Longbow", "warhead": "fuel-air", "targeting": 1, "count": 2, "large": "yes"}
SECOND_LOAD = {"carries-2": "ballistic", "hicap-2": 3, "count-2": 1}
ARMOUR = {"front": 150, "back": 110, "left": 120, "right": 120, "top": 90}
TANK = {"name": "Bulwark", "vehicle-dp": 60, "size": 2, "large": "yes", "carries": "none"}
GUNS = {"to-hit": 6, "modifier": 5, "shots": 2, "damage": "4D"}
ATTACK_RUN = {"speed-modifier": -3, "near": "Scout", "inches": 30}
MISSILE = "Standard cruise"


def _create_dice_inputs(rolled: str) -> dict[str, object]:
    return {"resolve": "typed", "rolled": rolled}


EXAMPLE = (
    ScriptedCommand("add-vehicle", inputs=LAUNCHER | SECOND_LOAD),
    ScriptedCommand("add-vehicle", inputs=TANK | ARMOUR),
    ScriptedCommand("add-pedestrian", inputs={"name": "Scout", "side": "B"}),
    ScriptedCommand("launch", "Longbow", {"target": "Bulwark", "range": 55}),
    ScriptedCommand("jam", MISSILE, _create_dice_inputs("3 4")),
    ScriptedCommand("fly", MISSILE),
    ScriptedCommand("intercept", "Bulwark", GUNS | _create_dice_inputs("6 5  2 4  3 5 1 4")),
    ScriptedCommand(
        "attack", MISSILE, ATTACK_RUN | _create_dice_inputs("4 3  =104 =98 =112 =101 =107")
    ),
    ScriptedCommand("launch", "Longbow"),
)
