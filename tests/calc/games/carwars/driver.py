"""A small Car Wars fight for the tests to continue."""

from calc.combat.row_labels import RowLabels
from calc.forms.fights.catalog import list_offered_forms, open_form
from calc.forms.fights.evaluation import evaluate_form
from tests.harness.fights import FightDriver
from tests.support import RULES

CRUISE = "Standard cruise"
SIDES = ("front", "back", "left", "right", "top")


def get_values(answer):
    return {value.name: value.datum for value in answer.result.values}


class CarWarsDriver(FightDriver):
    """A launcher with `loads`, a car with 30 armour on each side, and a walker with 20 DP."""

    def __init__(self, game=RULES["carwars"], **loads):
        super().__init__(game)
        self.play_command("add-vehicle", name="Launcher", **loads)
        self.play_command("add-vehicle", name="Car", carries="none")
        self.play_command("add-pedestrian", name="Walker", dp=20, side="B")

    @property
    def salvos(self):
        return list(self.loaded.fight.salvos.values())

    def get_row_text(self, entity_name):
        """The conditions on its row of the board."""
        fight, presenter = self.loaded.fight, self.loaded.definition.presenter
        entity, labels = self.get_entity(entity_name), RowLabels({})
        if entity.id in fight.salvos:
            return presenter.summarize_salvo(fight, entity, labels)
        return " · ".join(presenter.summarize_unit(fight, entity, labels).conditions)

    def play_command(self, form_id, entity_name="", dice=None, **inputs):
        if dice:
            inputs |= {"resolve": "typed", "rolled": dice}
        return self.run_command(form_id, entity_name, inputs).event

    def open_form(self, form_id, entity_name):
        definition, game, fight, _ = self.loaded
        return open_form(definition, game, fight, form_id, self.get_entity(entity_name).id)

    def preview_values(self, form_id, entity_name, **inputs):
        form = self.open_form(form_id, entity_name)
        texts = form.defaults | {name: str(value) for name, value in inputs.items()}
        result = evaluate_form(self.loaded, form_id, form, texts.items())
        assert result.event is None
        return get_values(result.evaluation.answer)

    def list_form_ids(self, entity_name):
        """Without the forms that every game has."""
        definition, _, fight, _ = self.loaded
        offered = list_offered_forms(definition, fight, self.get_entity(entity_name))
        return offered.keys() & definition.forms.keys()

    def get_status(self, entity_name):
        presenter, entity = self.loaded.definition.presenter, self.get_entity(entity_name)
        return presenter.describe_entity(self.loaded.fight, entity, RowLabels({})).status

    def get_armour(self, entity_name="Car"):
        return [self.get_attributes(entity_name)[f"armour {side}"] for side in SIDES]


def launch_missile(**loads):
    fight = CarWarsDriver(**loads)
    fight.play_command("launch", "Launcher")
    return fight


def fly_to_target(**loads):
    fight = launch_missile(**loads)
    fight.play_command("fly", fight.salvos[0].name)
    return fight
