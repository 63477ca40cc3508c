"""A game's example fight, one command at a time, for the page that narrates it."""

from jinja2 import TemplateRuntimeError

from calc.combat.row_labels import RowLabels
from calc.dice.rollers import RollRecord
from calc.forms.fights.evaluation import FormEvaluation, LoadedFight
from calc.forms.fights.scripts import create_blank_fight, run_script
from calc.registry import load_fight_definition
from calc.rules.tables import Game
from calc.text.errors import UnknownReferenceError, ValidationError
from calc.text.formatting import format_number


class ExampleStep:
    """One command. Pages use these attributes and methods, so their names are public."""

    def __init__(self, before: LoadedFight, result: FormEvaluation) -> None:
        answer = result.evaluation.answer
        assert answer
        self._before, self._after = before, result.after
        self._values = {value.name: value.shown for value in answer.result.values}
        self.turn = result.after.fight.turn
        self.dice: list[RollRecord] = list(answer.rolls)
        self.given = result.evaluation.context.inputs.texts

    def value(self, name: str) -> str:
        if name not in self._values:
            raise TemplateRuntimeError(f"that step has no value “{name}”")
        return self._values[name]

    def before(self, entity_name: str, key: str) -> str:
        return _format_attribute(self._before, entity_name, key)

    def after(self, entity_name: str, key: str) -> str:
        return _format_attribute(self._after, entity_name, key)


def run_example(game: Game) -> dict[int, ExampleStep]:
    """By step number, from 1. Empty if edited tables no longer fit the example's dice."""
    blank = create_blank_fight(load_fight_definition(game["id"]), game)
    try:
        results = run_script(blank, blank.definition.example)
    except ValidationError, UnknownReferenceError:
        return {}
    states = [blank, *(result.after for result in results)]
    return {index + 1: ExampleStep(states[index], result) for index, result in enumerate(results)}


def _format_attribute(loaded: LoadedFight, entity_name: str, key: str) -> str:
    fight, presenter = loaded.fight, loaded.definition.presenter
    if entity := fight.find_by_name(entity_name):
        description = presenter.describe_entity(fight, entity, RowLabels(fight.row_labels))
        for attribute in description.attributes:
            if attribute.key == key:
                return format_number(attribute.value)
    raise TemplateRuntimeError(f"at that step, nothing called “{entity_name}” has “{key}”")
