"""A three-a-side fight in each game, whose side B has values that side A must not see."""

from typing import Any, NamedTuple

from calc.rules.tables import Game
from tests.harness.fights import FightDriver

OWN_NAMES = ("Saif", "Khanjar", "Rumh")
ENEMY_NAMES = ("Warden", "Picket", "Bulwark")
OWN_BRIEFING = "Hold the jump point until turn 6.\nThe convoy must not be touched."
SECRET_BRIEFING = "Reinforcements arrive at dawn."
SECRET_NOTE = "Reactor is unstable"

type Inputs = dict[str, Any]


class Scenario(NamedTuple):
    """`enemy` and `other_enemy` differ only in what is hidden, and so do their launches."""

    own_designs: tuple[Inputs, ...]
    enemy: Inputs
    other_enemy: Inputs
    hidden_texts: tuple[str, ...]  # of `enemy`
    launch: Inputs
    enemy_launches: tuple[Inputs, Inputs]
    add_form_id: str = "add"


AT_SAIF = {"target": "Saif"}
SCENARIOS = {
    "fullthrust": Scenario(
        (
            {"hull": 76, "armour": "8/4", "pds": 3, "racks": 4, "magazine": 8, "tubes": 2},
            {"hull": 24, "armour": 6, "missile": "long-lance", "racks": 4, "screen": 1},
            {"hull": 12, "missile": "emp", "racks": 2},
        ),
        {"hull": 7919, "armour": 613, "k-guns": 487, "missile": "misericorde", "racks": 4271},
        {"hull": 20, "armour": 0, "pds": 2, "missile": "standard", "racks": 4},
        ("7919", "613", "487", "4271", "4269", "misericorde", "K-gun"),
        {"target": "Warden", "count": 2},
        (AT_SAIF | {"count": 2},) * 2,
    ),
    "tne": Scenario(
        (
            {"missile": "cannister", "barbettes": 1, "turrets": 2, "cargo": 12},
            {"missile": "KE", "turrets": 3, "cargo": 8, "tons": 1000},
            {"missile": "nuclear", "turrets": 2, "cargo": 4, "tons": 5000},
        ),
        {"tons": 7919, "g": 7, "missile": "SFF", "cargo": 4271, "major-hit": 6133},
        {"tons": 400, "g": 2, "missile": "KE", "cargo": 3},
        ("7919", "4271", "6133", "SFF"),
        {"target": "Warden", "range": 3, "count": 2},
        (AT_SAIF | {"range": 3, "count": 2},) * 2,
    ),
    "magazines": Scenario(
        (
            {"edition": "book2", "turrets": 2, "cargo": 12},
            {"edition": "ss3", "turrets": 2, "cargo": 60},
            {"edition": "book2", "turrets": 4, "cargo": 24},
        ),
        {"edition": "brilliant-lances", "turrets": 1, "cargo": 4271},
        {"edition": "book2", "turrets": 3, "cargo": 5},
        ("4271", "Lances"),
        {"target": "Warden", "count": 2},
        (AT_SAIF | {"count": 2},) * 2,
    ),
    "phaseworld": Scenario(
        (
            {"hull": 12_000, "shields": 4000, "warhead-2": "gravity-heavy", "count-2": 6},
            {"hull": 8000, "shields": 1500, "warhead": "fusion-heavy", "count": 8},
            {"hull": 5000, "warhead": "x-ray", "count": 24},
        ),
        {"hull": 7919, "shields": 6133, "warhead": "decoys", "count": 4271},
        {"hull": 9000, "shields": 0, "warhead": "anti-matter-heavy", "count": 12},
        ("7919", "6133", "4271", "4269", "decoy"),
        {"target": "Warden", "count": 4, "distance": 500_000},
        ({"count": 2}, AT_SAIF | {"count": 3, "distance": 400_000}),
    ),
    "carwars": Scenario(
        (
            {"warhead": "fuel-air", "front": 60, "back": 40, "left": 50, "right": 50},
            {"carries": "ballistic", "hicap": 3, "count": 1},
            {"warhead": "impact", "count": 4},
        ),
        {"front": 7919, "top": 6133, "cruise": "heavy", "warhead": "ew", "count": 4271},
        {"warhead": "napalm"},
        ("7919", "6133", "4271", "4270", "Heavy", "Electronic"),
        {"target": "Warden", "range": 55},
        ({"target": "Rumh", "range": 70}, AT_SAIF | {"range": 55}),
        "add-vehicle",
    ),
}


def create_side_fight(game: Game, *, has_other_enemy: bool = False) -> FightDriver:
    """It is turn 2, and Saif and Warden each have a salvo in flight."""
    scenario, driver = SCENARIOS[game["id"]], FightDriver(game)
    enemy = scenario.other_enemy if has_other_enemy else scenario.enemy
    for name, design in zip(OWN_NAMES, scenario.own_designs, strict=True):
        driver.run_command(scenario.add_form_id, inputs=design | {"name": name, "side": "A"})
    for name in ENEMY_NAMES:
        driver.run_command(scenario.add_form_id, inputs=enemy | {"name": name, "side": "B"})
    driver.run_command("next-turn")
    driver.run_command("launch", "Saif", scenario.launch)
    driver.run_command("launch", "Warden", scenario.enemy_launches[has_other_enemy])
    driver.commit_request("set_briefing", piece="A", text=OWN_BRIEFING)
    if not has_other_enemy:
        driver.commit_request("set_briefing", piece="B", text=SECRET_BRIEFING)
        driver.run_command("note", "Picket", {"note": SECRET_NOTE})
    return driver
