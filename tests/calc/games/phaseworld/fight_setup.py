"""Scripted commands for a fight between the ships A and B."""

from calc.forms.fights.catalog import open_form
from calc.forms.fights.definition import ScriptedCommand
from tests.harness.fights import FightDriver
from tests.support import RULES

GAME = RULES["phaseworld"]
NEXT_TURN = ScriptedCommand("next-turn")
VOLLEY = "Anti-matter heavy volley"
WELLS = "Gravity heavy volley"


def run_duel(inputs_a, inputs_b, *commands):
    driver = FightDriver(GAME)
    driver.run_command("add", inputs={"name": "A", **inputs_a})
    driver.run_command("add", inputs={"name": "B", **inputs_b})
    for command in commands:
        driver.run_command(*command)
    return driver


def create_launch(**inputs):
    return ScriptedCommand("launch", "A", {"distance": 100, **inputs})


def create_attack(salvo_name, dice, inputs=None):
    dice_inputs = {"resolve": "typed", "rolled": dice}
    return ScriptedCommand("attack", salvo_name, dice_inputs | (inputs or {}))


def create_speed_change(ship_name, speed):
    return ScriptedCommand("speed", ship_name, {"speed": speed})


def open_entity_form(driver, form_id, entity_name):
    loaded, entity_id = driver.loaded, driver.get_entity(entity_name).id
    return open_form(loaded.definition, loaded.game, loaded.fight, form_id, entity_id)


def get_values(answer):
    return {value.name: value.datum for value in answer.result.values}
