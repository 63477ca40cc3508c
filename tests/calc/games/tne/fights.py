"""Short scripted TNE fights."""

from calc.forms.fights.catalog import open_form
from calc.forms.fights.definition import ScriptedCommand
from calc.forms.fights.evaluation import evaluate_form
from calc.views.fight.sheet import render_sheet
from calc.views.fight.text import list_side_totals
from tests.harness.fights import FightDriver
from tests.support import RULES

TNE = RULES["tne"]
KE, CANNISTER = "KE salvo", "Cannister salvo"
NEXT_TURN = ScriptedCommand("next-turn")


def run_fight(*commands, attacker=None, defender=None, game=TNE):
    """By default A has a turret of TL 11 KE missiles, of 14 G-turns. B is 400 tons and 2 G."""
    driver = FightDriver(game)
    driver.run_command("add", inputs={"name": "A", **(attacker or {})})
    driver.run_command("add", inputs={"name": "B", **(defender or {})})
    for command in commands:
        driver.run_command(*command)
    return driver


def create_command(form_id, entity_name, *, dice=None, **inputs):
    texts = {name.replace("_", "-"): value for name, value in inputs.items()}
    if dice:
        texts |= {"resolve": "typed", "rolled": dice}
    return ScriptedCommand(form_id, entity_name, texts)


def create_launch(ship_name="A", **inputs):
    return create_command("launch", ship_name, **inputs)


def get_values(driver, name, *keys):
    attributes = driver.get_attributes(name)
    return tuple(attributes[key] for key in keys)


def get_board(driver):
    return driver.send_request("show")["view"]["board"]


def get_sheet(driver, name):
    return render_sheet(
        driver.loaded.fight, driver.loaded.definition.presenter, driver.get_entity(name)
    )


def get_totals(driver, side_id):
    """Fired, stopped, hit, damage and spent."""
    presenter = driver.loaded.definition.presenter
    return tuple(list_side_totals(driver.loaded.fight, presenter, side_id).values())


def preview_form(driver, form_id, entity_name, **inputs):
    loaded, entity_id = driver.loaded, driver.get_entity(entity_name).id
    form = open_form(loaded.definition, loaded.game, loaded.fight, form_id, entity_id)
    texts = {**form.defaults, **create_command(form_id, entity_name, **inputs).inputs}
    return evaluate_form(loaded, form_id, form, [(name, str(text)) for name, text in texts.items()])
